import re
from dataclasses import replace
from pathlib import Path

import pytest

from pdfs import Read
from playaids.aids.characters import batch
from playaids.aids.packet import places
from playaids.errors import Where
from playaids.packs.seating import Seat, Seating

SEAT = Seat(Where("table.yaml"))


@pytest.mark.parametrize("name", ["chronica", "fsck-us"])
@pytest.mark.parametrize(("count", "seed"), [(1, "a"), (2, "b"), (5, "c"), (8, "d")])
def test_each_seat_is_the_best_at_something(bundled, name, count, seed):
    members = [place.member for place in places(Seating(bundled[name], (SEAT,) * count, seed=seed))]
    assert len({member.character.name for member in members}) == count + 2
    for member in members:
        rivals = [other.ratings.get(member.niche, 0) for other in members if other is not member]
        assert member.ratings[member.niche] > max(rivals)
    if name == "fsck-us":
        covered = {heading for member in members[:count] for heading, _ in member.ratings}
        assert covered >= {"Action", "Investigation", "Utility"}


@pytest.mark.parametrize("name", ["chronica", "fsck-us"])
def test_changing_one_seat_changes_no_other(bundled, name):
    game = bundled[name]
    [own] = batch(game, 1, "own")
    before = places(Seating(game, (SEAT,) * 3))
    for change in ({"name": "New Name"}, {"reroll": 1}, {"character": own}):
        after = places(Seating(game, (SEAT, replace(SEAT, **change), SEAT)))
        assert [new == old for new, old in zip(after, before, strict=True)] == [1, 0, 1, 1, 1]
    assert after[1].member.character == own


def test_a_packet_has_everything_where_its_first_page_says(run, bundled):
    Path("table.yaml").write_text("format: 1\ngame: fsck-us\nseats: 2\npaper: a4\nseed: night\n")
    run("packet", "table.yaml", "--out", "night.pdf")
    pdf = Read(Path("night.pdf"))
    everyone = places(Seating(bundled["fsck-us"], (SEAT,) * 2, seed="night"))
    names = [place.member.character.name for place in everyone]
    assert pdf.bookmarks() == [
        "What to print",
        *(
            title
            for name in names[:2]
            for title in (name, "Player’s reference", f"{name}: name tent")
        ),
        *(
            "GM screen: tasks and Hazard",
            "GM screen: odds",
            "NPC roster, 1 to 12",
            "Who can do what",
        ),
        *names[2:],
    ]
    assert re.findall(r" (\d+) (?:Plain|Card)", pdf.texts[0]) == ["2", "5", "8", "10", "11", "12"]
    assert len(pdf) == 14 and all(name in pdf.texts[-1] for name in names)
    assert {tuple(sorted(pdf.size(page))) for page in range(len(pdf))} == {(595, 842)}
