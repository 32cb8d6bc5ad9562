"""Turning a board from the store into rows and pages, for commands and announcements."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.api.phrase import Phrase
from bot.api.replies import Leaderboard, Part, Row
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player
from bot.commands.call import Call
from bot.persistence.queries import boards
from bot.persistence.queries.boards import Ranked
from bot.persistence.store import Store
from bot.render import figures, words

PAGE = 10

Show = Callable[[int], Phrase]


def as_score(score: int) -> Phrase:
    return words.boards.SCORE(score=score)


def as_amount(amount: int) -> Phrase:
    return words.money.AMOUNT(amount=amount)


def as_rounds(rounds: int) -> Phrase:
    return words.general.ROUNDS(count=rounds)


def as_bets(hundredths: int) -> Phrase:
    return words.boards.BETS_LOST(bets=hundredths / 100)


class Chosen(NamedTuple):
    """A board, and how it is shown."""

    board: boards.Board
    title: Phrase
    show: Show = as_score


class Footer(NamedTuple):
    """What `top` shows below one page of a board."""

    parts: list[Part]
    notes: list[Phrase]


class Listing(NamedTuple):
    """One of the boards that `top` offers."""

    choose: Callable[[Call], Awaitable[Chosen]]
    in_use: Callable[[Casino], bool] = lambda casino: True
    """Says whether the menu lists the board in this casino."""
    footer: Callable[[Call, boards.Board, int], Awaitable[Footer]] | None = None
    """Makes what goes below a page, given the board and the page's number."""


class Page(NamedTuple):
    board: Leaderboard
    number: int
    more: bool
    notes: tuple[Phrase, ...]
    """Tells the asker their rank, if they are on another page."""


def row(
    ranked: Ranked, show: Show = as_score, *, asker: Player | None = None, seated: bool = False
) -> Row:
    marks = (words.general.GUEST(),) * ranked.guest + (words.boards.SEATED(),) * seated
    own = asker is not None and asker.id == ranked.player
    return Row(ranked.rank, figures.name(ranked.name), show(ranked.value), marks, own)


async def page(
    store: Store,
    chosen: Chosen,
    asker: Player | None,
    number: int = 1,
    is_seated: Callable[[int], object] = lambda player: False,
) -> Page:
    """Read one page of a board. A number past the end gives the last page."""
    listed = await store.boards.top(chosen.board, PAGE * number + 1)
    number = min(number, max(0, len(listed) - 1) // PAGE + 1)
    rows = tuple(
        row(each, chosen.show, asker=asker, seated=bool(is_seated(each.player)))
        for each in listed[PAGE * (number - 1) : PAGE * number]
    )
    notes = []
    elsewhere = asker and not any(each.own for each in rows)
    if asker and elsewhere and (found := await store.boards.rank_of(chosen.board, asker.id)):
        notes.append(words.boards.OWN_PLACE(rank=found[0], value=chosen.show(found[1])))
    return Page(Leaderboard(rows), number, len(listed) > PAGE * number, tuple(notes))
