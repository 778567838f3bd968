"""One army's reinforcement points for one turn."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import Field

from warassist.engine.commands import Refusal
from warassist.engine.fields import Model, Words
from warassist.rules.advanced.calculators.veterans import Promotion

INCOME = 100
CAPITAL_ONLY_INCOME = 20
SPY_COST = 15
REPAIR_COST = 20
ONE_USE_DISCOUNT = 5


class Realm(StrEnum):
    WIDE = "wide"
    CAPITAL_ONLY = "capital-only"
    CAPITAL_LOST = "capital-lost"


class Goods(StrEnum):
    ORDINARY = "ordinary"
    ONE_USE = "one-use"
    WARP_JUMP = "warp-jump"
    TELEPORTING = "teleporting"


class Purchase(Model):
    name: Words = ""
    count: int = Field(1, ge=1, le=1_000)
    cost: int = Field(0, ge=0, le=100_000)
    """The list price of one."""
    goods: Goods = Goods.ORDINARY


class Spending(Model):
    opening: int = Field(0, ge=0, le=1_000_000)
    realm: Realm = Realm.WIDE
    purchases: list[Purchase] = []
    spies: int = Field(0, ge=0, le=1_000)
    paid_repair: bool = False
    promotions: list[Promotion] = []


@dataclass(frozen=True)
class Posting:
    label: str
    points: int
    working: str
    clause: str


PAID_REPAIR = Posting("Paid repair", -REPAIR_COST, "one wound or one location", "advanced/paid-repair")


@dataclass(frozen=True)
class Ledger:
    postings: tuple[Posting, ...]
    closing: int
    refusal: Refusal | None


def ledger(turn: Spending) -> Ledger:
    spent = [posting for purchase in turn.purchases for posting in bought(purchase)]
    if turn.spies:
        spent.append(spies(turn.spies))
    if turn.paid_repair:
        spent.append(PAID_REPAIR)
    spent += [promoted(promotion.kind.label, promotion) for promotion in turn.promotions]
    postings = (opening(turn.opening), income(turn.realm), *spent)
    closing = sum(posting.points for posting in postings)
    return Ledger(postings, closing, may_spend(turn.realm, closing) if spent else None)


def may_spend(realm: Realm, closing: int) -> Refusal | None:
    """Refuse spending if the capital is lost, or if `closing`, the balance that it would leave, is negative."""
    if realm is Realm.CAPITAL_LOST:
        return Refusal("Nothing can be bought until the capital is retaken.", "advanced/capital-lost")
    return Refusal(f"That is {-closing} more than the army has.", "advanced/savings") if closing < 0 else None


def opening(balance: int) -> Posting:
    return Posting("Opening balance", balance, "saved from earlier turns", "advanced/savings")


def spies(count: int) -> Posting:
    return Posting("Spies", -count * SPY_COST, f"{count} × {SPY_COST}", "advanced/spies")


def promoted(name: str, promotion: Promotion) -> Posting:
    return Posting(f"Promotion: {name}", -promotion.cost, promotion.working, "advanced/promotion-prices")


def teleport_surcharge(total: int) -> Posting:
    return Posting("Teleport surcharge", -((total + 1) // 2), f"half of {total}, rounded up", "advanced/teleport")


def one_use_discount(cost: int) -> int:
    return max(0, min(ONE_USE_DISCOUNT, cost - 1))


def income(realm: Realm) -> Posting:
    match realm:
        case Realm.WIDE:
            return Posting("Income", INCOME, "a normal turn", "advanced/income")
        case Realm.CAPITAL_ONLY:
            return Posting("Income", CAPITAL_ONLY_INCOME, "only the capital is left", "advanced/income")
        case Realm.CAPITAL_LOST:
            return Posting("Income", 0, "the capital is lost", "advanced/capital-lost")


def bought(purchase: Purchase) -> list[Posting]:
    count, total = purchase.count, purchase.count * purchase.cost
    if not total:
        return []
    clause = "advanced/warp-jump" if purchase.goods is Goods.WARP_JUMP else "advanced/income"
    postings = [Posting(purchase.name or "Purchase", -total, f"{count} × {purchase.cost}", clause)]
    if purchase.goods is Goods.ONE_USE:
        off = one_use_discount(purchase.cost)
        working = f"{count} × {off}{', as a card costs at least 1' if off < ONE_USE_DISCOUNT else ''}"
        postings.append(Posting("One-use discount", count * off, working, "advanced/one-use"))
    if purchase.goods is Goods.TELEPORTING:
        postings.append(teleport_surcharge(total))
    return postings
