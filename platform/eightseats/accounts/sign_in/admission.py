"""Who may come in through the provider, and as whom."""

from datetime import datetime

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils.translation import gettext as _

from eightseats.accounts import audit, invitations
from eightseats.accounts.core.providers import Identity
from eightseats.accounts.core.roster import MAX_NAME_LENGTH
from eightseats.accounts.models import Invitation, Person, Role, Site
from eightseats.accounts.people import add_person
from eightseats.foundation.core.refusal import Refusal


@transaction.atomic
def admit(identity: Identity, *, now: datetime) -> Person:
    """An address finds someone only once. From then on the subject does, since addresses are changed and reused."""
    links = SocialAccount.objects.filter(provider=identity.issuer)
    if link := links.filter(uid=identity.subject).select_related("user").first():
        return _active(link.user)
    if not identity.email:
        raise Refusal(_("the provider did not confirm your e-mail address; verify it there, or ask your admin"))
    site = Site.load()
    site.check_allows(identity.email)
    person = _active(Person.objects.filter(email=identity.email).first() or _newcomer(identity, site, now))
    if links.filter(user=person).exists():
        cause = _("the address {email} is linked to another account at the provider; an admin can unlink it")
        raise Refusal(cause.format(email=person.email))
    SocialAccount.objects.create(user=person, provider=identity.issuer, uid=identity.subject)
    audit.record(person, "linked single sign-on", person.email, about=person, now=now)
    return person


def _newcomer(identity: Identity, site: Site, now: datetime) -> Person:
    invitation = Invitation.objects.usable(now).filter(email=identity.email).first()
    name = (identity.name or (invitation and invitation.name) or identity.email.partition("@")[0])[:MAX_NAME_LENGTH]
    if invitation:
        return invitations.accept(invitation=invitation, name=name, password=None, now=now)
    if not (site.open_to_domains and site.allowed_domains):
        cause = _(
            "the address {email} has no account here; ask your admin for an invitation, "
            "or sign out at the provider to use another address"
        )
        raise Refusal(cause.format(email=identity.email))
    person = add_person(
        email=identity.email, name=name, password_hash=make_password(None), roles=[Role.LEARNER], now=now
    )
    audit.record(person, "joined as learner from an allowed domain", person.email, about=person, now=now)
    return person


def _active(person: Person) -> Person:
    if not person.is_active:
        raise Refusal(_("your account is deactivated; an admin can reactivate it"))
    return person
