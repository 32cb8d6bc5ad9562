"""The table and the line being typed, kept current below whatever has been said."""

import asyncio
import contextlib
import io
import signal
from collections.abc import AsyncGenerator, Callable
from typing import BinaryIO, TextIO, cast

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.widgets import TextArea
from rich.console import Console, Group, RenderableType
from rich.text import Text

from bot.adapters.terminal_support.drawing import NARROWEST, Drawing
from bot.adapters.terminal_support.puzzle import PuzzleDrawing
from bot.adapters.terminal_support.shortcuts import Shortcut, puzzle_shortcuts, shortcuts
from bot.api.phrase import Phrase, printable
from bot.api.views.puzzle import PuzzleView, Question
from bot.api.views.table import TableView

KEY_SECONDS = 0.4
"""A letter is a move only if no other follows this soon. Otherwise typing `split` would stand."""
_SHORT_REPLY = 3
"""A reply of up to this many lines is shown under the table, where the player is looking."""
_ASCII = str.maketrans("╭╮╰╯─│░━■□·", "++++-|#=#x.")


class Screen:
    def __init__(self, keys: BinaryIO, screen: TextIO, draw: Callable[[Phrase], str]) -> None:
        self._console = Console(file=screen, highlight=False)
        self._drawing = Drawing(draw)
        self._view: TableView | None = None
        self._shortcuts: dict[str, Shortcut] = {}
        self._puzzle_drawing = PuzzleDrawing(self._drawing)
        self._puzzle: tuple[PuzzleView, Question] | None = None
        """While a question of the puzzle is shown, it takes the place of the table and its keys."""
        self._reply: Text | None = None
        self._reading = False
        """True just after a long reply. The table is then drawn small, to leave it in sight."""
        self._typed: asyncio.Queue[str | None] = asyncio.Queue()
        self._before = ""
        """The line as it was before the last key."""
        self._key_timer: asyncio.TimerHandle | None = None
        self._line = TextArea(
            prompt="> ", multiline=False, wrap_lines=False, accept_handler=self._entered
        )
        self._line.buffer.on_text_changed += self._edited
        output = create_output(screen)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False  # Not every terminal says where its cursor is.
        table = Window(FormattedTextControl(self._frame), dont_extend_height=True)
        ways_out = KeyBindings()
        # A real signal, such as the terminal would send, also ends a slow command.
        ways_out.add("c-c")(lambda _: signal.raise_signal(signal.SIGINT))
        ways_out.add("c-d")(lambda _: self._typed.put_nowait(None))
        self._app: Application[None] = Application(
            Layout(HSplit([table, self._line]), self._line),
            key_bindings=ways_out,
            erase_when_done=True,
            input=create_input(io.TextIOWrapper(cast("io.FileIO", keys))),
            output=output,
        )

    async def commands(self) -> AsyncGenerator[str]:
        """What is typed, and the commands that single keys stand for, until Ctrl-D."""
        running = asyncio.create_task(self._run())
        try:
            while (line := await self._typed.get()) is not None:
                self._retire_reply()
                if shortcut := self._shortcut(line):
                    line = shortcut.command
                elif not line.lstrip()[:1].isdigit():
                    self._print(Text(f"> {printable(line)}", "dim"))
                yield line
        except GeneratorExit:  # The caller stops reading after `quit`.
            self._retire_reply()
            raise
        finally:
            running.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await running

    def show(self, view: TableView, bet_command: str) -> None:
        self._view, self._shortcuts = view, shortcuts(view, bet_command)
        self._app.invalidate()

    def show_puzzle(self, view: PuzzleView) -> None:
        drawing, width = self._puzzle_drawing, self._size()[0]
        if view.above:
            self.say(view.above)
        if view.graded:
            self._print(drawing.graded(view.graded, width))
        if isinstance(view.now, Question):
            self._puzzle = view, view.now
        else:
            self._puzzle, self._reading = None, True
            self._print(drawing.result(view, view.now, width))
        for note in view.notes:
            self.say(note)
        self._app.invalidate()

    def hide_puzzle(self) -> None:
        self._puzzle = None
        self._app.invalidate()

    def say(self, phrase: Phrase) -> None:
        self._print(self._drawing.text(phrase))

    def answer(self, phrase: Phrase) -> None:
        """Show the reply to a command."""
        text = self._drawing.text(phrase)
        self._reading = len(text.wrap(self._console, self._size()[0])) > _SHORT_REPLY
        if self._reading:
            self._print(text)
        else:
            self._reply = text
            self._app.invalidate()

    def _retire_reply(self) -> None:
        """Move the last reply from under the table up into the lines that scroll."""
        if self._reply:
            self._print(self._reply)
        self._reply, self._reading = None, False

    async def _run(self) -> None:
        try:
            with contextlib.suppress(EOFError):
                await self._app.run_async(set_exception_handler=False, handle_sigint=False)
        finally:
            self._typed.put_nowait(None)

    # Keys

    def _shortcut(self, typed: str) -> Shortcut | None:
        keys = puzzle_shortcuts(self._puzzle[1]) if self._puzzle else self._shortcuts
        return keys.get(typed.lower())

    def _edited(self, line: Buffer) -> None:
        if self._key_timer:
            self._key_timer.cancel()
        # What is left of a word that is being deleted is no move.
        pressed, self._before = not self._before, line.text
        if pressed and self._shortcut(line.text):
            wait = KEY_SECONDS if line.text.isalpha() else 0
            self._key_timer = asyncio.get_running_loop().call_later(wait, line.validate_and_handle)

    def _entered(self, line: Buffer) -> bool:
        if self._key_timer:
            self._key_timer.cancel()
        if line.text.strip() or self._shortcut(line.text):
            self._typed.put_nowait(line.text)
        self._before = ""
        return False  # This makes prompt_toolkit clear the line.

    # Drawing

    def _size(self) -> tuple[int, int]:
        rows, columns = self._app.output.get_size()
        return max(1, columns - 1), rows  # Some terminals wrap on reaching the last column.

    def _print(self, text: RenderableType) -> None:
        if self._app.is_running:
            self._app.renderer.erase()
        self._console.file.write(self._render(text))
        self._console.file.flush()
        self._app.invalidate()

    def _frame(self) -> ANSI:
        if not (view := self._view):
            return ANSI("")
        width, height = self._size()
        large, small, choices = self._pictures(view, width)
        below = Group(*filter(None, [self._reply]), choices)
        has_room = not self._reading and width >= NARROWEST
        drawn = self._render(Group(large, below)) if has_room else ""
        if not has_room or drawn.count("\n") >= height:
            drawn = self._render(Group(Text(), small, below))
        return ANSI("\n".join(drawn.splitlines()[1 - height :]))

    def _pictures(self, view: TableView, width: int) -> tuple[RenderableType, ...]:
        """The table or the puzzle with cards, the same in a few lines, and its keys."""
        if self._puzzle:
            puzzle, keys = self._puzzle_drawing, puzzle_shortcuts(self._puzzle[1])
            large = puzzle.question(*self._puzzle, width)
            return large, puzzle.summary(*self._puzzle), self._drawing.keys(keys)
        table = self._drawing
        return table.table(view, width), table.summary(view), table.choices(view, self._shortcuts)

    def _render(self, picture: RenderableType) -> str:
        with self._console.capture() as captured:
            self._console.print(picture, width=self._size()[0])
        drawn = captured.get()
        return drawn.translate(_ASCII) if self._console.options.ascii_only else drawn
