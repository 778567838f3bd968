"""What the server tells its kernels."""

import os
from typing import Self

from pydantic import BaseModel

from warassist.campaign.shelf import Shelf

_VARIABLE = "WARASSIST_SERVER"


class Settings(BaseModel):
    shelf: Shelf
    gm_key: str

    def as_environment(self) -> dict[str, str]:
        return {_VARIABLE: self.model_dump_json()}

    @classmethod
    def from_environment(cls) -> Self:
        return cls.model_validate_json(os.environ[_VARIABLE])
