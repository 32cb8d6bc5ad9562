"""A member's alerts, language, linked accounts and privacy."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

BELL = {
    True: T("Bell on: you are pinged on your turn, and again shortly before time runs out."),
    False: T("Bell off."),
}
DM = {
    True: T("Private prompts on. You can answer them where they arrive."),
    False: T("Private prompts and whispers off."),
}
DM_BOUNCED = T("{who} cannot be reached privately, so prompts stay here (`dm on` tries again)")

SAID = T("[{place}] {who:listed} says: {text}")
WHISPERED = T("[{place}] {who} whispers: {text}")
SENT_TO = T("Whispered to {who:listed}.")
SENT = T("Passed on to the table's other channels.")
WHISPER_IN_PUBLIC = T("Everyone here saw that, and it was not sent. Whisper to me in private.")
TAKES_NO_WHISPERS = T("{who:listed} does not take private messages.")
JOIN_TO_TALK = T("Be at the table first: `watch` or `join`.")
NO_OTHER_CHANNELS = T("This table has no other channel, so just talk here.")
TOO_LONG = T(
    "That is {count} character, and the most is {most}.",
    "That is {count} characters, and the most is {most}.",
)
TOO_OFTEN = T("Slow down: six messages a minute.")

# These name a command for the other platform, so it has neither this one's prefix nor its form.
LINK_CODE = T(
    "Your code is {code:code}. Within five minutes, send me {line:code} in private on the "
    "other platform. It works once. Whoever has it can become you, so keep it to yourself."
)
LINK_NEEDS_SHARING = T("This casino is on one platform only, so there is nothing to link.")
LINK_NO_GUESTS = T("Guests cannot link. Log in to your services account first.")
LINK_IN_PUBLIC = T(
    "Everyone here saw that code, so it is void. Get a new one and use it in private."
)
LINK_BAD_CODE = T(
    "That code is wrong, used or too old. For a new one, send me {line:code} in private on the "
    "other platform."
)

LINK_TOO_OFTEN = T("Too many attempts. Try again in ten minutes.")
LINK_SAME_PLATFORM = T("Enter the code on the other platform.")
LINK_ALREADY = T("One of the two is linked on that platform already. An admin can undo a link.")
BOTH_HAVE_PLAYED = T("Both have played or moved cash here. One of the two must be new.")
LINKED = T("Linked: you are one player on both platforms.")
LINKED_TO = T("Your player is now linked with {who} on {place}. If that is not you, tell an admin.")
STILL_SEATED = T("{who:listed} must first leave the seat at {table}, with `leave`.")
STILL_OWNS = T(
    "{who:listed} must first close {table} and withdraw its bank, with `own close` and "
    "`own withdraw all`."
)

RECORD_KEPT = T("You are logged in, and your balance and record now belong to your account.")
RECORDS_STAY_APART = T(
    "You have a second record here, so the one you had as a guest stays apart. Once neither is "
    "seated, an admin can join them: `admin merge #{old} #{new}`"
)
NAMESAKE_HAS_RECORD = T(
    "A guest has played here under your name. If that was you, an admin can join the two records "
    "once neither is seated: `admin merge #{old} #{new}`"
)
RUN_WENT_AHEAD = T(
    "Your ranked run for this season is with the account that you first logged in to."
)

FORGET_ASK = T(
    "This removes your name and platform ids from this casino; your balance stays in the books "
    "under a number. Until the season ends, a keyed hash of your id is kept, so if you play "
    "again by then your balance and any ban return. To go ahead, `forget confirm` within a minute."
)
FORGET_NOT_ASKED = T("There is nothing to confirm. `forget` comes first, and lasts a minute.")
NOTHING_TO_FORGET = T("This casino holds no name or id of yours.")
FORGOTTEN = T(
    "Your name and ids are gone. The key to their hash is destroyed when this season ends."
)

give_keys("personal", globals())

# Choosing a language

CHOICE = T("{code:code} {name}")
YOURS = T(
    "What is said to you alone is in {name}. `language CODE` changes that, and `language auto` "
    "undoes your choice: {choices:list}"
)
CHOSEN = T("What is said to you alone is now in {name}.")
UNKNOWN = T('I do not speak "{code}". These are my languages: {choices:list}')
LANGUAGES = T("Your language")
AUTOMATIC = T("Language: automatic")
LANGUAGE = T("Language: {name}")
OWN_WORDS = T("You can also type: {words:list}")
OWN_WORD = T("{word:command} = {command:command}")
OFFERED = T("This server's language is {name}. `admin casino language {code}` makes it mine too.")

# A rank, by the ordinal categories of the Unicode CLDR. Most languages use only `other`.
ORDINALS = {
    "one": T("{number}st"),
    "two": T("{number}nd"),
    "few": T("{number}rd"),
    "many": T("{number}th"),
    "other": T("{number}th"),
}

# What players may type for this command besides its English name: lower case, comma-separated.
TYPED = {
    "bet": T("bet"),
    "hit": T("hit"),
    "stand": T("stand"),
    "double": T("double"),
    "split": T("split"),
    "surrender": T("surrender"),
    "redeal": T("redeal"),
    "insure": T("insure"),
    "decline": T("decline"),
}

give_keys("languages", globals())
