"""Generated lines, typed at the terminal. HOLECARD_LINES=100000 searches further."""

import io
import os
import re

from bot.adapters.terminal_adapter import TerminalAdapter
from bot.api.keys import TERMINAL_CHANNEL
from tests.rigs import irc_fuzz
from tests.rigs.house import table

LINES = int(os.environ.get("HOLECARD_LINES", "2000"))
ENDING = ("quit", "admin close", "admin ban")


async def test_generated_lines_raise_nothing_and_drive_no_terminal(open_house):
    """`open_house` fails the test on any logged exception."""
    house = await open_house(None, tables=[table(channels=[TERMINAL_CHANNEL])])
    commands = [command for command in house.service.commands if command.name not in ENDING]
    generated = irc_fuzz.generate(commands, 2 * LINES)
    said = filter(None, (re.search(rb" PRIVMSG \S+ :(.*)", line) for line in generated))
    chat = [found[1] for found in said if not re.match(rb"\W*QUIT ", found[1])][:LINES]
    keys, screen = io.BytesIO(b"\n".join(chat) + b"\n"), io.StringIO()
    await TerminalAdapter(house.service, keys, screen).run()
    shown = screen.getvalue()
    assert len(chat) == LINES and not keys.read() and shown.count("Dealer") > 10
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u202e]", shown)
