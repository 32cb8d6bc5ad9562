import asyncio

from tests.rigs import irc_players
from tests.rigs.irc_program import Program


async def test_the_default_pace_stays_within_a_stock_servers_flood_limits(
    irc_server, irc_client, tmp_path, scaled
):
    """Seven players with private prompts play on the real clock."""
    server = irc_server("inspircd", throttle=True)
    clients = await irc_players.gather(irc_client, server, 7)
    with Program(server, tmp_path) as program:
        await irc_players.seat(clients)
        players = irc_players.start(clients, scaled(4), think=3)
        while not all(player.done for player in players):
            await clients[0].hears(patience=90)
            await asyncio.sleep(0.1)  # The other clients need a moment to read the same line.
        program.audit()
    assert any(client.heard(private=True) for client in clients)
    assert irc_players.turns_lost(clients[0].heard()) == 0
    assert program.log.read_text().count("connected as dealer") == 1
