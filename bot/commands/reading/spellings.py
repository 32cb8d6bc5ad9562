"""Which command the first words of a line stand for."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from bot.api.commands import Command
from bot.api.language import Language
from bot.api.phrase import Style
from bot.engine.keyboard import END_PUNCTUATION, bare, plain
from bot.render.words.personal import TYPED

SYNONYMS = {
    "hit": ("hit me", "twist"),
    "stand": ("stand pat",),
    "double": ("double down", "dbl"),
    "insurance=yes": ("even money", "take insurance"),
    "insurance=no": ("no insurance", "decline insurance"),
    "bet": ("wager",),
    "bet=all": ("all in",),
    "deal": ("start",),
    "join": ("sit", "sit down"),
    "leave": ("cash out",),
    "sitout": ("sit out",),
    "balance": ("cash", "money", "wallet", "credits", "coins", "score"),
    "top": ("leaderboard", "leaderboards", "ranking", "rankings", "scores", "top 10", "top ten"),
    "top=me": ("rank", "my rank"),
    "enter": ("join tournament", "tournament join", "tournament enter"),
    "tournament=withdraw": ("leave tournament", "quit tournament", "tournament leave"),
    "who": ("players",),
    "stats": ("statistics", "profile"),
    "help": ("commands",),
}
"""Words that people bring from casinos and other bots. Unlike aliases, help does not list them."""

_WORD = re.compile(r"\s*(\S+)\s*")
_WITH_NUMBER = re.compile(r"([^\W\d]+)[:=]?(\$?\d[\d.,]*[k%$]?)")


class Meaning(NamedTuple):
    command: Command
    fixed: str = ""
    """The arguments that the word itself gives, as `decline` gives `no`."""


def own_words(language: Language) -> dict[str, list[str]]:
    """For `bet` and each move, what else may be typed for it in a language."""
    found = {}
    for meant, template in TYPED.items():
        listed = plain(template().render(Style().speaking(language)))
        words = (" ".join(bare(each).casefold().split()) for each in listed.split(","))
        if others := [word for word in words if word not in ("", meant)]:
            found[meant] = others
    return found


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Spellings:
    """An English word keeps its meaning, whatever it means in one of `languages`."""

    def __init__(self, commands: Iterable[Command], languages: Iterable[Language] = ()) -> None:
        named = {command.name: command for command in commands}
        self._meanings: dict[str, Meaning] = {}
        for meant, synonyms in SYNONYMS.items():
            name, _, fixed = meant.partition("=")
            for synonym in synonyms:
                for gap in (" ", "", "-", "_"):
                    self._meanings[synonym.replace(" ", gap)] = Meaning(named[name], fixed)
        for command in named.values():
            for alias in (command.name, *command.aliases):
                word, _, fixed = alias.partition("=")
                self._meanings[word] = Meaning(command, fixed)
        for language in languages:
            for meant, words in own_words(language).items():
                for word in (*words, *map(_without_accents, words)):
                    self._meanings.setdefault(word, self._meanings[meant])
        self._most_words = max(len(words.split()) for words in self._meanings)
        for family in {name.split()[0] for name in named if " " in name} - self._meanings.keys():
            self._meanings[family] = Meaning(named["help"], family)

    def find(self, line: str) -> tuple[Meaning, str] | None:
        """What the most words at the start of a line mean, and the rest of the line as typed."""
        found, words, at = None, list[str](), 0
        while len(words) < self._most_words and (word := _WORD.match(line, at)):
            words.append(bare(word[1]).casefold())
            at = word.end()
            if meaning := self._meanings.get(" ".join(words)):
                found = meaning, line[at:]
        return found or self._run_together(line)

    def _run_together(self, line: str) -> tuple[Meaning, str] | None:
        """`bet10` and `j4`. Not for every command: `e4` and `d20` are other games' words."""
        word, _, rest = plain(line).strip().casefold().partition(" ")
        parts = _WITH_NUMBER.fullmatch(word.rstrip(END_PUNCTUATION))
        if parts and (meaning := self._meanings.get(parts[1])):
            name = meaning.command.name
            if name in ("bet", "solo") or (name == "join" and len(parts[2]) == 1):
                return meaning, f"{parts[2]} {rest}"
        return None
