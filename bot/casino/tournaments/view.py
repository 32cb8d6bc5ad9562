"""A tournament as its table's players may see it."""

from bisect import bisect_right

from msgspec.structs import replace

from bot.api.views.tournament import Stack, TournamentView
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.engine.contest import Stage


def describe(table: Table, event: Tournament, only: int | None = None) -> TournamentView:
    """With `only`, the view holds no stack but that player's."""
    found = TournamentView(event.starts_at, len(event.entries), event.for_points)
    if (contest := event.contest) is None:
        return found
    stacks = {player: contest.field[player].stack for player in contest.left()}
    ordered, in_danger = sorted(stacks.values()), set(contest.in_danger())
    rows = [
        Stack(
            rank=len(ordered) - bisect_right(ordered, stack) + 1,
            player=player,
            name=table.casino.players[player].name,
            stack=stack,
            in_danger=player in in_danger,
            may_bet_in_secret=table.mode.may_bet_in_secret(player),
        )
        for player, stack in stacks.items()
        if only in (None, player)
    ]
    return replace(
        found,
        stage=contest.stage,
        hand=contest.hands + 1,
        stacks=tuple(sorted(rows, key=lambda row: row.rank)),
        left=len(stacks),
        next_cut=contest.next_cut(),
        button=event.button if contest.stage is Stage.FINAL else None,
    )
