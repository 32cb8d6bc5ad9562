"""Replies that Discord lays out: boards, lists, fields and panels of settings."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

TITLE = T("## {text}")
HEADING = T("{text:strong}")
SMALL = T("-# {text}")
BULLET = T("- {text}")
MARKED = T("{mark} {text}")
FIELD = T("{label}: {value:strong}")
ROW = T("{rank} {who:listed}\N{EN SPACE}{value:strong}")
OWN_ROW = T("{rank} {who:strong}\N{EN SPACE}{value:strong} ← you")
ROW_MARKS = T("{row} · *{marks:list}*")
RANK = T("{rank:code}")
SHARED_BY = T("Shared by {who}")

LABELLED = T("{label:strong}\n-# {about} · {key}")
LABELLED_AND_PICKED = T("{label:strong}: {picked:words}\n-# {about} · {key}")
ROLE = T("<@&{id:d}>")
CHANNEL = T("<#{id:d}>")

PREVIOUS = T("Previous")
NEXT = T("Next")
SHARE = T("Share")
SWITCH = {True: T("On"), False: T("Off")}
CHANGE = T("Change")
NEW_VALUE = T("New value")
INSTEAD = T("Or instead")

MAY_NOT_SHARE = T("You cannot post in this channel, so that cannot be shared here.")
SHARED_ENOUGH = T("That is a lot of sharing. You can share again in {seconds} s.")
ALREADY_SHARED = T("You have just shared that result here.")
GIVEN_TWICE = T("Fill in only one of {options:list}.")
PICKERS = {
    "member": T("Pick a member, instead of typing {option}"),
    "role": T("Pick a role, instead of typing {option}"),
    "channel": T("Pick a channel, instead of typing {option}"),
}

give_keys("discord_sheets", globals())
