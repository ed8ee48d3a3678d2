import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaids.packs.games import load_game
from playaids.rules.findings import RuleError
from playaids.rules.people import GivenName, People, acquaintances, check_people, person
from playaids.rules.rng import Rng
from playaids.rules.system import MAX_BATCH


@pytest.fixture(scope="module", params=["chronica", "fsck-us"])
def lists(request):
    return load_game(request.param, pages=False).rulebook


def people(givens, surnames=(), hooks=()):
    return People(tuple(map(GivenName, givens)), tuple(surnames), tuple(hooks))


def test_the_largest_batch_repeats_no_name_and_needs_no_numbers(lists):
    names = {person(lists, "con", k).name for k in range(MAX_BATCH)}
    assert len(names) == MAX_BATCH
    assert not any(name[-1].isdigit() for name in names)


def test_a_small_batch_repeats_no_given_name_surname_or_hook(lists):
    batch = [person(lists, "night", k) for k in range(50)]
    assert len({who.name.split()[0] for who in batch}) == 50
    assert len({who.name.partition(" ")[2] for who in batch}) == 50
    assert len({who.hook for who in batch}) == 50


def test_another_seed_gives_other_people(lists):
    assert all(person(lists, "a", k) != person(lists, "b", k) for k in range(24))


@given(
    st.lists(st.sampled_from(["Ada", "ADA", "Bo", "bo ", "Cy", "Di", "Ed", "Flo"]), min_size=1),
    st.lists(st.sampled_from(["Lee", "lee", "Ng", "Oz", "Poe", "Roy", "Sen"])),
)
def test_short_lists_with_duplicates_still_repeat_no_name(givens, surnames):
    few = people(givens, surnames)
    assert len({person(few, "s", k).name.casefold() for k in range(80)}) == 80


def test_names_are_numbered_only_once_every_pair_is_used():
    names = [person(people(["Ada", "Bo"], ["Lee", "Ng"]), "s", k).name for k in range(5)]
    assert sorted(names[:4]) == ["Ada Lee", "Ada Ng", "Bo Lee", "Bo Ng"]
    assert names[4] == f"{names[0]} 2"


def test_few_given_names_do_not_make_surnames_repeat():
    few = people(["Ada", "Bo"], "ABCDEFGHIJ")
    assert len({person(few, "s", k).name[-1] for k in range(10)}) == 10


@pytest.mark.parametrize(
    ("name", "pronouns"), [("ada Quill", "she/her"), ("Ada", "she/her"), ("Adam Q", "they/them")]
)
def test_a_chosen_name_gets_its_own_pronouns(name, pronouns):
    lists = People((GivenName("Ada", "she/her"),), ("Lee",), ("A hook.",))
    who = person(lists, "s", 0, name)
    assert (who.name, who.pronouns, who.hook) == (name, pronouns, "A hook.")


def test_acquaintances_differ_where_they_can(lists):
    assert len(set(acquaintances(lists, Rng(1), 6))) == 6
    assert acquaintances(people(["Ada"]), Rng(1), 2) == ["Ada", "Ada"]


def test_no_given_names_is_a_clear_fault():
    assert [finding.path for finding in check_people(people([]))] == [("given_names",)]
    with pytest.raises(RuleError, match="given-names"):
        person(people([]), "s", 0)
