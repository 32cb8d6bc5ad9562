"""The shop: what is on sale, buying it, and how admins stock it."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

TITLE = T("Shop")
TITLED = T("{who:listed} “{title:listed}”")
NAME = T("{name:listed}")
A_TITLE = T("the title “{name:listed}”")
A_ROLE = T("the role {name}")
KINDS = {"title": T("Titles"), "role": T("Roles")}
ABOUT = {
    "title": T("A title, shown beside your name on the boards"),
    "role": T("A role in the server"),
}
LABEL = T("{number:code} {name}")
ENTRY = T("{number}. {name} {price}")
ENTRY_WITH_TERMS = T("{number}. {name} {price} ({terms:list})")
CHOICE = T("{number}. {name}")
YOURS = T("yours")
UNAVAILABLE = T("not on sale just now")
YOU_HAVE = T("You have {cash}")
CHOOSE = T("Choose something to buy")
HOW_TO_BUY = T("`buy {number}` buys that one, and `shop {number}` says what it would leave you.")
FOR_GOOD = T("for good")
HELD = T("Yours: {things:list}")
HELD_UNTIL = T("{name} ({left} left)")
ON_BALANCE = T("`shop` has {count} thing to buy.", "`shop` has {count} things to buy.")
AFFORDABLE = T(
    "`shop` has {count} thing that you can afford.",
    "`shop` has {count} things that you can afford.",
)
LOST_BY_FORGETTING = T("Any title or role that you have from me goes with your name.")

PRICE = T("Price")
LASTS = T("Lasts")
LEFT_AFTER = T("Leaves you")
BUY = T("Buy for {price}")
BUY_TYPED = T("`buy {number}` buys it.")
BACK = T("Back")
EXTENDS = T("You have it for another {left}, and this adds to that.")
FOR_A_TIME = T("for {length}")

BOUGHT = T("You buy {what} for {price}, and have {cash} left.")
YOURS_FOR_GOOD = T("It is yours for good.")
YOURS_FOR = T("It is yours for {left}.")
ROLE_FOLLOWS = T("If the role cannot be given, you get the price back.")
REFUNDED = T("I could not give you the role {name}, so your {cash} came back.")

NEEDS_WALLET = T("There is no shop, as this casino plays for chips. `balance` shows yours.")
EMPTY = T("Nothing is on sale here. `balance` shows what you have.")
NO_SUCH_ITEM = T("Nothing with that number is on sale. `shop` shows what is.")
OLD_BUTTON = T(
    "That button has been used or is out of date, so it took nothing. `shop` shows what you have."
)
ONE_AT_A_TIME = T("Give just the number of one item. `shop` shows them.")
HAVE_IT = T("You already have {what}. `shop` shows what else there is.")
SHORT = T("That costs {price}, and you have {cash}. `daily` brings more.")
NOT_NOW = T(
    "I cannot give {what} just now, so it is not on sale. An admin can mend that. "
    "`shop` shows what else there is."
)
NEEDS_ACCOUNT = T("That is a role on {platform}. `link` joins your account there to this one.")
NOT_FOUND_THERE = T("I cannot find you in that role's server. Use `shop` there.")

# For admins

ADMIN_TITLE = T("The shop's items")
ADMIN_NEEDS_WALLET = T("A shop needs a wallet. `admin casino money wallet` changes the money.")
HOW_TO_ADD = T(
    "To sell a role or a title, give it with a price and perhaps a duration, as in "
    "`admin shop add Legend 500 30d`."
)
HOW_TO_REMOVE = T("`admin shop remove {number}` takes that one off sale. Its buyers keep it.")
ADDED = T("Number {number} in the shop is now {what}, at {price}, {term}.")
REMOVED = T("The shop no longer sells {what}. Those who have bought it keep it.")
NOT_LISTED = T("No item has that number. `admin shop` lists them.")
FULL = T(
    "The shop holds {count} item at most. `admin shop` lists it, so that you can remove it.",
    "The shop holds {count} items at most. `admin shop` lists them, so that you can remove one.",
)
DUPLICATE = T(
    "That is already on sale as number {number}. To change its price, first use "
    "`admin shop remove {number}`."
)
BAD_PRICE = T("A price is an amount of {money} from {least:money} to {most:money}.")
BAD_DURATION = T(
    "A duration is written like 12h, 7d or 2w, and is at most {count} day. "
    "Without one, it is bought for good.",
    "A duration is written like 12h, 7d or 2w, and is at most {count} days. "
    "Without one, it is bought for good.",
)
WHICH_PRICE = T("Which of those numbers is the price? Use {commands:or}.")
BAD_TITLE = T(
    "A title is plain text of at most {count} character, without markup, a mention or a link.",
    "A title is plain text of at most {count} characters, without markup, a mention or a link.",
)
NO_SUCH_ROLE = T("I know no such role here. Pick or mention it in its own server.")
CHAMPIONS_ROLE = T("That is the champion's role, which has to be won.")
ROLE_ON_SALE = T(
    "That role is on sale in the shop, so anyone could buy it. Choose another, or first use "
    "`admin shop remove {number}`."
)
ROLE_WAS_SOLD = T(
    "Members have bought that role in the shop, and it would give them these rights. "
    "Choose another role."
)

give_keys("shop", globals())
