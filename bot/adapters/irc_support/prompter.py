"""Private prompts, for players who take them."""

from functools import partial

from bot.adapters.irc_support.feed import Feed
from bot.adapters.irc_support.link import Link
from bot.adapters.irc_support.replies import Post
from bot.adapters.irc_support.roster import Roster
from bot.adapters.irc_support.wire import Message
from bot.api.views import TableView
from bot.render import lines
from bot.table_service import TableService


class Prompter:
    def __init__(self, service: TableService, link: Link, roster: Roster, post: Post) -> None:
        self._service = service
        self._roster = roster
        self._post = post
        # 401 (gone) and 707 (too many targets just now) say nothing of the player's wishes.
        link.handlers.on("477 486 531 716", 2, self._on_refusal)

    def show(self, channel: str, feed: Feed, view: TableView) -> None:
        """Call it before `feed` has the view, so that it can tell which prompts are new."""
        known = {prompt.id for prompt in feed.view.prompts if prompt.private} if feed.view else ()
        for prompt in view.prompts:
            due = prompt.private and prompt.person.channel == channel and prompt.id not in known
            if due and (user := self._roster.playing_as(prompt.person.identity)):
                text = lines.private_prompt(view, prompt)
                self._post.to(user).prompt(text, partial(feed.awaits, prompt.id))

    def _on_refusal(self, message: Message) -> None:
        if user := self._roster.named(message.params[1]):
            self._service.private_refused(user.identity)
