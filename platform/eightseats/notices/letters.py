"""A message as mail, and the link in it that stops such mail."""

from urllib.parse import urlsplit

from django.core import signing
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language

from eightseats.accounts.models import Person, Site
from eightseats.notices.models import Message

_SALT = "unsubscribe"


def letter(message: Message, site: Site) -> EmailMultiAlternatives:
    unsubscribe = site.link(reverse("unsubscribe", args=[signing.Signer(salt=_SALT).sign(str(message.person.uuid))]))
    context = {
        "message": message,
        "link": site.link(message.path),
        "unsubscribe": unsubscribe,
        "language": get_language(),
    }
    mail = EmailMultiAlternatives(
        message.subject,
        render_to_string("notices/mail/message.txt", context),
        to=[message.person.email],
        headers={
            # Fixed, so that a mail client drops the copy if a worker dies between sending and recording.
            "Message-ID": f"<{message.uuid}@{urlsplit(site.link('')).hostname}>",
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
    mail.attach_alternative(render_to_string("notices/mail/message.html", context), "text/html")
    return mail


def addressee(signature: str) -> Person | None:
    try:
        uuid = signing.Signer(salt=_SALT).unsign(signature)
    except signing.BadSignature:
        return None
    person: Person | None = Person.objects.filter(uuid=uuid).first()
    return person
