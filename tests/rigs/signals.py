"""Starting a program that will be sent a signal."""

import signal


def as_from_a_terminal():
    """A `preexec_fn`. `nohup` and a shell's `&` have these ignored, and a child inherits that."""
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
