import re

from hypothesis import example, given
from hypothesis import strategies as st

from playaids.aids.colours import shades
from playaids.templating import TEMPLATES

THEME = (TEMPLATES / "theme" / "static" / "theme.css").read_text(encoding="utf-8")
LIGHT, DARK = THEME.partition(".cover {")[0].split("prefers-color-scheme: dark")


def colours(css, names):
    return re.findall(rf"--(?:{names}): (#\w+)", css)


def luminance(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    channels = (byte / 255 for byte in bytes.fromhex(digits))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@given(st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}"))
@example("#ffff00")
@example("#ffffff")
@example("#0000ff")
def test_any_accent_is_readable_on_every_background_of_the_theme(accent):
    made = shades(accent)
    backgrounds = "paper|raised|tint|on-accent"
    pairs = {
        made.on_light: colours(LIGHT, backgrounds),
        made.on_dark: [*colours(DARK, backgrounds), *colours(THEME, "cover"), made.deep],
        made.deep: colours(THEME, "cover-ink|cover-muted"),
    }
    assert min(contrast(one, other) for one in pairs for other in pairs[one]) >= 4.5


def test_an_accent_that_reads_well_is_left_as_it_is():
    assert shades("#8a1c24").on_light == "#8a1c24"
    assert shades("#ffd700").on_dark == "#ffd700"
