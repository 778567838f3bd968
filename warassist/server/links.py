"""Each seat's link to one campaign."""

from collections.abc import Callable
from dataclasses import dataclass

from warassist.engine.seats import GM, PUBLIC
from warassist.server.endpoint import Endpoint
from warassist.server.keys import Holder, Keyring


def keyed(address: str, key: str) -> str:
    """Return the link to `address` that carries `key`."""
    return f"{address}#key={key}"


@dataclass(frozen=True)
class CampaignLinks:
    """Makes, replaces and revokes the links that the Share panel shows for one campaign file."""

    keyring: Keyring
    endpoint: Endpoint
    campaign: str
    fingerprint: str
    rekey: Callable[[str], None]
    """Gives the GM's new key to the page that asked for it."""

    @property
    def share(self) -> bool:
        return self.endpoint.share

    def addresses(self) -> list[str]:
        return self.endpoint.shared()

    def link(self, seat: str, address: str | None, *, display: bool = False) -> str | None:
        """Return the link for `seat` at `address`, or at the local one. Return None if its key is revoked."""
        address = address or self.endpoint.local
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
