"""The inbox, unsubscribing, failed mail and webhooks."""

from dataclasses import dataclass
from datetime import time

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from eightseats.accounts.models import Person, Role
from eightseats.accounts.people import change_person
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.schema import api
from eightseats.foundation.views import DualView
from eightseats.notices import outbox, webhooks
from eightseats.notices.letters import addressee
from eightseats.notices.models import Message, Webhook
from eightseats.notices.serializers import FailedMailSerializer, MessageSerializer, WebhookInput


class Inbox(Resource):
    queryset = Message.objects.all()
    serializer_class = MessageSerializer

    def list(self, request: Request) -> HttpResponse:
        """The caller's messages."""
        return self.show_list("notices/inbox.html", self.get_queryset(), reminder_at=time(self.person.reminder_hour))

    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """One message. Opening the page marks the message as read. Fetching its JSON does not."""
        message = self.get_object()
        if not self.is_api:
            Message.objects.filter(pk=message.pk, read_at=None).update(read_at=self.now)
        return self.show("notices/message.html", message)

    @api(None)
    @action(["post"], detail=False)
    def read(self, request: Request) -> HttpResponse:
        """Mark all of the caller's messages as read."""
        self.get_queryset().filter(read_at=None).update(read_at=self.now)
        return self.done(message=_("All are marked as read."))


@dataclass(frozen=True)
class Subscription:
    wants_mail: bool


class Unsubscribe(DualView):
    """The signed link is the proof. A mail client posts to it with no session and no CSRF token (RFC 8058)."""

    authentication_classes = []
    permission_classes = [AllowAny]

    @api(Subscription)
    def get(self, request: Request, signature: str) -> HttpResponse:
        """Whether the link's owner gets mail."""
        return self._show(self._person(signature))

    @api(Subscription)
    def post(self, request: Request, signature: str) -> HttpResponse:
        """Stop the owner's mail."""
        person = self._person(signature)
        change_person(person=person, by=person, now=self.now, wants_mail=False)
        return self._show(person)

    def _show(self, person: Person) -> HttpResponse:
        with person.reading():
            return self.show("notices/unsubscribe.html", Subscription(person.wants_mail))

    def _person(self, signature: str) -> Person:
        if person := addressee(signature):
            return person
        raise NotFound


@dataclass(frozen=True)
class Queued:
    count: int


class FailedMail(Screen):
    role = Role.ADMIN
    queryset = Message.objects.none()
    serializer_class = FailedMailSerializer

    @extend_schema(operation_id="failed_mail_list", responses=FailedMailSerializer(many=True))
    def get(self, request: Request) -> HttpResponse:
        """What has been given up on, or is waiting for another try."""
        return self.show_list("notices/failed.html", outbox.troubled(now=self.now).select_related("person"))

    @api(Queued)
    def post(self, request: Request) -> HttpResponse:
        """Try again all that was given up on and is still current."""
        count = outbox.retry_failed(now=self.now)
        text = ngettext(
            "{n} message will be tried again within a minute.",
            "{n} messages will be tried again within a minute.",
            count,
        )
        return self.done(Queued(count), message=text.format(n=count))


class Channels(Screen):
    role = Role.LEAD

    @api(webhooks.Channels)
    def get(self, request: Request) -> HttpResponse:
        """The caller's webhooks."""
        return self.show("notices/webhooks.html", webhooks.channels_of(self.person), services=Webhook.Service.choices)

    @api(Webhook, takes=WebhookInput, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Add a webhook. It takes the place of the caller's earlier one for that team."""
        webhook = webhooks.set_webhook(lead=self.person, now=self.now, **self.valid(WebhookInput))
        return self.done(webhook, message=_("Saved. Send a test to be sure."), status=201)


class Webhooks(Resource):
    queryset = Webhook.objects.select_related("lead", "team")

    @api(None)
    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Remove a webhook."""
        webhooks.remove_webhook(webhook=self.get_object(), now=self.now)
        return self.done(message=_("Nothing more is posted."))

    @api(None)
    @action(["post"], detail=True)
    def test(self, request: Request, uuid: str) -> HttpResponse:
        """Post a test message."""
        webhooks.post_test(webhook=self.get_object())
        return self.done(message=_("The test was posted. Look in the channel."))
