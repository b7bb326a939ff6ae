"""A guide as JSON, CSV or Markdown, each of which `read_guide` reads back the same."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from blueprints.core.guide import Domain, Guide, Reading
from eightseats.foundation.core import spreadsheet

CSV_HEADER = ("Domain no.", "Domain", "Weight min", "Weight max", "Code", "Objective", "Details")
MARKDOWN_MARK = "<!-- Eight Seats blueprint -->"
# The labels of what is said about the exam, in CSV and Markdown, by field of Guide or Facts.
LABELS = {
    "title": "Title",
    "exam_code": "Exam code",
    "document": "Document",
    "dated": "Dated",
    "minutes": "Duration in minutes",
    "questions_min": "Questions, at least",
    "questions_max": "Questions, at most",
    "unscored": "Unscored questions",
    "pass_mark": "Pass mark",
    "scale_min": "Scale from",
    "scale_max": "Scale to",
    "price": "Price",
    "currency": "Currency",
    "valid_months": "Validity in months",
    "prerequisites": "Prerequisites",
}
RESPONSIBILITY, READING = "Responsibility", "Reading"
READING_LABELS = ("Address", "For domain", "Superseded by")


def as_data(guide: Guide) -> dict[str, Any]:
    """What `read guide --json` prints."""
    return {
        "exam_code": guide.exam_code or None,
        "title": guide.title,
        "confident": guide.confident,
        "warnings": [doubt.message for doubt in guide.doubts] + list(guide.warnings),
        "doubts": [asdict(doubt) for doubt in guide.doubts],
        "facts": asdict(guide.facts) | {"price": _text(guide.facts.price) or None},
        "responsibilities": list(guide.responsibilities),
        "readings": [reading.title for reading in guide.readings],
        "reading_details": [asdict(reading) for reading in guide.readings],
        "domains": [
            asdict(domain) | {"weight_min": _short(domain.weight_min), "weight_max": _short(domain.weight_max)}
            for domain in guide.domains
        ],
    }


def to_json(guide: Guide) -> str:
    return json.dumps(as_data(guide), indent=1, ensure_ascii=False) + "\n"


def to_csv(guide: Guide) -> str:
    """One row an objective, beneath rows on the exam."""
    rows = [list(row) for row in _about(guide)]
    rows += [[RESPONSIBILITY, _text(text)] for text in guide.responsibilities]
    rows += [[READING, _text(reading.title), *_about_reading(reading)] for reading in guide.readings]
    rows += [[]] * bool(rows) + [list(CSV_HEADER)]
    for number, domain in enumerate(guide.domains, 1):
        start = [_text(value) for value in (number, domain.title, domain.weight_min, domain.weight_max)]
        ends = [[_text(o.code), _text(o.text), "\n".join(map(_text, o.details))] for o in domain.objectives]
        rows += [start + end for end in ends or [["", "", ""]]]
    return spreadsheet.to_csv(row + [""] * (len(CSV_HEADER) - len(row)) for row in rows)


def to_markdown(guide: Guide) -> str:
    about = [f"- {label}: {_escaped(value)}" for label, value in _about(guide) if label != LABELS["title"]]
    blocks = [[MARKDOWN_MARK], [f"# {_escaped(guide.title)}"] * bool(guide.title), about]
    for number, domain in enumerate(guide.domains, 1):
        blocks += [[f"## {number}. {_escaped(domain.title)}{_weight(domain)}"], list(_objectives(domain))]
    if guide.responsibilities:
        blocks += [["## Job responsibilities"], [f"- {_escaped(text)}" for text in guide.responsibilities]]
    if guide.readings:
        blocks += [["## Suggested readings"], [line for reading in guide.readings for line in _reading(reading)]]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _short(number: float | None) -> float | None:
    return int(number) if number is not None and number == int(number) else number


def _text(value: object) -> str:
    """On one line, as every text of a blueprint is."""
    return "" if value is None else " ".join(str(_short(value) if isinstance(value, float) else value).split())


def _about(guide: Guide) -> list[tuple[str, str]]:
    values = {"title": guide.title, "exam_code": guide.exam_code, **asdict(guide.facts)}
    return [(label, text) for name, label in LABELS.items() if (text := _text(values[name]))]


def _about_reading(reading: Reading) -> list[str]:
    number = None if reading.domain is None else reading.domain + 1
    return [_text(value) for value in (reading.url, number, reading.superseded_by)]


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>~|#]|&(?=\S)|^[-+]|(?<=%)\)$", r"\\\g<0>", _text(text))
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", text)


def _weight(domain: Domain) -> str:
    ends = dict.fromkeys(_text(end) for end in (domain.weight_min, domain.weight_max) if end is not None)
    return f" ({'-'.join(ends)}%)" if ends else ""


def _objectives(domain: Domain) -> Iterator[str]:
    for objective in domain.objectives:
        yield f"- **{_escaped(objective.code)}** {_escaped(objective.text)}"
        yield from (f"  - {_escaped(detail)}" for detail in objective.details)


def _reading(reading: Reading) -> Iterator[str]:
    yield f"- {_escaped(reading.title)}"
    for label, value in zip(READING_LABELS, _about_reading(reading), strict=True):
        if value:
            yield f"  - {label}: {_escaped(value)}"
