"""The `top` command. A board is one function here, and a name and a line in `words/boards.py`."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.replies import Leaderboard, Menu, Offer, Option, Pages, Part, Reply, Sheet
from bot.casino.modes.registry import has_cash, has_challenge
from bot.casino.refusal import Refusal
from bot.casino.seasons import season_end
from bot.casino.state.casino import Casino
from bot.commands.call import Call, whole_number
from bot.commands.declaring import (
    CommandGroup,
    always,
)
from bot.commands.members.money import require_cash
from bot.commands.records import standings
from bot.commands.records.standings import Chosen
from bot.persistence import boards, skill
from bot.render import sheets, words

GROUP = CommandGroup("money")
MOST_PAGES = 100
_LIVE_LEADERS = 3


async def _season(call: Call, *, live: bool = False) -> Chosen:
    casino, season = call.casino, call.casino.season
    board = boards.season_board(casino.id, season.id, casino.ranking, live=live)
    return Chosen(board, words.boards.SEASON(season=season.number))


async def _live(call: Call) -> Chosen:
    return await _season(call, live=True)


async def _challenge(call: Call) -> Chosen:
    board = boards.challenge_board(call.casino.id, call.casino.ranking)
    return Chosen(board, words.boards.NAMES["challenge"](), standings.as_rounds)


async def _cash(call: Call) -> Chosen:
    require_cash(call.casino)
    board = boards.cash_board(call.casino.id, call.casino.ranking)
    return Chosen(board, words.boards.NAMES["cash"](), standings.as_amount)


async def _skill(call: Call) -> Chosen:
    """Where the season has one rank a person, so has this board."""
    casino, resources = call.casino, call.resources
    eligible = (
        boards.everyone(casino.id, casino.season.id, casino.ranking)
        if casino.ranking.is_open
        else _begun(casino)
    )
    board = await skill.board(resources.db, eligible, casino.season.id, resources.coach.strategy)
    return Chosen(board, words.boards.NAMES["skill"](), standings.as_bets)


async def _league(call: Call) -> Chosen:
    board = boards.league_board(call.casino.id, call.casino.season.id)
    return Chosen(board, words.boards.NAMES["league"](), standings.as_points)


def _begun(casino: Casino) -> boards.Board:
    """The live board, with those too who have yet to play the rounds that a rank needs."""
    ranking = replace(casino.ranking, min_rounds=1)
    return boards.season_board(casino.id, casino.season.id, ranking, live=True)


BOARDS: dict[str, Callable[[Call], Awaitable[Chosen]]] = {
    "season": _season,
    "live": _live,
    "challenge": _challenge,
    "cash": _cash,
    "skill": _skill,
    "league": _league,
}
_IN_USE: dict[str, Callable[[Casino], bool]] = {
    "challenge": has_challenge,
    "cash": has_cash,
    "league": lambda casino: casino.tournaments > 0,
}
"""For a board that not every casino has a use for, whether the menu lists it."""


@GROUP.command(
    "top",
    "The leaderboards, and your place on them",
    Arg("board", "Which board", choices=tuple(BOARDS)),
    Arg("page", "A later page of ten, or me for the page that you are on"),
    aliases="t lb",
    heard=always,
    tells_rank=True,
    synonyms=(
        "leaderboard",
        "leaderboards",
        "ranking",
        "rankings",
        "scores",
        "top 10",
        "top ten",
        "rank=me",
        "my rank=me",
    ),
)
async def top(call: Call) -> Reply:
    casino, player = call.casino, call.player
    name = call.args.get("board", "league" if season_end.goes_by_league(casino) else "season")
    chosen = await BOARDS[name](call)
    asked = await _page_asked(call, chosen.board)
    page = await standings.page(call.resources.db, chosen, player, asked, casino.seated_at)
    parts: list[Part] = [page.board] if page.board.rows else []
    notes = list(page.notes)
    if name in ("season", "live") and (left := await standings.prospects(call, chosen.board)):
        notes.append(left)
    if name == "season":
        parts += await _playing_now(call) if page.number == 1 else []
        if player and casino.seated_at(player.id):
            notes.append(words.boards.OWN_LIVE(score=casino.standing(player).score))
    sheet = Sheet(
        chosen.title,
        tuple(parts or [words.boards.EMPTY()]),
        subtitle=words.boards.ABOUT[name](),
        notes=tuple(notes),
        menus=(_menu(casino, name),),
        pages=Pages(f"top {name}", page.number, page.more and page.number < MOST_PAGES),
        share=f"top {name} {page.number}",
    )
    return sheets.reply(sheet)


async def _page_asked(call: Call, board: boards.Board) -> int:
    asked = call.args.get("page", "1").lower()
    if asked == "me":
        ahead = call.player and await boards.rows_above(call.resources.db, board, call.player.id)
        page = (ahead or 0) // standings.PAGE + 1
        return page if page <= MOST_PAGES else 1
    number = whole_number(asked)
    if not number or number > MOST_PAGES:
        raise Refusal(words.general.USAGE(usage=GROUP.declared["top"].command.syntax()))
    return number


async def _playing_now(call: Call) -> list[Part]:
    """The best of those at the tables, whom the season's board lists only once they cash out."""
    casino = call.casino
    tables = [table for table in casino.tables.values() if table.mode.seasonal]
    seated = {seat.player for table in tables for seat in table.seats.values()}
    if not seated:
        return []
    board = boards.among(_begun(casino), seated)
    places = await boards.leaders(call.resources.db, board, _LIVE_LEADERS)
    if not places:
        return [words.boards.FIRST_ROUND(count=len(seated))]
    rows = [standings.row(place, asker=call.player) for place in places]
    return [Leaderboard(tuple(rows), words.boards.PLAYING_NOW(), medals=False)]


def _menu(casino: Casino, shown: str) -> Menu:
    options = [
        Option(
            Offer(words.boards.NAMES[name](), f"top {name}"),
            words.boards.ABOUT[name](),
            name == shown,
        )
        for name in BOARDS
        if name == shown or name not in _IN_USE or _IN_USE[name](casino)
    ]
    return Menu(words.boards.OTHER_BOARDS(), tuple(options))
