"""A question's Markdown as HTML, made once when it is saved."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from assessments.quizzes.core import grading
from assessments.quizzes.core.exhibits import with_addresses
from assessments.quizzes.core.question import Question
from eightseats.foundation.core import markdown

_ONE_PARAGRAPH = re.compile(r"<p>([^<&]*)</p>\s*")


@dataclass(frozen=True)
class Rendered:
    """Options and their reasons are in the author's order."""

    stem: str
    options: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()
    explanation: str = ""


def render_question(question: Question, *, exhibits: str = "") -> Rendered:
    """`exhibits` is the address under which its images are served."""

    def render(text: str) -> str:
        return markdown.render(with_addresses(text, exhibits))

    return Rendered(
        stem=render(question.stem),
        options=tuple(map(render, grading.options(question))),
        prompts=tuple(map(render, grading.prompts(question))),
        reasons=tuple(render(choice.why) for choice in question.choices),
        explanation=render(question.explanation),
    )


def in_words(html: str) -> str:
    """For a list box or a table, which can hold no markup."""
    if simple := _ONE_PARAGRAPH.fullmatch(html):  # most options are, and a parser is slow to set up
        return " ".join(simple[1].split())
    tree = LexborHTMLParser(html)
    for image in tree.css("img"):
        image.replace_with(f"[{image.attributes.get('alt') or 'image'}]")
    return " ".join(tree.text().split())
