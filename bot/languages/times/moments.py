"""Every moment that a typed start could mean, so that the caller can ask when there are two."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.engine.keyboard import bare, unmarked
from bot.languages.times import clocks, lengths, library, vocabulary, weekdays, zones

_TIMESTAMP = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>")
"""How chat programs write a moment that each reader sees in their own zone."""
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ZONE = re.compile(
    r"""(.+?) (?: (?:\ |(?<=\d)) \(? ( (?:utc|gmt)\ ?[+-]\ ?[\d:]+ | [^\W\d][\w/]* ) \)?
                | (?<=:\d\d) \ ? ( [+-]\d\d:?\d\d ) )""",
    re.VERBOSE,
)
_DAY_OF_MONTH = re.compile(r"(\d{1,2})(?:\.|st|nd|rd|th|er|o|-?го)?")
_NUMBERS = re.compile(r"\d{1,2}([./-])\d{1,2}(?:\1\d{2,4})?\.?")
_WAIT = re.compile(r"(in )?\S+ ?(min(ute)?s?|h|hours?|days?|weeks?)")
_DAWN = timedelta(hours=7)


@dataclass(frozen=True)
class Reader:
    now: datetime
    """The present, in the zone of a start that names none."""
    languages: Sequence[str]
    """Those that the writer is likely to use, such as `pt`, the likeliest first."""
    days_ahead: int
    """No reading lies further ahead than this, or in the past."""

    def at_once(self, text: str) -> list[float]:
        """Read what needs no library, such as `30m` or `fri 8pm`. Otherwise return nothing."""
        return self._read(text, self.languages, thorough=False)

    def thoroughly(self, text: str) -> list[float]:
        """Read anything, in any language. This can take a while, so call it in a thread."""
        return self._read(text, [*self.languages, *vocabulary.LANGUAGES], thorough=True)

    def _read(self, text: str, languages: Sequence[str], *, thorough: bool) -> list[float]:
        text = re.sub(r"(?<=\d)t(?=\d)", " ", unmarked(bare(text)))
        if stamp := _TIMESTAMP.fullmatch(text):
            return self._in_range([float(stamp[1])])
        text, places = self._without_zone(text)
        for language in dict.fromkeys(languages):
            found: list[float] = []
            for place in places:
                reading = _Reading(self, self.now.astimezone(place), language, thorough)
                found += reading.moments(text)
            if found:
                return self._in_range(found)
        return []

    def _in_range(self, moments: list[float]) -> list[float]:
        now = self.now.timestamp()
        return sorted({at for at in moments if now < at <= now + self.days_ahead * lengths.DAY})

    def _without_zone(self, text: str) -> tuple[str, Sequence[tzinfo | None]]:
        """Take off the zone that may end the text. `8pm EST` in July is 8pm in New York."""
        if found := _ZONE.fullmatch(text):
            word = found[2] or found[3]
            if (ahead := zones.offset(word)) is not None:
                return found[1], [timezone(ahead)]
            named = zones.named(word) if "/" in word else None
            if meant := [named] if named else zones.abbreviated(word):
                own = [name for name in meant if name == str(self.now.tzinfo)]
                return found[1], [ZoneInfo(name) for name in own or meant]
        return text, [self.now.tzinfo]


@dataclass(frozen=True)
class _Reading:
    """One attempt at a text, in one language and one zone."""

    reader: Reader
    now: datetime
    language: str
    thorough: bool

    def moments(self, typed: str) -> list[float]:
        text = vocabulary.moment_in_english(typed, self.language)
        clock = clocks.find(text)
        wait = lengths.seconds(text.removeprefix("in "))
        if wait is None:
            return (self._by_clock(clock) if clock else []) or self._wait_in_words(typed, text)
        after_wait = [self.now.timestamp() + wait]
        if clock is None or (clock.rest and not clock.rest.startswith("in ")):
            return after_wait
        # `20h` is written alike as a wait and as a time of day, but English has only the wait.
        # `20h30` is a time of day in any language, while `1h30` is as likely to be a wait.
        if not clock.rest and text[-1].isdigit():
            return self._by_clock(clock) + (after_wait if clock.times[0] < _DAWN else [])
        if {*self.reader.languages, self.language} == {"en"}:
            return after_wait
        return after_wait + self._by_clock(clock)

    def _wait_in_words(self, typed: str, text: str) -> list[float]:
        """Read `in two hours`, but not `tomorrow`, which lacks a time of day."""
        if not (self.thorough and _WAIT.fullmatch(text)):
            return []
        wait = library.wait(typed, self.now.date(), self.language)
        return [self.now.timestamp() + wait] if wait else []

    def _by_clock(self, clock: clocks.Clock) -> list[float]:
        words = clock.rest.split()
        rest = " ".join(word for word in words if word != "next")
        weekday = weekdays.number(rest, self.language)
        if rest and weekday is None:
            times = clock.times[:1] if clock.either_half and _ISO_DATE.match(rest) else clock.times
            return [self._at(day, since) for day in self._dates(rest) for since in times]
        days = [self.now.date() + timedelta(days=ahead) for ahead in range("next" in words, 8)]
        days = [day for day in days if weekday in (None, day.weekday())]
        # Within one zone, datetimes compare by the wall clock, which repeats an hour in autumn.
        now = self.now.timestamp()
        found = [
            next(at for day in days if (at := self._at(day, since)) > now) for since in clock.times
        ]
        # The next time that any clock shows 8:00 is not in doubt if it is in the morning.
        return found[:1] if not rest and found[0] == min(found) else found

    def _at(self, day: date, since_midnight: timedelta) -> float:
        return (datetime.combine(day, time(), self.now.tzinfo) + since_midnight).timestamp()

    def _dates(self, text: str) -> list[date]:
        """The days that the text could name. A weekday before a date must be that date's."""
        first, _, rest = text.partition(" ")
        weekday = weekdays.number(first, self.language)
        if weekday is None:
            found = list(self._dates_alone(text))
        else:
            found = [day for day in self._dates_alone(rest) if day and day.weekday() == weekday]
            if first == "mar":  # Tuesday in French and Spanish, but also March
                found += self._dates_alone(text)
        return [day for day in found if day and abs(day.year - self.now.year) <= 1]

    def _dates_alone(self, text: str) -> Iterator[date | None]:
        today = self.now.date()
        if _ISO_DATE.fullmatch(text):
            with suppress(ValueError):
                yield date.fromisoformat(text)
        elif text.startswith("in ") and (wait := lengths.seconds(text[3:])):
            if wait % lengths.DAY == 0 and wait <= self.reader.days_ahead * lengths.DAY:
                yield today + timedelta(seconds=wait)
        elif number := _DAY_OF_MONTH.fullmatch(text):
            days = (today + timedelta(days=ahead) for ahead in range(62))
            yield next((day for day in days if day.day == int(number[1])), None)
        elif not self.thorough:
            return
        elif numbers := _NUMBERS.fullmatch(text):
            # Some who write English put the month first, and some the day.
            either = self.language == "en" and numbers[1] != "."
            slashed = text.rstrip(".").replace(numbers[1], "/")
            for order in ("DMY", "MDY") if either else ("DMY",):
                yield library.day(slashed, today, "en", order)
        else:
            yield library.day(text, today, self.language) or library.day(text, today, "en")
