"""Run a throwaway IRC server on 127.0.0.1 until interrupted."""

import argparse
import contextlib
import signal

from tests.rigs.ircd import PROGRAMS, IrcServer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("kind", nargs="?", choices=PROGRAMS, default="ngircd")
parser.add_argument("--throttle", action="store_true", help="keep the stock flood limits")
args = parser.parse_args()
signal.signal(signal.SIGTERM, signal.default_int_handler)
with IrcServer(args.kind, throttle=args.throttle) as server, contextlib.suppress(KeyboardInterrupt):
    print(f"irc://{server.host}:{server.port}", flush=True)
    signal.pause()
