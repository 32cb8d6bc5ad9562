"""The `season` command: this season, a past one, or the hall of fame."""

from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Item, Items, Leaderboard, Menu, Offer, Option, Reply, Row, Sheet
from bot.casino.refusal import Refusal
from bot.casino.seasons import ranked_runs, season_end
from bot.casino.stored.history import PastSeason
from bot.commands.call import Call, whole_number
from bot.commands.declaring import (
    CommandGroup,
    always,
)
from bot.commands.records import standings
from bot.persistence import boards
from bot.render import figures, sheets, words

GROUP = CommandGroup("money", heard=always)
_LEADERS = 3


@GROUP.command(
    "season",
    "The season's time left and your rank, or a past season",
    Arg("number", "A past season's number, or hall for the hall of fame", suggested=True),
    tells_rank=True,
    completions={"number": lambda typed: ["hall"]},
)
async def season(call: Call) -> Reply:
    casino, db = call.casino, call.resources.db
    asked = call.args.get("number", str(casino.season.number)).lower()
    number = whole_number(asked)
    past_seasons = await boards.past_seasons(db, casino.id)
    if asked in ("hall", "fame", "hall of fame"):
        sheet = await _hall_of_fame(call, past_seasons)
    elif number == casino.season.number:
        sheet = await _this_season(call)
    elif found := await boards.past_seasons(db, casino.id, number=number or 0):
        sheet = await _past_season(call, found[0])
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
    casino, number = call.casino, past.season.number
    chosen = standings.final_standings(casino, past)
    page = await standings.page(call.resources.db, chosen, call.player)
    return Sheet(
        chosen.title,
        (page.board if page.board.rows else words.boards.EMPTY(),),
        words.seasons.PAST(
            since=casino.local_time(past.season.started), until=standings.last_day(casino, past)
        ),
        page.notes,
        share=f"season {number}",
    )


async def _this_season(call: Call) -> Sheet:
    casino = call.casino
    current, settings, end = casino.season, casino.settings, season_end.scheduled_end(casino)
    if casino.ending:
        ends = words.seasons.ENDING()
    elif end is None:
        ends = words.seasons.ENDS_BY_ADMIN()
    else:
        left = figures.duration(end - casino.clock.now())
        ends = words.seasons.ENDS_IN(left=left, zone=settings.time_zone)
    rows, own = await (_by_league if settings.season_winner == "league" else _by_score)(call)
    return Sheet(
        words.boards.SEASON(season=current.number),
        (ends, Leaderboard(rows, words.seasons.LEADERS())) if rows else (ends,),
        words.seasons.CURRENT(since=casino.local_time(season_end.started(casino))),
        (words.general.WORDS(words=own),) if own else (),
        share="season",
    )


async def _by_league(call: Call) -> tuple[tuple[Row, ...], list[Phrase]]:
    db, player = call.resources.db, call.player
    board = boards.league_board(call.casino.id, call.casino.season.id)
    own = [words.seasons.WON_BY_LEAGUE()]
    if player and (found := await boards.place_of(db, board, player.id)):
        own.append(words.boards.OWN_PLACE(rank=found[0], value=standings.as_points(found[1])))
    elif player and call.casino.bans.is_struck(player):
        own.append(words.seasons.STRUCK())
    leaders = await boards.leaders(db, board, _LEADERS)
    return tuple(standings.row(each, standings.as_points, asker=player) for each in leaders), own


async def _by_score(call: Call) -> tuple[tuple[Row, ...], list[Phrase]]:
    """The leaders, and where the sender stands."""
    casino, player, settings = call.casino, call.player, call.casino.settings
    board = boards.season_board(casino.id, casino.season.id, casino.ranking, live=True)
    sender = casino.as_enrolled(player, call.who)
    place: Phrase | None
    if player and (found := await boards.place_of(call.resources.db, board, player.id)):
        place = words.seasons.PLACE(rank=found[0], score=found[1])
    elif casino.bans.is_struck(sender) or ranked_runs.why_uncounted(casino, sender):
        place = None  # `prospects` has the reason
    elif call.who.guest and not settings.rank_guests:
        place = words.seasons.NO_PLACE_FOR_GUESTS()
    else:
        place = words.seasons.NO_PLACE(count=casino.ranking.min_rounds)
    leaders = await boards.leaders(call.resources.db, board, _LEADERS)
    rows = tuple(standings.row(each, asker=player) for each in leaders)
    return rows, [each for each in (place, await standings.prospects(call, board)) if each]


async def _hall_of_fame(call: Call, past_seasons: list[PastSeason]) -> Sheet:
    db, rows = call.resources.db, []
    for past in past_seasons:
        chosen = standings.final_standings(call.casino, past)
        winners = [
            words.seasons.HALL_WINNER(who=figures.name(place.name), value=chosen.show(place.value))
            for place in await boards.leaders(db, chosen.board, 5)
            if place.rank == 1
        ]
        row = words.seasons.HALL_ROW(
            season=past.season.number,
            until=standings.last_day(call.casino, past),
            winners=winners or [words.seasons.NOBODY()],
        )
        rows.append(Item(row))
    listed = Items(tuple(rows)) if rows else words.seasons.EMPTY_HALL()
    return Sheet(words.seasons.HALL(), (listed,), share="season hall")
