"""The moves of a hand, and `deal`."""

from typing import Any

from bot.api.commands import Arg
from bot.api.replies import Reply
from bot.casino.play import betting, dealer
from bot.casino.refusal import Refusal
from bot.commands import hooks
from bot.commands.call import Call
from bot.commands.declaring import (
    PLAY,
    CommandGroup,
    an_open_table,
    is_asked,
    is_seated,
    legal_moves,
    other_people,
)
from bot.commands.playing.betting import check_dealing
from bot.engine.moves import Move
from bot.engine.rules import ORDINARY_SEATS
from bot.render import words

GROUP = CommandGroup("moves", PLAY, awaited=is_asked, prefers_private=True)


@GROUP.command(
    "deal",
    "Start a first round without waiting for more players",
    awaited=lambda table, visitor: table.round is None,
    answers=None,
    synonyms="start",
    under="table",
    ready=lambda call: (
        is_seated(call) and not call.table.round and call.table.staked(call.player_id)
    ),
    needs=(an_open_table, other_people, lambda call: call.rules.gather_seconds),
)
def deal(call: Call) -> Reply:
    table, visitor = call.table, call.seat()
    if table.round:
        raise Refusal(words.play.ROUND_UNDER_WAY())
    check_dealing(table)
    if not table.staked(visitor.player):
        raise Refusal(words.play.BET_FIRST())
    betting.stop_gathering(table)
    awaited = [table.label(other.player) for other in table.yet_to_bet()[:ORDINARY_SEATS]]
    return Reply(words.play.DEAL_WAITS(who=awaited) if table.awaits_a_bet() else None)


def _move(call: Call, move: Move) -> Reply:
    table = call.table
    visitor = table.visitors.get(call.player_id)
    if not (table.staked(call.player_id) or (visitor and visitor.late)):
        _refuse_without_a_bet(call)
    dealer.move(table, call.seat(), move, call.seen)
    return Reply()


def _refuse_without_a_bet(call: Call) -> None:
    """Refuse a move here if the usual advice, to place a bet, would not work."""
    table, player = call.table, call.player_id
    between_rounds = bool(table.seats_of(player)) and table.round is None
    try:
        if table.open:
            check_dealing(table)
        if between_rounds:
            table.mode.check_bet(player, secret=False)
    except Refusal as no_bet:
        raise Refusal(words.play.NO_CARDS(why=no_bet.text)) from None
    if between_rounds and (advice := hooks.how_to_get_cards.first(table)):
        raise advice


def _declare(move: Move, about: str, aliases: str = "", **traits: Any) -> None:
    GROUP.command(move.value, about, aliases=aliases, **traits)(lambda call: _move(call, move))


_declare(Move.HIT, "Take a card", "h", synonyms="hit me, twist")
_declare(Move.STAND, "Take no more cards", "s stay stick", synonyms="stand pat")
_declare(
    Move.DOUBLE, "Double the bet and take exactly one card", "dd d", synonyms="double down, dbl"
)
_declare(
    Move.SPLIT,
    "Play a pair as two hands, for a second bet",
    "sp",
    needs=(lambda call: call.rules.max_hands > 1,),
)


@GROUP.command(
    "insurance",
    "Against an ace, stake half your bet at 2:1 that the dealer has blackjack",
    Arg("answer", "Take it or not; yes if left out", choices=("yes", "no")),
    aliases="insure decline=no",
    synonyms="even money=yes, take insurance=yes, no insurance=no, decline insurance=no",
    needs=(lambda call: call.rules.insurance,),
)
def insurance(call: Call) -> Reply:
    return _move(call, Move.DECLINE if call.args.get("answer") == "no" else Move.INSURE)


_declare(
    Move.SURRENDER,
    "Give up your first two cards and half the bet",
    needs=(lambda call: call.rules.surrender == "late",),
)
_declare(
    Move.REDEAL,
    "Pay half the bet for two new cards, once a round",
    needs=(lambda call: call.rules.surrender == "redeal",),
    under="table",
    ready=lambda call: Move.REDEAL in legal_moves(call),
)
