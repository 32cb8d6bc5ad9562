"""Private hands: the commands that deal one, and what others do for someone who has one."""

from msgspec.structs import replace

from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.replies import Offer, Reply
from bot.api.units import Unit
from bot.casino import private_hands, ways_to_play
from bot.casino.play import betting, waiting
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.commands import hooks, play_channels
from bot.commands.call import Call
from bot.commands.declaring import PLAY, Answer, CommandGroup, always, an_open_table, other_people
from bot.commands.parsing import is_amount, without_courtesies
from bot.commands.playing.betting import AMOUNT, bet, check_bet, not_an_amount, place_bet
from bot.commands.playing.seat import read_seat, take_seat
from bot.engine.rules import Rules
from bot.render import figures, words

GROUP = CommandGroup("moves", PLAY, tells_rank=True, heard=always, for_strangers=True)


@GROUP.command(
    "solo",
    "Play a hand that only you can see, at once",
    AMOUNT,
    deals_privately=True,
    under="blackjack",
    choice="private",
    is_switch=True,
    attached=".+",
    needs=(other_people, lambda call: call.casino.settings.solo),
)
def solo(call: Call, *, again: bool = False) -> Reply:
    """`again` says that the sender means another hand like their last."""
    at_hand = bool(call.table_if_any and call.table_if_any.private)
    is_bare, is_button = not call.args.get("amount"), call.seen is not None
    again = again or is_bare or is_button or (at_hand and call.where.channel is None)
    reply = _deal_or_show(call, again)
    # Someone who plays hand after hand from a channel is not told of each where it went.
    if call.heard_in and call.resources.pointers.allows((call.who.identity, call.heard_in, "sent")):
        return replace(reply, sign=words.private_hands.SENT_PRIVATELY())
    return reply


def _deal_or_show(call: Call, again: bool) -> Reply:
    casino, player = call.casino, call.sender()
    if (present := casino.seated_at(player.id)) and present.in_round(player.id):
        if not present.private:
            raise Refusal(words.private_hands.HOLDING_CARDS(table=present.name))
        call.table_if_any = present
        for place in present.places:
            present.redraw(place)
        return Reply(words.private_hands.STILL_PLAYING())
    if present:
        present.mode.check_stepping_out("move")
    table = _table_if_allowed(call, again)
    text = call.args.get("amount") or decimal(_usual_bet(table, player))
    if not is_amount(text := without_courtesies(text)):
        raise not_an_amount(table.rules)
    check_bet(table, text)
    if again:
        _check_same_money(call, table)
    if table is not present:
        table.mode.check_sitting(player)
        if present and present.mode.wallet is table.mode.wallet:
            _check_chips(present, table, player.id, text)
        private_hands.move_to(casino, table, player.id)
    call.table_if_any = table
    return place_bet(call, text, borrow=True)


def _usual_bet(table: Table, player: Player) -> int:
    """The player's last bet, or the minimum if the limits or their wallet would refuse that."""
    last = player.last_bet
    too_dear = table.mode.uses_cash and last > table.chips(player.id)
    return last if table.rules.allows_bet(last) and not too_dear else table.rules.min_bet


def _table_if_allowed(call: Call, again: bool = False) -> Table:
    casino, identity = call.casino, call.who.identity
    if not casino.settings.solo:
        where = ways_to_play.open_tables(casino, identity)
        raise Refusal(words.private_hands.SWITCHED_OFF(where=where))
    play_channels.check_dealing(call)
    if not call.who.room_for_private_hand:
        raise Refusal(words.private_hands.NO_ROOM())
    asked_at = call.table_if_any
    if asked_at and not (again if asked_at.private else call.where.channel in asked_at.places):
        asked_at = None
    return private_hands.table_for(casino, asked_at, call.player_id, identity)


def _check_same_money(call: Call, table: Table) -> None:
    """Refuse to repeat a bet in another money.

    Typing the command again goes ahead. A button does not, as it may have been pressed twice.
    """
    last, unit = call.sender().last_money, table.mode.unit
    if last is None or last == unit.kind:
        return
    if call.seen is None and call.was_asked("again", unit):
        return
    call.note_asked("again", unit)
    low = table.rules.min_bet
    old, new = call.casino.cash_unit if last == "cash" else Unit(last), figures.unit_name(unit)
    text = words.money_change.NEXT_HAND(old=figures.unit_name(old), new=new, low=low)
    deal = Offer(words.money_change.PLAY_FOR(money=new), f"solo {decimal(low)}")
    raise Refusal(text, deal)


