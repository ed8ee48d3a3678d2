import pytest

from playaids.rules.chronica import aftermath
from playaids.rules.chronica.contest import resolve
from playaids.rules.chronica.pools import Asset, Hindrance, Parts, pools
from playaids.rules.findings import RuleError

WON = resolve([20, 19, 18], [5])  # Success 3, and nothing else.
WON_AT_A_PRICE = resolve([20, 18, 11, 4], [17, 12, 9])  # Success 2; they gain 1 and inflict 1.
LOST_IN_PART = resolve([18, 9, 9], [18, 15, 14, 2])  # They gain 2; opponent success 1.
LOST = resolve([12, 3], [20, 15, 9, 8])  # They gain 2, and inflict 2.
INTERRUPTED = resolve([7], [7])


def test_either_kind_of_success_becomes_an_asset():
    assert aftermath.asset_from(WON, "Map") == Asset("Map", 3)
    assert aftermath.asset_from(LOST_IN_PART, "Map").dice == 1
    assert aftermath.asset_from(LOST, "Alarm", "opposition").dice == 2
    with pytest.raises(RuleError, match="Only a success"):
        aftermath.asset_from(LOST, "Map")


def test_only_winning_cements_an_asset():
    results = WON, LOST_IN_PART, LOST, INTERRUPTED
    cemented = [aftermath.cement(Asset("Map", 2), result).cemented for result in results]
    assert cemented == [True, False, False, False]


def test_consequences_hinder_the_side_that_did_not_gain_them():
    assert aftermath.hindrance_from(LOST, "Limp") == Hindrance("Limp", 2)
    assert aftermath.hindrance_from(WON_AT_A_PRICE, "Limp").dice == 1
    with pytest.raises(RuleError, match="Only consequences"):
        aftermath.hindrance_from(LOST, "Limp", "opposition")


def test_a_hindrance_resists_with_its_dice_and_the_gms():
    assert pools(Parts(9), aftermath.resistance(Hindrance("Limp", 3), 4))[1].size == 7


@pytest.mark.parametrize(
    ("result", "grows", "left"),
    [
        (WON, True, None),
        (WON_AT_A_PRICE, False, 1),
        (WON_AT_A_PRICE, True, 2),
        (LOST, False, 3),
        (LOST, True, 5),
        (INTERRUPTED, True, 3),
    ],
)
def test_lowering_a_hindrance(result, grows, left):
    assert aftermath.lower(Hindrance("Limp", 3), result, grows) == (
        left and Hindrance("Limp", left)
    )


def test_only_a_failed_roll_costs_a_passion_die():
    results = WON, LOST_IN_PART, INTERRUPTED, LOST
    assert [aftermath.passion_after(4, result) for result in results] == [4, 4, 4, 3]
    assert aftermath.passion_after(0, LOST) == 0


def test_succeeding_while_suffering_hardens_up_to_a_crisis():
    results = WON, WON_AT_A_PRICE, LOST, INTERRUPTED
    assert [aftermath.hardening_after(9, result) for result in results] == [9, 10, 9, 9]
    assert aftermath.hardening_after(10, WON_AT_A_PRICE) == 10
    assert [aftermath.in_crisis(rating) for rating in (9, 10)] == [False, True]


def test_a_freak_out_leaves_the_opposing_successes():
    assert aftermath.freak_out(LOST, "Shakes") == Hindrance("Shakes", 2, psychological=True)
    assert aftermath.freak_out(WON, "Shakes") is None
