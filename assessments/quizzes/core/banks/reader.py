"""Telling a question bank's format from its content, and reading it."""

import re
from functools import partial

from assessments.quizzes.core.banks.bank import MAX_QUESTIONS, Bank, Collector
from assessments.quizzes.core.banks.gift import is_gift, read_gift
from assessments.quizzes.core.banks.packages import Files, read_package, read_xml
from assessments.quizzes.core.banks.sheets.layouts import is_table, read_table
from assessments.quizzes.core.banks.written.reading import read_written
from eightseats.foundation.core.archives import Archive, is_zip
from eightseats.foundation.core.files import MAX_FILE_BYTES, MEGABYTE, check_size, decode, refuse_old_office
from eightseats.foundation.core.refusal import Refusal
from eightseats.foundation.core.tables import read_sheets, split_rows
from eightseats.foundation.core.workbooks import WORKBOOK

_XML = re.compile(rb"<\?xml|<(?:\w+:)?(?:quiz|question|questestinterop|assessment\w+|manifest|qti-[\w-]+)[\s>]")
_PREAMBLE = re.compile(rb"(?:\s|\xef\xbb\xbf|\xff\xfe|\xfe\xff|<!--.*?-->|<!DOCTYPE[^>]*>)*+", re.DOTALL)
_TEXTS = (".gift", ".csv", ".tsv", ".md", ".txt")
_SAVE_AS_TEXT = "save its text as plain text or Markdown"


def read_bank(data: bytes, *, hint: str = "") -> Bank:
    """`hint` is the file's name or extension. It counts only when the content fits no format, to explain why."""
    check_size(len(data))
    refuse_old_office(data)
    if data.startswith(b"%PDF"):
        raise Refusal(f"questions are not read from a PDF; {_SAVE_AS_TEXT}")
    out = Collector()
    opening = data[:20_000].replace(b"\x00", b"")
    if is_zip(data):
        form = _read_zip(data, out)
    elif _XML.match(_PREAMBLE.sub(b"", opening, count=1)):
        form = read_xml(data, out)
    else:
        form = _read_text(decode(data), hint.lower().rpartition(".")[2], out)
    if not len(out):
        raise Refusal(f"no questions were found in the file, which was read as {form}")
    return out.bank(form)


def _read_zip(data: bytes, out: Collector) -> str:
    # A package has a file for each question, and may have an image for each.
    archive = Archive(data, max_members=2 * MAX_QUESTIONS)
    if "word/document.xml" in archive:
        raise Refusal(f"questions are not read from a Word document; {_SAVE_AS_TEXT}")
    if WORKBOOK not in archive:
        form = read_package(archive, out)
        return (form or "QTI") if len(out) else _read_texts(archive, out)
    sheets = list(read_sheets(data))
    tables = [rows for rows in sheets if is_table(rows)] or sheets[:1]
    for position, rows in enumerate(sheets, 1):
        if any(rows is table for table in tables):
            read_table(rows, out, sheet=f"sheet {position}, " if len(sheets) > 1 else "")
        else:
            out.warn(f"sheet {position}", "it has no header with a question and an answer, and is not read")
    return "XLSX"


def _read_texts(archive: Archive, out: Collector) -> str:
    """Banks as text, zipped with their images."""
    files, forms = Files(archive), []
    names = [name for name in archive.names if name.lower().endswith(_TEXTS)]
    if sum(map(archive.size, names)) > MAX_FILE_BYTES:
        raise Refusal(f"the archive's texts are larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB")
    for name in names:
        out.file, out.find, before = name if names[1:] else "", partial(files.find, name), len(out)
        try:
            form = _read_text(decode(archive.read(name)), name.lower().rpartition(".")[2], out)
        except Refusal as refusal:
            out.skip(f"{name} {refusal.where}".strip(), refusal.cause)
        else:
            forms += [form] * (len(out) > before)
    if not len(out):
        raise Refusal("the archive holds no questions in QTI, Moodle XML, GIFT, CSV, Markdown or text")
    return " and ".join(dict.fromkeys(forms)) or "an archive"


def _read_text(text: str, extension: str, out: Collector) -> str:
    if not text.strip():
        raise Refusal("the file is empty")
    if text.count("```") == 2 and text.lstrip().startswith("```") and text.rstrip().endswith("```"):
        text = re.sub(r"```.*", "", text)  # as a chat window hands a file over
    if _opens_as_table(text):
        read_table(split_rows(text), out, from_text=True)
        return "CSV"
    if is_gift(text):
        read_gift(text, out)
        return "GIFT"
    form = read_written(text, out)
    if not len(out) and extension in ("csv", "tsv"):
        read_table(split_rows(text), out, from_text=True)
    if not len(out) and extension == "gift":
        read_gift(text, out)
        return "GIFT"
    return form


def _opens_as_table(text: str) -> bool:
    """The sample may end inside a quoted cell, and a fault further down is the table reader's to report."""
    lines = text[:100_000].split("\n")[:60]
    for count in (len(lines), 20, 8, 3, 1):
        try:
            return is_table(split_rows("\n".join(lines[:count])))
        except Refusal:
            continue
    return False
