"""An evening in a wallet casino, on each platform, in which nothing is ever called a chip."""

import io
import json
import re

import pytest

from bot.adapters.terminal_adapter import TerminalAdapter
from bot.api.keys import TERMINAL_CHANNEL
from bot.api.plan import Plan
from tests.rigs import discord_messages as read
from tests.rigs.discord_server import ServerWithPlayers
from tests.rigs.house import table
from tests.rigs.irc_dealer import IrcDealer
from tests.rigs.irc_fixtures import irc_client, irc_server  # noqa: F401
from tests.rigs.terminal import Terminal

CASINO = {"money": "wallet", "currency": "gold", "start_cash": "100", "season_rounds": "200"}
ELEVEN = "6S TH 5D TC"
"""Against 20, in every round. It is worth doubling, and loses by standing."""
EVENING = """
help, join, table, who, rules, tables, bet 500, bet 100, table, double, hint, advice, count, shoe,
balance, stand, table, bet 5, chips, daily, daily, bet 10, stand, sitout, leave, solo 90, table,
double, stand, solo 5, stats, top, season, balance, forget, leave
"""
COMMANDS = [line.strip() for line in EVENING.split(",")]
TABLES = pytest.mark.parametrize(
    "settings", [{}, {"rules": "crowd", "turns": "common", "max_bet": 100}], ids=["seven", "crowd"]
)


def check(shown):
    assert "gold" in shown and "daily" in shown
    assert re.findall(r".*(?:chip|cash(?:e[sd])? (?:you )?out).*", shown, re.IGNORECASE) == []


@TABLES
async def test_on_discord(tmp_path, settings):
    server = ServerWithPlayers(tmp_path / "holecard.db", ELEVEN, Plan(casino=CASINO))
    ann, shown = server.ann, set()

    def look():
        for message in [*server.messages(), *ann.dms(), *(m for m in ann.sees() if m.ephemeral)]:
            shown.update([read.text(message), json.dumps(list(read.buttons(message)))])

    await server.start()
    try:
        await server.open_table(**settings)
        await ann.slash("dm", switch="on")
        await ann.press("Play blackjack: 5-100")
        look()
        for line in COMMANDS:
            await ann.type(f"!{line}")
            look()
            await server.wait(3)
    finally:
        await server.stop()
    check("\n".join(shown))


@TABLES
async def test_on_irc(irc_server, irc_client, tmp_path, settings):  # noqa: F811
    server = irc_server()
    ann = await irc_client(server, "ann")
    options = {"table": {"dm_prompts": "true", **settings}, "plan": {"casino": CASINO}}
    dealer = await IrcDealer(server, tmp_path / "holecard.db", cards=ELEVEN, **options).start()
    try:
        for line in COMMANDS:
            await dealer.play((ann, f"!{line}"))
            await dealer.wait(3, ann)
    finally:
        await dealer.stop()
    check("\n".join([*ann.heard(), *ann.heard(private=True)]))


@TABLES
async def test_through_a_pipe(open_house, settings):
    tables = [table(channels=[TERMINAL_CHANNEL], **settings)]
    house = await open_house(ELEVEN, tables=tables, casino=CASINO)
    keys, screen = io.BytesIO("\n".join([*COMMANDS, "join"]).encode()), io.StringIO()
    terminal = TerminalAdapter(house.service, keys, screen)
    await terminal.run()
    await terminal.close(None)
    check(screen.getvalue())


def test_on_a_screen(tmp_path):
    with Terminal.dealing(ELEVEN, tmp_path, rows=40) as terminal:
        terminal.sees("100 chips")
        for key, value in CASINO.items():
            terminal.press(f"/admin casino {key} {value}\r", f"Set: {key}")
        before = len(terminal.output)
        terminal.press("100\r", "Ranked round 1 of 200 [h] hit")
        terminal.press("s", "[d] claim daily gold")
        assert "0 gold · Season score -100" in terminal.text
        terminal.press("d", "[space] same bet")
        terminal.press("80\r", "Ranked round 2 of 200 [h] hit")
        terminal.press("s", "[space] bet 5")
        terminal.press(" ", "ann · 11 · bet 5")
        terminal.press("s", "ann loses 5,")
        terminal.press("15\r", "ann · 11 · bet 15")
        terminal.press("s", "until the daily bonus at midnight, UTC")
        check(terminal.output[before:].decode(errors="replace"))
