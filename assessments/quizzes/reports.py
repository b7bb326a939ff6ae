"""Learners' reports of a faulty question, and authors' replies."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from assessments.quizzes.models import Report, Response
from eightseats.notices.models import Section
from eightseats.notices.outbox import notify


def report_question(*, response: Response, text: str, now: datetime) -> Report:
    """Reporting it again, before an author has replied, replaces the text."""
    report, _made = Report.objects.update_or_create(
        question=response.version.question,
        person=response.attempt.person,
        closed_at=None,
        defaults={"text": text, "link": response.get_absolute_url(), "created_at": now},
    )
    return report


@transaction.atomic
def close_report(*, report: Report, reply: str, now: datetime) -> None:
    if Report.objects.open().filter(pk=report.pk).update(closed_at=now, reply=reply):
        with report.person.reading():
            subject = _("An author has looked at the {exam} question that you reported")
            notify(
                person=report.person,
                key=f"report:{report.uuid}",
                subject=subject.format(exam=report.question.exam.code),
                sections=[
                    Section(_("You wrote"), (report.text,)),
                    Section(_("The reply"), (reply or _("Thank you for the report."),)),
                ],
                action=_("See the question"),
                path=report.link,
                now=now,
            )
    report.refresh_from_db()
