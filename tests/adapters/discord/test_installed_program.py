"""From an empty folder to a settled round, with nothing but the program and Discord's messages.

HOLECARD_PROGRAM=/path/to/bin/holecard tests another installation.
"""

import re
import signal
from decimal import Decimal

from tests.rigs import discord_messages as read
from tests.rigs.discord_program import audit, program
from tests.rigs.discord_stand_in import TOKEN, until

FACES = 53


async def test_a_newcomer_plays_a_round_with_buttons(discord, tmp_path):
    boss, ann = discord.guild.owner_id, discord.member("ann")

    def offered(*labels):
        """The first of these that is a button on ann's own message."""
        buttons = read.buttons(discord.hand(ann)) if discord.hand(ann) else ()
        return next((label for label in labels if label in buttons), None)

    async def press(label):
        await until(lambda: offered(label))
        click = discord.click(ann, label, discord.hand(ann))
        await until(lambda: click.responded)

    def next_step():
        return offered("No insurance", "Stand", "Bet 25 again")

    async with program(discord, tmp_path) as process:
        await until(lambda: len(discord.backend.application_emojis) == FACES, 180)
        await until(lambda: discord.backend.commands.get(None))
        assert "all work here" in await discord.ask(boss, "admin open")
        await discord.ask(boss, "admin set", key="gather_seconds", value="0")
        discord.click(ann, "Play blackjack: 5-100")
        await press("+25")
        await press("Bet 25")
        while (move := await until(next_step)) != "Bet 25 again":
            await press(move)
        await discord.shows("Round 1:")
        result = read.text(discord.hand(ann))
        process.send_signal(signal.SIGTERM)
        assert await process.wait() == 0

    verb, amount = re.search(r"You (win|lose) ([\d.]+)|Push", result).groups("0")
    chips = 100 + Decimal(amount) * (-1 if verb == "lose" else 1)
    assert Decimal((await audit(discord, tmp_path))["ann"]["chips"]) == chips
    log = (tmp_path / "log").read_text()
    assert "Traceback" not in log and TOKEN not in log
