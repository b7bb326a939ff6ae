import csv
import io
import re
from dataclasses import replace
from random import Random

import pytest

from assessments.quizzes.core.banks.bank import Entry
from assessments.quizzes.core.banks.export import shares, write_csv, write_gift
from assessments.quizzes.core.banks.reader import read_bank
from assessments.quizzes.core.question import Choice, Kind, Pair, Question

PIECES = [*"=~#{}:\\%*'\",;|@+-é中", "\\n", "::", "####", "//", "%50%", "[html]", "<b>x</b>", "&amp;", "A) ", "1", "T"]
MOODLES_PERCENTAGES = {"100", "50", "33.33333", "25", "20", "16.66667", "14.28571", "12.5", "11.11111", "10", "5"}


def written(write, entries):
    file = io.BytesIO()
    assert write(entries, file) == []
    return file.getvalue()


def text(random, *, lines=True):
    pieces = [*PIECES, "ip link", "a\n\nb"] if lines else PIECES
    return "".join(random.choices(pieces, k=random.randint(1, 5))).strip()


def question(random):
    kind = random.choice(list(Kind))
    texts = [f"{text(random)}{number}" for number in range(random.randint(2, 6))]
    right = random.sample(range(len(texts)), random.randint(1, len(texts)) if kind is Kind.MULTIPLE else 1)
    if kind is Kind.TRUE_FALSE:
        texts, right = ["True", "False"], [right[0] % 2]
    choices = tuple(Choice(one, index in right, random.choice(["", text(random)])) for index, one in enumerate(texts))
    fields = {
        Kind.SHORT: {"accepted": tuple(texts), "case_sensitive": random.random() < 0.5},
        Kind.NUMERIC: {"value": random.uniform(-9, 9) * 10 ** random.randint(-9, 20), "tolerance": random.random()},
        Kind.MATCHING: {"pairs": (*(Pair(one, text(random)) for one in texts), Pair("", "spare"))},
        Kind.ORDERING: {"steps": tuple(texts)},
    }.get(kind, {"choices": choices})
    explanation = random.choice(["", text(random)])
    return Question(kind, text(random), explanation=explanation, source=text(random, lines=False), **fields)


@pytest.mark.parametrize("export", [write_csv, write_gift])
@pytest.mark.parametrize("seed", range(20))
def test_an_export_reads_back_as_the_same_questions(export, seed):
    random = Random(seed)
    entries = [
        Entry(
            question(random),
            "",
            random.choice(["", "Net/L2: VLANs"]),
            text(random),
            f"q]{number}",
            ("2.10",),
            ("easy",),
        )
        for number in range(random.randint(1, 30))
    ]
    bank = read_bank(written(export, entries))
    assert [replace(entry, where="") for entry in bank.entries] == entries
    assert bank.skipped == ()


def test_no_cell_can_run_as_a_formula():
    entry = Entry(Question(Kind.SHORT, "=1+1", accepted=("@x", "-y", "+z", "\t=w")), name="=a")
    rows = csv.reader(io.StringIO(written(write_csv, [entry]).decode("utf-8-sig")))
    assert [cell for row in rows for cell in row if re.match(r"\s*[=@+-]", cell)] == []


@pytest.mark.parametrize("count", range(1, 21))
def test_percentages_are_on_moodles_list_and_total_100(count):
    assert len(shares(count)) == count
    assert set(shares(count)) <= MOODLES_PERCENTAGES
    assert sum(map(float, shares(count))) == pytest.approx(100, abs=0.001)


def test_what_gift_cannot_hold_is_named():
    file = io.BytesIO()
    left_out = write_gift([Entry(Question(Kind.SHORT, "Which?", accepted=("a->b",)))], file)
    assert [one.where for one in left_out] == ["question 1"]
    assert file.getvalue().startswith(b"// Left out: question 1: ")
