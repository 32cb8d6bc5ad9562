"""Seeding a shoe, and checking one afterwards."""

import re
from collections.abc import Awaitable, Collection

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views import Weight
from bot.casino import seating, shoes
from bot.casino.refusal import Refusal
from bot.commands.call import Call, whole_number
from bot.commands.declaring import Group
from bot.engine.shoe import commitment
from bot.persistence import history
from bot.render.words import general
from bot.render.words import insight as say

GROUP = Group("insight")
MAX_SEED = 24


@GROUP.command(
    "seed",
    "Mix a word of your own into the next shuffle",
    Arg("text", "Letters and digits", ArgKind.TEXT),
)
def seed(call: Call) -> Reply:
    table, text = call.table, "-".join(call.args.get("text", "").split())
    coming = say.NEXT_SHOE(shoe=table.shoes + 1, hash=commitment(table.next_secret))
    if text and not re.fullmatch(rf"[A-Za-z0-9._-]{{1,{MAX_SEED}}}", text):
        raise Refusal(say.BAD_SEED(most=MAX_SEED))
    if not (text and table.next_published):
        shoes.publish(table, call.heard_in)
        return Reply((say.SEED_AGAIN if text else say.SEED_HOW)(next=coming))
    player = seating.require_seat(table, call.player).player
    earlier = table.next_seeds.get(player)
    shoes.add_seed(table, player, text)
    seeded = say.SEEDED(who=table.label(player), shoe=table.shoes + 1, seed=text)
    table.note(seeded, Weight.NOTICE, call.heard_in)
    return Reply(
        (say.SEED_REPLACED if earlier else say.SEED_TAKEN)(
            seed=text, earlier=earlier, shoe=table.shoes + 1
        )
    )


@GROUP.command(
    "verify",
    "What you need to check that a shoe was fair",
    Arg("shoe", "A retired shoe's number; the last if left out"),
)
def verify(call: Call) -> Awaitable[Reply]:
    table, asked = call.table, call.args.get("shoe")
    parts: list[Phrase] = []
    if asked is None:
        if shoe := table.shoe:
            parts.append(
                say.IN_PLAY(shoe=table.shoes, hash=commitment(shoe.secret), seeds=_with(shoe.seeds))
            )
        coming, seeds = commitment(table.next_secret), _with(table.next_seeds.values())
        parts.append(say.UP_NEXT(shoe=table.shoes + 1, hash=coming, seeds=seeds))

    async def answer() -> Reply:
        number = None if asked is None else whole_number(asked) or 0
        old = await history.retired_shoe(call.resources.db, table.id, number)
        if old is None and asked is not None:
            raise Refusal(say.NOT_REVEALED())
        if old is None:
            return Reply(general.LINES(lines=[*parts, say.NONE_REVEALED()]))
        return Reply(general.LINES(lines=[*parts, shoes.proof(old)]))

    return answer()


def _with(seeds: Collection[str]) -> Phrase | None:
    return say.WITH_SEEDS(seeds=",".join(seeds)) if seeds else None
