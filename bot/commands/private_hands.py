"""Private hands: the `solo` command, and what other commands do for someone who has one."""

from bot.api.amounts import decimal
from bot.api.replies import Offer, Reply
from bot.casino import private_hands
from bot.casino.play import betting, waiting
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.commands.call import Call
from bot.commands.declaring import PLAY, CommandGroup, Traits, always, other_people
from bot.commands.reading.parsing import is_amount, without_courtesies
from bot.commands.sitting_down import AMOUNT, check_bet, not_an_amount, place_bet, read_seat
from bot.render import words

GROUP = CommandGroup("moves", **PLAY | Traits(tells_rank=True))


@GROUP.command(
    "solo",
    "Play a hand that only you can see, at once",
    AMOUNT,
    heard=always,
    for_strangers=True,
    deals_privately=True,
    attached=".+",
    needs=(other_people, lambda call: call.casino.settings.solo),
)
def solo(call: Call) -> Reply:
    casino, player = call.casino, call.sender()
    if (present := casino.seated_at(player.id)) and present.in_round(player.id):
        if not present.private:
            raise Refusal(words.private_hands.HOLDING_CARDS(table=present.name))
        call.table_if_any = present
        for place in present.places:
            present.redraw(place)
        return Reply(words.private_hands.STILL_PLAYING())
    if present:
        present.mode.check_moving()
    if not casino.settings.solo:
        raise Refusal(words.private_hands.SWITCHED_OFF())
    if not call.who.room_for_private_hand:
        raise Refusal(words.private_hands.NO_ROOM())
    table = private_hands.table_for(casino, call.table_if_any, player.id, call.who.identity)
    last = player.last_bet if table.rules.allows_bet(player.last_bet) else table.rules.min_bet
    text = call.args.get("amount") or decimal(last)
    if not is_amount(text := without_courtesies(text)):
        raise not_an_amount(table.rules)
    check_bet(table, text)
    if table is not present:
        table.mode.check_sitting(player)
        if present and present.mode.wallet is table.mode.wallet:
            _check_chips(present, table, player.id, text)
        private_hands.move_to(casino, table, player.id)
    call.table_if_any = table
    return place_bet(call, text, borrow=True)


def _check_chips(old: Table, new: Table, player: int, text: str) -> None:
    """Refuse a bet that the player could not pay at `new`, before they give up a seat for it."""
    chips = old.chips(player) + old.staked(player)
    amount = betting.wanted(new.rules, text, chips)
    if amount > chips and not new.mode.lends(chips):
        raise new.mode.short(player, amount)


def bet_again(call: Call) -> Reply | None:
    """Deal the next private hand for a `bet` that was made at one. None at any other table."""
    if not call.table.private:
        return None
    if read_seat(call.table, call.args.get("seat")) not in (None, 1):
        raise Refusal(words.seats.NOT_YOUR_SEAT(seats=[1], count=1))
    return solo(call)


def instead_of_table(call: Call) -> Reply | None:
    """Deal a private hand to someone who just wants to play, unless the table can take them.

    A command that others saw stays with an open table, even if its sender has to wait there.
    """
    casino, table, player = call.casino, call.table_if_any, call.sender()
    if table is None or table.private or not table.open:
        return solo(call)
    if call.hidden and not table.seats_of(player.id) and casino.settings.solo:
        under_way = (hand := casino.private_table(player.id)) and hand.round
        if under_way or table.mode.no_new_seats() or waiting.must_wait(table, player.id):
            return solo(call)
    return None


def table_to_leave(call: Call, table: Table, player: int) -> Table:
    """Someone who only watches a table, and says `leave`, means their private hand."""
    return (player in table.watchers() and call.casino.private_table(player)) or table


def offer_to_return(table: Table) -> Offer:
    return words.private_hands.OFFER_SOLO if table.private else words.offers.JOIN


def table_to_verify(call: Call) -> tuple[Table | None, int]:
    """Return the table whose shoes `verify` shows, and its id.

    Someone who is not at the table means their last private hand, of which only the id is left.
    """
    table, player = call.table_if_any, call.player
    if player and player.last_private_table and not (table and player.id in table.visitors):
        return None, player.last_private_table
    return table, call.table.id


def tables_to_void(call: Call) -> list[Table]:
    """List an admin's own table and all private hands, as no admin can go to one of those."""
    return [t for t in call.casino.tables.values() if t.private or t is call.table_if_any]
