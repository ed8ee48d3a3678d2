from fractions import Fraction

from playaids.rules.percent import percent


def test_rounding_never_claims_a_certainty():
    chances = [0, 1e-9, Fraction(1, 200), Fraction(1, 8), 0.474, Fraction(199, 200), 1]
    assert list(map(percent, chances)) == ["0%", "<1%", "1%", "13%", "47%", ">99%", "100%"]
