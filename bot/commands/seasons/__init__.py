"""Seasons as members see them: the `season` command, and the season's boards in `top`."""

from datetime import datetime

from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Item, Items, Leaderboard, Menu, Offer, Option, Reply, Row, Sheet
from bot.casino import prizes
from bot.casino.refusal import Refusal
from bot.casino.seasons import ranked_runs, season_end
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.history import PastSeason, Ranking, Season
from bot.commands import hooks, leaderboards
from bot.commands.call import Call, whole_number
from bot.commands.declaring import CommandGroup, always
from bot.commands.leaderboards import Chosen, Listing, Show, as_score
from bot.commands.tournaments import as_points
from bot.persistence.queries import boards, seasons, tournaments
from bot.persistence.store import Store
from bot.render import figures, sheets, words

GROUP = CommandGroup("money", heard=always)

_LEADERS = 3
_TURNING_SECONDS = 600
"""How late a monthly season may end, as it waits past midnight for the rounds under way."""


@GROUP.command(
    "season",
    "The season's time left and your rank, or a past season",
    Arg("number", "A past season's number, or hall for the hall of fame", suggested=True),
    tells_rank=True,
    under="stats",
    completions={"number": lambda typed: ["hall"]},
)
async def season(call: Call) -> Reply:
    casino, store = call.casino, call.store
    asked = call.args.get("number", str(casino.season.number)).lower()
    number = whole_number(asked)
    past_seasons = await store.seasons.recent(casino.id)
    if asked in ("hall", "fame", "hall of fame"):
        sheet = await _hall_of_fame(call, past_seasons)
    elif number == casino.season.number:
        sheet = await _this_season(call)
    elif found := await store.seasons.with_number(casino.id, number or 0):
        sheet = await _past_season(call, found)
    else:
        raise Refusal(words.seasons.NO_SUCH_SEASON(season=casino.season.number))
    menus = (_menu(call, past_seasons),) if past_seasons else ()
    return sheets.reply(replace(sheet, menus=menus))


def _menu(call: Call, past_seasons: list[PastSeason]) -> Menu:
    numbers = [call.casino.season.number, *(past.season.number for past in past_seasons)]
    offers = [Offer(words.boards.SEASON(season=each), f"season {each}") for each in numbers]
    offers.insert(1, Offer(words.seasons.HALL(), "season hall"))
    return Menu(words.seasons.OTHER_SEASONS(), tuple(map(Option, offers)))


async def _past_season(call: Call, past: PastSeason) -> Sheet:
    sheet = await leaderboards.page(call, final_standings(call.casino, past))
    sheet = await _with_earlier_chips(call, sheet, past.season, past.ranking)
    since, until = call.casino.local_time(past.season.started), last_day(call.casino, past)
    dates, parts = (
        words.seasons.PAST(since=since, until=until),
        sheet.parts or (words.boards.EMPTY(),),
    )
    return replace(sheet, parts=parts, subtitle=dates, share=f"season {past.season.number}")


async def _this_season(call: Call) -> Sheet:
    casino, settings = call.casino, call.casino.settings
    if casino.ending:
        ends = words.seasons.ENDING()
    elif (end := season_end.scheduled_end(casino)) is None:
        ends = words.seasons.ENDS_BY_ADMIN()
    else:
        ends = words.seasons.ENDS_IN(
            left=figures.duration(end - casino.clock.now()), zone=settings.time_zone
        )
    board, _, show = title_race(casino)
    rows = await _leaders(call, board, show)
    if settings.season_winner == "league":
        own = [words.seasons.WON_BY_LEAGUE(), await _own_points(call, board)]
    else:
        own = [await _own_rank(call, board), await _prospects(call, board)]
    ends = words.general.WORDS(words=[ends, prizes.on_offer(casino, "season")])
    parts = (ends, Leaderboard(rows, words.seasons.LEADERS())) if rows else (ends,)
    since = words.seasons.CURRENT(since=casino.local_time(season_end.started(casino)))
    notes = (words.general.WORDS(words=own),) if any(own) else ()
    title = words.boards.SEASON(season=casino.season.number)
    return Sheet(title, parts, since, notes, share="season")


def title_race(casino: Casino) -> Chosen:
    """The board whose leader becomes the champion when the season ends."""
    title = words.seasons.STANDINGS(season=casino.season.number)
    if casino.settings.season_winner == "league":
        return Chosen(tournaments.LeagueBoard(casino.id, casino.season.id), title, as_points)
    return Chosen(_board(casino), title)


def _board(casino: Casino, *, begun: bool = False) -> seasons.SeasonBoard:
    """With `begun`, the board includes players who have too few rounds for a rank so far."""
    ranking = replace(casino.ranking, min_rounds=1) if begun else casino.ranking
    return seasons.SeasonBoard(casino.id, casino.season.id, ranking)


async def _leaders(call: Call, board: boards.Board, show: Show = as_score) -> tuple[Row, ...]:
    leaders = await call.store.boards.top(board, _LEADERS)
    return tuple(leaderboards.row(each, show, asker=call.player_id) for each in leaders)


async def _own_points(call: Call, board: boards.Board) -> Phrase | None:
    if call.player and (found := await call.store.boards.rank_of(board, call.player.id)):
        return words.boards.OWN_PLACE(rank=found[0], value=as_points(found[1]))
    return (
        words.seasons.STRUCK() if call.player and call.casino.bans.is_struck(call.player) else None
    )


