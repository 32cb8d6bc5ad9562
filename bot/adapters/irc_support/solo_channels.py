"""The channel in which each private hand was asked for. It is kept across restarts."""

import json

from bot.table_service import TableService


class SoloChannels:
    def __init__(self, service: TableService, realm: str) -> None:
        self._service = service
        self._realm = realm
        self._key = f"solo-channels:{realm}"
        self._by_identity: dict[str, str] = json.loads(service.recall(self._key) or "{}")

    def of(self, identity: str) -> str | None:
        return self._by_identity.get(identity)

    def note(self, identity: str, channel: str | None) -> None:
        """None forgets it."""
        if channel != self.of(identity):
            self._by_identity.pop(identity, None)
            self._store(self._by_identity | ({identity: channel} if channel else {}))

    def forget_ended(self) -> None:
        """A table that closes while the bot is cut off is never shown to have closed."""
        playing = {each.identity for each in self._service.visitors(self._realm, private_too=True)}
        self._store({who: where for who, where in self._by_identity.items() if who in playing})

    def _store(self, by_identity: dict[str, str]) -> None:
        self._by_identity = by_identity
        self._service.remember(self._key, json.dumps(by_identity) if by_identity else None)
