"""What a template shows is marked for translation, and so is every refusal and toast outside the file readers."""

import ast
import re
from pathlib import Path

import pytest
from django.template.base import Lexer, TokenType
from selectolax.lexbor import LexborHTMLParser

ROOT = Path(__file__).parents[2]
FOLDERS = sorted(each.name for each in (ROOT / "templates").iterdir() if each.is_dir())
APPS = sorted(
    str(each.parent.relative_to(ROOT))
    for pattern in ("*/migrations", "assessments/*/migrations", "platform/eightseats/*/migrations")
    for each in ROOT.glob(pattern)
    if each.parent.name != "operations"  # its refusals are the command line's
)
SHOWN_ATTRIBUTES = ("alt", "aria-label", "aria-valuetext", "hx-confirm", "label", "placeholder", "title")
NAMES = re.compile(r"Eight Seats|\b[A-Z][A-Z0-9]+\b|https?://\S*")
WORD = re.compile(r"[^\W\d_]{2,}")
PROSE = re.compile(r"""(?<!_\()(?<!date:)(["'])([A-Z][a-z][^"']*|[a-z]+ [a-z]+[^"']*)\1""")
SILENT_TAGS = {"translate", "blocktranslate", "url", "static", "extends", "if", "elif", "now"}


def unmarked(source):
    markup, inside = [], False
    for token in Lexer(re.sub(r"{% block width %}\w+", "", source)).tokenize():
        tag = token.contents.split()[0] if token.token_type is TokenType.BLOCK else ""
        inside = (
            tag == "blocktranslate"
            or token.contents == "partialdef attributes"
            or (inside and tag not in ("endblocktranslate", "endpartialdef"))
        )
        if token.token_type is TokenType.TEXT:
            markup.append("" if inside else token.contents)
        elif token.token_type is not TokenType.COMMENT:
            markup.append(" ")
            bare = re.sub(r"""_\((["']).*?\1\)|\bclass=(["']).*?\2""", "", token.contents)
            # Django prints a percent sign inside _() twice.
            if re.search(r"""\|(counted|pluralize)\b|_\("[^"]*%""", token.contents):
                yield token.contents
            elif tag not in SILENT_TAGS:
                yield from (match[2] for match in PROSE.finditer(bare))
    page = LexborHTMLParser("".join(markup))
    page.strip_tags(["code", "kbd", "pre", "samp", "script", "style"])
    shown = page.root.text(separator="\n").splitlines()
    shown += [node.attributes[name] or "" for name in SHOWN_ATTRIBUTES for node in page.css(f"[{name}]")]
    yield from (text.strip() for text in shown if WORD.search(NAMES.sub("", text)))


def unmarked_messages(source):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        refuses = ast.unparse(call.func).endswith(("Refusal", "ValidationError", "PermissionDenied"))
        texts = [*(call.args[:1] if refuses else ()), *(each.value for each in call.keywords if each.arg == "message")]
        for text in texts:
            parts = text.values if isinstance(text, ast.JoinedStr | ast.Dict) else [text]
            if any(isinstance(part, ast.Constant) and WORD.search(str(part.value)) for part in parts):
                yield f"line {text.lineno}"


def test_the_search_tells_marked_text_from_bare():
    marked = """<p title="{% translate 'Hint' %}">{% blocktranslate %}Hi {{ a }}{% endblocktranslate %} PDF</p>"""
    bare = """<p title="Hint">Hello {% field "name" "Your name" _("Fine") %}{{ n|counted:"seat" }}</p>"""

    assert list(unmarked(marked)) == []
    assert sorted(unmarked(bare)) == ["Hello", "Hint", "Your name", 'n|counted:"seat"']
    assert list(unmarked_messages('Refusal(_("no"))\nRefusal(f"no {a}")\ndone(message="Saved")')) == [
        "line 2",
        "line 3",
    ]


@pytest.mark.parametrize("folder", [*FOLDERS, "."])
def test_templates(folder):
    files = (ROOT / "templates" / folder).glob("*.*" if folder == "." else "**/*.*")
    assert {file.name: found for file in files if (found := list(unmarked(file.read_text())))} == {}


@pytest.mark.parametrize("app", APPS)
def test_messages(app):
    files = (file for file in (ROOT / app).rglob("*.py") if not {"core", "commands", "demo"} & set(file.parts))
    assert {file.name: found for file in files if (found := list(unmarked_messages(file.read_text())))} == {}
