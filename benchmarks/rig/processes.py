"""Starting processes, and reading their processor time and memory as Linux counts them."""

import ctypes
import re
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

_libc = ctypes.CDLL(None)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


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


def wait_until_idle(pid: int, *, patience: int = 600) -> None:
    """Until it has used hardly any processor time for three seconds, and has no child at work."""
    quiet, spent = 0, cpu_seconds(pid)
    for _ in range(patience):
        time.sleep(1)
        earlier, spent = spent, cpu_seconds(pid)
        quiet = quiet + 1 if spent - earlier < 0.02 and len(family(pid)) == 1 else 0
        if quiet == 3:
            return
    raise TimeoutError(f"process {pid} is still busy")


def peak_megabytes() -> float:
    """Of this process. `getrusage` would count its parent's peak too."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6
