"""Generated lines, fed to a connected adapter as if its server had sent them."""

import asyncio
import random
import re

from tests.rigs.irc_client import Line

_JUNK = [
    *(b"\r", b"\0", b"\x10r", b"\x10n", b"\x100", b"\x01", b"\x02", b"\x0304,05", b"\x0f", b"\xff"),
    *(b"\xe9", b"\xed\xa0\x80", b"\x1b[2J", b"\xc2\x9b", b" ", b" | ", b" :", b"{x}", b"%s", b"`"),
    *(b"\rQUIT :x", b"\x10rPART #blackjack", b"\x01DCC SEND x\x01", b"!op me", b".quit", b'"'),
    *(text.encode() for text in ("\u202e", "\u2028", "\x85", "♠", "٣", "🂡" * 60, "9" * 300)),
]
_WORDS = b"10 5 all -5 nan 1e999 0 on off yes ann bob 1 2 live confirm @1 @99 max_bet open".split()
_NICKS = [b"ann", b"bob", b"boss", b"[x]", b"`op", b"cy|away", b"\xe9ve"]
_EVENTS = (
    b"JOIN PART QUIT NICK KICK MODE ACCOUNT CHGHOST INVITE NOTICE PING PONG CAP AUTHENTICATE BATCH"
    b" 005 315 352 354 401 433 486 716 904"
).split()
_PARAMS = [b"#blackjack", b"#blackjack", b"*", b"+o", b"-ov", b"MAXLIST=100", b"PREFIX=(", *_NICKS]
_TAGS = [b""] * 12 + [b"@account=ann ", b"@time=x;a=\\ ", b"@ ", b"@;= "]
_SLOW = (b"advice", b"chart")  # they take no text, and seconds of the coach's time
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u202e]")


def generate(commands, count, seed=1):
    """Four in five are chat. The rest are other events, mostly malformed."""
    chance = random.Random(seed)
    names = [name.encode() for c in commands for name in (c.name, *c.aliases)]
    names = [name for name in names if name not in _SLOW]
    names += [b"bet 5", b"hit", b"stand", b"say", b"whisper bob"] * 6

    def word():
        return b"".join(chance.choices(chance.choice([_WORDS, _JUNK]), k=chance.choice([1, 1, 3])))

    for _ in range(count):
        source = chance.choice(_TAGS) + b":" + chance.choice(_NICKS) + b"!u@h"
        if chance.random() < 0.8:
            start = chance.choice([b"!", b"!", b"!", b"", word()]) + chance.choice(names)
            text = b" ".join([start, *(word() for _ in range(chance.randrange(4)))])
            target = chance.choice([b"#blackjack", b"#blackjack", b"dealer", b"@#blackjack"])
            yield b"%s PRIVMSG %s :%s" % (source, target, text[:450])
        else:
            params = chance.choices([*_PARAMS, word()], k=chance.choice([0, 1, 1, 2, 3, 8]))
            yield b" ".join([source, chance.choice([*_EVENTS, b"PRIVMSG", b"JOIN"]), *params])


def fault_in(raw):
    """What is wrong with a line that the bot wrote, if anything."""
    line = Line.parse(raw)
    if len(raw) > 512 or re.search(b"[\r\n\0]", raw[:-2]):
        return "not one line"
    if line.command not in ("PRIVMSG", "PONG", "PING", "JOIN", "MODE", "WHO"):
        return "an injected command"
    if line.command == "PRIVMSG" and _UNSAFE.search(line.text):
        return "a control character"
    if line.command == "PRIVMSG" and not re.match("[^\\W_]|\u200b", line.text):
        return "the start of a command"
    return None


async def feed(dealer, count, seed=1):
    """Returns the lines that the bot wrote. They go no further, as their readers are invented."""
    socket, written = dealer.connection.socket, []
    loop = asyncio.get_running_loop()

    def answer_as_server(raw):
        """Without PONGs and echoes the bot would think itself unheard, and fall silent."""
        written.append(raw)
        if raw.startswith(b"PING "):
            loop.call_soon(socket.data_received, b"PONG" + raw.removeprefix(b"PING"))
        elif raw.startswith(b"PRIVMSG #"):
            loop.call_soon(socket.data_received, b":dealer!u@h " + raw)

    write, socket.transport.write = socket.transport.write, answer_as_server
    try:
        for number, line in enumerate(generate(dealer.service.commands, count, seed)):
            socket.data_received(line + b"\r\n")
            if number % 20 == 19:
                await dealer.answered()
                dealer.clock.advance(3)
        await dealer.answered()
    finally:
        socket.transport.write = write
    return written
