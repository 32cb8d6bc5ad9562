"""The installed program, killed in each stage of a tournament on Discord."""

import asyncio
import re
import sqlite3
from contextlib import closing

from bot.adapters.discord_support.tables import memo
from bot.persistence.audit import audit
from tests.rigs import discord_messages as read
from tests.rigs.discord_program import program
from tests.rigs.discord_stand_in import until


def delete_unsaved_post(discord, folder):
    """A kill just after the table was posted afresh leaves a copy that the bot does not know."""
    with closing(sqlite3.connect(f"file:{folder / 'holecard.db'}?mode=ro", uri=True)) as db:
        memos = dict(db.execute("SELECT key, value FROM memos"))
    saved = memo.read(memos[memo.key_of(discord.channel.id)]).message_id
    while (table := discord.table()) and table.id > saved:
        discord.backend.delete_message(discord.channel.id, table.id)


async def test_a_tournament_of_thirty_outlives_a_kill_in_every_stage(discord, tmp_path):
    """The last three never play. The rest bet and stand alike, so they all tie at the cut."""
    discord.limit = 1000
    boss = discord.guild.owner_id
    players = {f"p{number}": discord.member(f"p{number}") for number in range(30)}
    ann, bob, *others = players.values()
    present = [ann, bob, *others[:-3]]

    def shown():
        return read.text(discord.table())

    async def press(user, label):
        await until(lambda: label in read.buttons(discord.table()))
        click = discord.click(user, label)
        await until(lambda: click.responded)
        return click

    async def withdraw(user):
        await discord.ask(user, "tournament", action="withdraw", confirm="confirm")

    async def play_until(words, users):
        """All press what the table offers, once. Whoever is not asked is only refused."""
        pressed = None
        while words not in shown():
            offered = read.buttons(discord.table())
            for label in offered.keys() & {"Bet 20", "Stand", "No insurance"}:
                if offered[label] != pressed:
                    pressed, clicks = offered[label], [discord.click(user, label) for user in users]
                    await until(lambda clicks=clicks: all(click.responded for click in clicks))
            await asyncio.sleep(0.05)

    async def back_again():
        """The table is drawn anew at each start."""
        count = len(discord.exchanges)
        await until(lambda: any("/messages" in each.path for each in discord.exchanges[count:]))

    async with asyncio.timeout(240):
        async with program(discord, tmp_path):
            await until(lambda: discord.backend.commands.get(None))
            await discord.ask(boss, "admin open")
            await discord.ask(boss, "admin set", key="deal_delay", value="0")
            await discord.ask(boss, "admin tournament", action="open")
            for user in (ann, bob):
                await press(user, "Enter")
            await discord.shows("2 players have entered")

        delete_unsaved_post(discord, tmp_path)
        async with program(discord, tmp_path):
            await until(lambda: len(discord.identified) == 2)
            for user in others:
                await press(user, "Enter")
            await discord.shows("30 players have entered")
            await discord.ask(boss, "admin tournament", action="start")
            await discord.shows("Qualifier, hand 1 of 10")
            await press(ann, "Bet 20")

        delete_unsaved_post(discord, tmp_path)
        async with program(discord, tmp_path):
            await back_again()
            await discord.shows("1 player has bet")
            await play_until("Final, hand 1 of 12", present)
            assert set(re.findall(r"\bp\d+", shown())) == set(list(players)[:7])
            for user in others[:5]:
                await withdraw(user)
            await discord.shows("2 of 30 are still in")
            first = players[re.search(r"(p\d) to bet", shown())[1]]
            assert "in secret" in await discord.ask(first, "bet", amount="570 secret")

        delete_unsaved_post(discord, tmp_path)
        async with program(discord, tmp_path):
            await back_again()
            await discord.shows("secret bet\n")
            assert not re.search(r"\b(570|430)\b", shown())
            await play_until("Final, hand 2 of 12", (ann, bob))
            await withdraw(bob)
            await until(
                lambda: any("p0 wins the tournament" in read.text(m) for m in discord.messages())
            )

    assert audit(tmp_path / "holecard.db").problems == []
    assert "Traceback" not in (tmp_path / "log").read_text()