def _check_chips(old: Table, new: Table, player: int, text: str) -> None:
    """Refuse a bet that the player could not pay at `new`, before they give up a seat for it."""
    chips = old.chips(player) + old.staked(player)
    amount = betting.wanted(new.rules, text, chips)
    if amount > chips and not new.mode.lends(chips):
        raise new.mode.short(player, amount)


@GROUP.command(
    "blackjack",
    "Play blackjack: at this table, or else in private",
    AMOUNT,
    fallback="solo",
    needs=(other_people, lambda call: call.casino.settings.solo or an_open_table(call)),
)
def blackjack(call: Call) -> Answer:
    if _is_better_in_private(call):
        return solo(call)
    player = call.sender()
    seated = bool(call.table.seats_of(player.id))
    if "amount" not in call.args and not seated and (call.hidden or not player.last_bet):
        return take_seat(call, None)
    # When typed, `blackjack` stands for `bet`, so a seat may follow the amount.
    typed = call.args.get("amount", "").split(maxsplit=1)
    call.args = dict(zip(("amount", "seat"), typed, strict=False))
    return bet(call)


def _is_better_in_private(call: Call) -> bool:
    """Whether someone who just wants to play gets a private hand, as no table can take them.

    A command that others saw stays with an open table, even if its sender has to wait there.
    """
    casino, table, player = call.casino, call.table_if_any, call.sender()
    if table is None or table.private or not table.open:
        return True
    if not call.hidden or table.seats_of(player.id) or not casino.settings.solo:
        return False
    under_way = (hand := casino.private_table(player.id)) and hand.round
    return bool(under_way or table.mode.no_new_seats() or waiting.must_wait(table, player.id))


@hooks.instead_of_betting.add
def _bet_again(call: Call) -> Reply | None:
    """Deal the next private hand for a `bet` that was made at one. None at any other table."""
    if not call.table.private:
        return None
    if read_seat(call.table, call.args.get("seat")) not in (None, 1):
        raise Refusal(words.seats.NOT_YOUR_SEAT(seats=[1], count=1))
    return solo(call, again=True)


@hooks.instead_of_a_table.add
def _deal_instead(call: Call, amount: str | None) -> Reply:
    """Deal a private hand, unless that would cost the sender a seat or a stake unasked."""
    casino, identity = call.casino, call.who.identity
    seated = casino.seated_at(call.player_id)
    why = words.seats.CLOSED() if call.table_if_any else words.private_hands.NO_TABLE()
    may_deal = casino.settings.solo and not (seated and seated.open_to_others)
    if call.heard_in and not (amount or call.table_if_any):
        # A bare `join` or `b` may be meant for another bot. It stakes nothing, and is not answered
        # every time.
        low = private_hands.usual_rules(casino).min_bet
        advice = Refusal(words.private_hands.NAME_A_BET(low=low), words.offers.SOLO)
        advice = advice if may_deal else ways_to_play.instead(casino, identity, why)
        told = not call.resources.pointers.allows((identity, call.heard_in, "no table"))
        return Reply(advice.text, ok=False, unheard=told, offers=advice.offers)
    if not may_deal:
        raise ways_to_play.instead(casino, identity, why)
    call.args = {"amount": amount} if amount else {}
    return solo(call)


@hooks.rules_without_table.add
def _usual_rules(call: Call) -> Rules:
    return private_hands.usual_rules(call.casino)


@hooks.how_to_get_cards.add
def _advise_another(table: Table) -> Refusal | None:
    """In a channel, `bet` would go to the table there."""
    return Refusal(words.private_hands.HAND_IS_OVER()) if table.private else None


@hooks.while_kept_waiting.add
def _offer_solo(call: Call, text: Phrase) -> tuple[Phrase, tuple[Offer]] | None:
    meanwhile = words.seats.MEANWHILE(waiting=text, low=call.table.rules.min_bet)
    return (meanwhile, (words.offers.SOLO,)) if call.casino.settings.solo else None


@hooks.offer_to_return.add
def _offer_another(table: Table) -> Offer | None:
    return words.offers.SOLO if table.private else None


@hooks.table_to_seed.add
def _open_without_dealing(call: Call) -> Table | None:
    """Give the sender a private hand that waits for its first bet, unless they are at a table."""
    player = call.sender()
    if call.casino.table_of(player.id):
        return None
    table = _table_if_allowed(call)
    table.mode.check_sitting(player)
    private_hands.move_to(call.casino, table, player.id)
    call.table_if_any = table
    take_seat(call, None)
    return table


@hooks.table_to_verify.add
def _last_hand(call: Call) -> int | None:
    """Someone who is not at the table means their last private hand."""
    at_table = call.table_if_any and call.player_id in call.table_if_any.visitors
    return call.player.last_private_table if call.player and not at_table else None
