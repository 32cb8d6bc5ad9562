"""The points at which a feature adds to a general command, which therefore need not know of it."""

from collections.abc import Callable, Collection, Mapping
from typing import Generic, ParamSpec, TypeVar

from bot.api.phrase import Phrase
from bot.api.replies import Offer, Reply
from bot.api.requests import Request
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.commands.call import Call, Resources
from bot.engine.rules import Rules

P = ParamSpec("P")
T = TypeVar("T")


class Hook(Generic[P, T]):
    """A question to the features. One that has nothing to add answers None."""

    def __init__(self) -> None:
        self._functions: list[Callable[P, T | None]] = []

    def add(self, function: Callable[P, T | None]) -> Callable[P, T | None]:
        self._functions.append(function)
        return function

    def first(self, *args: P.args, **kwargs: P.kwargs) -> T | None:
        for ask in self._functions:
            if answer := ask(*args, **kwargs):
                return answer
        return None

    def all(self, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return [answer for ask in self._functions if (answer := ask(*args, **kwargs))]


instead_of_betting: Hook[[Call], Reply] = Hook()
instead_of_joining: Hook[[Call], Reply] = Hook()
instead_of_a_table: Hook[[Call, str | None], Reply] = Hook()
"""Given the amount, if any, of someone who asks to play where no table is open."""
rules_without_table: Hook[[Call], Rules] = Hook()
"""The rules under which `instead_of_a_table` would deal."""
instead_of_leaving: Hook[[Call], Reply] = Hook()
instead_of_kicking: Hook[[Call], Reply] = Hook()
"""Removes someone whom a table expects, although they are not at it."""
while_kept_waiting: Hook[[Call, Phrase], tuple[Phrase, tuple[Offer, ...]]] = Hook()
"""Given what a player without a seat is to be told, adds what they could do in the meantime."""
why_not_dealing: Hook[[Table], Phrase] = Hook()
how_to_get_cards: Hook[[Table], Refusal] = Hook()
"""What to tell a seated player who makes a move between rounds, if it is not to place a bet."""
instead_of_refusal: Hook[[Resources, Request, Reply], Reply] = Hook()
"""Given the answer to a request that was refused or not heard, which may be meant for a feature."""
on_first_help: Hook[[Call, Reply], Reply] = Hook()
"""Given the page that `help` opens with, returns it with something added."""
offer_to_return: Hook[[Table], Offer] = Hook()
table_to_seed: Hook[[Call], Table] = Hook()
"""Seats someone who has no table, so that they can seed their first round."""
table_to_verify: Hook[[Call], int] = Hook()
"""The id of a table, now gone, whose shoes the sender means."""
notes_on_leaving: Hook[[Call], Phrase] = Hook()
notes_on_balance: Hook[[Call], Phrase] = Hook()
notes_on_daily: Hook[[Call], Phrase] = Hook()
notes_before_forgetting: Hook[[Call], Phrase] = Hook()
notes_on_pause: Hook[[Table], Phrase] = Hook()
why_not_set: Hook[[Call, Mapping[str, str]], Phrase] = Hook()
"""Given the casino's settings that an admin is about to change."""
notes_on_settings: Hook[[Call, Collection[str]], Phrase] = Hook()
"""Given the keys of the casino's settings that have just changed."""
