from bot.api.phrase import Template as T

ENDS_SOON = T("Season {season} ends in {left}. Everyone is then cashed out and ranked.")
NEW_SEASON = T(
    "The season has ended, and everyone is cashed out. Season {season} starts from zero, "
    "with {buy_in:money} chips for each seat."
)
WINNERS = T("The winners of season {season}: {rows:list}. See `season {season}`.")
NO_WINNERS = T("Season {season} has no winner, as nobody was ranked.")
FINAL_PLACE = T("You finished season {season} in {rank} place, with {score:signed}.")

CURRENT = T("Season {season}, since {since}. {ends} {place}")
ENDS_IN = T("It ends in {left}, as the month turns in {zone}.")
ENDS_BY_ADMIN = T("It runs until an admin ends it.")
ENDING = T("It is ending now.")
PLACE = T("You are {rank}, with {score:signed}.")
NO_PLACE = T("A rank takes {rounds}.")
NO_PLACE_FOR_GUESTS = T("Guests are not ranked here.")
PAST = T("Season {season}, {since} to {until}")
NO_SUCH_SEASON = T("There is no such season. Give a number from 1 to {season}, or hall.")
HALL = T("Hall of fame\n{rows:lines}")
HALL_ROW = T("Season {season} ({until}): {winners:list}")
HALL_WINNER = T("{who:listed} {score:signed}")
NOBODY = T("nobody ranked")
EMPTY_HALL = T("No season has ended yet.")

RESET_ASK = T(
    "This would end season {season}: rounds under way finish, everyone is cashed out, {archive} "
    "and balances go to zero. To go ahead, `admin reset confirm` within a minute."
)
ARCHIVED = T("the standings are archived and announced,")
NOT_ARCHIVED = T("nothing is archived as nothing was played,")
RESET_NOT_ASKED = T("There is nothing to confirm. `admin reset` comes first, and lasts a minute.")
RESET_DONE = T("Season {season} has been reset.")
RESET_BEGUN = T("Season {season} ends as soon as the rounds under way are settled.")
