"""The daily puzzle at a real pseudo-terminal, and through a pipe."""

import io

import pytest

from bot.adapters.terminal_adapter import TerminalAdapter
from bot.api.keys import TERMINAL_CHANNEL
from tests.rigs.house import table
from tests.rigs.terminal import Terminal


def test_keys_answer_the_puzzle_only_while_it_is_on_the_screen(tmp_path):
    with Terminal.dealing("TS 9D 3H 8C  7D", tmp_path, rows=70) as terminal:
        terminal.sees("100 chips")
        terminal.press("10\r", "ann · 13")
        asked = terminal.press("puzzle\r", "[t] back to the table")
        assert "Daily puzzle" in asked and "╭────╮" in asked and "ann · 13" not in asked
        assert "> stand" in terminal.press("s", "on a bet of 100")
        terminal.press("t", "ann · 13")
        terminal.press("h", "ann · 20")
        terminal.press("puzzle\r", "[t] back to the table")
        for answered in range(2, 6):
            terminal.press("s")
            terminal.until(lambda count=answered: terminal.text.count("> stand ") == count)
        result = terminal.sees("1-day streak")
        assert f"{result.count('Right: stand.')}/5" in result
        terminal.press("s", "ann wins 10")
        assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("options", [{"columns": 24, "rows": 12}, {"PYTHONIOENCODING": "ascii"}])
def test_it_fits_a_small_screen_and_one_without_symbols(tmp_path, options):
    with Terminal.dealing("TS", tmp_path, **options) as terminal:
        terminal.sees("100 chips")
        assert "deck" in terminal.press("puzzle\r", "back to the table")
        terminal.press("s")
        terminal.until(lambda: b"Right: " in terminal.output or b"Not stand" in terminal.output)
        assert "?" not in terminal.sees("back to the table")


async def test_through_a_pipe_it_is_plain_lines(open_house):
    house = await open_house(tables=[table(channels=[TERMINAL_CHANNEL])])
    keys, screen = io.BytesIO(b"daily\npuzzle\nstand\n" + b"puzzle s\n" * 5), io.StringIO()
    await TerminalAdapter(house.service, keys, screen).run()
    shown = screen.getvalue()
    assert "Today's puzzle is waiting: [puzzle]." in shown
    assert "If that was for the puzzle, say [puzzle stand]." in shown
    assert shown.count("bet of 100") == 5
    assert f"{shown.count('Right: ')}/5 " in shown and "share" not in shown
