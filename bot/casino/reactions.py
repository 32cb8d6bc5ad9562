"""What follows from a round that has been paid. None of it moves money."""

import logging
from collections.abc import Callable

from bot.api.views.updates import Weight
from bot.casino import views
from bot.casino.seasons import ranked_runs
from bot.casino.settlement import RoundSettled
from bot.casino.state.table import Table
from bot.engine.cards import is_two_card_21
from bot.render import crowd, narration

log = logging.getLogger(__name__)


def tell_results(table: Table, settled: RoundSettled) -> None:
    last = views.last_round(settled.paid)
    text = crowd.settled(last) if last.common else narration.settled(last, table.mode.goal)
    table.note(text, Weight.RESULT)


def count_statistics(table: Table, settled: RoundSettled) -> None:
    casino, dealer_natural = table.casino, is_two_card_21(settled.paid.dealer)
    for number, boxes in settled.boxes.items():
        player = casino.players[number]
        table.visitors[number].net += sum(box.net for box in boxes)
        for stats in (player.stats, casino.standing(player).stats):
            stats.add_round(boxes, dealer_natural)
        casino.players.save(player)


def update_standings(table: Table, settled: RoundSettled) -> None:
    for player in settled.boxes:
        table.mode.count_round(table.casino.players[player])


def count_for_season(table: Table, settled: RoundSettled) -> None:
    if not table.mode.seasonal:
        return
    casino = table.casino
    if not casino.season.played:
        casino.season.played = True
        casino.save()
    players = [casino.players[number] for number in settled.boxes]
    if table.crowded:  # before counting: whoever finishes now may yet be told with their next bet
        ranked_runs.tell_crowd(table, players)
    for player in players:
        ranked_runs.count_round(casino, player, settled.boxes[player.id])
        ranked_runs.tell_privately(table, player)


REACTIONS: tuple[Callable[[Table, RoundSettled], None], ...] = (
    tell_results,
    count_statistics,
    update_standings,
    count_for_season,
)


def run(table: Table, settled: RoundSettled) -> None:
    """Each runs once. One that fails is logged, and stops neither the others nor the table."""
    for reaction in REACTIONS:
        try:
            reaction(table, settled)
        except Exception:
            log.exception("Round %d of table %d is paid, but then:", settled.paid.number, table.id)
