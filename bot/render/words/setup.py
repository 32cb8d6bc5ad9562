"""From the invitation to a running month: the greeting, and `admin setup`."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys
from bot.render.words.offers import offer

GREETING_TITLE = T("Holecard deals blackjack")
GREETING = T(
    "Press Play for a hand, or use `blackjack` at any time. It is play money, and costs nothing."
)
GREETING_FOR_ADMINS = T(
    "Admins: press Set up, and answer five questions for a shared table, a monthly season and a "
    "weekly tournament."
)
PLAY = T("Play")
SET_UP = offer("Set up", "admin setup")

# The questions

STEP = T("Set-up, {number} of {total}")
ASK = {
    "money": T("Which money?"),
    "table": T("A table in this channel?"),
    "season": T("A monthly season?"),
    "weekly": T("A weekly tournament?"),
    "language": T("Which language?"),
}
SUBJECTS = {
    "money": T("Money"),
    "table": T("Table here"),
    "season": T("Monthly season"),
    "weekly": T("Weekly tournament"),
    "language": T("Language"),
}
ANSWERS = {
    "bank": T("Chips"),
    "wallet": T("A wallet"),
    "seven": T("For seven"),
    "crowd": T("For a crowd"),
    "no-table": T("No table"),
    "open": T("Open"),
    "fair": T("Fair"),
    "no-season": T("None"),
    "weekly": T("Yes"),
    "no-weekly": T("No"),
}
LEAVE_IT = T("Leave it")

BANK = T("The bank lends chips to anyone who runs out. Each season starts from zero.")
WALLET = T("Cash that lasts, with a daily bonus and gifts, and no loans.")
SEVEN = T("Up to seven play their own cards, and others wait for a seat.")
CROWD = T("The whole channel can play at once. Above seven, all start from the same cards.")
NO_TABLE = T("Members play private hands, or at tables in other channels.")
OWNED = T("The table here is for a player to run.")
OPEN = T("Every round counts. Whoever has won most by the month's end is the champion.")
FAIR = T(
    "Only each member's first round counts, so playing longer is no advantage.",
    "Only each member's first {count:,} rounds count, so playing longer is no advantage.",
)
FAIR_WITHOUT_LIMIT = T("The fair format, as you have adjusted it.")
NO_SEASON = T("Scores run on until an admin ends the season.")
WEEKLY = T("{times:and}, in the time zone {zone}.")
NO_WEEKLY = T("Admins can still hold one at any time.")
WEEKDAYS = {
    "mon": T("Mondays at {time}"),
    "tue": T("Tuesdays at {time}"),
    "wed": T("Wednesdays at {time}"),
    "thu": T("Thursdays at {time}"),
    "fri": T("Fridays at {time}"),
    "sat": T("Saturdays at {time}"),
    "sun": T("Sundays at {time}"),
}

OTHER_CHANNEL = T("For a table in another channel, use `admin setup` there.")
OTHER_TIME = T(
    "To change the time: `admin casino tournament_times sat 19:00`\n"
    "To change the zone: `admin casino time_zone Europe/Berlin`"
)
OWN_LANGUAGE = T("This is for what everyone sees. Members can choose their own for the rest.")
OTHER_LANGUAGES = T("Another language")

CHOICE = T("{label:strong}: {about}")
PRESENT_CHOICE = T("{label:strong} (as now): {about}")
BACK = T("Back")

# The same as text

TO_PASTE = T("Five questions. For each, paste the command of your answer.")
NUMBERED = T("{number}. {question:strong}")
PASTE = T("{label}: {body}")
PRESENT_LABEL = T("{label} (as now)")
IN_TURN = T("{commands:and}")

IN_A_CHANNEL = T("Say `admin setup` in the channel where members are to play.")
NOT_AN_ANSWER = T("{word} answers none of the questions. `admin setup` asks them.")

# Before and after it is done

REVIEW = T("Ready to set up")
NOTHING_DONE_YET = T("Nothing has changed yet.")
AS_NOW = T("As it is now.")
YOUNG_ACCOUNTS = T(
    "An account under {count} day old is not ranked, and cannot pass on free cash.",
    "An account under {count} days old is not ranked, and cannot pass on free cash.",
)
RANK_NEEDS = T("A rank needs {count:,} round.", "A rank needs {count:,} rounds.")
UNRANKED_ACCOUNTS = T(
    "An account under {count} day old is not ranked.",
    "An account under {count} days old is not ranked.",
)
FORMAT_WAITS = T(
    "Season {season} has been played in, so it keeps its format. "
    "`admin reset` can start the next one early."
)
ENDS_SEASON = T(
    "Changing the money ends season {season}, which has been played in. Its standings are "
    "archived, and every score starts from zero. This cannot be undone."
)
WARNING = T("⚠ {text:strong}")
DO_IT = T("Set it up")
END_AND_DO_IT = T("End season {season} and set up")

DONE = T("All set")
NOTHING_TO_DO = T("Nothing needed to change")
MEMBERS_NOW = T("What members do now")
SIT_DOWN = T("`blackjack` takes a seat at the table here.")
PLAY_ALONE = T("`blackjack` deals a private hand.")
FIND_A_TABLE = T("`tables` lists the tables at which to play.")
CLAIM_DAILY = T("`daily` claims their free cash each day.")
SOLVE_PUZZLE = T("`puzzle` gives them five hands to solve each day.")
SEE_STANDINGS = T("`top` shows who leads the season.")
ENTER = T("`tournament` shows the next tournament.")
MORE_SETTINGS = T("`admin casino` has more, such as a channel for news.")
NEW_SEASON = offer("Start a new season", "admin reset")
CHANGE_TIME = offer("Tournament time", "admin casino tournament_times")
CHANGE_ZONE = offer("Time zone", "admin casino time_zone")

give_keys("setup", globals())
