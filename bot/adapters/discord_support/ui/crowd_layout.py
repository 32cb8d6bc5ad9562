"""A crowded table: counts and groups, so that it is as long for 500 players as for eight."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.table_lines import Block
from bot.api.phrase import Phrase
from bot.api.views.crowd import Crowd
from bot.api.views.table import LastRound, TableView
from bot.engine.cards import is_two_card_21
from bot.engine.events import Group, Stepped
from bot.engine.moves import Move
from bot.render import crowd as by_groups
from bot.render import words
from bot.render.cards import hand_total

_STEPS_SHOWN = 3
_BAR = 8
_MEDALS = "🥇🥈🥉"


def round_blocks(view: TableView, crowd: Crowd, now: float, small_print: Block) -> list[Block]:
    """A round's cards, its last steps, and what is asked now."""
    cards = [
        lines.dealer(view.dealer),
        common_cards(crowd),
        words.discord_hands.PLAYING(count=crowd.playing, staked=crowd.staked),
    ]
    numbered = list(enumerate(crowd.steps, 1))[-_STEPS_SHOWN:]
    steps = [line for number, step in numbered for line in _step(number, step)]
    asked = _asked(view, crowd, now) if crowd.hands else []
    return [cards, steps, [*small_print, *asked, None if view.open else words.discord.CLOSING()]]


def common_cards(crowd: Crowd) -> Phrase:
    total = hand_total(crowd.cards, is_two_card_21(crowd.cards))
    return words.discord_hands.EVERYONE(cards=crowd.cards, total=total)


def _asked(view: TableView, crowd: Crowd, now: float) -> Block:
    first, up = crowd.hands[0], view.dealer[-1:]
    if Move.DECLINE in first.moves:
        heading = [words.discord.INSURANCE()]
    elif first.cards == crowd.cards and first.count == crowd.playing:
        heading = [words.discord_hands.ALL_CHOOSE(total=hand_total(first.cards), up=up)]
    else:
        heading = [words.discord_hands.SOME_CHOOSE(up=up)] + [
            words.discord_hands.GROUP(
                cards=hand.cards, total=hand_total(hand.cards), count=hand.count
            )
            for hand in crowd.hands[: by_groups.MOST_GROUPS]
        ]
    asked = sum(hand.count for hand in crowd.hands)
    chosen = words.discord_hands.CHOSEN(count=asked - crowd.undecided, asked=asked)
    return [*heading, lines.small(chosen, lines.clock(crowd.seconds, crowd.deadline, now))]


def results(last: LastRound) -> list[Phrase]:
    """Sum up a round by outcome, and name the biggest winners."""
    winners = [
        words.discord_hands.MEDAL(medal=medal, name=lines.name_in(result), net=result.box.net)
        for medal, result in zip(_MEDALS, by_groups.winners(last), strict=False)
    ]
    return [*outcomes(last), *winners]


def outcomes(last: LastRound) -> Iterator[Phrase]:
    return _shares(by_groups.counted_outcomes(last))


def _step(number: int, step: Stepped) -> list[Phrase]:
    heading = words.discord_hands.STEP_WITH_CARD if step.card else words.discord_hands.STEP
    groups = _shares([(group.count, _chose(group)) for group in step.groups])
    return [heading(number=number, card=[step.card]), *islice(groups, by_groups.MOST_GROUPS)]


def _chose(group: Group) -> Phrase:
    """Say what a group chose. The card that it drew is left out, as the step's heading shows it."""
    if group.move and (template := words.discord_hands.CHOSE.get(group.move)):
        return template(count=group.count, total=hand_total(group.cards))
    return by_groups.did(group)


def _shares(counted: Sequence[tuple[int, Phrase]]) -> Iterator[Phrase]:
    """Put a bar in front of each text, to show its count as a part of the whole."""
    whole = sum(count for count, _ in counted)
    for count, text in counted:
        bar = "█" * max(1, round(_BAR * count / whole))
        yield words.discord_hands.SHARE_OF_CROWD(bar=bar.ljust(_BAR, "░"), text=text)
