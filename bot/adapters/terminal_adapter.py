"""A table in the terminal, for one player, who is also its admin."""

import asyncio
import concurrent.futures
import contextlib
import getpass
import os
import threading
from typing import BinaryIO, TextIO

from bot.api.phrase import Phrase, Style
from bot.api.requests import TERMINAL_CHANNEL, Invocation, Request, Where, Who
from bot.api.views import Update, Weight
from bot.engine.cards import Card
from bot.render import lines
from bot.render.words import terminal as say
from bot.table_service import TableService

_LONGEST_LINE = 8192
_HERE = Where("terminal", TERMINAL_CHANNEL, "the terminal", "the terminal")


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
    def __init__(self, service: TableService, keys: BinaryIO, screen: TextIO) -> None:
        self._service, self._keys, self._screen = service, keys, screen
        self._symbols = (screen.encoding or "utf").lower().startswith("utf")
        colour = screen.isatty() and not os.environ.get("NO_COLOR")
        self._style = TerminalStyle(colour=colour, symbols=self._symbols)
        self._who = Who("terminal:player", _own_name(), admin=True)
        self._held: list[Phrase] | None = None
        """Lines that wait for the reply to the command that caused them."""
        self._prompt: Phrase | None = None
        self._seated = False
        service.attach("terminal", self)

    async def run(self) -> None:
        """Play until `quit` or the end of the input."""
        self._print(say.GREETING())
        self._service.connected(TERMINAL_CHANNEL)
        await self._service.quiet()
        if not self._seated:
            await self._do(Invocation("join"))
        typed: asyncio.Queue[bytes] = asyncio.Queue(1)
        threading.Thread(
            target=self._read, args=(asyncio.get_running_loop(), typed), daemon=True
        ).start()
        while True:
            if self._keys.isatty():
                print("> ", end="", file=self._screen, flush=True)
            if not (line := await typed.get()):
                return
            text = line.decode(errors="replace").strip().lstrip("\ufeff!/")
            if text:
                unknown = Invocation("help", {"command": text.split()[0]})
                invocation = self._service.parse("quit" if text == "exit" else text) or unknown
                await self._do(invocation)
                if invocation.command == "quit":
                    return

    async def close(self, farewell: Phrase) -> None:
        if self._seated:
            self._print(say.KEPT())

    def show(self, channel: str, update: Update) -> None:
        view = update.view
        self._seated = bool(view.seats)
        notes = [n for n in update.notes if n.weight is not Weight.MINOR and not n.answered_in]
        parts = [note.text for note in notes] + [ping.text for ping in update.pings]
        if update.redraw and (self._seated or self._held is not None):
            parts.append(lines.table(view))
        prompt = lines.prompts(view)
        if parts or (prompt and prompt != self._prompt):
            self.announce(channel, lines.line([*parts, prompt]))
        self._prompt = prompt
        self._service.delivered(channel, view.serial)

    def announce(self, channel: str, text: Phrase) -> None:
        if self._held is None:
            self._print(text)
        else:
            self._held.append(text)

    def tell(self, identity: str, text: Phrase) -> None:
        self.announce(TERMINAL_CHANNEL, text)

    async def _do(self, invocation: Invocation) -> None:
        self._held = []
        reply = await self._service.handle(Request(self._who, _HERE, invocation))
        await self._service.quiet()
        held, self._held = self._held, None
        for text in filter(None, [reply.text, *held]):
            self._print(text)

    def _read(self, loop: asyncio.AbstractEventLoop, typed: asyncio.Queue[bytes]) -> None:
        """In a thread, since an event loop can watch neither a file nor a Windows console."""
        with contextlib.suppress(RuntimeError, concurrent.futures.CancelledError):  # the loop ended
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
        drawn = text.render(self._style)
        if not self._symbols:
            drawn = drawn.replace("·", "-").encode("ascii", "replace").decode()
        print(drawn, file=self._screen, flush=True)


def _own_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return "player"
