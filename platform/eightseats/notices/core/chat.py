"""A digest as Slack and Teams take it, and posting it under the same rule on private addresses as any fetch."""

import html
import json
from collections.abc import Collection, Sequence
from urllib.parse import urlsplit

import requests
from requests_hardened import Config, Manager
from requests_hardened.ip_filter import InvalidIPAddress

from eightseats.foundation.core.fetching import checked_host
from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.refusal import Refusal

SECONDS = 30  # call `post` through `isolated` to hold it to that


def for_slack(heading: str, lines: Sequence[str], link: str) -> dict[str, object]:
    """Escaped, so that nobody's name can become a mention or a link."""
    text = html.escape("\n".join((heading, *lines, link)), quote=False)
    return {"text": text, "mrkdwn": False, "unfurl_links": False}


def for_teams(heading: str, lines: Sequence[str], link: str) -> dict[str, object]:
    """An Adaptive Card, as a workflow's webhook takes it. A TextRun, unlike a TextBlock, reads no Markdown."""
    runs = [{"text": heading, "weight": "Bolder"}, *({"text": line} for line in lines)]
    card = {
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": [{"type": "RichTextBlock", "inlines": [{"type": "TextRun", **run}]} for run in runs],
        "actions": [{"type": "Action.OpenUrl", "title": _("Open the team"), "url": link}],
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
    return {"type": "message", "attachments": [attachment]}


def checked_address(url: str, private_hosts: Collection[str]) -> str:
    """Its host. The rest of the address is a secret, so no refusal repeats it."""
    host = checked_host(url, private_hosts)
    if urlsplit(url).scheme != "https" and host not in private_hosts:
        raise Refusal(_("a webhook's address must start with https://"))
    return host


def post(order: bytes, *, private_hosts: Collection[str] = ()) -> bytes:
    """`order` is JSON with a `url` and a `body`, which keeps the secret off the child process's command line."""
    given = json.loads(order)
    host = checked_address(given["url"], private_hosts)
    config = Config(
        ip_filter_enable=host not in private_hosts,
        ip_filter_allow_loopback_ips=False,
        never_redirect=True,
        default_timeout=(10, 15),
        user_agent_override="Eight Seats",
    )
    try:
        with Manager(config).get_session() as session:
            session.trust_env = False
            status = session.post(given["url"], json=given["body"], stream=True, allow_redirects=False).status_code
    except (InvalidIPAddress, requests.RequestException, ValueError):
        raise Refusal(_("the connection to {host} failed").format(host=host)) from None
    if not 200 <= status < 300:
        raise Refusal(_("{host} answered with status {status}").format(host=host, status=status))
    return b""
