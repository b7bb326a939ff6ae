"""Starting processes, and reading their processor time and memory as Linux counts them."""

import ctypes
import re
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

_libc = ctypes.CDLL(None)


@contextmanager
def running(command: Sequence[str], env: Mapping[str, str], *, sockets: Sequence[int] = ()) -> Iterator[int]:
    process = subprocess.Popen(command, env=env, pass_fds=sockets, stdout=subprocess.DEVNULL)
    try:
        yield process.pid
    finally:
        started = family(process.pid)
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        for each in started:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(pid: int) -> float:
    """From its own clock: psutil counts in hundredths of a second, and a page takes thousandths."""
    clock = ctypes.c_int()
    if _libc.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise ProcessLookupError(f"process {pid} has ended, or is on another machine")
    return time.clock_gettime(clock.value)


def peak_megabytes() -> float:
    """Of this process. `getrusage` would count its parent's peak too."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6
