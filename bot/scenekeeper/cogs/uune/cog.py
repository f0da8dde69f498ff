"""The Cog of Uune."""

from ...respond.cog import FeatureCog
from .cards import findings, minds, replies
from .cards import rest as rest_cards
from .cards import shop as shop_cards
from .commands import features, karma, notebook, picker, rest, rolling, scene, shop, spending, tables, wounds
from .guide import commands as guide
from .guide import replies as guide_replies


class UuneCog(FeatureCog, name="uune"):
    modules = (
        features,
        karma,
        notebook,
        picker,
        rest,
        rolling,
        scene,
        shop,
        spending,
        tables,
        wounds,
        findings,
        minds,
        replies,
        rest_cards,
        shop_cards,
        guide,
        guide_replies,
    )
