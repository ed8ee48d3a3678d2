"""A chance, as people read it."""

from fractions import Fraction


def percent(chance: Fraction | float) -> str:
    """The nearest whole percent. Only the certain shows as 100%, and the impossible as 0%."""
    whole = int((200 * chance + 1) // 2)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
