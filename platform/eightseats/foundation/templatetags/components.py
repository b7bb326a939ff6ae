"""The tags and filters that every page is built from."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from eightseats.foundation.addresses import address

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = static("vendor/lucide/sprite.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, url_name: str, label: str, icon_name: str) -> SafeString:
    url = address(url_name)
    current = "page" if context["request"].path.startswith(url) else "false"
    return format_html('<a href="{}" aria-current="{}">{}{}</a>', url, current, icon(icon_name), label)


@register.simple_block_tag
def nav_group(content: SafeString, title: str, *, folded: bool) -> SafeString:
    state = "" if folded and 'aria-current="page"' not in content else " open"
    return format_html("<details{}><summary>{}</summary>{}</details>", state, title, content)


@register.inclusion_tag("foundation/field.html")
def field(
    name: str,
    label: str,
    value: object = "",
    *,
    type: str = "text",
    hint: str = "",
    options: Iterable[Any] = (),
    blank: str = "",
    id: str = "",
    **attributes: object,
) -> dict[str, object]:
    """A labelled control. `type` is an input's type, `textarea` or `select`; options are (value, label) or values."""
    id = id or f"field-{name}"
    described = {"name": name, "id": id, "aria-describedby": bool(hint) and f"{id}-hint"}
    return {
        "id": id,
        "label": label,
        "value": "" if value is None else value,
        "type": type,
        "hint": hint,
        "options": [option if isinstance(option, tuple) else (option, option) for option in options],
        "blank": blank,
        "attributes": flatatt(described | {key.replace("_", "-"): value for key, value in attributes.items()}),
    }


@register.filter
def lines(texts: Iterable[str]) -> str:
    return "\n".join(texts)


@register.simple_tag(takes_context=True)
def tab(context: template.Context, label: str, url_name: str, *args: object, exam: str = "") -> SafeString:
    url = address(url_name, *args)
    current = "page" if context["request"].path == url else "false"
    return format_html('<a href="{}{}" aria-current="{}">{}</a>', url, f"?exam={exam}" if exam else "", current, label)
