"""Chronica's success test in icepool: the peer in the benchmark, and a check in the tests."""

import icepool


class SuccessTest(icepool.MultisetEvaluator):
    """Reads the faces from 20 down. A state is (level, still counting); the opposition's is < 0."""

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, True

    def next_state(self, state, order, face, player, opposition):
        level, counting = state
        if not counting or face == 1:
            return level, False
        if (level > 0 and opposition) or (level < 0 and player):
            return level, False
        return level + player - opposition, True

    def final_outcome(self, state, order, outcomes, *sizes):
        return state[0]


def success_levels(player: int, opposition: int) -> icepool.Die:
    """A die whose faces are the signed levels of success, and 0 for an Interruption."""
    return SuccessTest().evaluate(icepool.d20.pool(player), icepool.d20.pool(opposition))
