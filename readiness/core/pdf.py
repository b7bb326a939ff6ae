"""A memo as one A4 page, with an appendix for a large team."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, LongTable, PageBreak, Paragraph, SimpleDocTemplate, Table

from eightseats.foundation.core.language import gettext as _
from eightseats.foundation.core.wording import percent
from readiness.core import figures
from readiness.core.decision import Advice
from readiness.core.memo import MemoText

_MARGIN = 32
_WIDTH, _HEIGHT = (side - 2 * _MARGIN - 12 for side in A4)  # a frame pads 6 points on each side
_INK, _MUTED, _ACCENT, _RULE = map(HexColor, ("#1b1f27", "#566070", "#3d4ed1", "#d9dde5"))

_BODY = ParagraphStyle("body", fontName="Sans", fontSize=8.5, leading=11.5, textColor=_INK, spaceAfter=1.5)
_CELL = ParagraphStyle("cell", _BODY, fontSize=7.5, leading=9.5, spaceAfter=0)
_LABEL = ParagraphStyle("label", _CELL, fontName="Sans-Bold", textColor=_MUTED)
_SMALL = ParagraphStyle("small", _CELL, textColor=_MUTED)
_NOTE = ParagraphStyle("note", _SMALL, spaceBefore=3)
_TITLE = ParagraphStyle("title", _BODY, fontName="Sans-Bold", fontSize=15, leading=19)
_ANSWER = ParagraphStyle("answer", _TITLE, fontSize=10.5, leading=14, textColor=_ACCENT, spaceBefore=8, spaceAfter=5)
_HEADING = ParagraphStyle("heading", _BODY, fontName="Sans-Bold", fontSize=9.5, spaceBefore=9, spaceAfter=2)

# Our font has no Chinese, Japanese or Korean, and one that has is too large to ship. A PDF's reader supplies these.
_READERS_FONTS = {
    "STSong-Light": re.compile("[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]+"),
    "HYGothic-Medium": re.compile("[\uac00-\ud7a3]+"),
}


class _OnePage(Flowable):
    """The memo, as large as fits. reportlab's KeepInFrame keeps row heights from an earlier try, so rows overlap."""

    def __init__(self, memo: MemoText) -> None:
        super().__init__()
        self.memo, self.width, self.height = memo, _WIDTH, _HEIGHT

    def draw(self) -> None:
        scale = 1.0
        while not self._fits(Canvas(BytesIO()), scale):
            scale *= 0.96
        self.canv.scale(scale, scale)
        self._fits(self.canv, scale)

    def _fits(self, canvas: Canvas, scale: float) -> bool:
        frame = Frame(0, 0, _WIDTH / scale, _HEIGHT / scale, 0, 0, 0, 0)
        return all(frame.add(part, canvas, trySplit=1) for part in _page(self.memo))


def memo_pdf(memo: MemoText) -> bytes:
    _register_fonts()
    story: list[Flowable] = [_OnePage(memo)]
    if memo.has_appendix:
        story += [PageBreak(), _text(_("Appendix: every verdict"), _HEADING), _verdicts(memo.decision.people)]
    file = BytesIO()
    margins: dict[str, Any] = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN)
    SimpleDocTemplate(file, pagesize=A4, title=memo.question, author=memo.issued_by, invariant=1, **margins).build(
        story
    )
    return file.getvalue()


def _page(memo: MemoText) -> Iterable[Flowable]:
    decision = memo.decision
    yield _text(memo.question, _TITLE)
    yield _text(memo.byline, _SMALL)
    yield _text(decision.recommendation, _ANSWER)
    yield from (_text(line.text) for line in (decision.buy, decision.hold, decision.dont_buy))
    yield _table(figures.header(), figures.comparison(decision), (20, 9, 13, 40, 18))
    yield _text(memo.notes, _NOTE)

    if memo.has_appendix:
        yield _text(_("The verdicts"), _HEADING)
        tallies = [(each.verdict, each.seat, str(each.count), each.names) for each in memo.tallies]
        yield _table((_("Verdict"), _("Seat"), _("People"), _("Who")), tallies, (25, 14, 8, 53))
        yield _text(_("The appendix gives each person's reason."), _SMALL)
    else:
        yield _text(_("Each person"), _HEADING)
        yield _verdicts(decision.people)

    yield _text(_("Coverage and named gaps"), _HEADING)
    yield _text(memo.coverage)
    if memo.gaps:
        gaps = [(str(gap.week), gap.name, percent(gap.share), gap.deliverable) for gap in memo.gaps]
        yield _table((_("Week"), _("Gap"), _("Weight"), _("Deliverable")), gaps, (7, 46, 8, 39))

    yield _text(_("Customer conversations"), _HEADING)
    routes = [(route.domain, route.goes_to, route.evidence) for route in decision.routes]
    yield _table((_("Domain"), _("Goes to"), _("Evidence")), routes, (25, 27, 48))

    yield _text(_("Assumptions"), _HEADING)
    yield _text(" ".join(memo.assumptions), _SMALL)
    yield _text(memo.guide, _NOTE)
    yield _text(memo.ask_again, _HEADING)


def _verdicts(people: Sequence[Advice]) -> Table:
    rows = [(each.name, each.verdict.label, each.seat_label, f"{each.reason} {each.warning}") for each in people]
    return _table((_("Person"), _("Verdict"), _("Seat"), _("Why")), rows, (15, 19, 13, 53))


def _table(header: Sequence[str], rows: Iterable[Sequence[str]], percents: Sequence[int]) -> Table:
    cells = [[_text(cell, _LABEL) for cell in header], *([_text(cell, _CELL) for cell in row] for row in rows)]
    style: list[Any] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LINEBELOW", (0, 0), (-1, -1), 0.4, _RULE),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), 2),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 2),
    ]
    # Percentages, so that the table still fills the width when the page is shrunk to fit.
    widths: list[Any] = [f"{share}%" for share in percents]
    return LongTable(cells, colWidths=widths, style=style, repeatRows=1, spaceBefore=2)


def _text(text: str, style: ParagraphStyle = _BODY) -> Paragraph:
    markup = escape(text)  # reportlab reads markup, and people's names are not markup
    for font, letters in _READERS_FONTS.items():
        markup = letters.sub(rf'<font name="{font}">\g<0></font>', markup)
    return Paragraph(markup, style)


@cache
def _register_fonts() -> None:
    """The built-in fonts lack letters such as Ł."""
    fonts = Path(__file__).parent / "vendor" / "dejavu"
    pdfmetrics.registerFont(TTFont("Sans", fonts / "DejaVuSans.ttf"))
    pdfmetrics.registerFont(TTFont("Sans-Bold", fonts / "DejaVuSans-Bold.ttf"))
    for font in _READERS_FONTS:
        pdfmetrics.registerFont(UnicodeCIDFont(font))
