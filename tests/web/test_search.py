import pytest
from playwright.sync_api import expect


def search(page, query):
    page.get_by_role("searchbox").fill("")
    expect(page.locator("#site-search a")).to_have_count(0)
    page.get_by_role("searchbox").fill(query)
    return page.locator("#site-search a").first


def open_search(page, url):
    page.goto(url)
    page.get_by_role("button", name="Search").tap()


@pytest.mark.parametrize(
    ("start", "first_hits"),
    [
        (
            "fsck-us/tables.html",
            {
                "Hacking/Net": "Hacking/Net",
                "Contacts:Agency": "Contacts:Agency",
                "WIL": "Willpower",
                "AI": "AI",
                "2d6+8": "2d6+8",
                "2D6 + 8": "2d6+8",
                "stret thug": "Street Thug",
                "Hazrad": "Hazard",
            },
        ),
        ("index.html", {"hinderance": "indrance", "diametrc": "Diametric", "roller": "Roll dice"}),
    ],
)
def test_first_hits_from_disk(phone, on_disk, start, first_hits):
    open_search(phone, f"{on_disk}/{start}")
    for query, words in first_hits.items():
        expect(search(phone, query)).to_contain_text(words)


def test_a_hit_on_a_row_opens_its_table_at_that_row(phone, on_disk):
    open_search(phone, f"{on_disk}/fsck-us/index.html")
    search(phone, "Hacking/Net").tap()
    expect(phone.locator("tr.found")).to_contain_text("Hacking/Net")
    expect(phone.locator("tr.found")).to_be_in_viewport()


def test_an_npc_is_found_by_keyboard_alone(phone, on_disk):
    phone.goto(f"{on_disk}/chronica/npcs/7.html")
    name = phone.locator("h1").inner_text()
    phone.goto(f"{on_disk}/print.html")
    phone.keyboard.press("/")
    phone.keyboard.insert_text(name)
    expect(phone.locator("#site-search a").first).to_contain_text(name)
    phone.keyboard.press("ArrowDown")
    phone.keyboard.press("Enter")
    expect(phone).to_have_url(f"{on_disk}/chronica/npcs/7.html")


def test_search_says_when_it_finds_nothing_and_is_accessible(phone, on_disk, violations):
    open_search(phone, f"{on_disk}/fsck-us/index.html")
    search(phone, "xqzzyw")
    expect(phone.locator("#site-search [role=status]")).to_have_text("Nothing found for “xqzzyw”.")
    expect(search(phone, "cool")).to_be_visible()
    assert violations(phone) == []
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("dialog")).to_be_hidden()
