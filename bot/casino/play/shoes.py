"""A table's shoes, and the proof that they are fair.

The hash of a shoe's secret is published first, then players may add seeds, and the secret is
revealed when the shoe is retired. A shoe that lasts one round is retired with it, and the next is
brought in only at the deal, so that a seed goes into the very next round.
"""

from bot.api.phrase import Phrase
from bot.api.views.updates import Weight
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.history import RetiredShoe
from bot.coach.questions import full_shoe
from bot.engine.cards import Card, count_values
from bot.engine.shoe import Shoe, commitment
from bot.render import narration, words

MAX_SEEDS = 8


def begin_round(table: Table) -> None:
    (table.shoe or _bring_in(table)).begin_round()


def draw(table: Table) -> Card:
    assert table.shoe
    if table.shoe.drawn == table.shoe.size:
        table.note(words.insight.RAN_OUT(), Weight.NOTICE)
    return table.shoe.draw()


def reshuffle_if_due(table: Table) -> None:
    shoe, rules = table.shoe, table.rules
    if shoe and (shoe.decks != rules.decks or shoe.is_spent(rules.reshuffle_below)):
        _retire(table, shoe)
        if not rules.fresh_shoe:
            _bring_in(table)
            table.next_published = True
            text = words.insight.SHUFFLED(shoe=table.shoes, hash=commitment(table.next_secret))
            table.note(text, Weight.NOTICE)


def put_away(table: Table) -> None:
    """Retire a closing table's shoe and reveal its secret, which onlookers cannot ask for later."""
    if shoe := table.shoe:
        retired = _retire(table, shoe)
        if table.open_to_others:  # Otherwise its one player can ask for the proof from anywhere.
            table.note(proof(retired), Weight.NEWS)
    if shoe or table.evicting:
        # The next secret is replaced too. If the database is a backup that was copied into place by
        # hand, that secret may be public already.
        _draw_next_secret(table)


def discard(table: Table) -> None:
    """Between rounds, give up both the shoe and the secret that was promised for the next."""
    if table.shoe:
        _retire(table, table.shoe)
    _draw_next_secret(table)


def proof(shoe: RetiredShoe) -> Phrase:
    command = f"holecard verify --secret {shoe.secret} --decks {shoe.decks}"
    command += f" --seeds={','.join(shoe.seeds)}" if shoe.seeds else ""
    return words.insight.REVEALED(shoe=shoe.number, count=shoe.drawn, command=command)


def _retire(table: Table, shoe: Shoe) -> RetiredShoe:
    table.shoe = None
    retired = RetiredShoe(table.id, table.shoes, shoe.secret, shoe.decks, shoe.seeds, shoe.drawn)
    table.runtime.journal.changing().shoes.append(retired)
    return retired


def _bring_in(table: Table) -> Shoe:
    table.shoe = Shoe(table.next_secret, table.rules.decks, tuple(table.next_seeds.values()))
    table.shoe.shuffle = table.runtime.shuffle
    table.shoes += 1
    _draw_next_secret(table)
    return table.shoe


def _draw_next_secret(table: Table) -> None:
    table.next_secret = table.runtime.shoe_secret()
    table.next_seeds, table.next_published = {}, False


def publish(table: Table, answered_in: str | None) -> None:
    if not table.next_published:
        table.next_published = True
        text = words.insight.NEXT_SHOE(shoe=table.shoes + 1, hash=commitment(table.next_secret))
        _tell_others(table, text, answered_in)


def add_seed(table: Table, player: int, seed: str, answered_in: str | None) -> None:
    if len(table.next_seeds) >= MAX_SEEDS and player not in table.next_seeds:
        raise Refusal(words.insight.SEEDS_FULL(count=MAX_SEEDS))
    table.next_seeds[player] = seed
    text = words.insight.SEEDED(who=table.label(player), shoe=table.shoes + 1, seed=seed)
    _tell_others(table, text, answered_in)


def _tell_others(table: Table, text: Phrase, answered_in: str | None) -> None:
    """Say what a reply has told one player, unless nobody else can see the table."""
    table.touch()
    if table.open_to_others:
        table.note(text, Weight.NOTICE, answered_in)


def show_cards_seen(table: Table) -> None:
    if table.rules.show_shoe and table.seats and not table.rules.fresh_shoe:
        table.note(narration.cards_seen(table.rules.decks, unseen(table)), Weight.NOTICE)


def unseen(table: Table) -> tuple[int, ...]:
    """Counts of the cards that no player has seen. They say nothing of order or the hole card."""
    if table.shoe is None:
        return full_shoe(table.rules.decks)
    hidden = table.round.hidden() if table.round else []
    return count_values([*table.shoe.remaining().elements(), *hidden])
