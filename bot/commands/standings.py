"""Leaderboards in words, for `top`, `season` and the end of a season."""

from collections.abc import Callable

from bot.api.phrase import Phrase
from bot.casino.casino import Casino
from bot.casino.players import Player
from bot.persistence import boards
from bot.persistence.boards import Board, Place
from bot.persistence.database import Database
from bot.render import figures
from bot.render.words import money as say
from bot.render.words import seasons as say_seasons

Show = Callable[[int], Phrase | str]


def as_score(score: int) -> Phrase:
    return say.SCORE(score=score)


def row(place: Place, show: Show = as_score, *, seated: bool = False) -> Phrase:
    marks = [say.GUEST_MARK] * place.guest + [say.SEATED_MARK] * seated
    return say.ROW(
        rank=place.rank,
        who=place.name or figures.NAMELESS,
        value=show(place.value),
        marks=say.MARKS(marks=marks) if marks else None,
    )


async def top_ten(
    db: Database,
    board: Board,
    title: Phrase,
    asker: Player | None,
    show: Show = as_score,
    is_seated: Callable[[int], object] = lambda player: False,
) -> Phrase:
    """The first ten, and the asker's place if it is lower."""
    places = await boards.leaders(db, board, 10)
    own = None
    if asker and all(place.player != asker.id for place in places):
        found = await boards.place_of(db, board, asker.id)
        own = say.OWN_PLACE(rank=figures.ordinal(found[0]), value=show(found[1])) if found else None
    rows = [row(place, show, seated=bool(is_seated(place.player))) for place in places]
    return (say.BOARD if rows else say.EMPTY_BOARD)(title=title, rows=rows, own=own)


async def winners(db: Database, casino: Casino, season: int) -> Phrase:
    [past] = await boards.past_seasons(db, casino.id, season=season)
    places = await boards.leaders(db, boards.past_board(casino.id, past), 10)
    rows = [row(place) for place in places if place.rank <= 3]
    template = say_seasons.WINNERS if rows else say_seasons.NO_WINNERS
    return template(season=past.season.number, rows=rows)


async def final_place(db: Database, casino: Casino, season: int, player: int) -> Phrase | None:
    for past in await boards.past_seasons(db, casino.id, season=season):
        if found := await boards.place_of(db, boards.past_board(casino.id, past), player):
            rank = figures.ordinal(found[0])
            return say_seasons.FINAL_PLACE(season=past.season.number, rank=rank, score=found[1])
    return None
