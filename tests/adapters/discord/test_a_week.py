"""Every feature beside the others, for a week of thirty members and for a deserted casino."""

import re

from tests.rigs import discord_messages as read
from tests.rigs.week import Week

DAY = 24 * 3600


async def test_a_busy_week(tmp_path, one_puzzle):
    week = await Week(tmp_path / "holecard.db").run()
    server, ann = week.server, "\n".join(week.ann.lines)
    news = "\n".join(map(read.text, server.messages(week.news)))

    recapped = re.findall(r"Yesterday's puzzle\n(\d+) played", news)
    assert list(map(int, recapped)) == week.finishers
    assert "one day in seven is forgiven" in ann and "🔥 6-day streak" in ann

    assert "bob gives ann 300 cash." in ann and "ann “Card Shark”" in news
    assert week.roles["VIP"].id not in week.roles_of(server.ann), "its three days are over"

    assert len(re.findall(r"Prizes?: \w+ gets", news)) == 2, "the season's and the tournament's"
    assert week.pinged["19:51"].count(week.roles["Night"].id) == 1
    assert ann.count("The tournament starts in 10 minutes") == 1
    assert "11 of 11 are still in" in ann and "the final stacks" in news
    assert "The books balance" in week.boss.lines[-1]


async def test_a_deserted_casino_hears_nothing(tmp_path, one_puzzle):
    """Its last season and its first weekly tournament are still announced."""
    week = Week(tmp_path / "holecard.db")
    server = await week.server.start()
    try:
        await week.set_up()
        await week.visit(server.ann)
        await week.until("Sat", "10:00")
        posted = [len(server.messages(each)) for each in (server.channel, week.news, week.staff)]
        assert "Yesterday's puzzle" not in "".join(week.ann.lines)
        await server.wait(40 * DAY)
        await server.restart()
        await server.wait(40 * DAY)
        channels = server.channel, week.news, week.staff
        assert [len(server.messages(each)) for each in channels] == posted
    finally:
        await server.stop()
