"""What a player on IRC sees when the leader hangs, or PostgreSQL restarts."""

import re
import signal

from tests.rigs.standby_pair import CARD, finish, pair  # noqa: F401


async def test_a_frozen_leader_wakes_in_silence_as_the_standby(pair, postgres_url):  # noqa: F811
    first, second, ann, hand = await pair(postgres_url)
    first.process.send_signal(signal.SIGSTOP)
    await ann.do("PRIVMSG #blackjack :!hit", "PRIVMSG #blackjack :!help")
    before = len(ann.lines)
    await ann.expect("PRIVMSG", hand, nick="dealer_")

    first.process.send_signal(signal.SIGCONT)
    await ann.expect("NICK", "dealer", nick="dealer_")
    changes = [(line.nick, line.command) for line in ann.lines[before:]]
    old = changes[: changes.index(("dealer_", "NICK"))]
    assert [command for nick, command in old if nick == "dealer"] == ["QUIT"]
    await first.becomes("standby")

    second.kill()
    line = await ann.hears(hand)
    assert not re.search(f"{hand} {CARD}", line), "her hit reached only the replaced leader"
    await finish(ann, first)


async def test_the_leader_plays_on_after_the_server_restarts(pair, own_postgres):  # noqa: F811
    first, second, ann, _ = await pair(own_postgres.url())
    own_postgres.stop()
    await ann.hears("Play is paused")
    await first.becomes("leader", ok=False)
    await second.becomes("standby", ok=False)

    own_postgres.start()
    await ann.hears("play goes on")
    await second.becomes("standby")
    await finish(ann, first)
    assert sum("Play is paused" in line for line in ann.heard()) == 1
    assert "Opened" not in second.log()
