"""Someone who turns up at a tournament after its start, whether they had entered or not."""

from bot.api.amounts import decimal
from bot.api.replies import Reply
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.seasons import ranked_runs
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import stages
from bot.casino.tournaments.mode import TournamentMode, hands_dealt, late_stack
from bot.commands import hooks
from bot.commands.call import Call
from bot.commands.playing.betting import check_bet, place_bet
from bot.engine.rules import MOST_SEATS
from bot.render import words


def check_entrant(call: Call, table: Table, tournament: Tournament) -> None:
    """Refuse someone who may not enter this tournament, however early they come."""
    if len(tournament.entries) >= MOST_SEATS:
        raise Refusal(words.tournaments.FULL(count=MOST_SEATS))
    # Entering must not get the sender into a channel that they may not see.
    if table is not call.table_if_any and call.who.channels.isdisjoint(table.places):
        raise Refusal(words.tournaments.OUT_OF_REACH(table=table.name))
    if why := ranked_runs.why_unranked(call.casino, call.player, call.who):
        raise Refusal(words.tournaments.NOT_ELIGIBLE(why=why))
    seating.check_allowed(call.casino, table, call.sender())


def arrive(call: Call, table: Table) -> Reply:
    """Let the sender into the tournament that is being played at the table, or say why not."""
    casino, tournament, mode, player = call.casino, table.tournament, table.mode, call.sender()
    assert tournament and tournament.contest and isinstance(mode, TournamentMode)
    if table.seats_of(player.id):
        call.table_if_any = table
        _note_arrival(table, player.id)
        playing = [words.tournaments.PLAY_ON(), mode.balance_line(player.id)]
        return Reply(words.general.WORDS(words=playing))
    # A guest who logs in and out again has a new record, which `shares_with` the one that entered.
    has_entered = player.id in tournament.entries or player.shares_with in tournament.entries
    if has_entered and player.id not in tournament.to_call:
        raise mode.turn_away(words.tournaments.NO_WAY_BACK())
    if late_stack(table) is None and player.id not in tournament.to_call:
        raise mode.no_new_seats()
    if elsewhere := casino.seated_at(player.id):
        elsewhere.mode.check_stepping_out("move")
        if elsewhere.in_round(player.id):
            holding = words.private_hands.HOLDING_CARDS(table=elsewhere.name)
            private = words.private_hands.FINISH_PRIVATE_HAND()
            raise Refusal(private if elsewhere.private else holding)
    if player.id in tournament.to_call:
        raise Refusal(words.tournaments.ALREADY_ENTERED(table=table.name))
    check_entrant(call, table, tournament)
    call.table_if_any = table
    channel, player = call.channel, call.enrol()
    ranked_runs.claim_host(casino, player)
    stack = stages.seat_latecomer(casino, table, player, call.who, channel)
    missed = hands_dealt(table, tournament.contest)
    entered = words.tournaments.HANDS_MISSED if missed else words.tournaments.ENTERED_LATE
    wait = words.tournaments.FROM_NEXT_HAND() if table.round else None
    return Reply(words.general.WORDS(words=[entered(count=missed), stack, wait]))


def _note_arrival(table: Table, player: int) -> None:
    """Give the full time again to an entrant who had seemed to be absent."""
    assert table.tournament and table.tournament.contest
    table.tournament.entries[player].turned_up = table.tournament.contest.all_hands + 1
    table.touch()


@hooks.instead_of_joining.add
def _join_late(call: Call) -> Reply | None:
    return arrive(call, call.table) if isinstance(call.table.mode, TournamentMode) else None


@hooks.instead_of_betting.add
def _bet_late(call: Call) -> Reply | None:
    """A bet that cannot be placed now still lets its sender in, or shows that they are here."""
    table, player, mode = call.table, call.player_id, call.table.mode
    if not isinstance(mode, TournamentMode):
        return None
    if table.seats_of(player):
        try:
            mode.check_bet(player, secret=False)
        except Refusal as refusal:
            if mode.seems_absent(table.visitors[player]):
                return _refused(arrive(call, table), refusal)
        return None
    entered, text = arrive(call, table), call.args.get("amount") or decimal(table.rules.min_bet)
    if table.round:
        return entered
    try:
        check_bet(table, text)
        place_bet(call, text)
    except Refusal as refusal:
        return _refused(entered, refusal)
    return entered


def _refused(arrived: Reply, refusal: Refusal) -> Reply:
    return Reply(words.general.WORDS(words=[arrived.text, refusal.text]), ok=False)
