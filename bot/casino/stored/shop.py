"""What a casino sells, and the titles and roles that a player has or is owed."""

import math

from msgspec import Struct

from bot.api.news import Obstacle


class Ware(Struct, frozen=True, omit_defaults=True):
    """A title or, with `role` and `realm`, a role."""

    name: str
    """The title, or what the role was called when it was listed."""
    role: str = ""
    realm: str = ""

    @property
    def key(self) -> tuple[str, str]:
        """Two wares with the same key are the same thing."""
        return (self.role, "") if self.role else ("", self.name.casefold())


class ShopItem(Struct, frozen=True):
    """It never changes, and no later item gets its number."""

    number: int
    ware: Ware
    price: int
    seconds: int | None
    """For how long a buyer has it. None means for good."""


class Shop(Struct, omit_defaults=True):
    items: list[ShopItem] = []
    last_item: int = 0
    last_purchase: int = 0
    sold_roles: set[str] = set()
    """Every role that has ever been bought. None of them gives rights in the casino."""
    refused_roles: dict[str, Obstacle] = {}
    """The roles whose price has been paid back, and why, for an admin to be told."""
    refused_at: dict[str, float] = {}
    """When a platform last refused a buyer each role, for a reason that could not be foreseen."""


class Purchase(Struct, frozen=True):
    number: int
    player: int
    """The record that paid, also after a merge."""
    at: int
    item: ShopItem
    refunded_to: int | None = None


class Holding(Struct, frozen=True):
    """Something that was bought and has been delivered."""

    ware: Ware
    until: float | None


class Grant(Struct, frozen=True):
    """A role of one identity that the bot answers for. It takes away no role without one."""

    identity: str
    realm: str
    role: str
    wanted: bool = True
    pending: bool = True
    """True until the platform has given or taken the role, or it is no use asking again."""
    given: bool = False
    """True once the platform has confirmed that it gave the role."""
    not_before: float = 0

    @property
    def key(self) -> tuple[str, str, str]:
        return self.identity, self.realm, self.role


class Belongings(Struct, frozen=True, omit_defaults=True):
    holdings: tuple[Holding, ...] = ()
    """The one that was bought last is at the end."""
    orders: tuple[Purchase, ...] = ()
    """Roles that are paid for. Each becomes a holding once it is given, or else is refunded."""
    grants: tuple[Grant, ...] = ()
    last_purchase: int = 0

    @property
    def title(self) -> str:
        """The title that boards show, which is the one that was bought last."""
        return next((h.ware.name for h in reversed(self.holdings) if not h.ware.role), "")

    @property
    def due(self) -> int | None:
        """When something next expires or is to be asked of a platform."""
        moments = [holding.until for holding in self.holdings if holding.until is not None]
        moments += [grant.not_before for grant in self.grants if grant.pending]
        return math.ceil(min(moments)) if moments else None
