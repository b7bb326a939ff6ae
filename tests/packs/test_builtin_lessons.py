"""What every built-in lesson has."""

import re

import pytest

from tests.packs.builtin import NAMES, builtin

pytestmark = pytest.mark.parametrize("name", NAMES)

COMMANDS = re.compile(r"^```(bash|console|python|pycon)$|^\S*\$ ", re.MULTILINE)
OUTPUT = re.compile(r"^\$ .*[^\\|\n]\n[^$`\n]", re.MULTILINE)  # a whole command, then a line with no prompt


def failing(name, holds):
    return [lesson.id for lesson in builtin(name).lessons if not holds(lesson.content)]


def words(text):
    return sum(any(map(str.isalnum, word)) for word in text.split())


def test_a_lesson_is_700_to_1500_words(name):
    assert failing(name, lambda lesson: 700 <= words(lesson.text) <= len(lesson.text.split()) <= 1500) == []


def test_a_lesson_has_flashcards_and_a_pre_test_of_its_own(name):
    in_the_bank = {question.content.stem for question in builtin(name).questions}

    assert failing(name, lambda lesson: lesson.flashcards and len(lesson.pretest) in (2, 3)) == []
    assert failing(name, lambda lesson: not in_the_bank & {question.stem for question in lesson.pretest}) == []


def test_a_lessons_check_is_three_or_more_unreserved_questions(name):
    unreserved = {question.id for question in builtin(name).questions if not question.reserved}

    assert [lesson.id for lesson in builtin(name).lessons if len(unreserved.intersection(lesson.check)) < 3] == []


def test_a_lesson_cites_each_of_its_sources_and_says_when_it_was_read(name):
    def cites_them_all(lesson):
        return set(map(int, re.findall(r"\[\^(\d+)\]", lesson.text))) == set(range(1, len(lesson.sources) + 1))

    assert failing(name, cites_them_all) == []
    assert failing(name, lambda lesson: lesson.sources and all(each.fetched for each in lesson.sources)) == []


def test_a_lesson_shows_commands(name):
    assert failing(name, lambda lesson: COMMANDS.search(lesson.text)) == []


def test_a_lesson_that_shows_output_marks_it_as_illustrative(name):
    assert failing(name, lambda lesson: "illustrative" in lesson.text.lower() or not OUTPUT.search(lesson.text)) == []


def test_a_lesson_names_a_mistake(name):
    assert failing(name, lambda lesson: "[!WARNING]" in lesson.text or "mistake" in lesson.text) == []
