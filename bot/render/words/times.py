"""Moments and time zones, and the questions about one that can be read in two ways."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

MOMENT = T("{when:weekday} {when:date} at {when:%H:%M} ({zone})")
SHORT_MOMENT = T("{when:weekday} {when:%H:%M}")
VALUE = T("{text}")
WHICH_MOMENT = T("That could mean more than one time. Which is it?\n{choices:lines}")
MOMENT_CHOICE = T("{command:command} for {moment}")
WHICH_WEEKLY = T("That could mean more than one time. Which is it? {commands:or}")
MINUTES_OR_MONTHS = T(
    "A capital M could mean minutes or months. Write {minutes:code} or {months:code}."
)
NOT_A_PLACE = T(
    "Name the zone by its place, so that it follows summer time where there is any. "
    "For {text}, that is {zones:or}: {commands:or}"
)

give_keys("times", globals())
