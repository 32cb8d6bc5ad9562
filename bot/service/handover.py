"""Getting a private message from shard 0, where all of them arrive, to its casino's process.

Shard 0 alone decides, so nothing is passed on twice. It answers only for a shard that has no
process. Otherwise the event is the owner's, just like one from its own servers.
"""

import asyncio
import json
import logging
import secrets
from collections.abc import Callable, Collection
from contextlib import aclosing, suppress
from typing import Any

import msgspec
from cachetools import TTLCache
from msgspec import Struct

from bot.api.ownership import Shards
from bot.api.processes import Declined
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, Who
from bot.casino.refusal import Refusal
from bot.commands import registry
from bot.commands.call import Resources
from bot.limits import MAX_TRACKED
from bot.persistence.errors import Unreachable
from bot.persistence.peers import Peers
from bot.render import words
from bot.service import claims

log = logging.getLogger(__name__)

ASK_SECONDS = 0.7
"""A process that has not said by then what it knows of the sender is taken to know nothing."""
_TABLE_SECONDS = 60
_RETRY_SECONDS = 0.5
_ALL = "holecard_shards"


class _Question(Struct, tag=True):
    id: str
    identity: str
    invocation: Invocation
    known: list[int]
    shards: list[int]
    """Whose processes are to answer."""


class _Answer(Struct, tag=True):
    id: str
    shards: list[int]
    claim: claims.Claim
    language: str


class _Event(Struct, tag=True):
    event: Any


class Handover:
    """The service's `OtherProcesses`."""

    def __init__(self, resources: Resources, peers: Peers, shards: Shards) -> None:
        self._resources, self._peers, self._shards = resources, peers, shards
        self._languages = resources.languages
        self._answers: dict[str, asyncio.Queue[_Answer]] = {}
        self._tables: TTLCache[int | None, int] = TTLCache(MAX_TRACKED, _TABLE_SECONDS)
        """The shard of each table that a message has lately named."""

    async def wait_for_turn(self, name: str, seconds: float) -> None:
        try:
            while left := await self._peers.take_turn(name, seconds):
                await asyncio.sleep(left)
        except Unreachable:
            await asyncio.sleep(seconds)

    # On shard 0

    def read(self, text: str) -> Invocation | None:
        library = self._languages.library
        return registry.parse(text, *(library[code] for code in library.codes))

    async def owner(self, identity: str, invocation: Invocation) -> int | Declined:
        if invocation.table in self._resources.directory.tables.by_id:
            return 0
        if (shard := self._tables.get(invocation.table)) is not None:
            return shard
        try:
            return await self._look_for_owner(identity, invocation)
        except Unreachable:
            return Declined(Reply(words.general.FROZEN(), ok=False), self._languages.of(identity))

    async def hand_over(self, shard: int, event: object) -> Reply | None:
        try:
            has_process = await self._peers.send(_channel(shard), _text(_Event(event)))
        except Unreachable:
            return Reply(words.general.FROZEN(), ok=False)
        return None if has_process else Reply(words.general.BUSY(), ok=False)

    async def _look_for_owner(self, identity: str, invocation: Invocation) -> int | Declined:
        casinos = await self._peers.casinos_of(identity, invocation.table)
        homes = {each.casino: each.shard_key % self._shards.total for each in casinos}
        if invocation.table is not None:
            for each in casinos:
                if each.has_table:
                    return self._tables.setdefault(invocation.table, homes[each.casino])
            return next(iter(homes.values()), 0)
        shards = set(homes.values())
        if claims.link_code(registry.DECLARED.get(invocation.command), invocation):
            shards = set(range(self._shards.total))  # Its issuer need not know the sender yet.
        if len(shards) < 2 or shards.issubset(self._shards.ids):
            return min(shards, default=0)
        known = list(homes)
        question = _Question(secrets.token_hex(8), identity, invocation, known, sorted(shards))
        answers = await self._ask(question)
        homes |= {each.claim.issuer: each.shards[0] for each in answers if each.claim.issuer}
        try:
            ranked = claims.ranked(known, [each.claim for each in answers], invocation)
        except Refusal as refusal:
            latest = next((each for each in answers if homes[known[0]] in each.shards), answers[0])
            reply = Reply(refusal.text, ok=False, offers=refusal.offers)
            return Declined(reply, self._languages.library[latest.language])
        return homes[ranked[0]] if ranked else 0

    async def _ask(self, question: _Question) -> list[_Answer]:
        answers, silent = [self._answer(question)], set(question.shards) - set(self._shards.ids)
        arriving = self._answers[question.id] = asyncio.Queue()
        try:
            if not await self._peers.send(_ALL, _text(question)):
                return answers
            with suppress(TimeoutError):
                async with asyncio.timeout(ASK_SECONDS):
                    while silent:
                        answers.append(await arriving.get())
                        silent.difference_update(answers[-1].shards)
        finally:
            del self._answers[question.id]
        return answers

    # On every shard

    async def serve(self, can_play: Callable[[], bool], play: Callable[[Any], None]) -> None:
        own = self._shards.ids
        channels = [_channel(0)] if 0 in own else [_ALL, *map(_channel, own)]
        while True:
            try:
                async with aclosing(self._peers.listen(channels)) as messages:
                    async for text in messages:
                        await self._receive(text, can_play, play)
            except Unreachable:
                await asyncio.sleep(_RETRY_SECONDS)

    async def _receive(
        self, text: str, can_play: Callable[[], bool], play: Callable[[Any], None]
    ) -> None:
        try:
            match msgspec.convert(json.loads(text), _Question | _Answer | _Event):
                case _Question() as question if _overlap(question.shards, self._shards.ids):
                    await self._peers.send(_channel(0), _text(self._answer(question)))
                case _Answer() as answer if answer.id in self._answers:
                    self._answers[answer.id].put_nowait(answer)
                case _Event(event) if can_play():
                    play(event)
        except Unreachable:
            log.debug("A private message was dropped, as the database did not answer")
        except Exception:
            log.exception("A message from another process failed")

    def _answer(self, question: _Question) -> _Answer:
        request = Request(Who(question.identity, ""), Where(None), question.invocation)
        declared = registry.DECLARED.get(question.invocation.command)
        claim = claims.claim(self._resources, request, declared, question.known)
        language = self._languages.of(question.identity).code
        return _Answer(question.id, list(self._shards.ids), claim, language)


def _overlap(some: Collection[int], others: Collection[int]) -> bool:
    return not set(some).isdisjoint(others)


def _channel(shard: int) -> str:
    return f"holecard_shard_{shard}"


def _text(message: Struct) -> str:
    """The standard encoder writes ASCII, whereas PostgreSQL refuses some characters."""
    return json.dumps(msgspec.to_builtins(message), separators=(",", ":"))
