"""Certificates that people hold, and the reminders to renew them."""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from blueprints.models import Exam
from eightseats.accounts import audit
from eightseats.accounts.models import Person
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.wording import long_date
from readiness.core.calendar import months_after
from readiness.models import Certificate
from readiness.models.credentials import CertificateQuerySet
from readiness.telling import leads_over, own_credentials, team_credentials, tell

REMINDER_DAYS = (7, 30, 90)


def usual_expiry(exam: Exam, earned_on: date) -> date | None:
    months = exam.revision_on(earned_on).facts.valid_months
    return months_after(earned_on, months) if months else None


def record(
    *, person: Person, exam: Exam, earned_on: date, expires_on: date | None = None, by: Person, now: datetime
) -> Certificate:
    """Without an expiry, the guide's validity gives one. Recording the same day again corrects its expiry."""
    if earned_on > person.today(now):
        raise Refusal(_("the day it was earned is still to come; check the date"))
    if expires_on and expires_on < earned_on:
        raise Refusal(_("it would expire before it was earned; check the dates"))
    with transaction.atomic():
        certificate, _made = Certificate.objects.update_or_create(
            person=person,
            exam=exam,
            earned_on=earned_on,
            defaults={"expires_on": expires_on or usual_expiry(exam, earned_on)},
        )
        audit.record(by, "recorded a certificate", certificate, now=now)
    return certificate


def remove(*, certificate: Certificate, by: Person, now: datetime) -> None:
    audit.record(by, "deleted a certificate", certificate, now=now)
    certificate.delete()


def unrenewed() -> CertificateQuerySet:
    """Those that the holder has not replaced with one that lasts longer."""
    longer = Q(expires_on__gt=OuterRef("expires_on")) | Q(expires_on=None)
    renewal = Certificate.objects.filter(longer, person=OuterRef("person"), exam=OuterRef("exam"))
    return Certificate.objects.filter(Q(expires_on=None) | ~Exists(renewal)).select_related("person", "exam")


def remind(*, now: datetime) -> None:
    """Periodic. The holder hears at each of REMINDER_DAYS, and their leads once."""
    today = now.date()
    soon = unrenewed().filter(expires_on__range=(today, today + timedelta(max(REMINDER_DAYS))), person__is_active=True)
    for certificate in soon:
        person, last_day = certificate.person, certificate.expires_on or today
        stage = next(days for days in REMINDER_DAYS if (last_day - today).days <= days)
        key = f"renew:{certificate.uuid}:{last_day}"
        with person.reading():
            subject = _("Your {exam} certificate expires on {day}").format(
                exam=certificate.exam, day=long_date(last_day)
            )
            line = _("To renew it, see where you stand with the diagnostic, and ask for a seat.")
            tell(person, subject, line, key=f"{key}:{stage}", link=own_credentials(), now=now)
        for team, lead in leads_over(person):
            with lead.reading():
                subject = _("{person}'s {exam} certificate expires on {day}")
                subject = subject.format(person=person, exam=certificate.exam, day=long_date(last_day))
                line = _("See whether the team's targets still hold without it.")
                tell(lead, subject, line, key=key, link=team_credentials(team), now=now)
