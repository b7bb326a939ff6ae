"""Tells allauth's pages which ways in the site offers, and makes its fields like the site's own."""

from django import template
from django.forms import BaseForm, BoundField
from django.utils.translation import gettext_lazy as _

from eightseats.accounts.models import Site
from eightseats.accounts.sign_in.methods import offer

register = template.Library()
register.simple_tag(offer, name="sign_in_offer")

_LABELS = {
    "login": _("E-mail address"),
    "email": _("E-mail address"),
    "oldpassword": _("Current password"),
    "password1": _("New password"),
    "password2": _("The new password again"),
}


@register.simple_tag
def open_to_domains() -> bool:
    return Site.load().open_to_domains


@register.filter
def controls(form: BaseForm | str) -> list[BoundField]:
    """A page that only asks for a press has no form."""
    found = form.visible_fields() if isinstance(form, BaseForm) else []
    for control in found:
        control.label = _LABELS.get(control.name, control.label)
        control.field.widget.attrs.pop("placeholder", None)  # it repeats the label
        if control.name == "code":
            control.field.widget.attrs["inputmode"] = "numeric"  # recovery codes are digits too
    return found
