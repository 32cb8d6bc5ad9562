"""Stored news in words, with the names and places that the database has now."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.api.keys import channel_name, outlet_of
from bot.api.news import News
from bot.api.phrase import Phrase
from bot.api.replies import Leaderboard, Reply, Row, Sheet
from bot.casino.seasons import season_end
from bot.casino.state.casino import Casino
from bot.casino.stored.history import AdminAct
from bot.casino.stored.untold_news import (
    LastDay,
    Logged,
    NewLeader,
    SeasonTurned,
    SignUp,
    TournamentOver,
    Untold,
)
from bot.commands.records import standings
from bot.commands.records.standings import Chosen
from bot.engine import contest
from bot.persistence import boards
from bot.persistence.boards import Place
from bot.persistence.database import Database
from bot.persistence.news import person, top_places
from bot.render import figures, sheets, tournament, words

PODIUM = 3


async def write(db: Database, casino: Casino, item: Untold, channel: str) -> News | None:
    """None for news that time has overtaken, such as the last day of a season that has ended."""
    match story := item.story:
        case SeasonTurned():
            return await _season_turned(db, casino, item.id, story)
        case TournamentOver():
            return await _tournament_over(db, casino, item.id, story)
        case SignUp():
            return _sign_up(casino, item.id, story, channel)
        case LastDay():
            text = _last_day(casino, story)
        case NewLeader():
            text = await _new_leader(db, casino, story)
        case Logged():
            text = await _logged(db, casino, story.act)
    return News(item.id, Reply(text)) if text else None


def title_race(casino: Casino) -> Chosen:
    """The board that is to name the champion."""
    season, title = casino.season, words.seasons.STANDINGS(season=casino.season.number)
    if casino.settings.season_winner == "league":
        return Chosen(boards.league_board(casino.id, season.id), title, standings.as_points)
    return Chosen(boards.season_board(casino.id, season.id, casino.ranking, live=True), title)


def standings_sheet(casino: Casino, chosen: Chosen, places: list[Place]) -> Sheet:
    rows = tuple(standings.row(place, chosen.show) for place in places)
    end, terms = season_end.scheduled_end(casino), []
    if end:
        terms.append(words.seasons.UNTIL(day=casino.local_time(end - 1)))
    if casino.ranking.rounds and casino.settings.season_winner != "league":
        terms.append(words.seasons.ROUNDS_EACH(count=casino.ranking.rounds))
    return Sheet(
        chosen.title,
        (Leaderboard(rows) if rows else words.boards.EMPTY(),),
        subtitle=words.general.DOTS(parts=terms) if terms else None,
        notes=(words.seasons.OWN_PLACE(),),
    )


def _terms(casino: Casino) -> list[Phrase]:
    terms = []
    if end := season_end.scheduled_end(casino):
        terms.append(words.seasons.RUNS_UNTIL(day=casino.local_time(end - 1)))
    if casino.settings.season_winner == "league":
        terms.append(words.seasons.WON_BY_LEAGUE())
    elif casino.ranking.rounds:
        terms.append(words.seasons.COUNTED_ROUNDS(count=casino.ranking.rounds))
    return terms


async def _season_turned(db: Database, casino: Casino, id: str, story: SeasonTurned) -> News | None:
    """The old season's winners and the start of the new one share a message."""
    begun = None
    if story.begun == casino.season.id:
        begun = words.general.WORDS(
            words=[words.seasons.BEGUN(season=casino.season.number), *_terms(casino)]
        )
    if story.ended is None:
        return News(id, Reply(begun)) if begun else None
    [past] = await boards.past_seasons(db, casino.id, season=story.ended)
    chosen = standings.final_standings(casino, past)
    leaders = await boards.leaders(db, chosen.board, standings.PAGE)
    places, number = [place for place in leaders if place.rank <= PODIUM], past.season.number
    if not places:
        return News(
            id, Reply(words.general.WORDS(words=[words.seasons.NO_WINNERS(season=number), begun]))
        )
    rows = tuple(standings.row(place, chosen.show) for place in places)
    text = words.seasons.WINNERS(season=number, rows=list(map(sheets.row, rows)))
    firsts = [row.name for row in rows if row.rank == 1]
    since, until = casino.local_time(past.season.started), standings.last_day(casino, past)
    sheet = Sheet(
        words.seasons.SEASON_WON(who=firsts, count=len(firsts), season=number),
        (Leaderboard(rows),),
        subtitle=words.seasons.PAST(since=since, until=until),
        notes=(begun,) if begun else (),
    )
    winners = await _identities(db, casino, (place.player for place in places))
    return News(id, Reply(words.general.WORDS(words=[text, begun]), sheet=sheet), winners)


