"""A UBS campaign's house rules."""

from typing import Literal

from pydantic import Field

from ..core.settings import Settings
from ..core.table import Table


class UbsSettings(Settings):
    TAG = "ubs.settings"

    edition: Literal["0.02", "0.01"] = Field(
        "0.02", description="In 0.02 a wound gives disadvantage; in 0.01 it is −3, and there is no GM's modifier"
    )
    dolonwood: bool = Field(True, description="Offer Dolonwood's species, magics, faiths and lore")
    blackjack_advantage: Literal["lowest", "best"] = Field(
        "lowest", description="The die that advantage keeps in a contest: the lowest, as the book says, or the best"
    )


def settings_of(table: Table) -> UbsSettings:
    return table.single(UbsSettings)
