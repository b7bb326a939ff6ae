"""The planted text tries to be markup, a header, a formula, a calendar line and a mention. It must stay text."""

import csv
import io
import json
import re
from datetime import timedelta

import pytest
from icalendar import Calendar
from selectolax.lexbor import LexborHTMLParser

from eightseats.accounts import invitations
from eightseats.accounts.models import Person
from eightseats.notices import outbox, webhooks
from eightseats.notices.models import Message, Webhook
from home import weekly
from tests.site.planted.story import PAGE
from tests.site.planted.visits import Visitor
from tests.site.routes import routes
from tests.support.cast import NOW

pytestmark = pytest.mark.slow


def in_html(made):
    yield from markup_faults(made.text)
    if PAGE in made.text:
        yield "is an upload, served as a page"


def markup_faults(text):
    page = LexborHTMLParser(text)
    if page.css("zq-tag, [zq-at]"):
        yield "holds the planted markup"
    if any(each.attributes["href"].startswith("javascript:") for each in page.css("[href]")):
        yield "links to a script"
    if re.search(r"&(?:amp;)+lt;zq-tag", text):
        yield "escapes it twice"


def in_csv(made):
    for separator in ",;":
        cells = [
            cell for row in csv.reader(io.StringIO(made.text.lstrip("\ufeff")), delimiter=separator) for cell in row
        ]
        if any(cell.lstrip().startswith("=zq") for cell in cells):
            yield "has a cell that a spreadsheet would run"


def in_calendar(made):
    if any("X-ZQ" in part for part in Calendar.from_ical(made.body).walk()):
        yield "has a planted property"


def in_pdf(made):
    if "<zq-tag>" not in made.text:
        yield "took the planted text for markup"


def in_headers(made):
    reply, kind = made.reply, made.reply["Content-Type"]
    if "X-Zq" in reply or reply["X-Content-Type-Options"] != "nosniff":
        yield "has a planted header, or lets the browser guess its type"
    saved = reply.get("Content-Disposition", "").startswith("attachment")
    if "svg" in kind and not (saved or "sandbox" in reply["Content-Security-Policy"]):
        yield "is a drawing that could run a script"
    if PAGE in made.text and not saved:
        yield "is an upload that would open in the browser"


CHECKS = {"text/html": in_html, "text/csv": in_csv, "text/calendar": in_calendar, "application/pdf": in_pdf}


def test_in_every_page_and_download(world):
    faults, checked = [], set()
    for visitor in (Visitor(viewer, world) for viewer in ("learner", "lead", "admin")):
        del visitor.clients["api"]
        visits = (made for route in routes() for made in visitor.tries(route) if made.reply.status_code < 500)
        for made in visits:
            kind = made.reply["Content-Type"].partition(";")[0]
            faults += [f"{made.where} {fault}" for fault in in_headers(made)]
            if made.markers:
                checked.add(kind)
                faults += [f"{made.where} {fault}" for fault in CHECKS.get(kind, lambda made: ())(made)]

    assert not faults, "\n".join(faults)
    assert checked >= {*CHECKS, "application/octet-stream"}


def test_in_mail(world, smtp):
    Message.objects.update(mail=Message.Mail.WAITING, next_try_at=NOW)
    Person.objects.filter(is_admin=True).update(name=world.people["lead"].name)

    outbox.send_due(now=NOW)
    admin = Person.objects.get(is_admin=True)
    invitations.invite(email="new@example.org", name=admin.name, roles=["learner"], team=world.team, by=admin, now=NOW)

    assert len(smtp.received) == Message.objects.count() + 1
    assert any("<zq-tag>" in mail["Subject"] for mail in smtp.received)
    for mail in smtp.received:
        assert ("X-Zq" in mail, len(mail["To"].addresses)) == (False, 1)
        assert "&lt;" not in mail.get_body(["plain"]).get_content()
        assert [
            fault for page in filter(None, [mail.get_body(["html"])]) for fault in markup_faults(page.get_content())
        ] == []


@pytest.mark.parametrize(("service", "markup"), [("slack", "<!here>"), ("teams", "[a](")])
def test_in_a_chat_channel(world, posted, service, markup):
    Webhook.objects.update(service=service)
    later = NOW + timedelta(days=12)

    weekly.write_due(now=later)
    webhooks.post_due(now=later)

    (post,) = posted
    assert "zqname" in json.dumps(post)
    assert [text for text in formatted_texts(post) if markup in text] == []


def formatted_texts(value):
    """What the service reads as its own markup: all but Slack's `plain_text` and a Teams `TextRun`."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        yield from (text for each in value for text in formatted_texts(each))
    elif isinstance(value, dict) and value.get("type") not in ("plain_text", "TextRun"):
        yield from formatted_texts(list(value.values()))
