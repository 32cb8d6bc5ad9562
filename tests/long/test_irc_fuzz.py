import logging

from tests.rigs import irc_fuzz
from tests.rigs.irc_dealer import IrcDealer


async def test_100_000_generated_lines_raise_nothing_and_inject_nothing(
    irc_server, tmp_path, caplog, scaled
):
    server, table = irc_server("inspircd"), {"dm_prompts": "true"}
    dealer = await IrcDealer(server, tmp_path / "holecard.db", table=table).start()
    try:
        written = await irc_fuzz.feed(dealer, scaled(100_000))
        assert dealer.books()
    finally:
        await dealer.stop()
    assert any(b"Dealer" in line for line in written)
    assert [line for line in written if irc_fuzz.fault_in(line)] == []
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
