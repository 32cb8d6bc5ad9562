"""Tables at which each player tries to double a purse of their own, without credit."""

from bot.api.phrase import Phrase
from bot.api.units import CHALLENGE_CHIPS, Unit
from bot.casino.modes.base import TableMode
from bot.casino.refusal import Refusal
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import Player, Run
from bot.engine.money import CHIP
from bot.engine.rules import CARD_KEYS, PRESETS
from bot.render import words

PURSE = 2000 * CHIP
GOAL = 4000 * CHIP
_RANKED_KEYS = (*CARD_KEYS, "reshuffle_below", "min_bet", "max_bet", "bet_step", "seats_per_player")


class Challenge(TableMode):
    wallet, stake, house_kind = AccountKind.PURSE, AccountKind.PURSE_STAKE, AccountKind.PURSE_HOUSE
    goal = GOAL

    @property
    def unit(self) -> Unit:
        return CHALLENGE_CHIPS

    def check_sitting(self, player: Player) -> None:
        purse, least = self.table.chips(player.id), self.table.rules.min_bet
        if player.run and purse >= least:
            return
        others = (other.own_rules for other in self.casino.tables.values() if other.open)
        playable_elsewhere = player.run and any(
            rules.funding == self.table.rules.funding and rules.min_bet <= purse for rules in others
        )
        if playable_elsewhere or least > PURSE:
            raise Refusal(words.money.SHORT(needed=least, chips=purse or PURSE))

    def buy_in(self, player: Player) -> Phrase:
        purse = self.table.chips(player.id)
        if player.run and purse >= self.table.rules.min_bet:
            return words.money.RUN_RESUMED(purse=purse, goal=GOAL, count=player.run.rounds)
        template = words.money.RUN_RESTARTED if player.run else words.money.RUN_STARTED
        player.run = Run()
        account = self.books.account(self.wallet, player.id)
        self.books.post(self.house(), account, PURSE - purse, "run")
        return template(purse=PURSE, goal=GOAL)

    def count_round(self, player: Player) -> None:
        assert player.run
        rules, preset = self.table.rules, PRESETS["challenge"]
        player.run.rounds += 1
        player.run.ranked &= all(getattr(rules, k) == getattr(preset, k) for k in _RANKED_KEYS)
        # Decided here, so that only a round can lose a run, and never a change of the limits.
        player.run.lost = self._purse(player) < rules.min_bet
        self.casino.players.save(player)

    def is_finished(self, player: Player) -> bool:
        return not self.table.rules.min_bet <= self._purse(player) < GOAL

    def cash_out(self, player: Player) -> Phrase:
        run, purse, least = player.run, self._purse(player), self.table.rules.min_bet
        assert run
        if purse < GOAL and not run.lost:
            template = words.money.RUN_PAUSED if purse >= least else words.money.RUN_PRICED_OUT
            return template(purse=purse, goal=GOAL, least=least)
        self.books.sweep(self.books.account(self.wallet, player.id), self.house(), "run over")
        player.run = None
        if run.lost:
            return words.money.RUN_LOST(count=run.rounds)
        if run.ranked:
            player.best_run = min(run.rounds, player.best_run or run.rounds)
            return words.money.RUN_WON(purse=purse, count=run.rounds)
        return words.money.RUN_WON_UNRANKED(purse=purse, count=run.rounds)

    def _purse(self, player: Player) -> int:
        """The player's purse, including any bet on the next round."""
        return self.table.chips(player.id) + self.books.held(self.stake, player.id)
