"""Choosing a language: a player's own, and the checks on a casino's or a table's."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.language import AUTO, ENGLISH
from bot.api.phrase import Phrase
from bot.api.replies import Menu, Offer, Option, Reply
from bot.casino.refusal import Refusal
from bot.commands.call import Call
from bot.commands.declaring import CommandGroup, always
from bot.commands.parsing import own_words
from bot.render import words

GROUP = CommandGroup("personal", under="settings", heard=always)
_MOST_IN_MENU = 24


def _menu(call: Call) -> Menu:
    library, now = call.resources.languages.library, call.player.language if call.player else ""
    names = {AUTO: words.personal.AUTOMATIC()}
    for code in library.codes[:_MOST_IN_MENU]:
        names[code] = words.personal.LANGUAGE(name=library.name(code))
    options = (
        Option(Offer(name, f"language {code}"), chosen=code == (now or AUTO))
        for code, name in names.items()
    )
    return Menu(words.personal.LANGUAGES(), tuple(options))


@GROUP.command(
    "language",
    "Choose the language of what is said to you alone",
    Arg("code", "A language's code, or auto", suggested=True),
    completions={"code": lambda typed: [*typed.resources.languages.library.codes, AUTO]},
    shows=_menu,
)
def language(call: Call) -> Reply:
    readers, identity = call.resources.languages, call.who.identity
    if "code" not in call.args:
        yours = words.personal.YOURS(name=readers.of(identity).name, choices=_choices(call))
        own = [
            words.personal.OWN_WORD(word=found[0], command=meant)
            for meant, found in own_words(readers.around(identity)).items()
        ]
        note = words.personal.OWN_WORDS(words=own) if own else None
        return Reply(yours, secret=True).with_notes(note)
    code = _code(call, call.args["code"])
    player = call.enrol(even_if_banned=True)
    player.language = "" if code == AUTO else code
    call.casino.players.save(player)
    return Reply(words.personal.CHOSEN(name=readers.of(identity).name), secret=True)


def with_known_language(call: Call, changes: Mapping[str, str]) -> dict[str, str]:
    """Put a `language` setting's value in its usual form, and refuse one without a catalogue."""
    return {key: _code(call, text) if key == "language" else text for key, text in changes.items()}


def with_offer(call: Call, reply: Reply) -> Reply:
    """Offer the community's own language, unless one has been chosen for its casino."""
    library = call.resources.languages.library
    code = library.nearest(call.where.locale)
    if code in (None, ENGLISH.code) or "language" in call.casino.layers.current:
        return reply
    name = library.name(code)
    offer = Offer(words.general.WORDS(words=[name]), f"admin casino language {code}")
    reply = reply.with_notes(words.personal.OFFERED(name=name, code=code))
    return replace(reply, offers=(*reply.offers, offer))


def _code(call: Call, text: str) -> str:
    """Read a language's code, or its own name such as Deutsch, and refuse one that is unknown."""
    library, word = call.resources.languages.library, text.casefold()
    if word == AUTO:
        return AUTO
    named = (code for code in library.codes if library.name(code).casefold().split()[0] == word)
    if code := library.nearest(text) or next(named, None):
        return code
    raise Refusal(words.personal.UNKNOWN(code=text[:40], choices=_choices(call)))


def _choices(call: Call) -> list[Phrase]:
    library = call.resources.languages.library
    return [words.personal.CHOICE(code=code, name=library.name(code)) for code in library.codes]
