"""A bank as bytes, so that an upload can be read in a child process.

Each question and each image is a line of JSON, so that neither side holds the whole bank a second time.
"""

import json
from base64 import b64decode, b64encode
from dataclasses import replace
from io import BytesIO
from itertools import chain, islice

from assessments.quizzes.core.banks.bank import Bank, Entry
from assessments.quizzes.core.banks.reader import read_bank
from eightseats.foundation.core.plain import from_plain, to_plain


def bank_as_json(data: bytes, *, hint: str = "") -> bytes:
    bank = read_bank(data, hint=hint)
    head = [to_plain(replace(bank, entries=(), images={})), len(bank.entries)]
    images = ([name, b64encode(image).decode()] for name, image in bank.images.items())
    lines = BytesIO()
    for value in chain([head], map(to_plain, bank.entries), images):
        lines.write(json.dumps(value).encode() + b"\n")
    return lines.getvalue()


def bank_from_json(data: bytes) -> Bank:
    values = map(json.loads, BytesIO(data))
    head, count = next(values)
    entries = tuple(from_plain(Entry, value) for value in islice(values, count))
    return replace(from_plain(Bank, head), entries=entries, images={name: b64decode(text) for name, text in values})
