"""What is told of seasons: their start and end, their leader, and a player's own part."""

from msgspec.structs import replace

from bot.api.news import News
from bot.api.phrase import Phrase
from bot.api.replies import Leaderboard, Reply, Sheet
from bot.casino import news_queue
from bot.casino.seasons import ranked_runs, season_end
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player
from bot.casino.stored.untold_news import LastDay, NewLeader, SeasonTurned
from bot.commands import leaderboards, seasons
from bot.commands.call import Call
from bot.commands.leaderboards import Chosen
from bot.commands.tournaments import as_points
from bot.persistence.queries import boards
from bot.persistence.queries.boards import Ranked
from bot.persistence.store import Store
from bot.render import figures, sheets, words
from bot.service.committer import Committer
from bot.service.news.stories import PODIUM, identities, name_of


def add_unannounced(casino: Casino) -> None:
    """Queue the seasons whose end an older database file had yet to announce."""
    while casino.unannounced:
        news_queue.add(casino, SeasonTurned(casino.unannounced.pop(0), None))
        casino.save()


def title_race(casino: Casino) -> Chosen:
    """The board whose leader becomes the champion when the season ends."""
    season, title = casino.season, words.seasons.STANDINGS(season=casino.season.number)
    if casino.settings.season_winner == "league":
        return Chosen(boards.LeagueBoard(casino.id, season.id), title, as_points)
    return Chosen(boards.SeasonBoard(casino.id, season.id, casino.ranking, live=True), title)


def standings_sheet(casino: Casino, chosen: Chosen, leaders: list[Ranked]) -> Sheet:
    rows = tuple(leaderboards.row(each, chosen.show) for each in leaders)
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


def _beginning(casino: Casino) -> list[Phrase]:
    terms = [words.seasons.BEGUN(season=casino.season.number)]
    if end := season_end.scheduled_end(casino):
        terms.append(words.seasons.RUNS_UNTIL(day=casino.local_time(end - 1)))
    if casino.settings.season_winner == "league":
        terms.append(words.seasons.WON_BY_LEAGUE())
    elif casino.ranking.rounds:
        terms.append(words.seasons.COUNTED_ROUNDS(count=casino.ranking.rounds))
    return terms


async def turned(store: Store, casino: Casino, id: str, story: SeasonTurned) -> News | None:
    """The old season's winners and the start of the new one share a message."""
    begun = None
    if story.begun == casino.season.id:
        begun = words.general.WORDS(words=_beginning(casino))
    if story.ended is None:
        return News(id, Reply(begun)) if begun else None
    past = await store.seasons.with_id(casino.id, story.ended)
    assert past
    chosen = seasons.final_standings(casino, past)
    page = await store.boards.top(chosen.board, leaderboards.PAGE)
    leaders, number = [each for each in page if each.rank <= PODIUM], past.season.number
    if not leaders:
        text = words.seasons.NO_WINNERS(season=number)
        return News(id, Reply(words.general.WORDS(words=[text, begun])))
    rows = tuple(leaderboards.row(each, chosen.show) for each in leaders)
    text = words.seasons.WINNERS(season=number, rows=list(map(sheets.row, rows)))
    firsts = [row.name for row in rows if row.rank == 1]
    since, until = casino.local_time(past.season.started), seasons.last_day(casino, past)
    sheet = Sheet(
        words.seasons.SEASON_WON(who=firsts, count=len(firsts), season=number),
        (Leaderboard(rows),),
        subtitle=words.seasons.PAST(since=since, until=until),
        notes=(begun,) if begun else (),
    )
    winners = await identities(store, casino, (each.player for each in leaders))
    return News(id, Reply(words.general.WORDS(words=[text, begun]), sheet=sheet), winners)


def last_day(casino: Casino, story: LastDay) -> Phrase | None:
    left = (season_end.scheduled_end(casino) or 0) - casino.clock.now()
    if story.season != casino.season.id or left <= 0:
        return None
    return words.seasons.LAST_DAY(season=casino.season.number, left=figures.duration(left))


async def new_leader(store: Store, casino: Casino, story: NewLeader) -> Phrase | None:
    chosen = title_race(casino)
    found = await store.boards.rank_of(chosen.board, story.player)
    if story.season != casino.season.id or not found or found[0] != 1:
        return None
    who, value = await name_of(store, casino, story.player), chosen.show(found[1])
    return words.seasons.NEW_LEADER(who=who, season=casino.season.number, value=value)


def with_uncounted_notice(reply: Reply, call: Call) -> Reply:
    """Warn someone who sits down or bets that their rounds will not count for the season."""
    table, player = call.table_if_any, call.player
    if not (table and player and table.mode.seasonal and table.seats_of(player.id)):
        return reply
    if not call.hidden:
        ranked_runs.tell_privately(table, player)
    if (call.hidden or not table.crowded) and (
        notice := ranked_runs.take_notice(call.casino, player)
    ):
        return replace(reply.with_notes(notice), secret=reply.secret or call.hidden)
    return reply


async def with_final_rank(reply: Reply, call: Call, player: Player, committer: Committer) -> Reply:
    """Tell a player, once, how they finished in a season that has ended."""
    casino = call.casino
    casino.standing(player)  # this sets `untold_season` if a new season has begun
    season, player.untold_season = player.untold_season, None
    if not season:
        return reply
    casino.players.save(player)
    await committer.committed()
    rank = await seasons.final_rank(call.resources.store, casino, season, player.id)
    return reply.with_notes(rank)