async def _tournament_over(db: Database, casino: Casino, id: str, story: TournamentOver) -> News:
    placed = await top_places(db, casino.id, story.number, tournament.NAMED)
    text = tournament.result(
        [(contest.Finish(p.player, p.place, p.points), p.name) for p in placed]
    )
    rows = tuple(
        Row(
            p.place,
            figures.name(p.name),
            standings.as_points(p.points) if p.points else words.news.PLACE(place=p.place),
        )
        for p in placed
    )
    firsts = [row.name for row in rows if row.rank == 1]
    sheet = Sheet(
        words.tournaments.WON(who=firsts, count=len(firsts)),
        (Leaderboard(rows),),
        subtitle=words.tournaments.TOURNAMENT_NUMBER(number=story.number),
    )
    winners = await _identities(db, casino, (p.player for p in placed if p.place <= PODIUM))
    return News(id, Reply(text, sheet=sheet), winners)


def _sign_up(casino: Casino, id: str, story: SignUp, channel: str) -> News | None:
    table, left = casino.tables.get(story.table), story.starts_at - casino.clock.now()
    coming = table.tournament if table else None
    if not table or not coming or coming.starts_at != story.starts_at or coming.contest:
        return None
    template = words.tournaments.SIGN_UP if coming.for_points else words.tournaments.SIGN_UP_FOR_FUN
    at = [place for place in table.places if outlet_of(place) == outlet_of(channel)]
    # Where a channel's key holds its name, that tells readers where to go. A table's name may not.
    where = (channel_name(at[0]) if at else None) or table.name
    text = template(table=where, left=figures.duration(left))
    item = News(id, Reply(text, offers=(words.tournaments.OFFER_ENTER,) if at else ()))
    return item if channel in at or not at else replace(item, takes_place_in=at[0])


def _last_day(casino: Casino, story: LastDay) -> Phrase | None:
    left = (season_end.scheduled_end(casino) or 0) - casino.clock.now()
    if story.season != casino.season.id or left <= 0:
        return None
    return words.seasons.LAST_DAY(season=casino.season.number, left=figures.duration(left))


async def _new_leader(db: Database, casino: Casino, story: NewLeader) -> Phrase | None:
    chosen = title_race(casino)
    found = await boards.place_of(db, chosen.board, story.player)
    if story.season != casino.season.id or not found or found[0] != 1:
        return None
    who = await _name(db, casino, story.player)
    return words.seasons.NEW_LEADER(
        who=who, season=casino.season.number, value=chosen.show(found[1])
    )


async def _logged(db: Database, casino: Casino, act: AdminAct) -> Phrase:
    parts = [words.news.LOGGED(who=await _name(db, casino, act.admin), act=act.act)]
    if act.target is not None:
        parts.append(words.news.LOGGED_ON(target=await _name(db, casino, act.target)))
    if table := casino.tables.get(act.table or 0):
        parts.append(words.news.LOGGED_AT(table=table.name))
    return words.general.DOTS(
        parts=[*parts, words.news.LOGGED_WHEN(when=casino.local_time(act.at))]
    )


async def _name(db: Database, casino: Casino, player: int) -> Phrase | str:
    return figures.name((await person(db, casino.id, player)).name)


async def _identities(db: Database, casino: Casino, players: Iterable[int]) -> tuple[str, ...]:
    people = [await person(db, casino.id, player) for player in players]
    return tuple(identity for each in people for identity in each.identities)
