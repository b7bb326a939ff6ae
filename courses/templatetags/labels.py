"""What people call a lesson's levels and media, and the kinds of question."""

from django import template
from django.utils.translation import gettext_lazy as _

from assessments.quizzes.core.question import Kind
from courses.core.lesson import Bloom, Medium

register = template.Library()

LEVELS = {
    Bloom.REMEMBER: _("Remember"),
    Bloom.UNDERSTAND: _("Understand"),
    Bloom.APPLY: _("Apply"),
    Bloom.ANALYZE: _("Analyze"),
    Bloom.EVALUATE: _("Evaluate"),
    Bloom.CREATE: _("Create"),
}
MEDIA = {Medium.COURSE: _("Course"), Medium.VIDEO: _("Video"), Medium.BOOK: _("Book"), Medium.ARTICLE: _("Article")}
KINDS = {
    Kind.SINGLE: _("One right choice"),
    Kind.MULTIPLE: _("Several right choices"),
    Kind.TRUE_FALSE: _("True or false"),
    Kind.SHORT: _("Short answer"),
    Kind.NUMERIC: _("Number"),
    Kind.MATCHING: _("Matching"),
    Kind.ORDERING: _("Ordering"),
}


@register.filter
def label(value: Bloom | Medium) -> str:
    return str(LEVELS[value] if isinstance(value, Bloom) else MEDIA[value])
