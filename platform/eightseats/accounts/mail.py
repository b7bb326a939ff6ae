"""Mail that an admin waits for, and so hears at once when it fails. All other mail goes through the outbox."""

from datetime import datetime

from django.conf import settings
from django.core.mail import send_mail
from django.utils.translation import gettext as _

from eightseats.accounts.models import Person, Site
from eightseats.foundation.core.refusal import Refusal


def send_now(*, to: str, subject: str, text: str) -> None:
    if not settings.MAIL_ENABLED:
        raise Refusal(_("mail is off; set EMAIL_URL and start the server again"))
    try:
        send_mail(" ".join(subject.split()), text, None, [to])
    except (OSError, ValueError) as error:  # smtplib's errors, and an address that can't be encoded
        raise Refusal(_("the mail server did not take the message ({error})").format(error=error)) from error


def send_test(*, to: Person, now: datetime) -> None:
    site = Site.load()
    send_now(
        to=to.email,
        subject=_("Eight Seats can send mail"),
        text=_("This is the test mail from {site}.").format(site=site),
    )
    Site.objects.update_or_create(pk=site.pk, defaults={"mail_tested_at": now})
