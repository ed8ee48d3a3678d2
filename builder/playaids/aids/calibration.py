"""A two-sided test page, which shows a printer's scale and how far its backs drift."""

from playaids.aids.documents import Leaf, Leaves
from playaids.templating import View


def calibration(offset: tuple[float, float]) -> Leaves:
    leaves = (
        Leaf(
            f"Printer test: {side}",
            View("print/calibration.html", {"side": side, "offset": offset}),
        )
        for side in ("front", "back")
    )
    return Leaves("Printer test", tuple(leaves))
