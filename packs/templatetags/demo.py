"""The demo's sign-in buttons."""

from typing import Any

from django import template
from django.utils.translation import gettext_lazy as _

from eightseats.accounts.models import Site
from packs.demo.cast import PASSWORD

register = template.Library()

ROLES = (
    ("lead", _("Team lead"), _("Should we buy eight seats?")),
    ("learner", _("Learner"), _("Three weeks into a plan")),
    ("author", _("Author"), _("Lessons, questions and gaps")),
    ("admin", _("Admin"), _("Guides, people and teams")),
)


@register.inclusion_tag("packs/demo_buttons.html", takes_context=True)
def demo_buttons(context: template.Context) -> dict[str, Any]:
    roles = ROLES if Site.load().demo else ()
    return {"roles": roles, "password": PASSWORD, "redirect_field": context.get("redirect_field", "")}
