"""How a table behaves while a tournament is played at it.

Only the tournament seats players, and each bets on every hand, whether present or not.
"""

from collections.abc import Iterable

from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.units import TOURNAMENT_CHIPS, Unit
from bot.api.views.updates import Reason, Weight
from bot.casino.modes.base import TableMode
from bot.casino.play import betting, seating
from bot.casino.refusal import Refusal
from bot.casino.state.mode import StepOut
from bot.casino.state.table import Table
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.casino.stored.table import Departure, Visitor
from bot.casino.stored.tournament import Tournament
from bot.engine.contest import LATE_HANDS, SILENT_HANDS, Contest, Stage
from bot.engine.money import CHIP
from bot.render import words


def hands_dealt(table: Table, contest: Contest) -> int:
    return contest.hands + (table.round is not None)


def late_stack(table: Table) -> int | None:
    """What a latecomer would start with, if a qualifier at this table still takes any."""
    contest = table.tournament.contest if table.tournament else None
    return contest.late_stack(hands_dealt(table, contest)) if contest else None


class TournamentMode(TableMode):
    wallet, stake = AccountKind.TOURNAMENT_CHIPS, AccountKind.TOURNAMENT_STAKE
    casual = False

    @property
    def unit(self) -> Unit:
        return TOURNAMENT_CHIPS

    @property
    def _state(self) -> Tournament:
        assert self.table.tournament
        return self.table.tournament

    @property
    def _contest(self) -> Contest:
        assert self._state.contest
        return self._state.contest

    def house(self) -> Account:
        return self.books.account(AccountKind.TOURNAMENT_HOUSE, -self.table.id)

    def buy_in(self, player: Player) -> Phrase:
        chips = self.books.account(self.wallet, player.id)
        stack = self._contest.field[player.id].stack
        self.books.post(self.house(), chips, stack, "tournament", self.table.id)
        return words.tournaments.STACK(stack=stack, count=stack / CHIP)

    def cash_out(self, player: Player) -> Phrase:
        if self.table.visitors[player.id].spoke:
            self._contest.hear([player.id])
        chips = self.books.account(self.wallet, player.id)
        self.books.sweep(chips, self.house(), "tournament", self.table.id)
        return words.tournaments.CHIPS_GO_BACK()

    def short(self, player: int, needed: int) -> Refusal:
        if self.is_secret(player):
            return Refusal(words.tournaments.SHORT_IN_SECRET())
        return super().short(player, needed)

    def balance_line(self, player: int) -> Phrase:
        """Chips and stake are given as one sum, so that a secret bet cannot be worked out."""
        stack = self.table.chips(player) + self.table.staked(player)
        return words.tournaments.STACK(stack=stack, count=stack / CHIP)

    # Sitting down and leaving

    def no_new_seats(self) -> Refusal:
        if stack := late_stack(self.table):
            still_open = words.tournaments.STILL_OPEN(stack=stack, hand=LATE_HANDS)
            text = words.general.WORDS(words=[words.tournaments.UNDER_WAY(), still_open])
            return Refusal(text, words.tournaments.OFFER_ENTER)
        why = words.tournaments.NO_QUALIFIER()
        if self._contest.had_qualifier:
            why = words.tournaments.ENTRY_CLOSED(hand=LATE_HANDS)
        return self.turn_away(why)

    def turn_away(self, why: Phrase) -> Refusal:
        """Refuse someone who cannot play in the tournament, and offer what they can play."""
        if not self.casino.settings.solo:
            return Refusal(words.general.WORDS(words=[why, words.tournaments.FOLLOW_IT()]))
        text = words.general.WORDS(words=[why, words.tournaments.MEANWHILE()])
        return Refusal(text, words.offers.SOLO)

    def check_sitting(self, player: Player) -> None:
        raise self.no_new_seats()

    def not_seated(self) -> Refusal:
        return self.no_new_seats()

    def check_stepping_out(self, how: StepOut) -> None:
        if how == "bet zero":
            raise betting.limits(self.table.rules)
        why = words.tournaments.FINISH_FIRST if how == "move" else words.tournaments.NO_SITTING_OUT
        raise Refusal(why())

    def resign(self, player: int, then: Departure) -> Reply | None:
        """An entrant cannot come back, so one who may not have noticed the start is asked first."""
        if not self.table.seats_of(player):
            return None
        if self._state.entries[player].was_seated and not self._contest.all_hands:
            confirm = words.tournaments.OFFER_CONFIRM_WITHDRAW
            return Reply(words.tournaments.ASK_TO_WITHDRAW(), offers=(confirm,))
        if funds := seating.leave(self.table, player, then):
            text = words.general.WORDS(words=[words.tournaments.WITHDRAWN(), funds])
            return Reply(text, offers=(words.offers.SOLO,) * self.casino.settings.solo)
        return Reply(words.tournaments.OUT_AFTER_HAND())

    # Time and reminders

    def is_newcomer(self, player: Player) -> bool:
        """All entrants get the same time."""
        return False

    def wants_bell(self, player: Player) -> bool:
        """A missed turn costs more here, so everyone is pinged who has not turned that off."""
        return player.bell is not False

    def are_absent(self, awaited: Iterable[Visitor]) -> bool:
        """If nobody at all is there, nobody is kept waiting, and the clocks run in full."""
        everyone = (self.table.visitors[seat.player] for seat in self.table.seats.values())
        return all(map(self._is_hurried, awaited)) and not all(map(self.seems_absent, everyone))

    def seems_absent(self, visitor: Visitor) -> bool:
        """Whether an entrant let the last hand pass, and has shown no sign of life since."""
        contest, entry = self._contest, self._state.entries[visitor.player]
        silent = contest.field[visitor.player].silent_hands and not visitor.spoke
        return bool(silent) and entry.turned_up < contest.all_hands

    def _is_hurried(self, visitor: Visitor) -> bool:
        """An entrant who has been called for their last chance gets the full time to bet."""
        last_chance = self._contest.field[visitor.player].silent_hands == SILENT_HANDS - 1
        return self.seems_absent(visitor) and not (last_chance and self.table.round is None)

    # Bets

    def takes_bets(self) -> bool:
        state = self._state
        return state.seated_for is self._contest.stage and not state.to_call

    def first_seat(self) -> int:
        return self._state.button

    def next_to_bet(self) -> Visitor | None:
        if self._contest.stage is not Stage.FINAL:
            return None
        seats, button = self.table.seats, self._state.button
        unbet = [number for number, seat in seats.items() if not seat.bet]
        number = min(unbet, key=lambda number: (number < button, number), default=None)
        return None if number is None else self.table.visitors[seats[number].player]

    def ask_to_bet(self, bettor: Visitor) -> None:
        if self.table.wants_bell(bettor.player):
            self.table.ping(bettor.player, words.tournaments.YOUR_BET(), Reason.TURN)

    def check_secret_word(self, player: Player | None, *, hidden: bool) -> None:
        if player is None:
            raise Refusal(words.play.ONE_SECRET_BET())
        if not hidden:
            raise Refusal(words.tournaments.SECRET_IN_PUBLIC())

    def check_bet(self, player: int, *, secret: bool) -> None:
        if self.table.round or not self.takes_bets():
            raise Refusal(words.tournaments.NO_BETS_YET())
        if self._contest.stage is Stage.FINAL:
            bettor = self.next_to_bet()
            if bettor is None or self.table.staked(player):
                raise Refusal(words.tournaments.BET_STANDS())
            if bettor.player != player:
                raise Refusal(words.tournaments.BETS_IN_TURN(who=self.table.label(bettor.player)))
        if secret and not self.may_bet_in_secret(player):
            raise Refusal(words.play.ONE_SECRET_BET())

    def may_bet_in_secret(self, player: int) -> bool:
        return self._contest.stage is Stage.FINAL and not self._state.entries[player].secret_hand

    def keep_secret(self, player: int, amount: int) -> tuple[Phrase, Phrase]:
        self._state.entries[player].secret_hand = self._contest.hands + 1
        in_public = words.tournaments.BETS_IN_SECRET(who=self.table.label(player))
        return in_public, words.tournaments.SECRET_PLACED(amount=amount)

    def last_bet(self, player: Player) -> int:
        visitor = self.table.visitors.get(player.id)
        return visitor.last_bet if visitor else player.last_bet

    def remember_bet(self, visitor: Visitor, amount: int) -> None:
        """The player's own last bet is kept, or `bet` would later repeat this with real chips."""
        visitor.last_bet = amount

    def bet_for(self, absent: list[Visitor]) -> bool:
        table, amount = self.table, self.table.rules.min_bet
        for visitor in absent:
            betting.put_down(table, visitor.player, amount, table.seats_of(visitor.player))
            missed = words.tournaments.MISSED_BET(who=table.label(visitor.player), amount=amount)
            table.note_about(visitor.player, missed, Weight.NOTICE)
        if absent and table.crowded:
            missed = words.tournaments.MISSED_BETS(count=len(absent), amount=amount)
            table.note(missed, Weight.NOTICE)
        return True

    def is_secret(self, player: int) -> bool:
        return self._state.entries[player].secret_hand == self._contest.hands + 1

    def shows_bets(self) -> bool:
        return self._contest.stage is Stage.FINAL or self.table.round is not None

    # Between rounds

    def why_settings_wait(self) -> Phrase:
        return words.tournaments.RULES_AWAIT_TOURNAMENT()
