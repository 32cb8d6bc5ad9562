"""`holecard verify`: a shoe's order from its public values."""

import json
import re
from collections.abc import Sequence
from typing import Any

from bot.engine.cards import DECK
from bot.engine.shoe import commitment, shuffle

_VERDICTS = {
    None: "Compare it with the hash that the table published before the shoe was used.",
    True: "It matches the published hash.",
    False: "It does NOT match the published hash.",
}


def main(secret: str, decks: int, seeds: str, hash: str | None, as_json: bool) -> int:
    proof = verify(secret, decks, [seed.strip() for seed in seeds.split(",") if seed.strip()], hash)
    if as_json:
        print(json.dumps(proof))
    else:
        print(f"The secret's hash is {proof['hash']}")
        print(_VERDICTS[proof["matches"]])
        print("In order of dealing:")
        for at in range(0, len(proof["cards"]), 13):
            print(f"{at + 1:>4} ", *proof["cards"][at : at + 13])
    return 1 if proof["matches"] is False else 0


def verify(secret: str, decks: int, seeds: Sequence[str], published: str | None) -> dict[str, Any]:
    secret = secret.strip().lower()
    if not re.fullmatch(r"[0-9a-f]{64}", secret):
        raise ValueError("--secret must be the 64 hexadecimal digits that `verify` showed in chat")
    digest = commitment(secret)
    return {
        "hash": digest,
        "matches": None if published is None else digest == published.strip().lower(),
        "cards": list(shuffle(DECK * decks, secret, seeds)),
    }
