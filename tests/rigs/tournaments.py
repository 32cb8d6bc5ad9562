"""Entrants who play a tournament at the `House`."""

from bot.engine.moves import Move
from tests.rigs.house import MAIN


async def begin(house, names, at=MAIN):
    entries = ", ".join(f"{name}: enter" for name in names)
    await house.play(f"boss: admin tournament open, {entries}, boss: admin tournament start", at)


async def play_hand(house, bets=None, absent=(), at=MAIN):
    """Everyone bets 20, or as `bets` says, and stands. The absent are waited for."""
    played = house.views[at].last and house.views[at].last.number
    while (view := house.views[at]).tournament and (view.last and view.last.number) == played:
        bettors = view.call.awaited if view.call else ()
        said = {person.name: f"bet {(bets or {}).get(person.name, 20)}" for person in bettors}
        said |= {
            prompt.person.name: "decline" if Move.DECLINE in prompt.moves else "stand"
            for prompt in view.prompts
        }
        for name in said.keys() - set(absent):
            await house.ask(name, said[name], at)
        if not said.keys() - set(absent):
            await house.wait(5)
        elif view.crowd:
            await house.wait(2)


async def play_out(house, bets=None, absent=(), at=MAIN):
    while house.views[at].tournament:
        await play_hand(house, bets, absent, at)


async def win_by_default(house, *leavers, at=MAIN):
    """Everyone plays one hand, without which they would have no place. Then some withdraw."""
    await play_hand(house, at=at)
    for name in leavers:
        await house.ask(name, "leave", at)
