import pytest

from playaids.rules.chronica.pools import Asset, Danger, Hindrance, Parts, Stress, pools
from playaids.rules.findings import RuleError


def listed(pool):
    return [(source.name, source.dice) for source in pool.sources]


def test_hindrances_cross_over_and_danger_and_stress_go_to_both():
    ours, theirs = pools(
        Parts(5, 6, 2, 3, assets=(Asset("Map", 2),), hindrances=(Hindrance("Limp", 4),)),
        Parts(difficulty=10, hindrances=(Hindrance("Dazzled", 1),)),
        Danger(player=2, gm=1, other_player=5),
        [Stress("Hunted", 3)],
    )
    own = [("Attribute", 5), ("Skill", 6), ("Gear", 2), ("Passion", 3), ("Map", 2)]
    assert listed(ours) == [*own, ("Dazzled", 1), ("Danger", 8), ("Hunted", 3)]
    assert listed(theirs) == [("Difficulty", 10), ("Limp", 4), ("Danger", 8), ("Hunted", 3)]
    assert (ours.size, theirs.size) == (30, 25)


def test_hardening_adds_to_the_pool():
    assert pools(Parts(attribute=4, hardening=3), Parts(attribute=2, skill=2))[0].size == 7


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Danger(gm=6), "GM's Danger must be from 0 to 5, not 6"),
        (lambda: Danger(player=-1), "player's Danger must be from 0 to 5"),
        (lambda: Stress("Hunted", 6), "Hunted must be from 1 to 5, not 6"),
        (lambda: Asset("Map", 0), "Map must be from 1 to 100, not 0"),
        (lambda: Parts(hardening=11), "Hardening must be from 0 to 10"),
        (lambda: pools(Parts(5, -1), Parts(5)), "Skill must be from 0 to 100, not -1"),
        (lambda: pools(Parts(), Parts(5)), "Your pool must be from 1 to 100, not 0"),
        (lambda: pools(Parts(5), Parts(99), Danger(2)), "opposition's pool .* not 101"),
    ],
)
def test_limits(attempt, message):
    with pytest.raises(RuleError, match=message):
        attempt()
