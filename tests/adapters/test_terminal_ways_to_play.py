"""Private hands and the common hand, in the terminal."""

import io

from bot.adapters.terminal_adapter import TerminalAdapter
from bot.api.keys import TERMINAL_CHANNEL
from tests.rigs.house import table
from tests.rigs.terminal import Terminal

THIRTEEN = "TS 9D 3H 8C 7D"
"""Against 17. A hit makes 20."""


async def piped(house, *typed):
    screen = io.StringIO()
    await TerminalAdapter(house.service, io.BytesIO("\n".join(typed).encode()), screen).run()
    return screen.getvalue().splitlines()


async def test_a_private_hand_goes_on_after_a_restart(open_house):
    house = await open_house(THIRTEEN, tables=[table(channels=[TERMINAL_CHANNEL])])
    assert (await piped(house, "solo 10"))[-1].endswith("(13): [hit] [stand]")
    await house.restart()
    _, _, resumed, again, drawn, settled, *_, back = await piped(
        house, "table", "hit", "stand", "bet 5"
    )
    assert "You hold 10♠ 3♥ (13, bet 10)" in resumed == again and "draws 7♦" in drawn
    assert settled.endswith("wins 10, has 110 | Season score +10 | [solo 5-100] deals again")
    assert "(bet 5)" in back


async def test_a_common_hand_is_told_as_ones_own(open_house):
    common = table(channels=[TERMINAL_CHANNEL], rules="crowd", turns="common")
    house = await open_house(THIRTEEN, tables=[common])
    *_, dealt, drawn, settled = await piped(house, "bet 10", "hit", "stand")
    assert "You hold 10♠ 3♥ (13, bet 10), and have 90 chips left" in dealt
    assert "(20): [hit] [stand]" in drawn and "wins 10, has 110" in settled


def test_a_private_hand_is_drawn(tmp_path):
    with Terminal.dealing(f"{THIRTEEN} {THIRTEEN}", tmp_path, rows=40) as terminal:
        terminal.sees("100 chips")
        terminal.press("/solo 10\r", "ann · 13 · bet 10")
        terminal.press("h", "ann · 20")
        terminal.press("s", "110 chips")
        terminal.press(" ", "ann · 13 · bet 10")
        terminal.press("s", "ann loses 10")
        terminal.press("q", "You leave the table")
        assert terminal.ends() == 0


def test_a_common_hand_is_drawn(tmp_path):
    with Terminal.dealing(THIRTEEN, tmp_path, rows=40) as terminal:
        terminal.sees("100 chips")
        terminal.press("/admin set surrender none\r", "surrender")
        terminal.press("/admin set seats_per_player 1\r", "seats_per_player")
        terminal.press("/admin set turns common\r", "turns")
        terminal.press("10\r", "ann · 13 · bet 10")
        terminal.press("h", "ann · 20")
        assert "ann wins 10" in terminal.press("s", "110 chips")
