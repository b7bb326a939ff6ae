"""The advice beside the order as drafted, in words, for the seats page, the memo and its PDF."""

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.wording import money
from readiness.core.decision import Decision, Outlook


def header() -> tuple[str, ...]:
    return "", _("Seats"), _("Cost"), _("Passes to expect"), _("Cost for each pass")


def comparison(decision: Decision) -> list[tuple[str, ...]]:
    rows = [(_("As drafted"), decision.drafted)]
    if not decision.provisional:
        rows.insert(0, (_("As advised, now"), decision.advised))
    return [
        (
            label,
            str(outlook.seats),
            money(outlook.cost, decision.currency),
            _passes(outlook),
            _("no figure") if outlook.cost_per_pass is None else money(outlook.cost_per_pass, decision.currency),
        )
        for label, outlook in rows
    ]


def _passes(outlook: Outlook) -> str:
    if outlook.passes is None:
        return _("no figure")
    text = f"{outlook.passes:.1f}"
    if outlook.passes_low == outlook.passes_high:
        text = _("{passes} (likely {count})").format(passes=text, count=outlook.passes_low)
    else:
        text = _("{passes} (likely {low} to {high})").format(
            passes=text, low=outlook.passes_low, high=outlook.passes_high
        )
    if outlook.unforecast:
        text = _("{passes}, and {count} with no forecast").format(passes=text, count=outlook.unforecast)
    return text
