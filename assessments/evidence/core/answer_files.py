"""The three files of the forecast command: an exam's facts, a table of answers, and a table of real results."""

import json
import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from assessments.evidence.core.records import ASSUMED_MARK, Answer, Exam, Result
from blueprints.core.guide import Domain, Objective
from eightseats.foundation.core.files import decode
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import Row, Table, read_table

MAX_QUESTIONS = 1000
MAX_DOMAINS = 100
MAX_LEARNERS = 20_000

_LEARNER = ("learner id", "student", "candidate", "person", "user", "email", "name")
_ANSWER_COLUMNS = {
    "learner": _LEARNER,
    "item": ("item id", "question id", "question"),
    "domain": ("topic", "section"),
    "correct": ("is correct", "right"),
}
_RESULT_COLUMNS = {"learner": _LEARNER, "passed": ("pass", "result", "outcome"), "score": ()}
_WORDS = {
    **dict.fromkeys(("true", "yes", "y", "correct", "right", "pass", "passed"), 1.0),
    **dict.fromkeys(("false", "no", "n", "incorrect", "wrong", "fail", "failed"), 0.0),
}
_NUMBER = re.compile(r"((?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d\d?)?)\s*(%?)")
_OUT_OF = re.compile(r"\d[\d,. ]{0,9}(?:/|of)\s*\d[\d,. ]{0,9}")


@dataclass(frozen=True)
class Cohort:
    """An exam with its learners' answers and results. The files name no objectives, so each domain is its own one."""

    exam: Exam
    answers: dict[str, list[Answer]]
    results: dict[str, list[Result]]
    warnings: tuple[str, ...] = ()


def read_exam(data: bytes) -> Cohort:
    facts = _json_object(data)
    questions, mark, weights = (facts.get(name) for name in ("questions", "pass_mark", "weights"))
    warnings = [f'the exam\'s "{name}" is not used' for name in facts.keys() - {"questions", "pass_mark", "weights"}]
    if mark is None:
        mark = ASSUMED_MARK
        warnings.append(f"the exam gives no pass mark, so {mark:.0%} is assumed")
    if not (count := _within(questions, 1, MAX_QUESTIONS)) or count % 1:
        raise Refusal(f"must be a whole number from 1 to {MAX_QUESTIONS:,}", where="questions")
    if not (share := _within(mark, 0, 1)):
        raise Refusal("must be a share such as 0.7; leave it out where the mark is a scaled score", where="pass_mark")
    return Cohort(Exam(_domains(weights), int(count), share), {}, {}, tuple(sorted(warnings)))


def with_answers(cohort: Cohort, data: bytes, at: datetime) -> Cohort:
    table = read_table(data, _ANSWER_COLUMNS, required=_ANSWER_COLUMNS)
    domains = {_key(domain.title): domain for domain in cohort.exam.domains}
    answers: dict[str, dict[str, Answer]] = {}
    domains_of: dict[str, set[str]] = {}
    for row in table.rows:
        learner, item, title = (_filled(table, row, name) for name in ("learner", "item", "domain"))
        code = _key(title)
        if code not in domains:
            domains[code] = _domain(title, 0)
        domains_of.setdefault(item, set()).add(code)
        answer = Answer(item, (code,), _correct(table, row), at)
        answers.setdefault(learner, {}).setdefault(item, answer)
        if len(answers) > MAX_LEARNERS or len(domains) > MAX_DOMAINS:
            raise Refusal(f"the limits are {MAX_LEARNERS:,} learners and {MAX_DOMAINS} domains", where=row.where)
    if not answers:
        raise Refusal("there are no answers beneath the header")

    histories = {learner: list(items.values()) for learner, items in answers.items()}
    answered = {answer.objectives[0] for history in histories.values() for answer in history}
    warnings = _unmatched(cohort.exam, domains, answered)
    if repeats := len(table.rows) - sum(map(len, histories.values())):
        warnings.append(f"only a learner's first answer to an item counts; later rows left out: {repeats:,}")
    if shared := [item for item, codes in domains_of.items() if len(codes) > 1]:
        warnings.append(f'an item under several domains, as "{shared[0][:40]}" is, counts as one item in all of them')
    exam = replace(cohort.exam, domains=tuple(domains.values()))
    return replace(cohort, exam=exam, answers=histories, warnings=(*cohort.warnings, *warnings))


