"""A table's shoes: the hash goes out first, then seeds come in, and the secret comes out last."""

from bot.api.views import Weight
from bot.casino.records import RetiredShoe
from bot.casino.refusal import Refusal
from bot.casino.table import Table
from bot.engine.cards import DECK, count_values
from bot.engine.shoe import Shoe, commitment
from bot.render.words import insight as say

MAX_SEEDS = 8


def shoe_for_round(table: Table) -> Shoe:
    shoe = table.shoe or _bring_in(table)
    shoe.begin_round()
    return shoe


def reshuffle_if_due(table: Table) -> None:
    shoe, rules = table.shoe, table.rules
    if shoe and (shoe.decks != rules.decks or shoe.is_spent(rules.reshuffle_below)):
        retire(table)
        _bring_in(table)
        table.next_published = True
        table.note(
            say.SHUFFLED(shoe=table.shoes, hash=commitment(table.next_secret)), Weight.NOTICE
        )


def retire(table: Table) -> None:
    if shoe := table.shoe:
        table.shoe = None
        table.floor.changing().shoes.append(
            RetiredShoe(table.id, table.shoes, shoe.secret, shoe.decks, shoe.seeds, shoe.drawn)
        )


def _bring_in(table: Table) -> Shoe:
    table.shoe = Shoe(table.next_secret, table.rules.decks, tuple(table.next_seeds.values()))
    table.shoe.shuffle = table.floor.shuffle
    table.shoes += 1
    table.next_secret, table.next_seeds = table.floor.new_secret(), {}
    table.next_published = False
    return table.shoe


def publish(table: Table, answered_in: str | None) -> None:
    if not table.next_published:
        table.next_published = True
        text = say.NEXT_SHOE(shoe=table.shoes + 1, hash=commitment(table.next_secret))
        table.note(text, Weight.NOTICE, answered_in)


def add_seed(table: Table, player: int, seed: str) -> None:
    if len(table.next_seeds) >= MAX_SEEDS and player not in table.next_seeds:
        raise Refusal(say.SEEDS_FULL(most=MAX_SEEDS))
    table.next_seeds[player] = seed
    table.touch()


def unseen(table: Table) -> tuple[int, ...]:
    """Counts of the cards that no player has seen. They say nothing of order or the hole card."""
    if table.shoe is None:
        return count_values(DECK * table.rules.decks)
    return count_values(table.shoe.remaining() + (table.round.hidden() if table.round else []))
