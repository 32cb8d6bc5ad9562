"""The channel in which each hand was asked for. It is stored, so it survives a restart."""

import json

from bot.adapters.irc_support.context import IrcContext


class AskedIn:
    def __init__(self, irc: IrcContext) -> None:
        self._service, self._realm = irc.service, irc.realm
        self._key = f"solo-channels:{irc.realm}"
        self.by_identity: dict[str, str] = json.loads(irc.service.recall(self._key) or "{}")

    def note(self, identity: str, channel: str | None) -> None:
        """Store the channel for that person, or forget theirs if it is None."""
        if channel != self.by_identity.get(identity):
            self.by_identity.pop(identity, None)
            self._store(self.by_identity | ({identity: channel} if channel else {}))

    def forget_ended(self) -> None:
        """Drop the hands that have ended. No update tells of one that ends during an outage."""
        playing = {each.identity for each in self._service.visitors(self._realm, private_too=True)}
        self._store({who: where for who, where in self.by_identity.items() if who in playing})

    def _store(self, by_identity: dict[str, str]) -> None:
        self.by_identity = by_identity
        text = json.dumps(by_identity) if by_identity else None
        self._service.remember(self._key, text, self._realm)
