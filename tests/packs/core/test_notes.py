import pytest

from courses.core.lesson import Source
from eightseats.foundation.core.refusal import Refusal
from packs.core.faults import FaultyPack
from tests.packs.sample import FILES, PNG, read


def lesson_of(text):
    return read({"02-first_steps.md": text}, "notes").lessons[0].content


def test_folders_are_modules_and_notes_come_in_natural_order():
    names = ["10-last.md", "2-first.md", "README.md", "2 Routing/ospf.MD", "10 Über/网络.md", ".git/HEAD.md", "a.pdf"]

    (course,) = read(dict.fromkeys(names, "Text."), "fabric-notes").courses

    assert course.title == "Fabric notes"
    assert [(module.title, [each.content.title for each in module.lessons]) for module in course.modules] == [
        ("Lessons", ["README", "First", "Last"]),
        ("Routing", ["Ospf"]),
        ("Über", ["网络"]),
    ]
    assert course.lessons[1].id == "fabric-notes-first"


@pytest.mark.parametrize(
    ("text", "title", "body"),
    [
        ("Text.", "First steps", "Text."),
        ("![CI](https://example.org/b)\n# Queues\nText.", "Queues", "![CI](https://example.org/b)\n\nText."),
        ("\ufeff# Queues\r\n\r\nText.", "Queues", "Text."),
        ("Queues\n======\nText.", "Queues", "Text."),
        ("---\ntitle: Queues\ntags: [a]\n---\n# Queues\nText.", "Queues", "Text."),
        ("---\ntitle: Queues\n---\n# Part one\nText.", "Queues", "# Part one\nText."),
        ("---\nProse.\n\n---\nText.", "First steps", "---\nProse.\n\n---\nText."),
        ("```\n# a comment\n```", "First steps", "```\n# a comment\n```"),
    ],
)
def test_the_title_comes_from_front_matter_a_heading_or_the_name(text, title, body):
    assert (lesson_of(text).title, lesson_of(text).body) == (title, body)


def test_footnotes_become_sources_and_code_is_left_alone():
    lesson = lesson_of("So.[^b] `[^b]`\n\n[^a]: A book\n[^b]: [The manual](https://example.org/m)\n")

    assert lesson.body == "So.[^2] `[^b]`"
    assert lesson.sources == (Source("A book"), Source("The manual", "https://example.org/m"))


def test_images_come_along_and_an_empty_note_is_left_out():
    pack = read({"a/one.md": "![It](../img/x.png)", "img/x.png": PNG, "two.md": ""}, "notes")

    assert list(pack.images.values()) == [PNG]
    assert pack.warnings == ("two.md: this note has no text, and was left out",)


def test_every_fault_has_its_line():
    with pytest.raises(FaultyPack) as caught:
        read({"a.md": "---\ntitle: A\n---\n\n# A\n\n![It](gone.png)", "b.md": "[It](../secret)"}, "notes")

    assert [(fault.file, fault.line) for fault in caught.value.faults] == [("a.md", 7), ("b.md", 1)]


@pytest.mark.parametrize(
    ("files", "cause"),
    [({"a.txt": "Text."}, "no Markdown note"), ({k: v for k, v in FILES.items() if k != "pack.yaml"}, "like a pack")],
)
def test_other_folders_are_refused(files, cause):
    with pytest.raises(Refusal, match=cause):
        read(files)


@pytest.mark.parametrize(
    ("text", "body"),
    [
        ("A<!-- hidden --> <b>bold</b> <kbd>x</kbd><br/>word", "A **bold** `x` word"),
        ('<p align="center">\n    <img src="../img/x.png" alt="It" width=4>\n</p>', "![It](../img/x.png)"),
        ("<details><summary>Why</summary>\n\nSo.\n</details>", "**Why**\n\nSo."),
        ('See <a href="https://example.org">it</a>.', "See [it](<https://example.org>)."),
        ("<table><tr><td>a<td>b<tr><td>c<td>d</table>", "| a | b |\n| --- | --- |\n| c | d |"),
        ("![[x.png|300]] ![It](/img/x.png?raw=true)", "![x.png](../img/x.png) ![It](../img/x.png)"),
        ("[[02 two#Part|Next]] [b](../02%20Two.md#part)", "[Next](notes-two.md) [b](notes-two.md)"),
        ("> [!info]- Mind\n\n> [!CAUTION]\n> Hot", "> [!NOTE] Mind\n\n> [!WARNING]\n> Hot"),
        ("The [slides](deck.pdf), and [us](/about/).", "The slides, and us."),
    ],
)
def test_what_other_tools_add_to_markdown_is_translated(text, body):
    pack = read({"a/one.md": text, "02 Two.md": "Text.", "img/x.png": PNG}, "notes")

    assert pack.lessons[1].content.body == body


@pytest.mark.parametrize(
    "text",
    [
        "Run `kubectl logs <pod> <b>` on <node>, if [[ -f x ]] and a <b.",
        "- An item\n\n  ```html\n  <b>[^1]</b><!-- kept -->\n  ```",
        "Code:\n\n    <br>",
        "An open <!-- comment, an open <table> and [a part](#part).",
    ],
)
def test_code_and_placeholders_stay_as_typed(text):
    assert lesson_of(text).body == text


def test_titles_lose_their_markup_and_names_their_export_id():
    pack = read({"a.md": "# **C#** and `ip` #\nText.", f"My page {'0a' * 16}.md": "Text."}, "notes")

    assert [each.content.title for each in pack.lessons] == ["C# and ip", "My page"]
