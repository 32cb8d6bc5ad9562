"""Seeding a shoe, and checking one afterwards."""

import re

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino.play import shoes
from bot.casino.refusal import Refusal
from bot.commands import hooks
from bot.commands.call import Call, whole_number
from bot.commands.declaring import Answer, CommandGroup, always, if_hidden, is_seated
from bot.engine.shoe import commitment
from bot.render import words

GROUP = CommandGroup("coach", under="table", prefers_private=True)
MAX_SEED = 24


@GROUP.command(
    "seed",
    "Mix a word of your own into the next shuffle",
    Arg("text", "Letters and digits", ArgKind.TEXT),
    heard=if_hidden,
    for_strangers=True,
    ready=lambda call: is_seated(call) or not call.table_if_any,
)
def seed(call: Call) -> Reply:
    text = "-".join(call.args.get("text", "").split())
    if text and not re.fullmatch(rf"[A-Za-z0-9._-]{{1,{MAX_SEED}}}", text):
        raise Refusal(words.insight.BAD_SEED(count=MAX_SEED))
    table = call.table_if_any or hooks.table_to_seed.first(call) or call.table
    # When the rules have just changed, the next round still gets the shoe that was waiting for it.
    next_round = table.rules.fresh_shoe and (table.round or not table.shoe)
    if not (text and table.next_published):
        shoes.publish(table, call.heard_in)
        how = words.insight.SEED_HOW_FRESH if next_round else words.insight.SEED_HOW
        how = words.insight.SEED_AGAIN if text else how
        return Reply(how(shoe=table.shoes + 1, hash=commitment(table.next_secret)))
    player = call.seat().player
    earlier = table.next_seeds.get(player)
    shoes.add_seed(table, player, text, call.heard_in)
    template = words.insight.SEED_REPLACED if earlier else words.insight.SEED_TAKEN
    taken = template(seed=text, earlier=earlier, shoe=table.shoes + 1)
    then = words.insight.PROOF_AFTER_ROUND(shoe=table.shoes + 1) if next_round else None
    return Reply(words.general.WORDS(words=[taken, then]))


@GROUP.command(
    "verify",
    "What you need to check that a shoe was fair",
    Arg("shoe", "A retired shoe's number; the last if left out"),
    heard=always,
    ready=lambda call: call.table_if_any or _former_table(call),
)
def verify(call: Call) -> Answer:
    gone, asked = _former_table(call), call.args.get("shoe")
    table_id = gone or call.table.id
    parts: list[Phrase] = []
    if not gone and asked is None:
        table = call.table
        if shoe := table.shoe:
            seeds = ",".join(shoe.seeds)
            in_play = words.insight.IN_PLAY_SEEDED if seeds else words.insight.IN_PLAY
            parts.append(in_play(shoe=table.shoes, hash=commitment(shoe.secret), seeds=seeds))
        seeds = ",".join(table.next_seeds.values())
        up_next = words.insight.UP_NEXT_SEEDED if seeds else words.insight.UP_NEXT
        parts.append(up_next(shoe=table.shoes + 1, hash=commitment(table.next_secret), seeds=seeds))

    async def answer() -> Reply:
        number = None if asked is None else whole_number(asked) or 0
        old = await call.store.history.retired_shoe(table_id, number)
        if old is None and asked is not None:
            raise Refusal(words.insight.NOT_REVEALED())
        proof = shoes.proof(old) if old else words.insight.NONE_REVEALED()
        return Reply(words.general.LINES(lines=[*parts, proof]))

    return answer()


def _former_table(call: Call) -> int | None:
    """The id of a table that is gone, if the sender means it: by default, the last they sat at."""
    if meant := hooks.table_to_verify.first(call):
        return meant
    last = call.player.last_table if call.player and not call.table_if_any else None
    return None if last in call.casino.tables else last
