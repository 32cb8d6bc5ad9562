"""The daily puzzle's two boards. They are for fun, so they give no medal and show no card."""

from datetime import date

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.replies import Leaderboard, Link, Row, Sheet
from bot.casino import days
from bot.casino.puzzle import attempts
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.coach.puzzles import LENGTH
from bot.commands import leaderboards
from bot.commands.call import Call
from bot.commands.leaderboards import Chosen, Listing
from bot.persistence.queries.boards import Board
from bot.persistence.queries.puzzles import PuzzleDay, PuzzleSeason
from bot.render import words

_SEASON_LEADERS = 3
"""How many of the season's leaders are shown below today's board."""


def day_board(casino: Casino, day: str) -> PuzzleDay:
    return PuzzleDay(casino.id, casino.ranking.guests, _banned(casino), date.fromisoformat(day))


def _banned(casino: Casino) -> tuple[int, ...]:
    return tuple(ban.player for ban in casino.bans.in_force() if ban.player)


def _has_puzzle(casino: Casino) -> bool:
    return casino.settings.puzzle


def _require_puzzle(casino: Casino) -> None:
    if not _has_puzzle(casino):
        raise Refusal(words.puzzle.SWITCHED_OFF())


def _out_of_all(right: int) -> Phrase:
    return words.puzzle_results.OUT_OF(right=right, of=LENGTH)


async def _today(call: Call) -> Chosen:
    _require_puzzle(call.casino)
    board = day_board(call.casino, days.today(call.casino))
    return Chosen(board, words.boards.NAMES["puzzle"](), _out_of_all)


async def _season(call: Call) -> Chosen:
    casino = call.casino
    _require_puzzle(casino)
    board = PuzzleSeason(casino.id, casino.ranking.guests, _banned(casino), casino.season.id)
    title = words.boards.NAMES["puzzles"]()
    return Chosen(board, title, lambda right: words.puzzle_results.RIGHT(count=right))


async def _with_season(call: Call, board: Board, sheet: Sheet) -> Sheet:
    """Add the season's leaders, and the sender's own row if it is further down."""
    season, store = await _season(call), call.store
    leaders = await store.boards.top(season.board, _SEASON_LEADERS)
    rows = [leaderboards.row(each, season.show, asker=call.player_id) for each in leaders]
    further_down = call.player and not any(each.own for each in rows)
    if further_down and (found := await store.boards.rank_of(season.board, call.player_id)):
        rows.append(Row(found[0], call.who.name, season.show(found[1]), own=True))
    if rows:
        aside = Leaderboard(tuple(rows), words.puzzle_results.THIS_SEASON(), medals=False)
        sheet = replace(sheet, parts=(*sheet.parts, aside))
    return await _with_way_in(call, board, sheet)


async def _with_way_in(call: Call, board: Board, sheet: Sheet) -> Sheet:
    if not attempts.is_waiting(call.casino, call.player):
        return sheet
    notes = *sheet.notes, words.puzzle.WAITS()
    return replace(sheet, notes=notes, links=(Link(words.puzzle_results.TODAYS),))


TODAY = Listing(_today, _has_puzzle, _with_season)
SEASON = Listing(_season, _has_puzzle, _with_way_in)
