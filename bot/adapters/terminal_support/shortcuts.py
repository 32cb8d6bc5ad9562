"""The single keys that stand for commands."""

from typing import NamedTuple

from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.puzzle import Question
from bot.api.views.table import TableView
from bot.engine.moves import Move
from bot.render import figures, words

_MOVE_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "u",
    Move.REDEAL: "r",
    Move.INSURE: "y",
    Move.DECLINE: "n",
}


class Shortcut(NamedTuple):
    command: str
    label: Phrase


def puzzle_shortcuts(question: Question) -> dict[str, Shortcut]:
    """The keys that answer a question, and one that goes back to the table."""
    answers = question.answers.items()
    keys = {_MOVE_KEYS[move]: Shortcut(command, figures.move(move)) for move, command in answers}
    return keys | {"t": Shortcut("table", words.puzzle.TO_TABLE())}


def shortcuts(view: TableView, bet_command: str) -> dict[str, Shortcut]:
    """The keys that do something now, each with the command that it stands for."""
    keys = {}
    if view.prompts:
        prompt = view.prompts[0]
        for move in prompt.moves:
            keys[_MOVE_KEYS[move]] = Shortcut(str(move), figures.move(move))
        if prompt.credit and prompt.unaffordable:
            keys["c"] = Shortcut("chips", words.terminal.MORE_CHIPS())
        if view.rules.hints:
            keys["?"] = Shortcut("hint", words.terminal.HINT())
        return keys
    if view.seats:
        seat, last = view.seats[0], view.last
        last_bet = last.seats[0].box.bet if last and last.seats else 0
        if 0 < last_bet <= seat.chips:
            keys[" "] = Shortcut(bet_command, words.terminal.SAME_BET())
        elif last_bet and (low := view.rules.min_bet) <= seat.chips:
            smaller = words.terminal.SMALLER_BET(amount=low)
            keys[" "] = Shortcut(f"{bet_command} {decimal(low)}", smaller)
        if seat.daily and seat.daily.due:
            keys["d"] = Shortcut("daily", words.terminal.DAILY(money=figures.unit_name(view.unit)))
        if seat.may_borrow and seat.chips < max(last_bet, view.rules.min_bet):
            keys["c"] = Shortcut("chips", words.terminal.MORE_CHIPS())
    return keys | {"q": Shortcut("quit", words.terminal.QUIT())}
