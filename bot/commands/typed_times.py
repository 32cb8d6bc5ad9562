"""Times and zones that are typed in a command. The sender is asked about one with two readings."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from bot.api.phrase import Phrase
from bot.api.replies import Offer
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.commands.call import Call
from bot.commands.parsing import without_courtesies
from bot.engine.keyboard import bare
from bot.languages.regions import base
from bot.languages.times import moments, weekly, zones
from bot.render import words
from bot.sharing import CasinoGate

MAX_LENGTH = 80

_LIBRARY = CasinoGate()


def languages(call: Call) -> list[str]:
    """The languages in which the sender is likely to write: their own, and their table's."""
    chooser, identity = call.resources.languages, call.who.identity
    return [base(language.code) for language in (chooser.of(identity), chooser.around(identity))]


def shown(casino: Casino, moment: float) -> Phrase:
    """A moment with its day, its time and the casino's zone, so that a misreading is seen."""
    return words.times.MOMENT(when=casino.local_time(moment), zone=casino.settings.time_zone)


async def readings(call: Call, text: str, *, days_ahead: int) -> list[float]:
    """The coming moments that the text could mean. Only a date has to wait for a thread."""
    if len(text) > MAX_LENGTH:
        return []
    reader = moments.Reader(call.casino.local_time(), languages(call), days_ahead)
    text = without_courtesies(text)
    if found := reader.at_once(text):
        return found
    async with _LIBRARY.entered():
        return await asyncio.to_thread(reader.thoroughly, text)


def which_moment(casino: Casino, command: str, found: Sequence[float]) -> Refusal:
    """Ask which reading is meant, offering for each a command that can be read in only one way."""
    commands = {}
    for moment in found:
        when = casino.local_time(moment)
        # In autumn the clock shows one hour twice, and only the offset tells the two apart.
        exact = f"{command} {when:%Y-%m-%d %H:%M}" + (f"{when:%z}" if when.fold else "")
        commands[exact] = moment
    return which_of(casino, commands)


def which_of(casino: Casino, commands: Mapping[str, float]) -> Refusal:
    """Ask which of these commands is meant. Each stands for a moment."""
    choices, offers = [], []
    for command, moment in commands.items():
        choices.append(words.times.MOMENT_CHOICE(command=command, moment=shown(casino, moment)))
        offers.append(Offer(words.times.SHORT_MOMENT(when=casino.local_time(moment)), command))
    return Refusal(words.times.WHICH_MOMENT(choices=choices), *offers)


def in_settings(call: Call, command: str, typed: Mapping[str, str]) -> dict[str, str]:
    """The casino's settings that were typed, with weekly times in the form that is stored.

    Only chat is this strict. What is stored or in the config file has to go on loading.
    """
    changes = dict(typed)

    def instead(key: str) -> Callable[[str], str]:
        return lambda value: " ".join([command, *map(" ".join, (changes | {key: value}).items())])

    if "time_zone" in typed:
        _require_place(call, typed["time_zone"], instead("time_zone"))
    if text := typed.get("tournament_times"):
        found = weekly.readings(bare(without_courtesies(text)), languages(call))
        if len(found) > 1:
            offers = _offers(found, instead("tournament_times"))
            raise Refusal(words.times.WHICH_WEEKLY(commands=_commands(offers)), *offers)
        changes["tournament_times"] = found[0] if found else text
    return changes


def _require_place(call: Call, text: str, command_for: Callable[[str], str]) -> None:
    """Refuse a zone such as `EST`, by which 8pm in New York would be 9pm all summer."""
    name = zones.named(text)
    if name and not zones.is_fixed(name):
        return
    if meant := zones.meant_by(bare(text), call.casino.local_time().year):
        offers = _offers(meant, command_for)
        why = words.times.NOT_A_PLACE(text=text[:40], zones=meant, commands=_commands(offers))
        raise Refusal(why, *offers)


def _offers(values: Sequence[str], command_for: Callable[[str], str]) -> list[Offer]:
    return [Offer(words.times.VALUE(text=value), command_for(value)) for value in values]


def _commands(offers: Sequence[Offer]) -> list[Phrase]:
    return [words.general.COMMAND(command=offer.command) for offer in offers]
