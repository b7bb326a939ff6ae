import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assessments.flashcards.core.anki.text import TEXT_HEAD, write_notes
from assessments.flashcards.core.deck import Card, Skipped
from assessments.flashcards.core.reader import read_deck
from eightseats.foundation.core.html import escape
from eightseats.foundation.core.markdown import render
from eightseats.foundation.core.refusal import Refusal


def read(text):
    return read_deck(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "SSH, or not?\t22",
        "# my deck\nSSH, or not?;22\n# a comment",
        'Question,Answer\n"SSH, or not?",22',
        "```tsv\n#separator:tab\nSSH, or not?\t22\n```\n",
        "Ports\nBack\tFront\n22\tSSH, or not?",
        "#separator:Pipe\n#html:true\n<div>SSH,&nbsp;or not?</div>|22",
        "#separator:;\n#columns:Back;Front\n22;SSH, or not?",
        "#separator:tab\t\t\n#guid column:1\t\t\nab#1\tSSH, or not?\t22",
        "No\tCategory\tWord\tMeaning\n1\tNet\tSSH, or not?\t22",
        "| Front | Back |\n|---|---|\n| SSH, or not? | 22 |",
        "# Ports\n\nQ: SSH, or not?\nA: 22",
        "#separator:tab\n#html:true\nSSH, or not?\tSSH, or not?<hr id=answer>22",
    ],
)
def test_layouts_give_the_same_card(text):
    deck = read(text)
    assert (deck.notes, [(card.front, card.back) for card in deck.cards]) == (1, [("SSH, or not?", "22")])


@pytest.mark.parametrize(
    "text",
    [
        "SSH - 22\nDNS - 53, mostly\nNTP - 123",
        "SSH::22\nDNS::53, mostly\nNTP::123",
        "SSH,22;DNS,53, mostly;NTP,123;",
        "1;SSH;22\n2;DNS;53, mostly\n3;NTP;123",
    ],
)
def test_lists_of_terms_give_the_same_cards(text):
    assert [(card.front, card.back) for card in read(text).cards] == [
        ("SSH", "22"),
        ("DNS", "53, mostly"),
        ("NTP", "123"),
    ]


def test_html_in_one_cell_does_not_swallow_angle_brackets_in_another():
    [card] = read("vector<int>\ta <b>type</b>").cards
    assert (card.front, card.back) == (escape("vector<int>"), "a **type**")


def test_header_lines_name_decks_and_tags():
    deck = read("#deck:Net\n#tags:all\n#deck column:1\n#tags column:4\n\tSSH\t22\ta b\nWeb\tTLS\t443\t")
    assert deck.cards == (Card("SSH", "22", "Net", ("all", "a", "b")), Card("TLS", "443", "Web", ("all",)))


def test_plain_text_keeps_its_angle_brackets_and_line_breaks():
    [card] = read('#html:false\n"#include <b>"\t"one\ntwo"').cards
    assert (card.front, card.back) == ("#include <b>", "one  \ntwo")


def test_a_cloze_note_gives_a_card_for_each_number():
    deck = read("Text\tExtra\n{{c1::SSH}} uses {{c2::22}}\tSSH\nalone\t")
    assert [(card.front, card.back) for card in deck.cards] == [
        ("[...] uses 22", "SSH uses 22\n\nSSH"),
        ("SSH uses [...]", "SSH uses 22\n\nSSH"),
    ]
    assert (deck.notes, deck.skipped) == (2, (Skipped("line 3", "the back is empty"),))


def test_a_header_row_may_name_only_the_text_and_tags():
    assert read("Text,Tags\n{{c1::SSH}} starts,net").cards == (Card("[...] starts", "SSH starts", tags=("net",)),)


def test_an_export_may_hold_a_note_without_a_back():
    assert read("#separator:tab\nSSH\t22\nTLS\t").cards == (Card("SSH", "22"), Card("TLS", ""))


def test_further_fields_join_the_back_with_a_warning():
    deck = read("SSH\t22\tTCP")
    assert deck.cards == (Card("SSH", "22\n\nTCP"),)
    assert "more than two fields" in deck.warnings[0]


def test_cloze_lines_alone_are_not_split_at_their_commas():
    [card] = read("First, {{c1::SSH, or TLS}} starts").cards
    assert card.front == "First, [...] starts"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear all\nno cards here", "not a deck"),
        ("<!DOCTYPE html><p>Sorry, gone</p>", "not a deck"),
        ('{"front": "a", "back": "b"}', "not a deck"),
        ("#separator:tab\na,b\nc,d", "not a deck"),
        ("Ports\n#separator:tab\na\tb", "must come first"),
        ("Back,Tags\na,b", 'no "front"'),
        ("#separator:dash\na-b", "separator"),
    ],
)
def test_other_text_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


words = st.sampled_from(["port", "é山", '"a"', "#x", "a;b,c", "<b>", "&amp;", "2*3", "a_b", "{{c1::x}}", "[sound:a]"])
inline = st.one_of(words.map(escape), st.sampled_from(["**bold**", "`a <b> {{c1::x}}`", "![](my%20rack.png)"]))
blocks = st.lists(inline, min_size=1, max_size=4).map(" ".join) | st.sampled_from(["- a\n- b", "```\nif a:\n\tb\n```"])
sides = st.lists(blocks, min_size=1, max_size=3, unique=True).map("\n\n".join)
cards = st.builds(Card, sides, sides, st.sampled_from(["", 'A::"B"']), st.sampled_from([(), ("a", "b::c")]))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(cards, min_size=1, max_size=4))
def test_an_export_reads_back_as_the_same_cards(written):
    def shown(card):
        return render(card.front), render(card.back), card.deck, card.tags

    assert list(map(shown, read(TEXT_HEAD + write_notes(written)).cards)) == list(map(shown, written))
