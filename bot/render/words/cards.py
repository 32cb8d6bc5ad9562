"""The cards that lead to the commands under a row of the picker, and their buttons."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

TITLES = {
    "table": T("At the table"),
    "coach": T("Coach"),
    "settings": T("Your settings"),
    "tournament": T("Tournament"),
    "stats": T("Statistics"),
    "shop": T("Shop"),
    "own": T("A table of your own"),
}
COMMANDS = T("{title:strong}: {commands:commands}. `help {first}` explains one.")
ACTION = T("Skip the menu, and go straight to this")
VALUE = T("What the action needs, if anything: a word, a number or a message")
MEMBER = T("The member whom the action is for")
NO_HAND = T("For a hint or the count you need to be at a table.")

SHORTCUT = T("Tap one. You can also go straight there, as in {command:command}.")

STATES = {True: T("{setting}: on"), False: T("{setting}: off")}
BUTTONS = {
    "show": T("Show the table"),
    "list": T("All tables"),
    "rules": T("Rules"),
    "deal": T("Deal now"),
    "redeal": T("Redeal"),
    "sitout": T("Sit out"),
    "watch": T("Watch"),
    "quit": T("Quit"),
    "whisper": T("Whisper"),
    "say": T("Tell the table"),
    "seed": T("Seed a shuffle"),
    "verify": T("Verify a shoe"),
    "hint": T("Hint"),
    "chart": T("Strategy chart"),
    "count": T("Card count"),
    "advice": T("What to bet"),
    "shoe": T("Cards seen"),
    "bell": T("Pings"),
    "dm": T("DMs"),
    "link": T("Link accounts"),
    "forget": T("Forget me"),
    "enter": T("Enter the tournament"),
    "history": T("Last rounds"),
    "season": T("This season"),
    "open": T("Open"),
    "close": T("Close"),
    "limits": T("Limits"),
    "deposit": T("Deposit"),
    "withdraw": T("Withdraw"),
    "status": T("Status"),
}
"""By the word that chooses the command under its row."""

give_keys("cards", globals())
