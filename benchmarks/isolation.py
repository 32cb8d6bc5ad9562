"""One casino asks for far too much, while another's waits are timed.

python -m benchmarks.isolation
"""

import asyncio
import contextlib
import itertools
import os
import signal
import sqlite3
import sys
import time
from dataclasses import replace
from pathlib import Path

from benchmarks import archive
from benchmarks.archive import CHANNEL
from benchmarks.crowd import TABLES_A_CASINO, Crowd
from benchmarks.measures import longest_wait, resident, run, timed
from bot.adapters import discord_adapter  # noqa: F401  (a Discord bot's memory includes it)
from bot.adapters.discord_support.images import attachments
from bot.api.keys import outlet_of
from bot.api.phrase import Style
from bot.api.requests import Request, Where, Who
from bot.coach import worker
from bot.coach.desk import Coach, CoachBusy
from bot.engine.rules import PRESETS
from bot.persistence import files
from bot.sharing import asking_casino

PLAYERS = 40_000


def request(crowd, channel, name, text):
    realm = outlet_of(channel)
    who = Who(f"{realm}/account:{name}", name, admin=name == "boss")
    return crowd.service.handle(Request(who, Where(realm, channel), crowd.service.parse(text)))


async def hint(crowd, channel):
    """The wait for a hint that has not been asked for before."""
    await crowd.move(channel)
    while not crowd.views[channel].prompts:
        await crowd.move(channel)
    return await timed(crowd.say(channel, crowd.views[channel].prompts[0].person.name, "hint"))


async def charts(crowd, ours, theirs, report):
    async def chart():
        reply = await request(crowd, ours, "ann", "chart")
        return (await attachments.attachment(reply.picture, Style())).png

    await hint(crowd, theirs)  # the coach's process starts
    pictures = await asyncio.gather(*(chart() for _ in range(7)))
    report.at_most("seven charts at once, peak memory", resident(field="VmHWM"), 130, "MiB")
    report.at_most("times painted", len(set(map(id, pictures))), 1, "")
    attachments._charts.clear()
    thirty = asyncio.gather(*(chart() for _ in range(30)))
    wait = await longest_wait(lambda: hint(crowd, theirs), thirty)
    report.at_most("another casino's hint during 30 charts", wait, 500, "ms")


async def forgetting(crowd, path, ours, theirs, report):
    def on_disk():
        # In another process, as closing a file here would release SQLite's locks on it.
        return asyncio.create_subprocess_exec(
            "grep", "-q", "zebedee", path, files.side_file(path, "-wal")
        )

    async def forget():
        for command in ("join", "quit", "forget", "forget confirm"):
            await crowd.say(ours, "zebedee", command)
        await asyncio.sleep(3)

    with files.read_only(path):
        wait = await longest_wait(lambda: timed(crowd.move(theirs)), forget())
    left = time.perf_counter()
    while await (await on_disk()).wait() == 0 and time.perf_counter() < left + 10:
        await asyncio.sleep(0.05)
    report.at_most("another casino's move during forget, beside a reader", wait, 100, "ms")
    report.at_most("erased after the reader has left", time.perf_counter() - left, 2, "s")


async def coach_work(report):
    coach = Coach()
    rules = [
        replace(PRESETS["vegas"], decks=decks, soft17=soft17, max_hands=hands)
        for decks, soft17, hands in itertools.product(range(1, 9), ("hit", "stand"), (2, 4))
    ]
    shoes = ((tens, *[4] * 8, 16) for tens in itertools.count())

    def ask(casino, question):
        asking_casino.set(casino)
        return asyncio.create_task(question)

    def advice():
        return ask(2, coach.edge(PRESETS["owner"], next(shoes)))

    with contextlib.closing(coach):
        await advice()
        print(f"advice from an idle coach: {1000 * await timed(advice()):.0f} ms")
        flood = asyncio.gather(*(ask(1, coach.strategy(each)) for each in rules))
        wait = await longest_wait(lambda: timed(advice()), flood)
        report.at_most(f"another casino's advice during {len(rules)} strategies", wait, 2000, "ms")

        os.kill(coach._worker._process.pid, signal.SIGSTOP)
        began = time.perf_counter()
        with contextlib.suppress(CoachBusy):
            await advice()
        await advice()
        took = time.perf_counter() - began
        report.at_most("a hung coach answers again after", took, worker.TIME_LIMIT + 5, "s")


async def large_casino(path, report):
    await archive.build(path, PLAYERS)
    last = archive.ranked(path)[0]
    async with Crowd.at(path) as crowd:
        await crowd.connect([CHANNEL])
        [theirs] = await crowd.open_tables([TABLES_A_CASINO])
        await crowd.play_round(theirs)
        flood = asyncio.gather(*(request(crowd, CHANNEL, last, "top") for _ in range(500)))
        wait = await longest_wait(lambda: timed(crowd.say(theirs, "boss", "top")), flood)
        report.at_most("another casino's top during 500 of a large one's", wait, 500, "ms")

        large = asyncio.create_task(timed(crowd.say(CHANNEL, "boss", "admin audit")))
        wait = await longest_wait(lambda: timed(crowd.say(theirs, "boss", "admin audit")), large)
        print(f"admin audit of {archive.postings(path):,} postings: {await large:.1f} s")
        report.at_most("a small casino's audit meanwhile", wait, 500, "ms")


async def stop_in_an_audit(path, report):
    """The terminal's table is put into the large casino, so that the program audits that."""
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE casinos SET state = replace(state, '\"irc:net0\"', '\"terminal\"')")
    program = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("holecard"), "--db", path),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        cwd=path.parent,
        env={},
    )
    program.stdin.write(b"rules\nadmin audit\n")
    await program.stdout.readuntil(b"decks")
    await asyncio.sleep(0.5)
    program.terminate()
    began = time.perf_counter()
    said, _ = await program.communicate()
    if program.returncode or b"postings" in said:
        raise RuntimeError(f"the audit was not cut short: {said.decode()}")
    report.at_most("SIGTERM during that large audit", time.perf_counter() - began, 5, "s")


async def main(folder, report):
    path = folder / "small.db"
    async with Crowd.at(path) as crowd:
        ours, theirs = await crowd.open_tables([0, TABLES_A_CASINO])
        await charts(crowd, ours, theirs, report)
        await forgetting(crowd, path, ours, theirs, report)
    await coach_work(report)
    await large_casino(folder / "large.db", report)
    await stop_in_an_audit(folder / "large.db", report)


if __name__ == "__main__":
    run(main)
