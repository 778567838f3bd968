"""Every change to every score and account, round by round."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from warassist.campaign import View
from warassist.engine.printables import Account
from warassist.engine.standings import Score, Standing


class LedgerLine(NamedTuple):
    round: int
    holder: str
    account: str
    item: str
    change: float
    balance: float
    working: str


def ledger_lines(rounds: Mapping[int, View]) -> Iterator[LedgerLine]:
    """Yield every change to each score and account. An account's changes always add up to its balance."""
    balances: dict[tuple[str, str], float] = {}
    earlier: dict[str, Standing] = {}
    for round, view in rounds.items():
        scores = [_as_account(row, earlier.get(row.player), view.scene.score) for row in view.standings]
        earlier = {row.player: row for row in view.standings}
        for account in (*scores, *view.scene.printables.accounts):
            key = account.holder, account.name
            for posting in _postings(account, balances.get(key)):
                balances[key] = balances.get(key, 0) + posting.points
                yield LedgerLine(round, *key, posting.label, posting.points, balances[key], posting.working)
            balances[key] = account.balance


def _as_account(now: Standing, earlier: Standing | None, name: str) -> Account:
    changes: dict[str, float] = {}
    for sign, items in (1, now.items), (-1, earlier.items if earlier else ()):
        for item in items:
            changes[item.label] = changes.get(item.label, 0) + sign * item.points
    workings = {item.label: f"now {item.working}" for item in now.items if item.working}
    postings = [Score(label, change, workings.get(label, "")) for label, change in changes.items() if change]
    return Account(now.player, name, now.total, postings)


def _postings(account: Account, brought_forward: float | None) -> list[Score]:
    postings = list(account.postings)
    if not (rest := account.balance - (brought_forward or 0) - sum(posting.points for posting in postings)):
        return postings
    if brought_forward is None:
        return [Score("Opening balance", rest, ""), *postings]
    return [*postings, Score("Other changes" if postings else "Change", rest, "")]
