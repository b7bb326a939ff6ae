"""Inviting people, and making the account of someone who accepts."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from eightseats.accounts import audit, mail
from eightseats.accounts.models import Invitation, Person, Role, Site, Team
from eightseats.accounts.people import add_person
from eightseats.accounts.teams import set_member
from eightseats.accounts.tokens import digest, new_secret
from eightseats.foundation.core.refusal import Refusal

VALID_FOR = timedelta(days=14)


@dataclass(frozen=True)
class SentInvitation:
    """The only time that the link can be shown."""

    invitation: Invitation
    link: str
    mailed: bool
    warnings: list[str]


def invite(
    *, email: str, roles: Collection[str], by: Person, now: datetime, name: str = "", team: Team | None = None
) -> SentInvitation:
    """Inviting an address again replaces its earlier link."""
    email, site = email.lower(), Site.load()
    if person := Person.objects.filter(email=email).first():
        if person.is_active:
            cause = _("the address {email} already has an account; change its roles under People, or add it to a team")
        else:
            cause = _("the account of {email} is deactivated; reactivate it under People")
        raise Refusal(cause.format(email=email))
    site.check_allows(email)
    if Role.LEAD in roles and team is None:
        raise Refusal(_("a lead needs a team to lead; choose one"))
    if team and not {Role.LEAD, Role.LEARNER} & set(roles):
        raise Refusal(_("a team has only learners and leads; add one of those roles, or choose no team"))
    roles = sorted(set(roles))
    audit.record(by, f"invited as {', '.join(roles)}", email, now=now)
    invitation, path = _renew(email, now, name=name, roles=roles, team=team, invited_by=by)
    link, warnings = site.link(path), delivery_warnings(site)
    mailed = settings.MAIL_ENABLED
    if mailed:
        try:
            mail_invitation(invitation, link)
        except Refusal as refusal:
            mailed = False
            warnings.append(_("Copy the link and send it yourself: {cause}.").format(cause=refusal))
    return SentInvitation(invitation, link, mailed, warnings)


def withdraw(*, invitation: Invitation, by: Person, now: datetime) -> None:
    audit.record(by, "withdrew an invitation", invitation.email, now=now)
    invitation.delete()


def mail_invitation(invitation: Invitation, link: str) -> None:
    text = render_to_string("accounts/invitation.txt", {"invitation": invitation, "link": link})
    subject = _("{name} invites you to Eight Seats").format(name=invitation.invited_by or _("An admin"))
    mail.send_now(to=invitation.email, subject=subject, text=text)


def delivery_warnings(site: Site) -> list[str]:
    warnings = []
    if site.is_loopback:
        warnings.append(
            _(
                "Links start with {site}, a loopback address that only this machine can open. "
                "Set the site's public address first, unless the person will use this machine."
            ).format(site=site)
        )
    if not settings.MAIL_ENABLED:
        warnings.append(_("Mail is off, so no invitation is sent. Copy the link and send it yourself."))
    return warnings


def first_admin_path(*, now: datetime) -> str | None:
    """Where the first admin signs up, or None once there is one. Each call replaces the link before it."""
    if Person.objects.filter(is_admin=True).exists():
        return None
    return _renew("", now, roles=[Role.ADMIN, Role.AUTHOR, Role.LEARNER])[1]


def find(secret: str, *, now: datetime) -> Invitation | None:
    return Invitation.objects.usable(now).filter(digest=digest(secret)).first()


def accept(
    *,
    invitation: Invitation,
    name: str,
    password: str | None,
    now: datetime,
    email: str = "",
    time_zone: str = "UTC",
    locale: str = "",
) -> Person:
    """Someone who comes by single sign-on has no password."""
    email = invitation.email or email
    if not email:
        raise Refusal(_("give your e-mail address, which you will sign in with"))
    Site.load().check_allows(email)
    password_hash = make_password(password)
    with transaction.atomic():
        unused = Invitation.objects.usable(now).filter(pk=invitation.pk, digest=invitation.digest)
        if not unused.update(accepted_at=now):
            raise Refusal(_("this link has been used or has expired"))
        roles = invitation.roles
        person = add_person(
            email=email,
            name=name,
            password_hash=password_hash,
            roles=roles,
            time_zone=time_zone,
            locale=locale,
            now=now,
        )
        if invitation.team and (Role.LEAD in roles or Role.LEARNER in roles):
            set_member(
                team=invitation.team,
                person=person,
                leads=Role.LEAD in roles,
                learns=Role.LEARNER in roles,
                by=invitation.invited_by,
                now=now,
            )
    return person


def _renew(email: str, now: datetime, **fields: object) -> tuple[Invitation, str]:
    """The address's open invitation, with a new secret, and the path that holds it."""
    secret = new_secret()
    fields |= {"digest": digest(secret), "expires_at": now + VALID_FOR}
    invitation, _made = Invitation.objects.update_or_create(email=email, accepted_at=None, defaults=fields)
    return invitation, reverse("join", args=[secret])
