"""All commands, and the reading of a typed line."""

import functools

from bot.api.language import Language
from bot.api.requests import Invocation
from bot.commands.managing import admin_casino, admin_table, banning, moderation, owner
from bot.commands.members import help_text, language, money, personal
from bot.commands.playing import betting, coaching, fairness, overview, play, seat, tournaments
from bot.commands.reading import parsing
from bot.commands.reading.spellings import Spellings
from bot.commands.records import looking_back, season, top

_GROUPS = (
    seat.GROUP,
    betting.GROUP,
    play.GROUP,
    money.GROUP,
    top.GROUP,
    season.GROUP,
    tournaments.GROUP,
    overview.GROUP,
    help_text.GROUP,
    personal.GROUP,
    language.GROUP,
    coaching.GROUP,
    looking_back.GROUP,
    fairness.GROUP,
    owner.GROUP,
    admin_table.GROUP,
    tournaments.ADMIN_GROUP,
    moderation.GROUP,
    banning.GROUP,
    admin_casino.GROUP,
)
DECLARED = {each.command.name: each for group in _GROUPS for each in group.declared}
COMMANDS = tuple(each.command for each in DECLARED.values())
MODERATORS_MAY = frozenset(name for name, each in DECLARED.items() if each.moderators)


@functools.lru_cache(maxsize=64)
def _spellings(languages: tuple[Language, ...]) -> Spellings:
    return Spellings(COMMANDS, languages)


def parse(text: str, *languages: Language) -> Invocation | None:
    """Read a command without its prefix. None if it is not one.

    >>> parse("B 10 @3")
    Invocation(command='bet', args={'amount': '10'}, table=3, seen=None)
    """
    return parsing.read(text, _spellings(languages))
