"""Taking figures and printing them beside their targets."""

import asyncio
import tempfile
import time
from pathlib import Path


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def spread(seconds):
    figures = (1000 * percentile(seconds, share) for share in (0.5, 0.99, 1))
    return "median {:.2f} ms, p99 {:.2f} ms, worst {:.2f} ms".format(*figures)


async def timed(awaitable):
    began = time.perf_counter()
    await awaitable
    return time.perf_counter() - began


async def longest_wait(measure, work):
    """The worst of `measure()`, taken again and again while `work` is under way."""
    working, waits = asyncio.ensure_future(work), []
    while not (waits and working.done()):
        await asyncio.sleep(0.01)
        waits.append(await measure())
    await working
    return 1000 * max(waits)


def resident(pid="self", field="VmRSS"):
    """MiB, as Linux counts it. `VmHWM` is the peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


class Report:
    def __init__(self):
        self.missed = []

    def at_most(self, name, figure, target, unit):
        self._judge(name, figure, unit, f"at most {target:,}", met=figure <= target)

    def at_least(self, name, figure, target, unit):
        self._judge(name, figure, unit, f"at least {target:,}", met=figure >= target)

    def _judge(self, name, figure, unit, target, *, met):
        shown = f"{figure:,.{0 if figure >= 100 else 2}f}"
        print(f"{name}: {shown} {unit} (target {target}: {'met' if met else 'MISSED'})", flush=True)
        self.missed += [] if met else [name]


def run(benchmark):
    """Run `benchmark(folder, report)` in a new folder under TMPDIR, and exit 1 on a miss."""
    report = Report()
    with tempfile.TemporaryDirectory(prefix="holecard-") as folder:
        asyncio.run(benchmark(Path(folder), report))
    if report.missed:
        raise SystemExit(f"missed: {'; '.join(report.missed)}")
