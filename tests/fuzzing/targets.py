"""The file readers that are fuzzed. Given any bytes, each must return or raise `Refusal`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import NamedTemporaryFile

from assessments.evidence.core import answer_files
from assessments.flashcards.core.reader import read_deck
from assessments.quizzes.core.banks.reader import read_bank
from blueprints.core.reading.reader import read_guide
from eightseats.accounts.core.roster import read_roster
from eightseats.operations.core.archive import open_archive
from packs.core.files import open_zip
from packs.core.reader import read_pack_or_notes
from studyplans.core.reading.reader import read_plan

NOW = datetime(2027, 3, 3, tzinfo=UTC)
EXAM = b'{"questions": 40, "pass_mark": 0.7, "weights": {"Switching": 60, "Routing": 40}}'
ANSWERS = b"learner,item,domain,correct\nana,q1,Switching,1\nbo,q2,Routing,0\n"


@dataclass(frozen=True)
class Target:
    """Its seeds are the files that the tests in the folder `tests` give to the functions in `entries`."""

    read: Callable[[bytes], object]
    entries: tuple[Callable, ...]
    tests: str


def hinted(reader, *extensions):
    """The file's length chooses its extension, so that a finding is one file."""
    return lambda data: reader(data, hint=extensions[len(data) % len(extensions)])


def read_answer_file(data):
    if data.lstrip().startswith(b"{"):
        return answer_files.read_exam(data)
    cohort = answer_files.read_exam(EXAM)
    if b"pass" in data.lower():
        return answer_files.with_results(answer_files.with_answers(cohort, ANSWERS, NOW), data, NOW)
    return answer_files.with_answers(cohort, data, NOW)


def read_backup(data):
    with NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        with open_archive(Path(file.name)):
            pass


TARGETS = {
    "guides": Target(hinted(read_guide, "", ".md", ".csv", ".html"), (read_guide,), "tests/blueprints/core"),
    "banks": Target(hinted(read_bank, "", ".csv", ".gift"), (read_bank,), "tests/assessments/quizzes/core/banks"),
    "decks": Target(read_deck, (read_deck,), "tests/assessments/flashcards/core"),
    "plans": Target(read_plan, (read_plan,), "tests/studyplans/core/reading"),
    "rosters": Target(hinted(read_roster, "", ".csv", ".txt"), (read_roster,), "tests/accounts/core"),
    "packs": Target(lambda data: read_pack_or_notes(open_zip(data, "pack.zip")), (open_zip,), "tests/packs/core"),
    "answers": Target(
        read_answer_file,
        (answer_files.read_exam, answer_files.with_answers, answer_files.with_results),
        "tests/assessments/evidence/commands",
    ),
    "backups": Target(read_backup, (open_archive,), "tests/operations/core"),
}
