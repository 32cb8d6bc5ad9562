"""Showing a table's or a casino's settings in chat."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.replies import Menu, Offer, Option, Reply, Setting, Settings, Sheet
from bot.casino.state.casino import Casino
from bot.commands.managing import effects
from bot.render import words
from bot.settings.values import ValueType, description, unknown_key


@dataclass(frozen=True)
class Panel:
    """The settings that one command changes, shown a group at a time."""

    casino: Casino
    command: str
    subject: Phrase
    values: Mapping[str, str]
    figures: Mapping[str, Phrase]
    known: Mapping[str, tuple[ValueType, str]]
    groups: Mapping[str, str]
    """The name of each key's group."""

    def lookup(self, word: str) -> Reply:
        """Explain the setting or list the group that `word` names. An empty word lists all."""
        if word in self.known:
            one = self._setting(word)
            text = words.admin.SETTING_ABOUT(
                key=word, value=one.wording, about=one.about, expects=one.expects
            )
            text = words.general.SECTION(title=_label(word), body=text)
            return Reply(text, sheet=self._sheet(self.groups[word], [word]))
        names = self._group_names()
        if word and word not in names:
            raise unknown_key(word, self.known)
        # With labels, the text of all groups at once would flood a channel.
        lines = [self._line(word, labelled=True)] if word else list(map(self._line, names))
        return Reply(words.general.LINES(lines=lines), sheet=self._sheet(word or names[0]))

    def after_change(self, key: str, text: Phrase, *, hidden: bool) -> Reply:
        """Confirm a change, and show the panel again only if nobody else will see the reply."""
        sheet = replace(self._sheet(self.groups[key]), notes=(text,)) if hidden else None
        return Reply(text, sheet=sheet)

    def listing(self, keys: Iterable[str]) -> list[Phrase]:
        """List keys with their values, showing roles and channels as the reader's platform does."""
        return [words.admin.SETTING(key=key, value=self._named(key)) for key in keys]

    def _named(self, key: str) -> Phrase | str:
        kind, value = self.known[key][0], self.values[key]
        if not kind.picks or value in kind.choices:
            return self._plain(key)
        if kind.picks == "role":
            return words.general.ROLE(id=value)
        channels = [words.general.CHANNEL(key=each) for each in value.split()]
        return words.general.WORDS(words=channels)

    def _plain(self, key: str) -> Phrase | str:
        return self.figures.get(key, self.values[key])

    def _group_names(self) -> list[str]:
        return [name for name in words.settings.GROUPS if name in self.groups.values()]

    def _keys(self, group: str) -> list[str]:
        """A group's settings, without those for platforms that the casino is not on."""
        keys = (key for key in self.known if self.groups[key] == group)
        return [key for key in keys if effects.applies(self.casino, key)]

    def _line(self, group: str, *, labelled: bool = False) -> Phrase:
        template = words.settings.LABELLED if labelled else words.admin.SETTING
        rows = [template(label=_label(k), key=k, value=self._plain(k)) for k in self._keys(group)]
        title = words.settings.GROUPS[group]()
        return words.general.SECTION(title=title, body=words.admin.SETTINGS(rows=rows))

    def _sheet(self, group: str, keys: Iterable[str] = ()) -> Sheet:
        """Show a group's settings, or only those with these keys, and a menu of all groups."""
        settings = Settings(tuple(map(self._setting, keys or self._keys(group))))
        menu = Menu(words.settings.MORE(), tuple(map(self._option, self._group_names())))
        return Sheet(words.settings.GROUPS[group](), (settings,), self.subject, menus=(menu,))

    def _option(self, group: str) -> Option:
        offer = Offer(words.settings.GROUPS[group](), f"{self.command} {group}")
        return Option(offer, words.admin.SETTINGS(rows=list(map(_label, self._keys(group)))))

    def _setting(self, key: str) -> Setting:
        kind, about = self.known[key]
        command, value, figure = f"{self.command} {key}", self.values[key], self.figures.get(key)
        text = description(key, about)
        return Setting(key, text, value, command, kind.accepts, kind.choices, kind.picks, figure)


def _label(key: str) -> Phrase:
    return words.settings.LABELS[key]()
