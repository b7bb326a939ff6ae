"""Filters for the pages that show a template's own words."""

from django import template

from studyplans.core import prose, written

register = template.Library()

register.filter(prose.without_links)
register.filter(prose.links_in)
register.filter(written.minutes_of)
