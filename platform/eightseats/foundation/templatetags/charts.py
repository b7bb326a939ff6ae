"""Charts as SVG. Positions are percentages, so a chart fits any width while its text keeps its size."""

from collections.abc import Sequence
from dataclasses import dataclass

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from eightseats.foundation.core.treemap import Box, tiles

register = template.Library()

_MAP = Box(0, 0, 700, 280)  # the shape that tiles are made squarish for
_SMALLEST_LABELLED = 34
_HEAT_STEPS = (0.5, 0.65, 0.8)


@dataclass(frozen=True)
class Tile:
    weight: float
    label: str
    title: str
    tone: str
    url: str


def weight_map(groups: Sequence[Sequence[Tile]], label: str) -> SafeString:
    """Areas are weights. Each group's tiles lie together inside one outline."""
    frames = tiles([sum(tile.weight for tile in group) for group in groups], _MAP)
    cells = (
        (
            tile.url,
            tile.tone,
            tile.title,
            _place(box),
            f"{100 * (box.x + box.width / 2) / _MAP.width:.2f}%",
            f"{100 * (box.y + box.height / 2) / _MAP.height:.2f}%",
            tile.label if box.width > _SMALLEST_LABELLED and box.height > _SMALLEST_LABELLED / 2 else "",
        )
        for group, frame in zip(groups, frames, strict=True)
        for tile, box in zip(group, tiles([tile.weight for tile in group], frame), strict=True)
    )
    # The table beside the map has the same links, so the keyboard and screen readers skip these.
    cell = (
        '<a href="{}" class="{}" tabindex="-1" aria-hidden="true"><title>{}</title><rect {}/>'
        '<text x="{}" y="{}" text-anchor="middle" dominant-baseline="central">{}</text></a>'
    )
    return format_html(
        '<svg class="chart map" height="280" role="group" aria-label="{}">{}{}</svg>',
        label,
        format_html_join("", cell, cells),
        format_html_join("", '<rect class="outline" {}/>', ((_place(frame),) for frame in frames)),
    )


@register.filter
def heat(mastery: float | None) -> str:
    return "" if mastery is None else f"heat-{1 + sum(round(mastery, 2) >= step for step in _HEAT_STEPS)}"


@register.simple_tag
def interval(low: float, middle: float, high: float, mark: float, *, labelled: bool = False) -> SafeString:
    """A score's range against the pass mark, on a scale from 0 to 100%."""
    caption = (
        format_html('<text x="{}" y="36" text-anchor="middle">{}</text>', f"{mark:.1%}", _("pass mark"))
        if labelled
        else ""
    )
    return format_html(
        '<svg class="chart" height="{height}" role="img" aria-label="{text}"><title>{text}</title>'
        '<line class="track" x1="0" x2="100%" y1="11" y2="11"/>'
        '<line class="range" x1="{low}" x2="{high}" y1="11" y2="11"/>'
        '<circle class="point" cx="{middle}" cy="11" r="4.5"/>'
        '<line class="mark" x1="{mark}" x2="{mark}" y1="0" y2="22"/>'
        "{caption}</svg>",
        height=40 if labelled else 22,
        text=_("A score of {low:.0%} to {high:.0%}, against a pass mark of {mark:.0%}").format(
            low=low, high=high, mark=mark
        ),
        low=f"{low:.1%}",
        middle=f"{middle:.1%}",
        high=f"{high:.1%}",
        mark=f"{mark:.1%}",
        caption=caption,
    )


def trend(points: Sequence[tuple[str, float]], mark: float) -> SafeString:
    """Scores over time, each printed above its point."""
    values = [mark, *(value for _name, value in points)]
    low, high = min(values) - 0.05, max(values) + 0.05

    def y(value: float) -> str:
        return f"{15 + 100 * (high - value) / (high - low):.1f}"

    xs = [f"{(n + 0.5) / len(points):.1%}" for n in range(len(points))]
    ys = [y(value) for _name, value in points]
    every = -(-len(points) // 5)
    point = (
        '<circle class="point" cx="{0}" cy="{1}" r="4"/><text x="{0}" y="{1}" dy="-9" text-anchor="middle">{2}</text>'
        '<text x="{0}" y="136" text-anchor="middle">{3}</text>'
    )
    return format_html(
        '<svg class="chart" height="140" role="img" aria-label="{0}">'
        '<line class="mark" x1="0" x2="100%" y1="{1}" y2="{1}"/>'
        '<text y="{1}" dy="-5">{4}</text>{2}{3}</svg>',
        ", ".join(f"{name}: {value:.0%}" for name, value in points),
        y(mark),
        format_html_join(
            "", '<line class="trace" x1="{}" y1="{}" x2="{}" y2="{}"/>', zip(xs, ys, xs[1:], ys[1:], strict=False)
        ),
        format_html_join(
            "",
            point,
            ((xs[n], ys[n], f"{value:.0%}", "" if n % every else name) for n, (name, value) in enumerate(points)),
        ),
        _("pass mark"),
    )


def _place(box: Box) -> SafeString:
    shares = (box.x / _MAP.width, box.y / _MAP.height, box.width / _MAP.width, box.height / _MAP.height)
    return format_html('x="{}" y="{}" width="{}" height="{}"', *(f"{share:.2%}" for share in shares))
