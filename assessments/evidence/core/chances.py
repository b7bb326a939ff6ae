"""Chances in words, and the grid of the gap that a team's chances share."""

import math

from eightseats.foundation.core.language import gettext as _

# How much harder the real exam is than our bank, in logits of the score. Stored forecasts hold a chance for each
# value, so changing the grid means rebuilding them.
GAPS = tuple(round(0.15 * step, 2) for step in range(-10, 11))


def _gap_prior() -> tuple[float, ...]:
    """Student's t: most banks are near their exam, yet a few results can show that one is far from it."""
    scale, freedom = 0.15, 1.5
    heights = [(1 + (gap / scale) ** 2 / freedom) ** (-(freedom + 1) / 2) for gap in GAPS]
    return tuple(height / sum(heights) for height in heights)


GAP_PRIOR = _gap_prior()


def in_words(chance: float) -> str:
    """Such as "about 7 in 10". No forecast is sure, so the ends never read 0 or 10 in 10."""
    tenths = math.floor(chance * 10 + 0.5)
    if tenths < 1:
        return _("less than 1 in 10")
    if tenths > 9:
        return _("better than 9 in 10")
    return _("about {tenths} in 10").format(tenths=tenths)
