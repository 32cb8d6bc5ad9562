"""The signals that ask Holecard to stop."""

import asyncio
import signal
from collections.abc import Callable

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Windows has no SIGHUP, and only Windows has SIGBREAK."""


def on_stop(callback: Callable[[], object]) -> None:
    """Have the running loop call `callback` at any signal that asks Holecard to stop."""
    loop = asyncio.get_running_loop()
    for number in [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]:
        if number.name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN:
            continue  # The bot was started under nohup, so it should outlive its terminal.
        try:
            loop.add_signal_handler(number, callback)
        except NotImplementedError:  # Windows' event loop cannot watch for signals.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(callback))
