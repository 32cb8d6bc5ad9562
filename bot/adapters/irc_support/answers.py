"""Where the answer to a command is said, for how long it may wait, and what follows a bounce."""

from collections.abc import Callable, Hashable
from functools import partial

from bot.adapters.irc_support.channels.channel import Channel, State
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.bounces import EXPLAIN_SECONDS, Bounce, explanation
from bot.adapters.irc_support.output.target import ignore
from bot.adapters.irc_support.output.user_queue import UserQueues
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import User
from bot.api.commands import Command
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.puzzle import PuzzleView
from bot.limits import RateLimit
from bot.render.puzzle import paragraphs
from bot.render.welcomes import to_entrants, to_several


class Answers:
    def __init__(self, irc: IrcContext, channels: ChannelList, user_queues: UserQueues) -> None:
        self._irc, self._channels, self._user_queues = irc, channels, user_queues
        self._explanations = RateLimit(1, EXPLAIN_SECONDS, irc.clock.steady)

    def reply(self, user: User, channel: Channel | None, command: Command, reply: Reply) -> None:
        """Queue the text of the service's reply to a command that was given in `channel`."""
        text = reply.text
        assert text is not None
        if channel and (shared := to_entrants(text)):
            # One private line each would take a large field longer than its sign-up lasts.
            check = partial(_awaits_start, user, channel, reply.table)
            channel.reply_queue.welcome_together(text, shared, user.nick, check)
        elif isinstance(reply.puzzle, PuzzleView):
            self._show_puzzle(user, channel, reply.puzzle)
        elif reply.secret:
            waits_as = None
            if reply.view and reply.view.crowded:
                # A crowd's private answers are many, and must not hold up its table.
                waits_as = Priority.LOWEST if to_several(text) else Priority.LOW
            # Such an answer is private only to keep the channel quiet. Any other may be a secret.
            harmless = bool(channel and reply.view and command.public_answer)
            self._say_privately(user, channel, text, waits_as=waits_as, harmless=harmless)
        else:
            self.say(user, channel, text, about_play=command.is_play and not reply.ok)

    def say(
        self, user: User, channel: Channel | None, text: Phrase, *, about_play: bool = False
    ) -> None:
        """Answer in `channel`, or in private without one.

        An answer `about_play`, such as "It is not your turn", goes out of date as play goes on.
        """
        if channel is None:
            self._say_privately(user, None, text, about_play=about_play)
            return
        check = _still_true(text, user, channel, about_play)
        if (shared := to_several(text)) and channel.table_queue.may_fill_up:
            channel.reply_queue.welcome_together(text, shared, user.nick, check)
        else:
            admin = not about_play and self._irc.is_admin(user)
            channel.reply_queue.answer(text, user.nick, admin=admin, still_true=check)

    def _show_puzzle(self, user: User, asked_in: Channel | None, view: PuzzleView) -> None:
        """Give the question a line of its own, and take no answer to it while that line waits.

        Someone who repeats their last answer, as the flood limit makes its mark late, has not
        seen the next question.
        """
        *mark, question = paragraphs(view)
        for line in mark:
            self._user_queues.to(user).answer(line, admin=self._irc.is_admin(user))
        sent = self._irc.service.reply_delayed(user.identity)
        self._say_privately(user, asked_in, question, starts_line=True, sent=sent)

    def _say_privately(
        self,
        user: User,
        asked_in: Channel | None,
        text: Phrase,
        *,
        waits_as: Priority | None = None,
        about_play: bool = False,
        harmless: bool = False,
        starts_line: bool = False,
        sent: Callable[[], None] = ignore,
    ) -> None:
        """If the server refuses the answer, say why in a channel, and repeat it if `harmless`.

        When the answer itself is repeated, the reason is given only now and then.
        """
        told = False

        def bounced(bounce: Bounce) -> None:
            nonlocal told
            self._irc.service.reply_refused(user.identity)
            channel = self._channels.shared_with(user, asked_in.key if asked_in else None)
            if told or channel is None:
                return
            told = True  # Each line of a long answer bounces, but the user is told only once.
            why = explanation(bounce, self._irc.connection.nick)
            if harmless:
                channel.reply_queue.answer(text, user.nick, waits_as=waits_as)
            if why and (not harmless or self._explanations.allows(user.rate_limit_key)):
                channel.reply_queue.answer(why, user.nick, waits_as=waits_as)

        admin = not (about_play or waits_as) and self._irc.is_admin(user)
        self._user_queues.to(user).answer(
            text,
            admin=admin,
            waits_as=waits_as,
            bounced=bounced,
            starts_line=starts_line,
            sent=sent,
        )


def _awaits_start(user: User, channel: Channel, table: int | None) -> bool:
    """Whether an entrant should still be welcomed: not after an early start or a cancellation."""
    view = channel.table_queue.view
    is_over = view and view.id == table and (view.in_tournament or not view.tournament)
    return not (user.gone or is_over)


def _still_true(text: Phrase, user: User, channel: Channel, about_play: bool) -> Callable[[], bool]:
    """A check of whether an answer that is waiting for the flood budget is still worth sending.

    Any answer needs its reader to be in the channel, and a welcome needs them to be seated. An
    answer `about_play` holds only until the reader's bet, cards or prompt change.
    """
    identity, welcome = user.identity, to_several(text) is not None
    was_present, position = channel.key in user.channels, _position(channel, identity)

    def check() -> bool:
        if was_present and channel.key not in user.channels:
            return False
        if about_play:
            return _position(channel, identity) == position
        view = channel.table_queue.view if channel.state is State.ACTIVE else None
        return bool(view.seats_of(identity)) if welcome and view else True

    return check


def _position(channel: Channel, identity: str) -> Hashable:
    view = channel.table_queue.view
    seats, prompts = (view.seats_of(identity), view.prompts) if view else ((), ())
    asked = tuple(prompt.id for prompt in prompts if prompt.person.identity == identity)
    return tuple((seat.bet, bool(seat.hands)) for seat in seats), asked
