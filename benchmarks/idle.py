"""What idle casinos cost: a start and memory with 100 and with 100,000, and a month's turn.

Half are strangers who played once, and half are servers with an empty table. The starts are those
of the real program, up to the line that says that its database is open. Its memory is read once it
has logged in to the stand-in for Discord and answered a command. The month turns and the strangers
come in the table service alone, whose clock can be moved. With `--store postgres`, each database is
copied to a PostgreSQL server on loopback first, which takes much longer.
"""

import asyncio
import contextlib
import gc
import multiprocessing
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta

from benchmarks.support import idle_casinos
from benchmarks.support.catalogue import ROOT
from benchmarks.support.discord_program import FACES, TimedDiscord
from benchmarks.support.driver import Driver
from benchmarks.support.measuring import longest_wait, report, resident
from bot.api.news import Delivery
from bot.api.plan import Plan
from bot.api.ports import Clock
from bot.api.requests import Request, Where, Who
from bot.persistence.audit import audit
from bot.table_service import TableService
from tests.rigs.clock import FakeClock
from tests.rigs.discord_stand_in import until

TINY = {"few": 2, "many": 20, "tries": 1, "strangers": 20}
CONFIG, PLAN = "[casino]\nmonthly_reset = true\n", Plan(casino={"monthly_reset": "true"})
LAUNCHER = ROOT / "benchmarks/support/launcher.py"
STRANGERS_AT_ONCE, SECONDS_APART = 100, 900
"""At this rate, 10,000 strangers come in a day."""


class AnyServer:
    """Takes the place of Discord for any number of servers, and takes all news at once."""

    def __init__(self, service):
        self.service, self.woken = service, 0
        service.attach("discord", self)

    def woke(self, channels):
        self.woken += 1
        for channel in channels:
            self.service.connected(channel)

    def may_sleep(self, channels):
        return True

    def show(self, channel, update):
        self.service.delivered(channel, update.view.serial)

    def post(self, channel, news, report):
        report(Delivery(done=True))

    def slept(self, *_):
        pass

    announce = tell = slept


class LaterClock(Clock):
    ahead = 0

    def now(self):
        return super().now() + self.ahead


async def start(discord, folder, database):
    """The seconds until the database is open, and the peak of MiB once a command is answered."""
    command = [sys.executable, "-P", LAUNCHER, ROOT, "", "run", "--db", str(database)]
    logins, log = len(discord.identified), folder / "log"
    with log.open("w") as file:
        began = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=discord.environment(folder), stdout=file, stderr=file
        )

    def has_logged(words):
        if process.poll() is not None:
            raise RuntimeError(f"the program ended: {log.read_text()}")
        return words in log.read_text()

    try:
        await until(lambda: has_logged("Opened"))
        seconds = time.perf_counter() - began
        await until(lambda: discord.identified[logins:] and discord.backend.commands.get(None))
        await until(lambda: len(discord.backend.application_emojis) == FACES)
        await discord.ask(discord.guild.owner_id, "balance")
        # A large file is checked during play, and what that takes counts too.
        await until(lambda: not has_logged("during play") or has_logged("is sound"))
        return seconds, resident(process.pid, "VmHWM")
    finally:
        process.terminate()
        await asyncio.to_thread(process.wait)


async def starts(folder, databases, tries):
    """The sizes take turns. The first start, which draws the cards' faces, is not counted."""
    runs = {size: [] for size in databases}
    async with TimedDiscord() as discord:
        await start(discord, folder, databases[min(databases)])
        for _ in range(tries):
            for size, database in databases.items():
                runs[size].append(await start(discord, folder, database))
    few, many = (list(map(min, zip(*each, strict=True))) for each in runs.values())
    for size, (seconds, memory) in zip(databases, (few, many), strict=True):
        report(f"{size:,} idle casinos, a start", seconds, "s")
        report(f"{size:,} idle casinos, memory", memory, "MiB")
    report("start, ratio", many[0] / few[0])
    report("memory added", many[1] - few[1], "MiB")


