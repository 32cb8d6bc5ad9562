"""What a set of answers comes to. Making a `Plan` checks all of it, so `carry_out` cannot fail."""

from collections.abc import Mapping

from bot.api.phrase import Phrase
from bot.casino import lifecycle, money, news_queue
from bot.casino.stored.settings import FUNDING, CasinoSettings, Layers
from bot.commands import hooks
from bot.commands.call import Call
from bot.commands.managing import admin_table, effects, settings
from bot.commands.managing.setup.questions import Answer
from bot.render import words

WALLET_ACCOUNT_DAYS = 14
"""Every new player gets free cash, so a wallet keeps fresh accounts from passing theirs on."""


class Plan:
    def __init__(self, call: Call, answers: Mapping[str, Answer]) -> None:
        """`answers` has one for each question, by its name. Raises Refusal or SettingError."""
        self._call, self._casino = call, call.casino
        self.money, self._opens = answers["money"].word, answers["table"].opens
        self.changes = {k: v for answer in answers.values() for k, v in answer.casino.items()}
        self.changes |= self._account_days()
        self.settings = self._settings()
        self._table_changes = dict(answers["table"].table)
        table = call.table_if_any
        self.has_table = self._opens or bool(table and table.open)
        if self.has_table:
            self._table_changes |= self._funding()
        if self._opens and not table:
            admin_table.check_room_for_table(call)

    def _settings(self) -> CasinoSettings:
        return CasinoSettings.read(self._casino.layers.from_chat(self.changes).current)

    def _account_days(self) -> dict[str, str]:
        """Guard a wallet's free cash, unless an admin has chosen an age since the wallet came."""
        casino, key = self._casino, "min_account_days"
        if self.money != "wallet" or not effects.applies(casino, key):
            return {}
        days = casino.settings.min_account_days
        if not (casino.has_wallet and key in casino.layers.current):
            days = max(days, WALLET_ACCOUNT_DAYS)
        # A change of format resets this key, so it may have to be set again.
        is_kept = days == casino.settings.min_account_days and "format" not in self.changes
        return {} if is_kept else {key: str(days)}

    def _layers(self) -> Layers:
        table = self._call.table_if_any
        return (table.layers if table else Layers()).from_chat(self._table_changes)

    def _funding(self) -> dict[str, str]:
        """Have the table play for the chosen money, unless it is there for the other on purpose."""
        theirs = money.of_rules(money.rules_under(self.money, self._layers().current))
        on_purpose = self._call.table_if_any and self.money == self._casino.money
        return (
            {} if theirs in (None, self.money) or on_purpose else {"funding": FUNDING[self.money]}
        )

    @property
    def is_empty(self) -> bool:
        return not (self.changes or self._table_changes or self._opens)

    @property
    def ends_season(self) -> bool:
        """Whether it cuts short a season that has been played in."""
        casino = self._casino
        return self.money != casino.money and money.season_has_begun(casino) and not casino.ending

    def side_effects(self, question: str) -> list[Phrase]:
        """The new limits on ranks and gifts that come with the answer to a question."""
        old, new, found = self._casino.settings, self.settings, []
        if question == "season" and new.min_rounds > old.min_rounds:
            found.append(words.setup.RANK_NEEDS(count=new.min_rounds))
        days = new.min_account_days
        if days > old.min_account_days and effects.applies(self._casino, "min_account_days"):
            if (question, self.money) == ("money", "wallet"):
                found.append(words.setup.YOUNG_ACCOUNTS(count=days))
            elif (question, self.money) == ("season", "bank"):
                found.append(words.setup.UNRANKED_ACCOUNTS(count=days))
        return found

    def warnings(self) -> list[Phrase]:
        """What would not take effect at once."""
        casino, found, tables = self._casino, [], self._casino.public_tables()
        if "format" in self.changes and casino.season.played and self.money == casino.money:
            found.append(words.setup.FORMAT_WAITS(season=casino.season.number))
        has_host = self._opens or any(map(effects.hosts_tournaments, tables))
        if self.settings.tournament_times != "none" and not has_host:
            found.append(words.settings.TOURNAMENT_NEEDS_TABLE())
        if self.settings.monthly_reset and not (self._opens or news_queue.channels(self._casino)):
            found.append(words.settings.NEWS_GOES_NOWHERE())
        return found

    def carry_out(self) -> list[Phrase | None]:
        """Make the changes, and return what else the admin should know of them."""
        call, casino = self._call, self._casino
        # The admin has read about the money and chosen a format, so those need no more advice.
        to_explain = self.changes.keys() - {"monthly_reset"}
        if self.money == casino.money or not casino.decided_money:
            to_explain -= {"money"}
        else:
            to_explain &= {"money"}  # nothing waits for the next season, as this one ends
        if self.changes:
            settings.change(call, self.changes)
        waits = self._set_table()
        in_use = {"tournament_times", "monthly_reset", *self.changes}
        notes = hooks.notes_on_settings.all(call, to_explain | {"tournament_times"})
        return [*notes, waits, *effects.of_casino(casino, in_use)]

    def _set_table(self) -> Phrase | None:
        """Open or change the channel's table. If the change has to wait, say what for."""
        call, table = self._call, self._call.table_if_any
        if table is None:
            if self._opens:
                call.table_if_any = admin_table.new_table(call, self._layers())
            return None
        if self._opens:
            lifecycle.reopen(table)
        if not self._table_changes:
            return None
        lifecycle.change_settings(table, self._layers())
        changes = [words.admin.SETTING(key=k, value=v) for k, v in self._table_changes.items()]
        call.tell_table(words.admin.SET(who=call.who.name, changes=changes))
        return table.mode.why_settings_wait()
