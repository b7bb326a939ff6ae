"""What the pages call an exam's levels, its facts and the kinds of change."""

from django.utils.translation import gettext_lazy as _

from blueprints.core.diff.changes import Kind
from blueprints.core.levels import Level

LEVELS = {Level.ASSOCIATE.value: _("Associate"), Level.PROFESSIONAL.value: _("Professional")}
CHANGES = {
    Kind.ADDED: _("added"),
    Kind.REMOVED: _("removed"),
    Kind.SPLIT: _("split"),
    Kind.MERGED: _("merged"),
    Kind.REWORDED: _("reworded"),
    Kind.MOVED: _("moved"),
    Kind.RENUMBERED: _("renumbered"),
    Kind.DETAILS: _("details changed"),
    Kind.UNCHANGED: _("unchanged"),
}
FACTS = {
    "exam_code": _("Exam code"),
    "document": _("Document"),
    "dated": _("Dated"),
    "minutes": _("Minutes"),
    "questions_min": _("Fewest questions"),
    "questions_max": _("Most questions"),
    "unscored": _("Unscored questions"),
    "pass_mark": _("Pass mark"),
    "scale_min": _("Bottom of the scale"),
    "scale_max": _("Top of the scale"),
    "price": _("Price"),
    "currency": _("Currency"),
    "valid_months": _("Months that it is valid"),
    "prerequisites": _("Prerequisites"),
}
