"""What a channel's modes say about whether the bot is heard."""

from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.isupport import ModeChange
from bot.adapters.irc_support.server.message import Message

_LOGGED_OUT = "$~a"
"""Solanum's mask for everyone without an account."""


class ChannelModes:
    def __init__(self, connection: Connection) -> None:
        self.privileges: set[str] = set()
        """The bot's own modes in the channel, such as `o` or `v`."""
        self._connection = connection
        self._flags: set[str] = set()
        self._bans: set[tuple[str, str]] = set()
        """The bans (b) and quiets (q) that fit the bot."""

    @property
    def lacks_voice(self) -> bool:
        """Whether the bot needs voice to be heard, and has none."""
        return ("m" in self._flags or bool(self._bans)) and not self.privileges

    @property
    def hide_refusals(self) -> bool:
        """Whether a blocked line gets no error. Under +z, Solanum sends it to the operators."""
        return "z" in self._flags

    @property
    def voice_is_reserved(self) -> bool:
        """Whether the bot must leave voice to the operators.

        Under +m they choose who speaks. Under +z the bot hears even those who are quieted, so it
        cannot tell whom voice would free from a quiet.
        """
        return not self._flags.isdisjoint("mz")

    def change(self, change: ModeChange, own_mask: str, own_account: str = "") -> None:
        on, letter, mask = change
        # A bouncer may have logged the bot in.
        logged_in = own_account or self._connection.login.logged_in
        for_guests = mask == _LOGGED_OUT and not logged_in
        if letter not in "bq" or not mask:
            (self._flags.add if on else self._flags.discard)(letter)
        elif not on:
            self._bans.discard((letter, mask))
        elif for_guests or self._connection.isupport.matches(mask, own_mask):
            self._bans.add((letter, mask))

    def ask_for_quiets(self, channel: str) -> list[str]:
        """The lines that ask for a channel's quiets, if no error would show the bot's own."""
        lists = self._connection.isupport.tokens.get("CHANMODES", "").partition(",")[0]
        return [f"MODE {channel} q"] if self.hide_refusals and "q" in lists else []


def changes_in(message: Message) -> tuple[str, list[str]]:
    """The channel and its changes, from a MODE, a channel's modes (324) or a listed quiet (728)."""
    name, *changes = message.params if message.command == "MODE" else message.params[1:]
    return name, changes
