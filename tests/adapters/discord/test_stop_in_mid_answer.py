"""A stop or a takeover closes the client while answers to interactions are on their way."""

import asyncio
import logging

from bot.render.words.general import STOPPING
from tests.rigs.discord_evening import running
from tests.rigs.discord_stand_in import until


def handlers():
    return [task for task in asyncio.all_tasks() if "on_interaction" in task.get_name()]


async def test_an_answer_that_is_cut_off_is_no_error(discord, tmp_path, caplog):
    async with running(discord, tmp_path) as evening:
        discord.holds["/interactions/*"] = released = asyncio.Event()
        discord.slash(evening.ann, "help")
        await until(lambda: any(each.status == 0 for each in discord.exchanges))
        (handler,) = handlers()
        await evening.adapter.close(STOPPING())
        await until(handler.done)
        released.set()
    assert [each.message for each in caplog.records if each.levelno >= logging.WARNING] == []