async def _own_rank(call: Call, board: boards.Board) -> Phrase | None:
    casino, sender = call.casino, call.casino.as_enrolled(call.player, call.who)
    if call.player and (found := await call.store.boards.rank_of(board, call.player.id)):
        return words.seasons.PLACE(rank=found[0], score=found[1])
    if casino.bans.is_struck(sender) or ranked_runs.why_uncounted(casino, sender):
        return None  # `_prospects` gives the reason
    if call.who.guest and not casino.settings.rank_guests:
        return words.seasons.NO_PLACE_FOR_GUESTS()
    return words.seasons.NO_PLACE(count=casino.ranking.min_rounds)


async def _hall_of_fame(call: Call, past_seasons: list[PastSeason]) -> Sheet:
    rows = []
    for past in past_seasons:
        chosen = final_standings(call.casino, past)
        winners = [
            words.seasons.HALL_WINNER(
                who=figures.name(ranked.name, ranked.title), value=chosen.show(ranked.value)
            )
            for ranked in await call.store.boards.top(chosen.board, 5)
            if ranked.rank == 1
        ] or [words.seasons.NOBODY()]
        until = last_day(call.casino, past)
        rows.append(
            Item(words.seasons.HALL_ROW(season=past.season.number, until=until, winners=winners))
        )
    listed = Items(tuple(rows)) if rows else words.seasons.EMPTY_HALL()
    return Sheet(words.seasons.HALL(), (listed,), share="season hall")


def final_standings(casino: Casino, past: PastSeason) -> Chosen:
    """The board that named a finished season's champion."""
    board = seasons.champions_board(casino.id, past)
    title = words.boards.SEASON(season=past.season.number)
    return Chosen(board, title, as_points if past.by_league else as_score)


def last_day(casino: Casino, past: PastSeason) -> datetime:
    """Date a season's end. One that ended just after midnight counts as ending the day before."""
    return casino.local_time(max(past.season.started, past.ended - _TURNING_SECONDS))


async def final_rank(store: Store, casino: Casino, season: int, player: int) -> Phrase | None:
    """Tell a player their rank by score in a finished season, unless the league decided it."""
    past = await store.seasons.with_id(casino.id, season)
    if past is None or past.by_league:
        return None
    found = await store.boards.rank_of(seasons.past_board(casino.id, past), player)
    return found and words.seasons.FINAL_PLACE(
        season=past.season.number, rank=found[0], score=found[1]
    )


async def _prospects(call: Call, board: boards.Board) -> Phrase | None:
    """Tell the sender how far they are behind the next rank, and how many rounds they have left."""
    if call.player and call.casino.bans.is_struck(call.player):
        return words.seasons.STRUCK()
    left = ranked_runs.progress(call.casino, call.casino.as_enrolled(call.player, call.who))
    gap = await call.store.boards.gap(board, call.player.id) if call.player else None
    parts = [words.seasons.GAP(gap=gap), *left] if gap else left
    return words.general.WORDS(words=parts) if parts else None


@hooks.notes_on_balance.add
def _unranked(call: Call) -> Phrase | None:
    """Explain why a player's score is not all that they have won or lost."""
    uncounted = call.casino.standing(call.player).uncounted if call.player else 0
    return words.seasons.UNRANKED_RESULT(amount=uncounted) if uncounted else None


@hooks.why_not_dealing.add
def _ending(table: Table) -> Phrase | None:
    return words.seasons.SEASON_ENDING() if table.mode.why_held() else None


# The season's boards in `top`


def deciding_board(casino: Casino) -> str:
    """Name the board that decides this season."""
    return "league" if season_end.goes_by_league(casino) else "season"


async def _scores(call: Call) -> Chosen:
    title = words.boards.SEASON(season=call.casino.season.number)
    return Chosen(_board(call.casino), title)


async def _with_prospects(call: Call, board: boards.Board, sheet: Sheet) -> Sheet:
    casino, prospects = call.casino, await _prospects(call, board)
    sheet = await _with_earlier_chips(call, sheet, casino.season, casino.ranking)
    about = words.boards.WON_IN(money=figures.unit_name(casino.unit))
    return replace(sheet, subtitle=about, notes=(*sheet.notes, *filter(None, [prospects])))


async def _with_earlier_chips(call: Call, sheet: Sheet, season: Season, ranking: Ranking) -> Sheet:
    """Add the scores in chips, if the season had any before an upgrade made it one for cash."""
    board = seasons.SeasonBoard(call.casino.id, season.earlier_chips, ranking)
    if not (leaders := await call.store.boards.top(board, leaderboards.PAGE)):
        return sheet
    rows = tuple(leaderboards.row(each, asker=call.player_id) for each in leaders)
    earlier = Leaderboard(rows, words.boards.EARLIER_CHIPS(), medals=False)
    return replace(sheet, parts=(*sheet.parts, earlier))


async def _skill(call: Call) -> Chosen:
    """Rank by the cost of mistakes. If the season limits who is ranked, the same limits apply."""
    casino, strategy = call.casino, call.resources.coach.strategy
    everyone = seasons.Everyone(casino.id, casino.season.id, casino.ranking)
    eligible = everyone if casino.ranking.is_open else _board(casino, begun=True)
    board = await call.store.seasons.skill_board(eligible, casino.season.id, strategy)
    title = words.boards.NAMES["skill"]()
    return Chosen(board, title, lambda hundredths: words.boards.BETS_LOST(bets=hundredths / 100))


SCORES = Listing(_scores, extend=_with_prospects, also="live")
SKILL = Listing(_skill)
