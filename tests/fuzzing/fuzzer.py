"""Fuzzes one reader with atheris: `python -m tests.fuzzing.fuzzer TARGET FOLDER SECONDS`.

It goes on past a finding, and keeps the smallest input for each place that raised. Time is counted in CPU seconds.
"""

import io
import os
import signal
import sys
import time
import traceback
import zipfile
from pathlib import Path
from random import Random

import atheris

PACKAGES = ["eightseats", "blueprints", "assessments", "courses", "studyplans", "packs"]
SLOW_SECONDS = 10
LARGEST = 32 * 1024


class TooSlow(BaseException):
    """Not an Exception, so that no reader catches it."""


def too_slow(*_):
    raise TooSlow(f"more than {SLOW_SECONDS} s of CPU")


def mutate(data, most, seed):
    """Nearly any change to a zip fails its checksum, so most changes go to a member."""
    random = Random(seed)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
    except Exception:  # whatever is wrong with it, it is then changed as plain bytes
        members = {}
    if not members or random.random() < 0.1:
        return atheris.Mutate(data, most)
    name = random.choice(list(members))
    members[name] = atheris.Mutate(members[name] or b" ", len(members[name]) + 200)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name or "_"), content, zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue()[:most]


class Run:
    def __init__(self, read, harmless, folder, seconds):
        self.read, self.harmless, self.folder = read, harmless, folder
        self.until, self.tried = time.process_time() + seconds, 0

    def fault(self, data):
        """Where it went wrong and the traceback, or None."""
        signal.setitimer(signal.ITIMER_PROF, SLOW_SECONDS)
        try:
            self.read(data)
        except self.harmless:
            return None
        except (Exception, TooSlow) as error:
            ours = [frame for frame in traceback.extract_tb(error.__traceback__) if "/core/" in frame.filename]
            frame = [frame for frame in ours if "site-packages" not in frame.filename][-1]
            return f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}", traceback.format_exc()
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def shrink(self, data, place):
        """Drop ever smaller pieces for as long as the same fault stays, or for a few seconds."""
        size, until = len(data) // 2, time.process_time() + 3
        while size and time.process_time() < until:
            for start in reversed(range(0, len(data), size)):
                shorter = data[:start] + data[start + size :]
                if time.process_time() < until and (self.fault(shorter) or [""])[0] == place:
                    data = shorter
            size //= 2
        return data

    def __call__(self, data):
        self.tried += 1
        if found := self.fault(data):
            place, story = found
            kept = self.folder / f"{place}.input"
            if not kept.exists() or len(data) < kept.stat().st_size:
                kept.write_bytes(self.shrink(data, place))
                kept.with_suffix(".txt").write_text(story, errors="replace")
        if time.process_time() > self.until:
            print(self.tried, flush=True)
            os._exit(0)  # libFuzzer's own limit counts the time on the wall


def main(name, folder, seconds):
    with atheris.instrument_imports(include=PACKAGES):
        from eightseats.foundation.core.refusal import Refusal
        from tests.fuzzing.targets import TARGETS

        for seed in (folder / "seeds").iterdir():  # some formats' readers are imported only when they are needed
            Run(TARGETS[name].read, Refusal, folder, 0).fault(seed.read_bytes())
    for part in ("corpus", "findings"):
        (folder / part).mkdir(exist_ok=True)
    options = [f"-max_len={LARGEST}", f"-artifact_prefix={folder}/findings/"]
    run = Run(TARGETS[name].read, Refusal, folder / "findings", seconds)
    atheris.Setup([name, str(folder / "corpus"), str(folder / "seeds"), *options], run, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, too_slow)
    main(sys.argv[1], Path(sys.argv[2]), float(sys.argv[3]))
