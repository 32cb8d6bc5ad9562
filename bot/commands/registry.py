"""The list of all commands, and the reading and completing of a typed line."""

import functools

from bot.api.language import Language
from bot.api.requests import Invocation
from bot.casino.state.table import Table
from bot.commands import cards, leaderboards, parsing, private_hands, puzzle, seasons, tournaments
from bot.commands.call import Resources
from bot.commands.declaring import Declared, Unfinished
from bot.commands.managing import (
    admin_records,
    admin_table,
    grants,
    moderation,
    owner,
    settings,
    setup,
)
from bot.commands.members import help_text, language, money, personal, stats
from bot.commands.playing import betting, coaching, fairness, moves, overview, seat
from bot.commands.puzzle import boards as puzzle_boards
from bot.commands.seasons import admin as season_admin
from bot.commands.shop import buying, stocking
from bot.commands.tournaments import entering, opening

MOST_SUGGESTIONS = 25

DECLARED: dict[str, Declared] = {}
"""Every command by its name, in the order in which help and slash commands list them."""

CARDS = cards.Cards(DECLARED)


@functools.lru_cache(maxsize=64)
def _spellings(languages: tuple[Language, ...]) -> parsing.Spellings:
    return parsing.Spellings(DECLARED.values(), languages)


@functools.lru_cache(maxsize=256)  # Buttons send the same few lines again and again.
def parse(text: str, *languages: Language, currency: str = "cash") -> Invocation | None:
    """Read a command without its prefix. None if it is not one.

    >>> parse("B 10 @3")
    Invocation(command='bet', args={'amount': '10'}, table=3, seen=None)
    """
    return parsing.read(text, _spellings(languages), currency)


_BOARDS = {
    "season": seasons.SCORES,
    "challenge": leaderboards.CHALLENGE,
    "cash": leaderboards.CASH,
    "skill": seasons.SKILL,
    "league": tournaments.LEAGUE,
    "puzzle": puzzle_boards.TODAY,
    "puzzles": puzzle_boards.SEASON,
}
_GROUPS = (
    seat.GROUP,
    betting.GROUP,
    private_hands.GROUP,
    moves.GROUP,
    money.GROUP,
    buying.GROUP,
    leaderboards.group(_BOARDS, default=seasons.deciding_board),
    seasons.GROUP,
    entering.GROUP,
    overview.GROUP,
    help_text.group(DECLARED),
    personal.GROUP,
    language.GROUP,
    coaching.GROUP,
    puzzle.group(parse),
    stats.GROUP,
    fairness.GROUP,
    owner.GROUP,
    setup.GROUP,
    admin_table.GROUP,
    opening.GROUP,
    moderation.GROUP,
    season_admin.STRIKES_GROUP,
    settings.GROUP,
    season_admin.SCORES_GROUP,
    grants.GROUP,
    stocking.GROUP,
    admin_records.GROUP,
    CARDS.group,
)
DECLARED.update(each for group in _GROUPS for each in group.declared.items())
COMMANDS = tuple(each.command for each in DECLARED.values())


def suggest(resources: Resources, table: Table | None, typed: Invocation, arg: str) -> list[str]:
    """The completions of an argument that hold what was typed, first those that start with it."""
    declared = DECLARED.get(typed.command)
    complete = declared.completions.get(arg) if declared else None
    offered = complete(Unfinished(resources, table, typed.args)) if complete else ()
    start = typed.args.get(arg, "").lower()
    found = [word for word in offered if start in word.lower()]
    return sorted(found, key=lambda word: not word.lower().startswith(start))[:MOST_SUGGESTIONS]
