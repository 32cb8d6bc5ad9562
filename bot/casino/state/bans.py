"""Who may not play in a casino, and who is struck from its boards.

All of it is in memory, so that whatever a banned person says is dropped without a query.
"""

import math
from typing import get_args

from bot.api.masks import BRACKETS_TO_BRACES, fits
from bot.api.requests import Who
from bot.casino.state.casino_core import CasinoCore
from bot.casino.state.runtime import keyed_hash
from bot.casino.stored.casino import LASTING, Ban, Strike, StrikeReason
from bot.casino.stored.players import FORGOTTEN, Player

MOST_TOLD = 20
"""How many people are told of one ban. There is a limit because a mask can cover any number."""


def guest_masks(identities: list[str]) -> list[str]:
    return [mask for identity in identities if (mask := identity.partition("/guest:")[2])]


class Bans:
    def __init__(self, casino: CasinoCore) -> None:
        self._casino, self._journal, self._clock = casino, casino.journal, casino.clock
        self.strikes: set[Strike] = set()
        self._by_id: dict[int, Ban] = {}
        self._by_key: dict[str | int, list[Ban]] = {}
        """The bans that name each player's id, identity or hashed address."""
        self._masks: list[Ban] = []
        self._hash_keys: set[str] = set()
        self._looked_up: tuple[tuple[str, ...], list[Ban]] | None = None
        """The last sender, and the bans on them. An adapter asks just before the service does."""

    def load(self, ban: Ban) -> None:
        self._looked_up = None
        self._by_id[ban.id] = ban
        identities = (identity.translate(BRACKETS_TO_BRACES) for identity in ban.identities)
        for key in (ban.player, *identities, *self._addresses(ban)):
            if key:
                self._by_key.setdefault(key, []).append(ban)
        self._masks += [ban] if ban.mask else []
        self._hash_keys |= {ban.hash_key} - {""}

    def in_force(self) -> list[Ban]:
        """The bans that have not run out, newest first."""
        return [ban for _, ban in sorted(self._by_id.items(), reverse=True) if self._lasts(ban)]

    def of_player(self, player: Player) -> Ban | None:
        return self._longest(self._against(player)) if self._by_id else None

    def of_identity(self, identity: str) -> Ban | None:
        return self._longest(self._naming(identity))

    def spell_out(self, identity: str) -> bool:
        """Whether some ban stores this identity in plain text, and not only as a hash."""
        return identity.translate(BRACKETS_TO_BRACES) in self._by_key

    def of_mask(self, mask: str) -> Ban | None:
        return self._longest([ban for ban in self._masks if ban.mask == mask])

    def covering(self, who: Who) -> Ban | None:
        if not self._by_id:
            return None
        sender = who.identity, who.name, who.address
        if not (self._looked_up and self._looked_up[0] == sender):
            self._looked_up = sender, self._on(*sender)
        return self._longest(self._looked_up[1])

    def covers(self, ban: Ban, player: Player) -> bool:
        """Whether the ban covers the player, judging by their record alone.

        Only a guest's record holds an address, so no mask covers a player with an account here.
        """
        if ban.mask:
            return any(fits(ban.mask, mask) for mask in guest_masks(player.identities))
        return ban in self._against(player) or ban in self._by_key.get(player.address, ())

    def draft(self) -> Ban:
        return Ban(max(self._by_id, default=0) + 1)

    def impose(self, ban: Ban, player: Player | None = None) -> None:
        """Store a new or changed ban. With `player`, it covers their identities and addresses."""
        if player:
            ban.player = player.id
            ban.addresses = sorted({*self._addresses(ban), player.address} - {""})
            if any(key.startswith(FORGOTTEN) for key in {*player.identities} - {*ban.identities}):
                ban.hash_key = self._casino.hash_key
            ban.identities = list(player.identities)
        if ban.player:
            self._strike_banned(ban.player, ban.until is None)
        self._by_id[ban.id] = self._journal.changing().bans[self._casino.id, ban.id] = ban
        self.tidy()

    def lift(self, ban: Ban) -> None:
        if ban.player:
            self._strike_banned(ban.player, False)
        self._drop(ban)
        self.tidy()

    def merge(self, old: Player, kept: Player) -> None:
        """Give `kept`, which has the identities of both merged players, their longer ban."""
        for strike in list(self.strikes):
            if strike.player == old.id:
                self.strike(strike._replace(player=kept.id), True)
        both = list(dict.fromkeys(self._against(old) + self._against(kept)))
        if longest := self._longest(both):
            for ban in both:
                longest.addresses = sorted({*longest.addresses, *self._addresses(ban)})
                self._drop(ban)
            self.impose(longest, kept)

    def part(self, player: Player, fresh: Player) -> None:
        """Copy the player's ban to the record that has just been unlinked from them."""
        if ban := self.of_player(player):
            self.impose(ban, player)
            twin = self.draft()
            twin.until, twin.reason = ban.until, ban.reason
            self.impose(twin, fresh)

    def renew(self, player: Player) -> None:
        """Update any ban of the player to name the identities that their record has now."""
        if ban := self.of_player(player):
            self.impose(ban, player)

    def tidy(self) -> None:
        """Delete the bans that have run out, and index the rest afresh."""
        self._by_key, self._masks, self._hash_keys = {}, [], set()
        for ban in list(self._by_id.values()):
            if self._lasts(ban):
                self.load(ban)
            else:
                self._drop(ban)
        self._casino.save()  # A casino from a file of format 1 has yet to store its `address_key`.

    def note_told(self, ban: Ban, who: Who) -> bool:
        """Note that the person is being told of the ban. Returns False if they need not be told."""
        person = self._hashed(who.address or who.identity)
        if person in ban.told or len(ban.told) >= MOST_TOLD:
            return False
        ban.told.append(person)
        self._journal.changing().bans[self._casino.id, ban.id] = ban
        self._casino.save()  # A casino from a file of format 1 has yet to store its `address_key`.
        return True

    def strike(self, strike: Strike, struck: bool) -> None:
        if struck != (strike in self.strikes):
            self.strikes ^= {strike}
            self._journal.changing().strikes[self._casino.id, strike] = struck

    def is_struck(self, player: Player) -> bool:
        """Whether the player is struck from the current boards."""
        reasons = get_args(StrikeReason)
        return any(self._casino.strike_now(player.id, why) in self.strikes for why in reasons)

    def _on(self, identity: str, name: str, address: str) -> list[Ban]:
        found = self._naming(identity)
        if address:
            found += self._by_key.get(self._hashed(address), ())
            found += [ban for ban in self._masks if fits(ban.mask, f"{name}!{address}")]
        return found

    def _against(self, player: Player) -> list[Ban]:
        """The bans that name the player's id or, if older than their record, only an identity."""
        by_identity = [ban for identity in player.identities for ban in self._naming(identity)]
        return [*self._by_key.get(player.id, ()), *by_identity]

    def _naming(self, identity: str) -> list[Ban]:
        text = self._casino.as_hashed(identity)
        hashes = [FORGOTTEN + keyed_hash(key, text) for key in self._hash_keys]
        keys = (identity.translate(BRACKETS_TO_BRACES), *hashes)
        return [ban for key in keys for ban in self._by_key.get(key, ())]

    def _strike_banned(self, player: int, struck: bool) -> None:
        """Strike a banned player from the boards, or put them back. Past boards do not change."""
        self.strike(Strike(LASTING, player, "banned"), struck)
        self.strike(self._casino.strike_now(player, "banned"), struck)

    def _addresses(self, ban: Ban) -> set[str]:
        masks = guest_masks(ban.identities)
        return {*ban.addresses, *(self._hashed(mask.partition("!")[2].lower()) for mask in masks)}

    def _hashed(self, text: str) -> str:
        return keyed_hash(self._casino.address_key, text)

    def _lasts(self, ban: Ban) -> bool:
        return ban.until is None or ban.until > self._clock.now()

    def _longest(self, bans: list[Ban]) -> Ban | None:
        return max(filter(self._lasts, bans), key=lambda ban: ban.until or math.inf, default=None)

    def _drop(self, ban: Ban) -> None:
        del self._by_id[ban.id]
        self._journal.changing().bans[self._casino.id, ban.id] = None
