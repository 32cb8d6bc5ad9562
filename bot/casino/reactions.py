"""What follows from a paid round: its announcement, the statistics, and each feature's part."""

import logging

from bot.api.phrase import Phrase
from bot.api.views.updates import Weight
from bot.casino import views
from bot.casino.features import FEATURES
from bot.casino.settlement import RoundSettled
from bot.casino.state.table import Table
from bot.engine.cards import is_two_card_21
from bot.render import crowd, funds, narration, words

log = logging.getLogger(__name__)


def react(table: Table, settled: RoundSettled) -> None:
    """A reaction that fails is logged, and stops nothing else."""
    for reaction in (*REACTIONS, *(feature.round_settled for feature in FEATURES)):
        try:
            reaction(table, settled)
        except Exception:
            log.exception("Round %d of table %d is paid, but then:", settled.paid.number, table.id)


def _tell_results(table: Table, settled: RoundSettled) -> None:
    last, mode = views.last_round(settled.paid), table.mode
    named = mode.unit if mode.casual and not mode.seasonal else None
    text = crowd.settled(last) if last.common else narration.settled(last, mode.goal, named)
    if broke := _ways_back(table, settled):
        text = words.general.PARTS(parts=[text, *broke])
    table.note(text, Weight.RESULT)


def _ways_back(table: Table, settled: RoundSettled) -> list[Phrase]:
    """What to say of the players whom the round has left with too little for a bet."""
    broke = {player: daily for player in settled.boxes if (daily := views.way_back(table, player))}
    if settled.paid.common:
        due = sum(daily.due for daily in broke.values())
        return [words.funds.CROWD_BROKE(count=due)] if due else []
    return [funds.broke(table.label(player), daily) for player, daily in broke.items()]


def _count_statistics(table: Table, settled: RoundSettled) -> None:
    casino, dealer_natural = table.casino, is_two_card_21(settled.paid.dealer)
    for number, boxes in settled.boxes.items():
        player = casino.players[number]
        table.visitors[number].net += sum(box.net for box in boxes)
        for stats in (player.stats, casino.standing(player).stats):
            stats.add_round(boxes, dealer_natural, table.rules.funding)
        casino.players.save(player)


def _update_standings(table: Table, settled: RoundSettled) -> None:
    for player in settled.boxes:
        table.mode.count_round(table.casino.players[player])


REACTIONS = (_tell_results, _count_statistics, _update_standings)
"""Those of every table. The features' own come after them."""
