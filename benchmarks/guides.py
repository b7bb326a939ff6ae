"""How long PDF guides take to read, against pypdfium2's plain text extraction, and how that grows with their pages.

python -m benchmarks.guides FOLDER
"""

import argparse
import io
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pypdfium2

from blueprints.core.reading.lines import MAX_PAGES
from blueprints.core.reading.reader import read_guide
from eightseats.foundation.core.output import print_table, warn
from eightseats.foundation.core.refusal import Refusal

MOST_RATIO = 12
MOST_GROWTH = 12  # ten, and room for noise


def plain_text(data: bytes) -> list[str]:
    with closing(pypdfium2.PdfDocument(data)) as document:
        return [page.get_textpage().get_text_range() for page in document]


def repeated(data: bytes, times: int) -> bytes:
    with closing(pypdfium2.PdfDocument(data)) as source, closing(pypdfium2.PdfDocument.new()) as copy:
        copy.import_pages(source, list(range(len(source))) * times)
        file = io.BytesIO()
        copy.save(file)
    return file.getvalue()


def seconds(work: Callable[[bytes], object], data: bytes, rounds: int) -> float:
    """Processor time, and the least of several rounds, so that other work on the machine counts little."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work(data)
        times.append(time.process_time() - start)
    return min(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder of exam guides as PDF")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    rows, plain, ours, once, tenfold = [], 0.0, 0.0, 0.0, 0.0
    for path in sorted(args.folder.glob("*.pdf")):
        data = path.read_bytes()
        try:
            read_guide(data)
        except Refusal as refusal:
            warn([f"{path.name}: {refusal}"])
            continue
        pages = len(plain_text(data))
        theirs, own = seconds(plain_text, data, args.rounds), seconds(read_guide, data, args.rounds)
        plain, ours = plain + theirs, ours + own
        if 10 * pages <= MAX_PAGES:
            once += seconds(read_guide, repeated(data, 1), args.rounds)
            tenfold += seconds(read_guide, repeated(data, 10), args.rounds)
        rows.append([pages, f"{1000 * theirs:.0f}", f"{1000 * own:.0f}", f"{own / theirs:.1f}", path.name])
    if not once:
        parser.error(f"the folder holds no readable PDF of at most {MAX_PAGES // 10} pages")
    print_table(["Pages", "Plain text, ms", "Guide, ms", "Ratio", "File"], rows)
    print(f"\n{len(rows)} guides in {ours:.2f} s: {ours / plain:.1f} times the plain text (at most {MOST_RATIO})")
    print(f"Ten times the pages take {tenfold / once:.1f} times as long (at most {MOST_GROWTH})")
    return int(ours / plain > MOST_RATIO or tenfold / once > MOST_GROWTH)


if __name__ == "__main__":
    raise SystemExit(main())
