"""Filters for the pages that show tasks and templates."""

from django import template
from django.template.defaultfilters import urlize

from studyplans.core import prose, written
from studyplans.outline import KIND_NAMES

register = template.Library()

register.filter(prose.without_links)
register.filter(prose.links_in)
register.filter(written.minutes_of)
register.filter(written.without_time)
register.filter("kind_name", lambda kind: KIND_NAMES[kind])


@register.filter
def linked(text: str) -> str:
    """Django's `urlize` is slow, and few notes hold an address."""
    return urlize(text, autoescape=True) if "://" in text else text
