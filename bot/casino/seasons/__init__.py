"""Seasons: who is ranked, which rounds count, who leads, and how a season ends."""

from msgspec.structs import replace

from bot.api.views.table import SeasonView, SeatView, StandingView, TableView
from bot.api.views.updates import Weight
from bot.casino import news_queue
from bot.casino.hooks import Feature
from bot.casino.seasons import ranked_runs, season_end
from bot.casino.settlement import RoundSettled
from bot.casino.state.casino import Casino
from bot.casino.state.casino_core import CasinoCore
from bot.casino.state.table import Table
from bot.casino.stored.players import Player, Standing
from bot.casino.stored.settings import CasinoSettings
from bot.casino.stored.untold_news import NewLeader
from bot.render import words

LEADER_SECONDS = 3600
"""The least time between two announcements of a new leader."""


def follow_leader(casino: Casino, player: int) -> float | None:
    """Announce a new leader, or return the seconds until that may be done."""
    state, story, now = casino.news, NewLeader(casino.season.id, player), casino.clock.now()
    if story == state.leader:
        return None
    if 0 < (wait := state.leader_at + LEADER_SECONDS - now) <= LEADER_SECONDS:
        return wait  # A longer wait could only come from a clock that was ahead.
    state.leader, state.leader_at = story, now
    state.untold = [each for each in state.untold if not isinstance(each.story, NewLeader)]
    news_queue.add(casino, story)
    casino.save()
    return None


def hold_ranking(casino: Casino, before: CasinoSettings) -> None:
    """Once a season has been played in, new rules for ranks wait for the next season.

    They apply at once if every round counts under both the old and the new rules. So does a
    change to whether guests are ranked.
    """
    new = casino.settings.ranking
    old = replace(casino.held_ranking or before.ranking, guests=new.guests)
    waits = casino.season.played and old != new and not (old.is_open and new.is_open)
    casino.held_ranking = old if waits else None


def _standing(casino: CasinoCore, seat: SeatView) -> StandingView:
    player = casino.players[seat.person.player]
    rules, standing = casino.ranking, casino.standing(player)
    if rules.is_open:
        return StandingView(standing.score)
    # Whether a round counts was decided when it was dealt.
    has_run = standing.began is not None or (
        not seat.hands and ranked_runs.is_yet_to_begin(casino, player)
    )
    counts = has_run and not standing.finished
    return StandingView(standing.score, counts, standing.rounds, rules.rounds)


class Seasons(Feature):
    follow_calendar = staticmethod(season_end.follow_calendar)
    wake_at = staticmethod(season_end.wake_at)
    move_on = staticmethod(season_end.move_on)

    def round_dealt(self, table: Table) -> None:
        if table.mode.seasonal and not table.casino.ranking.is_open:
            casino = table.casino
            players = [casino.players[v.player] for v in table.seated() if table.in_round(v.player)]
            beginners = sum(ranked_runs.is_yet_to_begin(casino, player) for player in players)
            for player in players:
                ranked_runs.begin(casino, player)
            if beginners and table.crowded and casino.ranking.rounds:
                table.note(words.funds.CROWD_BEGINS(count=beginners), Weight.NOTICE)

    def round_settled(self, table: Table, settled: RoundSettled) -> None:
        if not table.mode.seasonal:
            return
        casino = table.casino
        if not casino.season.played:
            casino.season.played = True
            casino.save()
        players = [casino.players[number] for number in settled.boxes]
        # A crowd is told before this round is counted, so that a player whose run ends with it is
        # left out of the line, and gets their own reason with their next bet.
        if table.crowded:
            ranked_runs.tell_crowd(table, players)
        for player in players:
            ranked_runs.count_round(casino, player, settled.boxes[player.id])
            ranked_runs.tell_privately(table, player)

    def add_to_view(self, view: TableView, table: Table, player: int | None) -> TableView:
        if not table.mode.seasonal:
            return view
        casino = table.casino
        season = SeasonView(casino.season.number, casino.leader_name)
        seats = [replace(seat, standing=_standing(casino, seat)) for seat in view.seats]
        return replace(view, season=season, seats=tuple(seats))

    def merge(self, casino: Casino, old: Player, kept: Player) -> None:
        ranked_runs.join(casino, old, kept)
        casino.standing(kept).stats.absorb(casino.standing(old).stats)
        kept.standing.left_with += old.standing.left_with
        old.standing = Standing(casino.season.id)
