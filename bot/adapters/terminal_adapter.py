"""A table in the terminal, for one player, who is also its admin.

With a keyboard and a screen it is drawn by `terminal_support`. Through a pipe it is plain lines.
"""

import asyncio
import concurrent.futures
import contextlib
import getpass
import os
import threading
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TextIO

from msgspec.structs import replace

from bot.api.address import Address
from bot.api.keys import TERMINAL_CHANNEL, viewer_of
from bot.api.phrase import Phrase, Style
from bot.api.requests import Invocation, Request, Where, Who
from bot.api.views.puzzle import PuzzleView
from bot.api.views.updates import Note, Update, Weight
from bot.engine.cards import Card
from bot.render import lines, own_hands, words
from bot.table_service import TableService

if TYPE_CHECKING:
    from bot.adapters.terminal_support.screen import Screen

_LONGEST_LINE = 8192
_TO_ASCII = str.maketrans("·■□", "-#x")
_HERE = Where("terminal", TERMINAL_CHANNEL, "the terminal", "Terminal")


class TerminalStyle(Style):
    def __init__(self, *, colour: bool, symbols: bool) -> None:
        super().__init__()
        self._colour, self._symbols = colour, symbols

    def command(self, command: str) -> str:
        return self._paint("36", command) if self._colour else f"[{command}]"

    def strong(self, drawn: str) -> str:
        return self._paint("1", drawn)

    def card(self, card: Card | None) -> str:
        drawn = super().card(card)
        if card and not self._symbols:
            drawn = drawn[:-1] + card[1].lower()
        return self._paint("31", drawn) if card and card[1] in "HD" else drawn

    def _paint(self, code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._colour else text


class TerminalAdapter:
    def __init__(
        self, service: TableService, keys: BinaryIO, screen: TextIO, database: Address | None = None
    ) -> None:
        self._service, self._keys, self._screen = service, keys, screen
        self._database = database
        self._symbols = (screen.encoding or "utf").lower().startswith("utf")
        colour = screen.isatty() and not os.environ.get("NO_COLOR")
        self._style = TerminalStyle(colour=colour, symbols=self._symbols)
        self._who = Who("terminal:player", _own_name(), admin=True)
        self._held: list[Phrase] | None = None
        """Lines that wait for the reply to the command that caused them."""
        self._prompt: Phrase | None = None
        self._seated = False
        self._private_table: int | None = None
        """The id of the player's private hand, if they have one. It is shown, and not the table."""
        self._drawn: Screen | None = None
        if keys.isatty() and screen.isatty() and os.environ.get("TERM") not in ("dumb", "unknown"):
            from bot.adapters.terminal_support import screen as drawn

            self._drawn = drawn.Screen(keys, screen, self._draw)
        service.attach("terminal", self)
        service.heard(self._who, _HERE)
        service.online("terminal", False)

    async def run(self) -> None:
        """Play until `quit` or the end of the input."""
        self._print(words.terminal.INTRODUCTION() if self._drawn else words.terminal.GREETING())
        if self._drawn and self._database:
            where = self._database.resolve() if isinstance(self._database, Path) else self._database
            self._print(words.terminal.KEPT_IN(file=str(where)))
        self._service.connected(TERMINAL_CHANNEL)
        self._service.online("terminal")
        await self._service.quiet()
        if not self._seated:
            await self._do(Invocation("join"))
        typed = self._drawn.commands() if self._drawn else self._lines()
        async with contextlib.aclosing(typed):
            async for line in typed:
                if text := line.strip().lstrip("\ufeff!/"):
                    invocation = self._parse(text)
                    await self._do(invocation)
                    if (command := self._service.command(invocation)) and command.quits:
                        return

    async def close(self, farewell: Phrase) -> None:
        if self._seated:
            self._print(words.terminal.KEPT())

    def show(self, channel: str, update: Update) -> None:
        self._service.delivered(channel, update.view.serial)
        update = _for_one_player(update, self._who.identity)
        view = update.view
        notes = [n for n in update.notes if n.weight is not Weight.MINOR and not n.answered_in]
        private = viewer_of(channel) is not None
        if not view.seats and private != bool(self._private_table):
            return  # The player has left this table for the other, which stays on the screen.
        self._seated = bool(view.seats)
        self._private_table = view.id if private and view.seats else None
        if self._drawn:
            self._drawn.show(view, self._bet_command)
            for note in notes:
                if note.weight is not Weight.PLAY:  # The drawn cards show the play already.
                    self.announce(channel, note.text)
        else:
            self._show_as_line(channel, update, notes)

    def _show_as_line(self, channel: str, update: Update, notes: list[Note]) -> None:
        view = update.view
        parts = [note.text for note in notes] + [ping.text for ping in update.pings]
        if update.redraw and (self._seated or self._held is not None):
            parts.append(lines.table(view))
        played = view.dealer or any(note.weight is Weight.RESULT for note in notes)
        if parts and played and (standing := lines.own_standing(view)):
            parts.append(standing)
        prompt = lines.prompts(view)
        if parts or (prompt and prompt != self._prompt):
            self.announce(channel, lines.line([*parts, prompt]))
        self._prompt = prompt

    def announce(self, channel: str, text: Phrase) -> None:
        if self._held is None:
            self._print(text)
        else:
            self._held.append(text)

    def tell(self, identity: str, text: Phrase) -> None:
        self.announce(TERMINAL_CHANNEL, text)

    async def _do(self, invocation: Invocation) -> None:
        command = self._service.command(invocation)
        if command and command.redraws and self._private_table:
            invocation = replace(invocation, table=self._private_table)
        self._held = []
        reply = await self._service.handle(Request(self._who, _HERE, invocation))
        await self._service.quiet()
        held, self._held = self._held, None
        if self._drawn and reply.ok:
            self._drawn.hide_puzzle()
        if self._drawn and isinstance(reply.puzzle, PuzzleView):
            self._drawn.show_puzzle(reply.puzzle)
        elif reply.text:
            (self._drawn.answer if self._drawn else self._print)(reply.text)
        for text in held:
            self._print(text)

    @property
    def _bet_command(self) -> str:
        """The command that a bare amount, or the key for the same bet, stands for."""
        return "solo" if self._private_table else "bet"

    def _parse(self, text: str) -> Invocation:
        if text[0].isdigit() and self._keys.isatty():
            text = f"{self._bet_command} {text}"
        unknown = Invocation("help", {"command": text.split()[0]})
        typed = self._service.parse("quit" if text == "exit" else text, None, self._who.identity)
        return typed or unknown

    async def _lines(self) -> AsyncGenerator[str]:
        typed: asyncio.Queue[bytes] = asyncio.Queue(1)
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read, args=(loop, typed), daemon=True).start()
        while True:
            if self._keys.isatty():
                print("> ", end="", file=self._screen, flush=True)
            if not (line := await typed.get()):
                return
            yield line.decode(errors="replace")

    def _read(self, loop: asyncio.AbstractEventLoop, typed: asyncio.Queue[bytes]) -> None:
        """This runs in a thread, as an event loop cannot watch a file or a Windows console."""
        # Either error means that the event loop has ended.
        with contextlib.suppress(RuntimeError, concurrent.futures.CancelledError):
            while True:
                line = rest = self._next_line()
                while rest and not rest.endswith(b"\n") and len(rest) == _LONGEST_LINE:
                    rest = self._next_line()
                asyncio.run_coroutine_threadsafe(typed.put(line), loop).result()
                if not line:
                    return

    def _next_line(self) -> bytes:
        try:
            return self._keys.readline(_LONGEST_LINE)
        except OSError:
            return b""

    def _print(self, text: Phrase) -> None:
        if self._drawn:
            self._drawn.say(text)
        else:
            print(self._draw(text), file=self._screen, flush=True)

    def _draw(self, text: Phrase) -> str:
        drawn = text.render(self._style.speaking(self._service.language_of(self._who.identity)))
        if not self._symbols:
            drawn = drawn.translate(_TO_ASCII).encode("ascii", "replace").decode()
        return drawn


def _for_one_player(update: Update, identity: str) -> Update:
    """The update as one player needs it. Of a crowd, it keeps only their own hand and result."""
    own = update.view.own_views().get(identity) if update.view.crowd else None
    pings = update.pings + update.asides
    if own is None:
        return replace(update, pings=pings)
    result = own_hands.result(own, own.seats[0].person.player)
    notes = [
        replace(note, text=result) if result and note.weight is Weight.RESULT else note
        for note in update.notes
        if note.weight is not Weight.PLAY
    ]
    played = bool(own.dealer) and len(notes) < len(update.notes)
    redraw = update.redraw or played
    return replace(update, view=own, notes=tuple(notes), pings=pings, redraw=redraw)


def _own_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return "player"
