"""Taking figures and printing them."""

import asyncio
import contextlib
import ctypes
import os
import time
from pathlib import Path


def report(name, value, unit="", *, error=None, digits=2):
    """Print one figure, in the form `name: 1.23 ± 0.04 unit`."""
    margin = "" if error is None else f" ± {error:,.{digits}f}"
    shown = f"{value:,}" if isinstance(value, int) else f"{value:,.{digits}f}"
    print(f"{name}: {shown}{margin} {unit}".rstrip(), flush=True)


def report_waits(name, seconds):
    ordered = sorted(seconds)
    for label, share in (("median", 0.5), ("p99", 0.99), ("longest", 1)):
        wait = ordered[min(len(ordered) - 1, int(share * len(ordered)))]
        report(f"{name}, {label}", 1000 * wait, "ms")


async def timed(awaitable):
    began = time.perf_counter()
    await awaitable
    return time.perf_counter() - began


async def longest_wait(ask, work):
    """The most milliseconds that `ask()` takes, when it is repeated until `work` is done."""
    working, waits = asyncio.ensure_future(work), []
    while not (waits and working.done()):
        await asyncio.sleep(0.01)
        waits.append(await timed(ask()))
    await working
    return 1000 * max(waits)


def resident(pid="self", field="VmRSS"):
    """A process's memory in MiB, as Linux counts it. The field `VmHWM` is its peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def cpu_seconds(pid):
    """The CPU time of all of a process's threads. /proc would round it to 10 ms."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise ProcessLookupError(pid)
    return time.clock_gettime(clock.value)


def family_cpu_seconds(pid):
    """The CPU time of a server's first process and of its children, living or ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = cpu_seconds(pid) + sum(map(int, fields[13:15])) / os.sysconf("SC_CLK_TCK")
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == pid:
                seconds += cpu_seconds(int(stat.parent.name))
    return seconds
