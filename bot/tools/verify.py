"""`holecard verify`: a shoe's order from its public values."""

import re
from collections.abc import Sequence
from typing import Any

from bot.engine.cards import DECK
from bot.engine.shoe import commitment, shuffle


def verify(secret: str, decks: int, seeds: Sequence[str], published: str | None) -> dict[str, Any]:
    secret = secret.strip().lower()
    if not re.fullmatch(r"[0-9a-f]{64}", secret):
        raise ValueError("--secret must be the 64 hexadecimal digits that `verify` showed in chat")
    digest = commitment(secret)
    return {
        "hash": digest,
        "matches": None if published is None else digest == published.strip().lower(),
        "cards": shuffle(DECK * decks, secret, seeds),
    }


def describe(result: dict[str, Any]) -> str:
    verdict = {
        None: "Compare it with the hash that the table published before the shoe was used.",
        True: "It matches the published hash.",
        False: "It does NOT match the published hash.",
    }[result["matches"]]
    cards = result["cards"]
    rows = [f"{at + 1:>4}  {' '.join(cards[at : at + 13])}" for at in range(0, len(cards), 13)]
    return "\n".join(
        [f"The secret's hash is {result['hash']}", verdict, "In order of dealing:", *rows]
    )
