"""Members who tap their way through the daily puzzle on Discord, and who know its answers."""

from tests.rigs import discord_messages as read


def problems(server):
    """Those of the stored puzzle, which someone must have begun."""
    return server.service.directory.realms[server.realm].puzzle.problems


def answered(card):
    """How many questions a card's squares show as answered."""
    return sum(map(read.text(card).count, "🟩🟥"))


def label(problem, mark):
    """The button of the best move for a `+`, and otherwise of the worst."""
    return (max if mark == "+" else min)(problem.values, key=problem.values.get).capitalize()


async def answer(server, guest, marks, channel=None):
    """Tap once for each mark on the newest message, and return that message."""
    card = guest.sees(channel)[-1]
    for mark in marks:
        await guest.press(label(problems(server)[answered(card)], mark), card)
    return card
