"""Each seat's link to one campaign."""

from collections.abc import Callable
from dataclasses import dataclass

from warassist.engine.seats import GM, PUBLIC
from warassist.server.keys import Holder, Keyring
from warassist.server.reach import Reach


def keyed(address: str, key: str) -> str:
    return f"{address}#key={key}"


@dataclass(frozen=True)
class CampaignLinks:
    keyring: Keyring
    reach: Reach
    campaign: str
    fingerprint: str
    rekey: Callable[[str], None]
    """Gives the GM's new key to the page that asked for it."""

    @property
    def share(self) -> bool:
        return self.reach.share

    def addresses(self) -> list[str]:
        return self.reach.shared()

    def link(self, seat: str, address: str | None, *, display: bool = False) -> str | None:
        address = address or self.reach.local
        if seat == PUBLIC:
            return f"{address}#display" if display else address
        key = self.keyring.key(self._holder(seat))
        return key and keyed(address, key)

    def reissue(self, seat: str) -> None:
        key = self.keyring.reissue(self._holder(seat))
        if seat == GM:
            self.rekey(key)

    def revoke(self, seat: str) -> None:
        self.keyring.revoke(self._holder(seat))

    def _holder(self, seat: str) -> Holder:
        return Holder() if seat == GM else Holder(seat, self.campaign, self.fingerprint)
