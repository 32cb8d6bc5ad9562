"""A reminder of what to type, for a player who is awaited and has typed something else."""

import string

from cachetools import LRUCache

from bot.api.language import Language
from bot.api.phrase import Phrase
from bot.casino.play import betting
from bot.casino.state.directory import Directory
from bot.commands import registry
from bot.commands.language_chooser import LanguageChooser
from bot.commands.parsing import is_amount
from bot.engine.keyboard import bare
from bot.limits import MAX_TRACKED
from bot.render import words
from bot.settings.values import nearest

_LONGEST_ANSWER = 40
_BETS = [name for name, declared in registry.DECLARED.items() if declared.answers == "bet"]


class Nudges:
    def __init__(self, directory: Directory, chooser: LanguageChooser) -> None:
        self._directory, self._chooser = directory, chooser
        self._given: LRUCache[tuple[int, int, int], bool] = LRUCache(MAX_TRACKED)
        """The table, prompt and player of each reminder, so that none is given twice."""

    def after(self, identity: str, channel: str, text: str, prefixed: bool) -> Phrase | None:
        table = self._directory.table_at(channel)
        if table is None or table.runtime.frozen:
            return None
        player = table.casino.players.with_identity(identity)
        visitor = table.visitors.get(player.id) if player else None
        if visitor is None:
            return None
        text = bare(text[:_LONGEST_ANSWER]).lstrip(string.punctuation)
        language = self._chooser.at_table(table.id)
        ask, window = visitor.ask, table.window
        if ask and (prefixed or _is_move(text, language)):
            assert table.round
            moves = table.round.legal(ask.seat, table.shown_chips(visitor.player))
            prompt, nudge = ask.id, words.play.YOUR_MOVES(moves=moves)
        elif window and _is_like_bet(text, prefixed, language) and visitor in table.yet_to_bet():
            prompt, nudge = window.id, betting.limits(table.rules).text
        else:
            return None
        key = table.id, prompt, visitor.player
        if prompt > table.shown_serial or key in self._given:
            return None
        self._given[key] = True
        return nudge


def _is_move(text: str, language: Language) -> bool:
    typed = registry.parse(text, language)
    return typed is not None and registry.DECLARED[typed.command].answers == "move"


def _is_like_bet(text: str, prefixed: bool, language: Language) -> bool:
    if typed := registry.parse(text, language):
        amount = " ".join(typed.args.values())
        return typed.command in _BETS and (not amount or is_amount(amount))
    word, _, rest = text.partition(" ")
    return is_amount(language.ungrouped(text)) or (
        prefixed and (is_amount(rest) or bool(nearest(word, _BETS)))
    )
