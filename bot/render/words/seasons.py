"""Seasons, their ranks and their announcements."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys
from bot.render.words.offers import offer

ENDS_SOON = T("Season {season} ends in {left}, and the ranks are then final.")
NEW_SEASON = T(
    "The season has ended. Season {season} starts from zero, with"
    " {buy_in:money} chip for each seat.",
    "The season has ended. Season {season} starts from zero, with"
    " {buy_in:money} chips for each seat.",
)
NEW_SEASON_WALLET = T(
    "The season has ended. Scores start from zero in season {season}, and everyone keeps their "
    "{money}."
)
NEW_MONEY = T("From now on, hands here are played for {money}.")
VOIDED = T("The stuck round is voided as the season ends, and bets of {amount:money} go back.")
WINNERS = T("The winners of season {season}: {rows:list}. See `season {season}`.")
NO_WINNERS = T("Season {season} has no winner, as nobody was ranked.")
FINAL_PLACE = T("You finished season {season} in {rank:ordinal} place, with {score:signed}.")

CURRENT = T("Since {since:date}")
LEADERS = T("In the lead")
OTHER_SEASONS = T("Another season")
ENDS_IN = T("It ends in {left}, as the month turns in {zone}.")
ENDS_BY_ADMIN = T("It runs until an admin ends it.")
ENDING = T("It is ending now.")
PLACE = T("You are {rank:ordinal}, with {score:signed}.")
NO_PLACE = T("A rank takes {count:,} round.", "A rank takes {count:,} rounds.")
NO_PLACE_FOR_GUESTS = T("Guests are not ranked here.")
STRUCK = T("You are struck from this season's standings.")
HOST_TAKEN = T("Another guest from your address has its one rank this season. Log in to be ranked.")
ACCOUNT_TOO_YOUNG = T(
    "Accounts are ranked once they are {count:,} day old.",
    "Accounts are ranked once they are {count:,} days old.",
)
ROLE_MISSING = T("A rank takes a role that you don't have. An admin can tell you which.")
ROLE_UNSEEN = T(
    "A rank takes a role, which I cannot see in DMs. Use `season` in the server once a season."
)
GAP = T("You are {gap:money} behind the next place.")
UNRANKED_RESULT = T("Your unranked rounds came to {amount:signed}, which is not in your score.")
ROUNDS_LEFT = T("You have {count:,} ranked round left.", "You have {count:,} ranked rounds left.")
BANKROLL_LEFT = T("If you lose {bankroll:money} from here, later rounds do not count.")
ROUNDS_PLAYED = T(
    "You have played your {count:,} ranked round, and your score stays {score:signed}.",
    "You have played your {count:,} ranked rounds, and your score stays {score:signed}.",
)
BANKROLL_LOST = T(
    "You have lost the season's bankroll of {bankroll:money}, and your score stays {score:signed}."
)
PLAY_ON = T("{why} You can play on, but your rounds don't count for the season.")
CROWD_UNCOUNTED = T(
    "{count:,} more player now plays unranked. `season` tells you if your rounds count.",
    "{count:,} more players now play unranked. `season` tells you if your rounds count.",
)
FAIR_HINT = T(
    "Whoever plays longest is likeliest to win an open season. `admin casino format fair` gives "
    "everyone the same rounds and bankroll."
)
WAITS = T("Season {season} has been played in and keeps its rules. The next starts with these.")
PAST = T("{since:date} to {until:date}")
NO_SUCH_SEASON = T("There is no such season. Give a number from 1 to {season}, or hall.")
HALL = T("Hall of fame")
HALL_ROW = T("Season {season} ({until:date}): {winners:list}")
HALL_WINNER = T("{who:listed} {value}")
NOBODY = T("nobody ranked")
EMPTY_HALL = T("No season has ended yet.")

RESET_ASK = T(
    "This would end season {season}: rounds under way finish, everyone is cashed out, the "
    "standings are archived and announced, and balances go to zero. To go ahead, "
    "`admin reset confirm` within a minute."
)
RESET_ASK_UNPLAYED = T(
    "This would end season {season}: rounds under way finish, everyone is cashed out, nothing is "
    "archived as nothing was played, and balances go to zero. To go ahead, "
    "`admin reset confirm` within a minute."
)
RESET_ASK_WALLET = T(
    "This would end season {season}: rounds under way finish, any standings are archived and "
    "announced, and scores go to zero. Wallets stay as they are. To go ahead, "
    "`admin reset confirm` within a minute."
)
RESET_NOT_ASKED = T("There is nothing to confirm. `admin reset` comes first, and lasts a minute.")
RESET_DONE = T("Season {season} has been reset.")
RESET_BEGUN = T("Season {season} ends as soon as the rounds under way are settled.")

give_keys("seasons", globals())

BEGUN = T("Season {season} has begun, and everyone starts from zero.")
BEGUN_WALLET = T(
    "Season {season} has begun. Scores start from zero, and everyone keeps their {money}."
)
RUNS_UNTIL = T("Its last day is {day:date}.")
COUNTED_ROUNDS = T("Your first round counts.", "Your first {count:,} rounds count.")
WON_BY_LEAGUE = T("Tournament points decide it.")
LAST_DAY = T("The last day: season {season} ends in {left}. `season` shows how it stands.")
NEW_LEADER = T("{who:listed} now leads season {season}, with {value}.")
SEASON_WON = T("{who:list} wins season {season}", "{who:list} share season {season}")
SEASON = T("Season {season}")
SEASON_AND_LEADER = T("Season {season}, led by {who:listed}")
STANDINGS = T("Season {season} standings")
UNTIL = T("Until {day:date}")
ROUNDS_EACH = T("{count:,} round each", "{count:,} rounds each")
OWN_PLACE = T("`top` shows your own place.")

give_keys("news", globals())

NOT_A_SEASON = T("Give a season's number, from 1 to {last}.", key="moderation.NO_SUCH_SEASON")
DISQUALIFIED = T("{admin:listed} strikes {who:listed} from the standings of season {season}.")
ALREADY_DISQUALIFIED = T("{who:listed} is struck from season {season} already.")
REQUALIFIED = T("{admin:listed} takes back the strike against {who:listed} in season {season}.")
NOT_DISQUALIFIED = T("{who:listed} is not disqualified from season {season}.")

give_keys("moderation", globals())

SEASON_ENDING = T(
    "The season is ending. Bets open again when the last rounds are settled.",
    key="play.SEASON_ENDING",
)
OFFER_CONFIRM_RESET = offer("End the season", "admin reset confirm")
