"""Leaderboards as rows, for `top`, `season` and the end of a season."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from bot.api.phrase import Phrase
from bot.api.replies import Leaderboard, Row
from bot.casino.seasons import ranked_runs
from bot.casino.state.casino import Casino
from bot.casino.stored.history import PastSeason
from bot.casino.stored.players import Player
from bot.commands.call import Call
from bot.persistence import boards
from bot.persistence.boards import Place
from bot.persistence.database import Database
from bot.render import figures, words

PAGE = 10
_TURNING_SECONDS = 600
"""A month's end waits for the rounds under way, so it is seldom on the stroke of midnight."""

Show = Callable[[int], Phrase]


def as_score(score: int) -> Phrase:
    return words.boards.SCORE(score=score)


def as_amount(amount: int) -> Phrase:
    return words.money.AMOUNT(amount=amount)


def as_rounds(rounds: int) -> Phrase:
    return words.general.ROUNDS(count=rounds)


def as_points(points: int) -> Phrase:
    return words.tournaments.POINTS(count=points)


def as_bets(hundredths: int) -> Phrase:
    return words.boards.BETS_LOST(bets=hundredths / 100)


class Chosen(NamedTuple):
    """A board, and how it is shown."""

    board: boards.Board
    title: Phrase
    show: Show = as_score


def final_standings(casino: Casino, past: PastSeason) -> Chosen:
    """The board that named a finished season's champion."""
    board, title = (
        boards.champions_board(casino.id, past),
        words.boards.SEASON(season=past.season.number),
    )
    return Chosen(board, title, as_points if past.by_league else as_score)


def last_day(casino: Casino, past: PastSeason) -> datetime:
    """A season that ended as the month turned had its last day in the month before."""
    return casino.local_time(max(past.season.started, past.ended - _TURNING_SECONDS))


class Page(NamedTuple):
    board: Leaderboard
    number: int
    more: bool
    notes: tuple[Phrase, ...]
    """The asker's place, if it is on another page."""


def row(
    place: Place, show: Show = as_score, *, asker: Player | None = None, seated: bool = False
) -> Row:
    marks = (words.general.GUEST(),) * place.guest + (words.boards.SEATED(),) * seated
    own = asker is not None and asker.id == place.player
    return Row(place.rank, figures.name(place.name), show(place.value), marks, own)


async def page(
    db: Database,
    chosen: Chosen,
    asker: Player | None,
    number: int = 1,
    is_seated: Callable[[int], object] = lambda player: False,
) -> Page:
    """Past the end, the last page."""
    places = await boards.leaders(db, chosen.board, PAGE * number + 1)
    number = min(number, max(0, len(places) - 1) // PAGE + 1)
    rows = tuple(
        row(place, chosen.show, asker=asker, seated=bool(is_seated(place.player)))
        for place in places[PAGE * (number - 1) : PAGE * number]
    )
    notes = []
    elsewhere = asker and not any(each.own for each in rows)
    if asker and elsewhere and (found := await boards.place_of(db, chosen.board, asker.id)):
        notes.append(words.boards.OWN_PLACE(rank=found[0], value=chosen.show(found[1])))
    return Page(Leaderboard(rows), number, len(places) > PAGE * number, tuple(notes))


async def prospects(call: Call, board: boards.Board) -> Phrase | None:
    """On a board of this season: the sender's gap to the next place, and their rounds left."""
    if call.player and call.casino.bans.is_struck(call.player):
        return words.seasons.STRUCK()
    left = ranked_runs.progress(call.casino, call.casino.as_enrolled(call.player, call.who))
    gap = await boards.gap(call.resources.db, board, call.player.id) if call.player else None
    terms = [words.seasons.GAP(gap=gap), *left] if gap else left
    return words.general.WORDS(words=terms) if terms else None


async def final_place(db: Database, casino: Casino, season: int, player: int) -> Phrase | None:
    """None after a season that the league decided, where a place by score would mislead."""
    for past in await boards.past_seasons(db, casino.id, season=season):
        if past.by_league:
            return None
        if found := await boards.place_of(db, boards.past_board(casino.id, past), player):
            rank, score = found
            return words.seasons.FINAL_PLACE(season=past.season.number, rank=rank, score=score)
    return None
