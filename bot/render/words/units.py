"""Amounts with the name of their money. `figures.amount` chooses among them."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

AMOUNTS = {
    "chips": T("{amount} chip", "{amount} chips"),
    "cash": T("{amount} cash"),
    "challenge": T("{amount} challenge chip", "{amount} challenge chips"),
    "tournament": T("{amount} tournament chip", "{amount} tournament chips"),
}
"""Each is the direct object of a sentence such as "You have 100 chips", or stands alone."""
NAMES = {
    "chips": T("chips"),
    "cash": T("cash"),
    "challenge": T("challenge chips"),
    "tournament": T("tournament chips"),
}
IN_CURRENCY = T("{amount} {currency:currency}")
CURRENCY = T("{currency:currency}")
PLAIN = T("{amount:money}")
SIGNED = T("{amount:signed}")

give_keys("units", globals())
