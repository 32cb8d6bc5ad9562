import pytest

from tests.rigs import irc_fuzz


async def test_generated_lines_raise_nothing_and_inject_nothing(open_table):
    """`open_table` fails the test on any logged exception. The benchmark feeds 100,000."""
    dealer, op = await open_table("op", "inspircd", cards=None, table={"dm_prompts": "true"})
    written = await irc_fuzz.feed(dealer, 5000)
    assert [line for line in written if irc_fuzz.fault_in(line)] == []
    assert sum(b"Dealer" in line for line in written) > 10
    assert await dealer.play((op, "!tables"))
    assert dealer.books()


@pytest.mark.parametrize(
    "line", [b"QUIT :x", b"PRIVMSG #a :x\rQUIT", b"PRIVMSG #a :!op me", b"PRIVMSG #a :x\x1b[2J"]
)
def test_the_check_sees_faults(line):
    assert irc_fuzz.fault_in(line + b"\r\n")
