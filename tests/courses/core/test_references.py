import re

from courses.core.references import Reference, references, with_lesson_links
from eightseats.foundation.core.markdown import render_document


def test_references_know_their_lines():
    markdown = (
        "One[^1]\ntwo.[^2][^3]\n\n| A |\n| - |\n| [^4] |\n\n> ![Rack](rack.png) [manual][m]\n\n[m]: https://a.org"
    )

    assert list(references(markdown)) == [
        Reference("citation", "1", 1),
        Reference("citation", "2", 2),
        Reference("citation", "3", 2),
        Reference("citation", "4", 6),
        Reference("image", "rack.png", 8),
        Reference("link", "https://a.org", 8),
    ]


def test_code_and_escaped_brackets_cite_nothing():
    assert list(references("Run `grep '[^0]'` or \\[^1].\n\n```\nsed 's/[^2]//'\n```\n\n    [^3]")) == []


def test_a_link_finds_a_lesson_by_its_file_and_a_segment_by_its_heading():
    text = "## Où: PFC & ECN\n[a](#où-pfc--ecn) [b](../x/next.md#y) [c](https://example.org/next.md) [d](gone.md)"
    document = render_document(text)

    html = with_lesson_links(document.html, {"next": "/lessons/1/"}, document.segments)

    assert re.findall('href="(.*?)"', html) == ["#segment-1", "/lessons/1/", "https://example.org/next.md", "gone.md"]
