"""What keeps the bot from giving or taking a role, as admins are told it."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

WHY = {
    "no_permission": T("⚠️ I lack Manage Roles, so I cannot give or take {role:role}."),
    "gone": T("⚠️ The role {role:code} has been deleted, or is not one of this server's."),
    "powers": T("⚠️ I don't hand out {role:role}, as it lets its members moderate."),
    "out_of_reach": T(
        "⚠️ I cannot give or take {role:role}. It must be an ordinary role, below my own in the "
        "server's list of roles."
    ),
    "absent": T("Someone who bought {role:role} is not in the server."),
    "refused": T("⚠️ I was not allowed to give or take {role:role}. Check my permissions."),
}
"""By `Obstacle`."""
REFUNDS = T("A role from the shop could not be given, so I paid its price back. {reasons:words}")
SOLD_ROLE_HAS_NO_RIGHTS = T(
    "⚠️ The role for admins or moderators has been sold in the shop, so it gives no rights here. "
    "Choose another with `admin casino`."
)

give_keys("roles", globals())