def with_results(cohort: Cohort, data: bytes, at: datetime) -> Cohort:
    table = read_table(data, _RESULT_COLUMNS, required=("learner", "passed"))
    spellings = {learner.casefold(): learner for learner in cohort.answers}
    results: dict[str, list[Result]] = {}
    warnings = []
    for row in table.rows:
        name, result = _filled(table, row, "learner"), _result(table, row, at)
        learner = name if name in cohort.answers else spellings.get(name.casefold())
        if learner is None:
            warnings.append(f"{row.where} of the results: {name} has no answers, so the result is left out")
            continue
        if result.scaled:
            score = table.cell(row, "score")
            warnings.append(f"{row.where} of the results: {score} is no fraction, so only pass or fail counts")
        results.setdefault(learner, []).append(result)
    return replace(cohort, results=results, warnings=(*cohort.warnings, *warnings))


def _json_object(data: bytes) -> dict[str, Any]:
    try:
        facts = json.loads(decode(data), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal(f"this is not JSON ({error.msg})", where=f"line {error.lineno}") from error
    except (RecursionError, ValueError) as error:
        raise Refusal("the JSON is nested too deeply, or holds too long a number") from error
    if not isinstance(facts, dict):
        raise Refusal('the file must hold one object, with "questions", "pass_mark" and "weights"')
    return {name.casefold(): value for name, value in facts.items()}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen = set()
    for name, _ in pairs:
        if _key(name) in seen:
            raise Refusal(f'"{name}" is given twice')
        seen.add(_key(name))
    return dict(pairs)


def _domains(weights: object) -> tuple[Domain, ...]:
    if not isinstance(weights, dict) or not 1 <= len(weights) <= MAX_DOMAINS:
        raise Refusal(f'must give 1 to {MAX_DOMAINS} domains a weight each, as in {{"Storage": 30}}', where="weights")
    domains = []
    for title, value in weights.items():
        if (weight := _within(value, 0, 1e9)) is None:
            raise Refusal(f'the weight of "{title}" must be a number, 0 or more', where="weights")
        domains.append(_domain(title, weight))
    if not any(domain.weight_max for domain in domains):
        raise Refusal("every weight is 0", where="weights")
    return tuple(domains)


def _domain(title: str, weight: float) -> Domain:
    return Domain(title, weight, weight, (Objective(_key(title), title),))


def _key(text: str) -> str:
    """The same for texts that differ only in case, spacing, letter width or a closing full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip(".")


def _unmatched(exam: Exam, domains: dict[str, Domain], answered: set[str]) -> list[str]:
    weighted = [domain.title for domain in exam.domains if domain.weight_max]
    silent = [title for title in weighted if _key(title) not in answered]
    if silent == weighted:
        raise Refusal(f"no answer is in one of the exam's domains, which are: {', '.join(weighted)[:120]}")
    extra = [domain.title for domain in domains.values()][len(exam.domains) :]
    return [
        *(f'the exam has no domain "{title}", so its answers count only towards general ability' for title in extra),
        *(f'nobody has answers in the domain "{title}"' for title in silent),
    ]


def _correct(table: Table, row: Row) -> float:
    text = _filled(table, row, "correct")
    score = _value(text)
    if score is None or score > 1:
        raise Refusal(f'"correct" must be 1 or 0, not "{text[:40]}"', where=row.where)
    return score


def _result(table: Table, row: Row, at: datetime) -> Result:
    outcome, text = _filled(table, row, "passed"), table.cell(row, "score")
    if (passed := _value(outcome)) not in (0, 1):
        raise Refusal(f'"passed" must be 1 or 0, not "{outcome[:40]}"', where=row.where)
    if text.casefold() in ("", "-", "n/a", "na", "null"):
        return Result(bool(passed), at)
    score = _number(text)
    if score is None and not _OUT_OF.fullmatch(text):
        raise Refusal(f'"score" must be a fraction such as 0.72, or empty, not "{text[:40]}"', where=row.where)
    return Result(bool(passed), at, score=score, scaled=score is None or score > 1)


def _filled(table: Table, row: Row, column: str) -> str:
    if text := table.cell(row, column):
        return text
    raise Refusal(f'the "{column}" cell is empty', where=row.where)


def _value(text: str) -> float | None:
    return _WORDS.get(text.casefold(), _number(text))


def _number(text: str) -> float | None:
    match = _NUMBER.fullmatch(_key(text))
    return float(match[1].replace(",", ".")) / (100 if match[2] else 1) if match else None


def _within(value: object, low: float, high: float) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if low <= value <= high else None
