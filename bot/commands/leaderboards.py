"""Leaderboards and `top`. A board needs an entry in `registry.py` and in `words/boards.py`."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Leaderboard, Menu, Offer, Option, Pages, Reply, Row, Sheet
from bot.casino.modes.registry import has_cash, has_challenge, require_cash
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.commands.call import Call, whole_number
from bot.commands.declaring import CommandGroup, always
from bot.persistence.queries import boards
from bot.persistence.queries.boards import Ranked
from bot.render import figures, sheets, words

PAGE = 10
MOST_PAGES = 100

Show = Callable[[int], Phrase]


def as_score(score: int) -> Phrase:
    return words.boards.SCORE(score=score)


class Chosen(NamedTuple):
    """A board, and how it is shown."""

    board: boards.Board
    title: Phrase
    show: Show = as_score


class Listing(NamedTuple):
    """One of the boards that `top` offers."""

    choose: Callable[[Call], Awaitable[Chosen]]
    in_use: Callable[[Casino], bool] = lambda casino: True
    """Says whether the menu lists the board in this casino."""
    extend: Callable[[Call, boards.Board, Sheet], Awaitable[Sheet]] | None = None
    """Adds what goes below a page of the board."""
    also: str = ""
    """Another word for the board."""


def row(ranked: Ranked, show: Show = as_score, *, asker: int = 0, seated: bool = False) -> Row:
    marks = (words.general.GUEST(),) * ranked.guest + (words.boards.SEATED(),) * seated
    name, value = figures.name(ranked.name, ranked.title), show(ranked.value)
    return Row(ranked.rank, name, value, marks, own=asker == ranked.player)


async def page(call: Call, chosen: Chosen, number: int = 1, command: str = "") -> Sheet:
    """Lay out a page of a board, with the sender's rank if they are on another page.

    With the `command` that turns its pages, it also marks the players who are seated now.
    """
    listed = await call.store.boards.top(chosen.board, PAGE * number + 1)
    number = min(number, max(0, len(listed) - 1) // PAGE + 1)  # past the end is the last page
    rows, notes = [], []
    for each in listed[PAGE * (number - 1) : PAGE * number]:
        seated = bool(command and call.casino.seated_at(each.player))
        rows.append(row(each, chosen.show, asker=call.player_id, seated=seated))
    elsewhere = call.player and not any(each.own for each in rows)
    if elsewhere and (found := await call.store.boards.rank_of(chosen.board, call.player_id)):
        notes.append(words.boards.OWN_PLACE(rank=found[0], value=chosen.show(found[1])))
    parts = (Leaderboard(tuple(rows), medals=chosen.board.has_winners),) if rows else ()
    pages = Pages(command, number, len(listed) > PAGE * number and number < MOST_PAGES)
    return Sheet(chosen.title, parts, notes=tuple(notes), pages=pages if command else None)


async def _challenge(call: Call) -> Chosen:
    board = boards.ChallengeBoard(call.casino.id, call.casino.ranking)
    return Chosen(board, words.boards.NAMES["challenge"](), lambda n: words.general.ROUNDS(count=n))


async def _cash(call: Call) -> Chosen:
    require_cash(call.casino)
    board = boards.CashBoard(call.casino.id, call.casino.ranking)
    unit = call.casino.cash_unit
    title = figures.unit_name(unit) if unit.currency else words.boards.NAMES["cash"]()
    return Chosen(board, title, lambda n: words.units.PLAIN(amount=n))


CHALLENGE = Listing(_challenge, has_challenge)
CASH = Listing(_cash, has_cash)


def group(listings: Mapping[str, Listing], default: Callable[[Casino], str]) -> CommandGroup:
    """Declare `top` for these boards. `default` names the one to show if none is asked for."""
    made = CommandGroup("money", heard=always, tells_rank=True)

    names = {name: name for name in listings}
    names |= {each.also: name for name, each in listings.items() if each.also}

    @made.command(
        "top",
        "The leaderboards, and your place on them",
        Arg("board", "Which board", choices=tuple(names)),
        Arg("page", "A later page of ten, or me for the page that you are on"),
        aliases="t lb",
        synonyms="leaderboard, leaderboards, ranking, rankings, scores, top 10, top ten, "
        "rank=me, my rank=me",
    )
    async def top(call: Call) -> Reply:
        name = names[call.args.get("board", default(call.casino))]
        chosen = await listings[name].choose(call)
        if not (number := await _page_asked(call, chosen.board)):
            raise Refusal(words.general.USAGE(usage=made.declared["top"].command.syntax()))
        sheet = await page(call, chosen, number, f"top {name}")
        assert sheet.pages
        parts, menus = sheet.parts or (words.boards.EMPTY(),), (_menu(call.casino, listings, name),)
        about, share = words.boards.ABOUT[name](), f"top {name} {sheet.pages.number}"
        sheet = replace(sheet, parts=parts, subtitle=about, menus=menus, share=share)
        extend = listings[name].extend
        return sheets.reply(await extend(call, chosen.board, sheet) if extend else sheet)

    return made


async def _page_asked(call: Call, board: boards.Board) -> int | None:
    asked = call.args.get("page", "1").lower()
    if asked == "me":
        ahead = call.player and await call.store.boards.rows_above(board, call.player.id)
        number = (ahead or 0) // PAGE + 1
        return number if number <= MOST_PAGES else 1
    number = whole_number(asked) or 0
    return number if number <= MOST_PAGES else None


def _menu(casino: Casino, listings: Mapping[str, Listing], shown: str) -> Menu:
    options = []
    for name, listing in listings.items():
        if name == shown or listing.in_use(casino):
            offer = Offer(words.boards.NAMES[name](), f"top {name}")
            options.append(Option(offer, words.boards.ABOUT[name](), chosen=name == shown))
    return Menu(words.boards.OTHER_BOARDS(), tuple(options))
