"""`eightseats read questions`: what a question bank holds, and what can't be used."""

import argparse
from dataclasses import fields
from pathlib import Path

from assessments.quizzes.core.banks.bank import Entry
from assessments.quizzes.core.banks.reader import read_bank
from assessments.quizzes.core.listing import as_json, listing, print_listing
from eightseats.foundation.core.files import read_bytes
from eightseats.foundation.core.output import print_json, print_table, warn
from eightseats.foundation.core.refusal import about


def add_arguments(parser: argparse.ArgumentParser) -> None:
    formats = "GIFT, Aiken, Moodle XML, QTI, Common Cartridge, CSV, XLSX, Markdown or plain text"
    parser.add_argument("file", type=Path, help=f"the bank, in {formats}")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    with about(args.file):
        bank = read_bank(read_bytes(args.file), hint=args.file.name)
    warn(bank.warnings)
    if args.json:
        rest = {"format": bank.format, "warnings": bank.warnings, "images": list(bank.images)}
        print_json(listing(map(_as_json, bank.entries), bank.skipped) | rest)
        return
    print_listing([(entry.where, entry.question) for entry in bank.entries])
    if bank.skipped:
        print()
        print_table(("Skipped", "Reason"), ((one.where, one.reason) for one in bank.skipped))
    print(f"\n{bank.format}: {len(bank.entries):,} read, {len(bank.skipped):,} skipped")


def _as_json(entry: Entry) -> dict[str, object]:
    about = {each.name: getattr(entry, each.name) for each in fields(entry) if each.name != "question"}
    return as_json(entry.question) | about
