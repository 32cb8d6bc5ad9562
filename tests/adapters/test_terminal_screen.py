"""Playing at a real pseudo-terminal."""

import re
import signal
import subprocess
import sys

import pytest

from bot.render import words
from tests.rigs.terminal import ROOT, Terminal

THIRTEEN = "TS 9D 3H 8C  7D"
"""Against 17. A hit makes 20."""
EIGHTS = "8H TC 8S 7D  3C KD"


@pytest.fixture
def sit(tmp_path):
    def opener(cards=THIRTEEN, **options):
        terminal = Terminal.dealing(cards, tmp_path, **options)
        opened.append(terminal)
        terminal.sees("100 chips")
        return terminal

    opened = []
    yield opener
    for terminal in opened:
        terminal.close()
        assert b"Traceback" not in terminal.output


def test_a_number_bets_and_single_keys_play_the_hand(sit, tmp_path):
    terminal = sit(THIRTEEN + "  TS 9H TD TC", rows=40)
    assert f"keptin{tmp_path.resolve()}/holecard.db" in terminal.text.replace(" ", "")
    dealt = terminal.press("10\r", "[h] hit [s] stand")
    assert "ann · 13 · bet 10" in dealt and "│10 ♠│ │3 ♥│" in dealt and "│░░░░│ │8 ♣│" in dealt
    assert "│9 ♦│" not in dealt
    hearts = [c for row in terminal.screen.buffer.values() for c in row.values() if c.data == "♥"]
    assert {(cell.fg, cell.bg) for cell in hearts} == {("d70000", "ffffff")}
    terminal.press("?", "hit loses")
    terminal.press("h", "ann · 20")
    settled = terminal.press("s", "[space] same bet")
    assert "Dealer · 17" in settled and "ann wins 10" in settled and "110 chips" in settled
    terminal.press(" ", "100 chips")
    terminal.press("s\r", "120 chips")
    terminal.press("q", "You leave the table")
    assert terminal.ends() == 0 and terminal.restored and "╭" not in terminal.text


def test_a_word_is_not_taken_for_its_first_letter(sit):
    terminal = sit(EIGHTS)
    terminal.press("10\r", "[p] split")
    terminal.press("st", "> st")
    terminal.press("\x7f")
    terminal.press("plit\r", "> ann · 11 · bet 10 <")
    terminal.press("s", "> ann · 18 · bet 10 <")


def test_insurance_is_yes_or_no_and_a_table_without_hints_offers_none(sit):
    terminal = sit("TS KD 9H AC")
    terminal.press("admin set hints off\r10\r", "Insurance? [y] insure [n] decline")
    assert "[?] hint" not in terminal.text
    terminal.press("y", "ann breaks even")


def test_a_player_without_chips_is_shown_how_to_borrow(sit):
    terminal = sit()
    terminal.press("100\rs\r", "[c] borrow chips")
    assert "same bet" not in terminal.text
    terminal.press("c", "100 chips")


@pytest.mark.parametrize("columns", [24, 40])
def test_a_narrow_window_breaks_no_word(sit, columns):
    terminal = sit(EIGHTS, columns=columns, rows=60)
    greeting = str(words.terminal.INTRODUCTION()).split()
    assert terminal.text.split()[: len(greeting)] == greeting
    terminal.press("10\r", "split")
    shown = terminal.press("p", "ann · 11 · bet 10")
    assert ("8♥ 3♣" if columns == 24 else "♣│") in shown
    assert max(map(len, terminal.lines)) < columns


def test_the_table_follows_the_window_and_makes_room_for_a_long_reply(sit):
    terminal = sit()
    terminal.press("10\r", "│10 ♠│")
    terminal.resize(80, 8)
    terminal.sees("10♠ 3♥ ann · 13")
    terminal.resize(50, 24)
    terminal.sees("│10 ♠│")
    terminal.press("chart\r", "10♠ 3♥ ann · 13")
    terminal.press("h", "│7 ♦│")


def test_without_colour_or_symbols_it_is_still_a_table(sit):
    terminal = sit(NO_COLOR="1", PYTHONIOENCODING="ascii")
    assert "|10 s| |3 h|" in terminal.press("10\r", "[h] hit [s] stand")
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).split(b";")
    assert terminal.output.isascii() and {int(code or 0) for code in codes} <= {0, 1, 2}


def test_a_dumb_terminal_gets_lines_and_takes_a_number_too(tmp_path):
    with Terminal.dealing(THIRTEEN, tmp_path, TERM="dumb", NO_COLOR="1") as terminal:
        terminal.press("10\r", "ann (13): [hit] [stand]")
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize("stop", ["\x03", "\x04", signal.SIGTERM])
def test_stopping_restores_the_terminal_and_keeps_the_hand(sit, stop):
    terminal = sit()
    terminal.press("10\r", "[h] hit")
    terminal.press(stop) if isinstance(stop, str) else terminal.process.send_signal(stop)
    assert terminal.ends() == 0 and terminal.restored
    assert terminal.text.endswith("kept for next time.")
    with Terminal.dealing("", terminal.folder) as again:
        again.sees("ann · 13 · bet 10")


def test_piped_play_is_plain_lines_and_loads_nothing_to_draw_with(tmp_path):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tests.rigs.terminal", THIRTEEN],
        input=b"10\nbet 10\nh\n",
        capture_output=True,
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8", "LOGNAME": "ann"},
        check=True,
    )
    assert done.stdout.decode().splitlines()[-3:] == [
        "Dealer ?? 8♣ | ann 10♠ 3♥ (bet 10) | ann (13): [hit] [stand]",
        "ann draws 7♦ | ann (20): [hit] [stand]",
        "Your seat, cards and play money are kept for next time.",
    ]
    assert not re.search(rb"\| +(rich|prompt_toolkit)\n", done.stderr)
