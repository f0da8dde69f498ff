"""Terms that can be read but not rolled, as the bots that do roll them mean them."""

from dataclasses import replace

from ..terms import Keep, Pool, Unique, ranks_kept
from ..tree import Bracketed, Chain, Expression, Name, Node, Scaled, rebuilt


def mended(expression: Expression) -> Expression:
    return replace(expression, body=rebuilt(expression.body, _term))


def _term(pool: Pool | Name | Scaled) -> Node:
    if not isinstance(pool, Pool) or pool.success:
        return pool
    match pool.operators:
        # Once every face has come up, the other dice fall as they may.
        case (Unique(None, once=False),) if pool.count > (sides := len(pool.different_faces)):
            return Bracketed(Chain(replace(pool, count=sides), (("+", Pool(pool.count - sides, pool.faces)),)))
        # The dice that it would drop are among those that were not kept.
        case (Keep(drops=False, middle=False) as keep, Keep(drops=True) as drop) if (
            keep.highest != drop.highest
            and keep.number + drop.number <= pool.count
            and not ranks_kept(pool.count, (keep, drop))
        ):
            return replace(pool, operators=(keep,))
    return pool
