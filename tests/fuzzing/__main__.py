"""Fuzzes the file readers in turn, and lists what made one crash or crawl. `scripts/fuzz` runs it."""

import argparse
import subprocess
import sys
from pathlib import Path

from tests.fuzzing.targets import TARGETS


def fuzz(name, folder, seconds):
    """Returns whether it found nothing."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "log").open("w") as log:
        if not (folder / "seeds").exists():
            subprocess.run([sys.executable, "-m", "tests.fuzzing.seeds", name, folder / "seeds"], stdout=log)
        command = [sys.executable, "-m", "tests.fuzzing.fuzzer", name, folder, str(seconds)]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=log, text=True)
    findings = [each for each in sorted(folder.glob("findings/*")) if each.suffix != ".txt"]
    outcome = f"it stopped early; see {folder / 'log'}" if done.returncode else f"{int(done.stdout):,} inputs"
    print(f"{name}: {outcome}, {len(findings)} findings", *findings, sep="\n  ", flush=True)
    return not (findings or done.returncode)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument("readers", nargs="*", metavar="READER", help=f"of {', '.join(TARGETS)} (default: all)")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU for each (default: %(default)s)")
    parser.add_argument("--folder", type=Path, default=Path(".fuzz"), help="for inputs (default: %(default)s)")
    args = parser.parse_args()
    if unknown := set(args.readers) - TARGETS.keys():
        parser.error(f"there is no reader {unknown.pop()}")
    sound = [fuzz(name, args.folder / name, args.seconds) for name in args.readers or TARGETS]
    sys.exit(not all(sound))
