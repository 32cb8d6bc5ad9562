"""What an admin is asked and told about the casino's money."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import money
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.settings import FUNDING
from bot.commands import hooks, rights
from bot.commands.call import Call
from bot.engine.rules import Rules
from bot.render import figures, words


def ask_first(call: Call, changes: dict[str, str]) -> Reply | None:
    """The question to ask before these changes end a season. A typed `confirm` is taken out."""
    if "money" not in changes:
        return None
    casino, typed = call.casino, changes["money"].lower()
    wanted = changes["money"] = typed.removesuffix(" confirm")
    if wanted not in FUNDING or wanted == casino.money or not money.season_has_begun(casino):
        return None
    if len(changes) > 1:
        raise Refusal(words.money_change.ALONE())
    if wanted != typed and call.was_asked("money", wanted):
        return None
    call.note_asked("money", wanted)
    question = words.money_change.ASK[wanted](season=casino.season.number)
    return Reply(question, offers=(words.money_change.CONFIRM[wanted],))


def with_warning(call: Call, reply: Reply, rules: Rules) -> Reply:
    """Add that a table with these rules does not count for the season, if so, and the remedy."""
    casino, theirs = call.casino, money.of_rules(rules)
    if theirs == casino.money:
        return reply
    if theirs is None or not rights.is_admin(call):
        return reply.with_notes(words.money_change.DOES_NOT_COUNT())
    warning = words.money_change.OTHER_MONEY(
        theirs=_name(casino, theirs),
        ours=_name(casino, casino.money),
        funding=FUNDING[casino.money],
        money=theirs,
    )
    offers = (*reply.offers, words.money_change.SWITCH[theirs])
    return replace(reply.with_notes(warning), offers=offers)


@hooks.notes_on_settings.add
def _note_on_settings(call: Call, changed: Collection[str]) -> Phrase | None:
    if "money" not in changed:
        return None
    casino, new = call.casino, call.casino.next_money
    tables = [table for table in casino.tables.values() if not table.fault]
    waits = any(t.id in casino.taken_over or (t.round and t.mode.turns_with_season) for t in tables)
    is_later = new != casino.money and waits
    template = words.money_change.WHEN_ROUNDS_END if is_later else words.money_change.PLAYS_FOR
    return words.general.WORDS(words=[template(money=_name(casino, new)), _left_behind(casino)])


def _left_behind(casino: Casino) -> Phrase | None:
    """Name the tables whose own settings keep them on the other money."""
    new = casino.next_money
    [other] = FUNDING.keys() - {new}
    names = [
        table.name
        for table in casino.public_tables()
        if money.of_rules(money.rules_under(new, table.layers.current)) == other
    ]
    if not names:
        return None
    return words.money_change.TABLES_LEFT(
        tables=names[:5], count=len(names), money=_name(casino, other), funding=FUNDING[new]
    )


def _name(casino: Casino, which: str) -> Phrase:
    return figures.unit_name(casino.unit_of(which))
