"""Short texts that adapters keep across restarts, such as the id of a channel's message.

One that belongs to a realm is in memory only with the realm's casino, and is erased with it. Only
the casino's process writes it. The others are always in memory, so they must be few.
"""

from collections import defaultdict
from collections.abc import Iterable

from bot.casino.stored.memos import Memo


class Memos:
    def __init__(self) -> None:
        self._by_key: dict[str, Memo] = {}
        self._keys_by_realm: defaultdict[str, set[str]] = defaultdict(set)

    def get(self, key: str) -> Memo | None:
        return self._by_key.get(key)

    def load(self, memos: Iterable[Memo]) -> None:
        for memo in memos:
            self.discard(memo.key)
            self._by_key[memo.key] = memo
            self._keys_by_realm[memo.realm].add(memo.key)

    def discard(self, key: str) -> None:
        if memo := self._by_key.pop(key, None):
            self._keys_by_realm[memo.realm].remove(key)

    def let_go(self, realm: str) -> None:
        for key in self._keys_by_realm.pop(realm, ()):
            del self._by_key[key]