async def month_turns(database, seconds):
    """One table plays on, from the month's turn until no casino is due or the time is up."""
    clock, today = LaterClock(), datetime.now(UTC)
    next_month = (today.replace(day=1) + timedelta(days=32)).replace(day=1, hour=12)
    clock.ahead = (next_month - today).total_seconds()
    async with opened(database, clock) as service:
        driver = Driver(service)
        [channel] = await driver.open_tables([0])
        await driver.play_round(channel)
        servers, began = AnyServer(service), time.perf_counter()

        async def all_turned():
            before = None
            while before != servers.woken and time.perf_counter() < began + seconds:
                before = servers.woken
                await asyncio.sleep(1)

        wait = await longest_wait(lambda: driver.move(channel), all_turned())
        report("longest move while the month turns", wait, "ms")
        report("casinos woken for it", servers.woken)
        report("that took", time.perf_counter() - began, "s")
        if not servers.woken:
            raise RuntimeError("the month turned in no casino")


@contextlib.asynccontextmanager
async def opened(database, clock):
    service = await TableService.open(database, PLAN, clock=clock)
    try:
        yield service
    finally:
        await service.close()


async def play_once(service, number):
    who = Who(f"discord:{10**17 + number}", f"stranger{number}")
    reply = await service.handle(Request(who, Where(None), service.parse("solo 10")))
    if not reply.ok:
        raise RuntimeError(f"a stranger was refused: {reply.text}")
    for move in ("decline", "stand"):  # Either is refused if the hand does not call for it.
        await service.handle(Request(who, Where(None), service.parse(move)))


async def strangers_come(database, strangers):
    clock = FakeClock(datetime.now(UTC))
    async with opened(database, clock) as service:
        AnyServer(service)

        async def wait(seconds):
            end = clock.steady() + seconds
            while clock.step(end):
                await service.quiet()

        for first in range(0, strangers, STRANGERS_AT_ONCE):
            some = range(first, min(first + STRANGERS_AT_ONCE, strangers))
            await asyncio.gather(*(play_once(service, number) for number in some))
            await wait(SECONDS_APART)
            if not first:
                before = resident()
        await wait(4 * SECONDS_APART)
        report("memory added by all strangers but the first hundred", resident() - before, "MiB")
        report("casinos left in memory", len(service.directory.casinos))


def strangers_in_this_process(gc_thresholds, *args):
    gc.set_threshold(*gc_thresholds)
    asyncio.run(strangers_come(*args))


@contextlib.contextmanager
def stored_in(store):
    """Gives a function that takes a file and returns the address at which to measure it."""
    if store == "sqlite":
        yield lambda path: path
        return
    if store != "postgres":
        sys.exit(f"--store must be sqlite or postgres, not {store}")
    from tests.rigs.postgres import Postgres

    def copied(path):
        url = server.database()
        command = [sys.executable, "-m", "bot", "copy", path, str(url)]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        return url

    with Postgres(durable=True) as server:
        yield copied


async def measure(
    folder, *, few=100, many=100_000, tries=2, strangers=10_000, seconds=90.0, store="sqlite"
):
    (folder / "config.toml").write_text(CONFIG)
    steps = await idle_casinos.play_originals(originals := folder / "originals.db", PLAN)
    with stored_in(store) as address_of:
        databases = {}
        for size in (few, many):
            path = shutil.copy(originals, folder / f"{size}.db")
            idle_casinos.fill(path, steps, size)
            report(f"{size:,} idle casinos, as a file", path.stat().st_size / 1e6, "MB")
            if size == few and (problems := audit(path).problems):
                raise RuntimeError(f"the copies' audit is not clean: {problems[0]}")
            databases[size] = address_of(path)
        await starts(folder, databases, tries)
        await month_turns(databases[many], seconds)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            work = strangers_in_this_process, gc.get_threshold(), databases[few], strangers
            pool.submit(*work).result()
