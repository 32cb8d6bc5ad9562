"""Telling entrants who are out where they finished.

A place is told once, and only when nothing can change it (`Contest.settled`), so it is always the
one in the result. Someone who goes out before then is told that it will follow.
"""

from collections.abc import Collection

from bot.api.phrase import Phrase
from bot.api.views.table import Person
from bot.api.views.updates import Reason, Weight
from bot.casino import notices
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.notices import Placed
from bot.casino.stored.tournament import Tournament
from bot.engine.contest import Contest, Exit, Finish, Stage
from bot.render import tournament as render
from bot.render import words

MOST_MESSAGES = 10
"""If more go out at once, none gets a private message, as so many would hold up the table."""


def person(casino: Casino, tournament: Tournament, player: int) -> Person:
    entry, name = tournament.entries[player], casino.players[player].name
    return Person(entry.identity, name, name, entry.channel, player)


def tell(
    casino: Casino,
    table: Table,
    tournament: Tournament,
    contest: Contest,
    just_out: Collection[int],
) -> None:
    """Tell what has become certain. `just_out` may also name some who are still in."""
    entries, over = tournament.entries, contest.stage is Stage.OVER
    untold = [p for p, each in contest.field.items() if (each.exit or over) and not entries[p].told]
    if not untold:
        return
    settled = {each.player: each for each in contest.settled()}
    named = [each.player for each in contest.finishes()[: render.NAMED]] if over else []
    played = [p for p in untold if contest.field[p].acted and (p in settled or p in just_out)]
    few = sum(entries[player].takes_private for player in played) <= MOST_MESSAGES
    meanwhile = words.tournaments.MEANWHILE() if casino.settings.solo and not over else None
    if not few:
        ask = words.general.WORDS(words=[words.tournaments.ASK_FOR_PLACE(), meanwhile])
        table.note(ask, Weight.NOTICE)
    for player in untold:
        entry, each, finish = entries[player], contest.field[player], settled.get(player)
        if finish and not tournament.for_points:
            finish = finish._replace(points=0)
        # Where the platform sends no private message, an aside shows in their own view, if at all.
        by_message = entry.takes_private and few and player in played and player not in named
        if by_message or (player in just_out and not entry.takes_private):
            text = _news(finish, each.acted, meanwhile if player in just_out else None)
            table.aside_to(person(casino, tournament, player), text, Reason.OUT)
        if finish or not each.acted:
            entry.told = True
            table.touch()
            has_read = by_message and each.exit not in (Exit.SILENT, Exit.WITHDRAWN)
            if not (has_read or player in named):
                rank, points = (finish.rank, finish.points) if finish else (0, 0)
                notice = Placed(table.id, tournament.starts_at, rank, points)
                notices.leave(casino, casino.players[player], notice)


def take_back(casino: Casino, table: Table, tournament: Tournament) -> None:
    """Drop the places that still wait to be told, as the tournament will have no result."""
    this = table.id, tournament.starts_at
    for player in (casino.players[p] for p, entry in tournament.entries.items() if entry.told):
        waiting = notices.take(casino, player)
        kept = [
            n for n in waiting if not (isinstance(n, Placed) and (n.table, n.starts_at) == this)
        ]
        notices.leave(casino, player, *kept)


def _news(finish: Finish | None, acted: bool, meanwhile: Phrase | None) -> Phrase:
    if finish:
        news = [render.placed(finish.rank, finish.points)]
    else:
        news = [words.tournaments.YOU_ARE_OUT(), *[words.tournaments.PLACE_FOLLOWS()] * acted]
    return words.general.WORDS(words=[*news, meanwhile])
