"""Deactivating someone. What it ends stays ended if they come back."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from eightseats.accounts.models import Invitation, Person
from eightseats.accounts.people import change_person, end_sessions
from eightseats.foundation.core.refusal import Refusal
from eightseats.notices.models import Message, Webhook
from studyplans.models import Feed


@transaction.atomic
def deactivate(*, person: Person, by: Person, now: datetime) -> None:
    change_person(person=person, by=by, now=now, is_active=False)
    if person == by:
        raise Refusal(_("ask another admin to deactivate you"))
    end_sessions(person)
    person.tokens.all().delete()
    Feed.objects.filter(person=person).delete()
    Webhook.objects.filter(lead=person).delete()
    unsent = person.messages.filter(mail__in=[Message.Mail.WAITING, Message.Mail.FAILED])
    unsent.update(mail=Message.Mail.NONE, next_try_at=None)
    Invitation.objects.filter(invited_by=person, accepted_at=None).delete()  # they have seen these links


@transaction.atomic
def reactivate(*, person: Person, by: Person, now: datetime) -> None:
    if not person.is_active:
        change_person(person=person, by=by, now=now, is_active=True)
        end_sessions(person)  # one that was waiting for its second step could have been finished since
