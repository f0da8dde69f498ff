"""A UBS campaign's house rules."""

from typing import Annotated, Literal

from pydantic import Field

from ..core.settings import Means, Settings
from ..core.table import Table


class UbsSettings(Settings):
    TAG = "ubs.settings"

    edition: Annotated[
        Literal["0.02", "0.01"],
        Means(
            {
                "0.02": "A wound gives disadvantage, and the GM may give a modifier",
                "0.01": "A wound is −3, and there is no GM's modifier",
            }
        ),
    ] = Field("0.02", description="In 0.02 a wound gives disadvantage; in 0.01 it is −3, and there is no GM's modifier")
    dolonwood: Annotated[bool, Means({"off": "Dolonwood's species, magics, faiths and lore are not offered"})] = Field(
        True, description="Offer Dolonwood's species, magics, faiths and lore"
    )
    blackjack_advantage: Annotated[
        Literal["lowest", "best"],
        Means(
            {
                "lowest": "In a contest, advantage keeps the lowest die, as the book says",
                "best": "In a contest, advantage keeps the best die",
            }
        ),
    ] = Field(
        "lowest", description="The die that advantage keeps in a contest: the lowest, as the book says, or the best"
    )


def settings_of(table: Table) -> UbsSettings:
    return table.single(UbsSettings)
