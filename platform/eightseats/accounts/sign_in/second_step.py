"""Where allauth's two-step sign-in differs here: its keys are sealed."""

from allauth.mfa.adapter import DefaultMFAAdapter
from django.utils.translation import gettext_lazy as _

from eightseats.foundation.secrets import seal, unseal


class Adapter(DefaultMFAAdapter):  # type: ignore[misc]  # allauth has no type hints
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": _("That code is wrong or has been used. Try the next one, and check your phone's clock."),
    }

    def encrypt(self, text: str) -> str:
        return seal(text)

    def decrypt(self, encrypted_text: str) -> str:
        return unseal(encrypted_text)

    def build_totp_svg(self, url: str) -> str:
        """On white, or no camera could read it from a dark page."""
        import qrcode  # every sign-in loads this module, and few draw a code
        from qrcode.image.svg import SvgPathFillImage

        return str(qrcode.make(url, image_factory=SvgPathFillImage).to_string(encoding="unicode"))
