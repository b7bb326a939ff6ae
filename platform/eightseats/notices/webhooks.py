"""A lead's weekly digest, posted to their Slack or Teams channel."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from time import monotonic

from django.conf import settings
from django.db.models import F
from django.utils.translation import gettext as _

from eightseats.accounts import audit
from eightseats.accounts.models import Person, Site, Team
from eightseats.foundation.core.isolation import isolated
from eightseats.foundation.core.plain import from_plain, to_plain
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.secrets import seal, unseal
from eightseats.jobs.outages import insist
from eightseats.notices.core import chat
from eightseats.notices.models import Section, Webhook
from eightseats.notices.outbox import LEASE, STALE_AFTER, TURN_SECONDS, next_try, since


@dataclass(frozen=True)
class Channel:
    team: Team
    webhook: Webhook | None


@dataclass(frozen=True)
class Channels:
    channels: list[Channel]


def channels_of(lead: Person) -> Channels:
    webhooks = {each.team_id: each for each in Webhook.objects.visible_to(lead)}
    return Channels([Channel(team, webhooks.get(team.pk)) for team in Team.objects.led_by(lead)])


def set_webhook(*, lead: Person, team: Team, service: str, url: str, now: datetime) -> Webhook:
    if not Team.objects.led_by(lead).filter(pk=team.pk).exists():
        raise Refusal(_("only a lead of {team} gets its digest").format(team=team))
    host = chat.checked_address(url, settings.PRIVATE_FETCH_HOSTS)
    fields = {"service": service, "host": host, "sealed_url": seal(url), "error": "", "posted_at": None}
    webhook = Webhook.objects.update_or_create(lead=lead, team=team, defaults=fields)[0]
    audit.record(lead, f"set the weekly digest to go to {host}", team, now=now)
    return webhook


def remove_webhook(*, webhook: Webhook, now: datetime) -> None:
    audit.record(webhook.lead, f"stopped the weekly digest going to {webhook.host}", webhook.team, now=now)
    webhook.delete()


def post_test(*, webhook: Webhook) -> None:
    line = _("The weekly digest of {team} will arrive here.").format(team=webhook.team)
    _post(webhook, Section(_("A test from Eight Seats"), (line,)))


def queue_digest(*, lead: Person, team: Team, key: str, digest: Section, now: datetime) -> None:
    """It takes the place of one that never got through, and the same key again adds nothing."""
    fresh = Webhook.objects.filter(lead=lead, team=team).exclude(key=key)
    fresh.update(key=key, digest=to_plain(digest), queued_at=now, next_try_at=now, tries=0)


def post_due(*, now: datetime) -> None:
    due, started = Webhook.objects.filter(next_try_at__lte=now), monotonic()
    for webhook in due.select_related("lead", "team").order_by("next_try_at"):
        if monotonic() - started > TURN_SECONDS:
            return
        claimed_at, row = since(now, started), Webhook.objects.filter(pk=webhook.pk, key=webhook.key)
        if not row.filter(next_try_at=webhook.next_try_at).update(next_try_at=claimed_at + LEASE, tries=F("tries") + 1):
            continue
        leads = webhook.lead.is_active and Webhook.objects.visible_to(webhook.lead).filter(pk=webhook.pk).exists()
        if not leads or now - (webhook.queued_at or now) > STALE_AFTER:
            row.update(next_try_at=None, digest=None)
            continue
        try:
            with webhook.lead.reading():
                _post(webhook, from_plain(Section, webhook.digest))
        except Refusal as refusal:
            row.update(next_try_at=next_try(webhook.tries + 1, claimed_at), error=str(refusal))
        else:
            insist(partial(row.update, next_try_at=None, digest=None, error="", posted_at=now))


def _post(webhook: Webhook, digest: Section) -> None:
    write = chat.for_slack if webhook.service == Webhook.Service.SLACK else chat.for_teams
    body = write(digest.heading, digest.lines, Site.load().link(webhook.team.get_absolute_url()))
    order = json.dumps({"url": unseal(webhook.sealed_url), "body": body}).encode()
    isolated(chat.post, order, seconds=chat.SECONDS, private_hosts=settings.PRIVATE_FETCH_HOSTS)
