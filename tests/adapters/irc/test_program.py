"""The installed program, on real servers and the real clock."""

import asyncio
import re

from tests.rigs import irc_players
from tests.rigs.irc_client import until
from tests.rigs.irc_program import Program


def assert_books_match(program, players):
    books = program.audit()
    for player in players:
        assert float(books[player.client.nick]["chips"]) == float(player.chips[-1])


async def test_seven_play_through_a_kill(irc_server, irc_client, tmp_path):
    server = irc_server()
    clients = await irc_players.gather(irc_client, server, 7)
    watcher = await irc_client(server, "watcher")
    with Program(server, tmp_path, {"burst": 0}, {"gather_seconds": 0}) as program:
        await irc_players.seat(clients)
        players = irc_players.start(clients, 3)
        await until(lambda: all(player.done for player in players))

        # Another round, at whose first turn nobody answers.
        def stop_at_a_turn(player):
            return lambda text: None if "): !hit" in text else player.read(text)

        for player in players:
            player.rounds = 8
            player.client.on_dealer = stop_at_a_turn(player)
            player.read("!bet 5-100")
        await watcher.do()
        await until(lambda: "): !hit" in watcher.heard()[-1])
        deal = next(line for line in reversed(watcher.heard()) if "Dealer ??" in line)
        turn = re.search(r"\w+ \([\w ]+\): !hit", watcher.heard()[-1])[0]
        program.kill()
        await watcher.expect("QUIT", nick="dealer")

        for player in players:
            player.client.on_dealer = player.read
        before = len(watcher.heard())
        program.start()
        table = (await watcher.hears(r"Dealer \?\? \S+ \| 1: ")).replace("\u200b", "")
        hands = re.findall(r"\w+ \w+[♠♥♦♣] \w+[♠♥♦♣]", deal.rpartition("Dealer ??")[2])
        assert len(hands) == 7
        assert all(hand in table for hand in hands)
        await until(lambda: all(player.done for player in players))
        assert turn in "".join(watcher.heard()[before:])
        assert_books_match(program, players)

        program.process.terminate()
        await watcher.hears("Seats, cards and bets are kept")
        assert await asyncio.to_thread(program.process.wait) == 0
    assert "Traceback" not in program.log.read_text()


async def test_a_round_with_private_prompts_on_a_throttling_server(
    irc_server, irc_client, tmp_path
):
    """Twice the default pace, which is all that InspIRCd allows. The benchmark plays it long."""
    server = irc_server("inspircd", throttle=True)
    clients = await irc_players.gather(irc_client, server, 3)
    with Program(server, tmp_path, {"line_seconds": 1}, {"gather_seconds": 0}) as program:
        await irc_players.seat(clients)
        players = irc_players.start(clients, 1)
        await clients[0].hears(irc_players.RESULT.pattern, patience=90)
        await until(lambda: all(player.done for player in players))
        assert_books_match(program, players)
    assert irc_players.turns_lost(clients[0].heard()) == 0
    assert program.log.read_text().count("connected as dealer") == 1
