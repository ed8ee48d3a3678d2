import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from playaids.web.roller import DISK_ONLY

SLOW = 30_000
UPDATE = """async () => {
  const { installing: worker } = await (await navigator.serviceWorker.ready).update();
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}"""


def expect_status(page, words):
    expect(page.locator("footer [data-offline-status]")).to_contain_text(words, timeout=SLOW)


def fetched(page, url):
    return page.evaluate("url => fetch(url).then((r) => r.text(), () => null)", url)


@pytest.fixture
def small_site(folder, make_site):
    """Publish a one-page game's site in a folder of the host."""

    def publish(name, words, without=None):
        project = {"game.yaml": "format: 1\ntitle: Small", "pages/one.md": f"# One\n\n{words}"}
        files = make_site(folder(project, "small"))
        files.pop(without, None)
        return folder(files, name)

    return publish


def test_one_visit_to_one_page_saves_rules_search_and_roller(phone, host, folder, files):
    folder(files, "some/sub path")
    site = f"{host.url}/some/sub%20path"
    phone.goto(f"{site}/fsck-us/tables.html")
    expect_status(phone, "Saved for offline use")
    assert fetched(phone, f"{site}/chronica/pdf/rules-a4.pdf") == "%PDF-1.7"
    host.stop()
    assert not any(path.endswith((DISK_ONLY, ".zip", "letter.pdf")) for path in host.asked)

    phone.goto(f"{site}/")
    expect_status(phone, "Saved for offline use")
    assert fetched(phone, f"{site}/chronica/pdf/rules-a4.pdf") == "%PDF-1.7"
    phone.get_by_role("button", name="Search").tap()
    phone.get_by_role("searchbox").fill("Hacking/Net")
    phone.locator("#site-search a").first.tap()
    expect(phone.locator("tr.found")).to_be_visible()

    phone.goto(f"{site}/chronica/pdf/rules-letter.pdf")
    expect(phone.get_by_text("That file is not saved")).to_be_visible()

    phone.goto(f"{site}/chronica/roller.html")
    phone.get_by_role("button", name="Roll", exact=True).tap()
    result = phone.get_by_role("region", name="Result")
    expect(result.locator("[data-effect], [data-interrupted]").first).to_be_visible(timeout=SLOW)


def test_a_new_build_replaces_the_saved_one_and_spares_a_neighbour(phone, host, small_site):
    for name in ("a", "a/b"):
        small_site(name, f"Old words of {name}.")
        phone.goto(f"{host.url}/{name}/small/rules/one.html")
        expect_status(phone, "Saved for offline use")
        expect(phone.get_by_text("A newer version")).to_be_hidden()

    small_site("a", "New words.")
    host.asked.clear()
    phone.goto(f"{host.url}/a/small/rules/one.html")
    expect(phone.get_by_text("A newer version")).to_be_visible(timeout=SLOW)
    changed = {"/a/sw.js", "/a/small/rules/one.html", "/a/static/search-index.js"}
    assert set(host.asked) - {"/a/b/sw.js"} == changed
    host.stop()

    phone.get_by_role("button", name="Reload").tap()
    expect(phone.locator("main")).to_contain_text("New words.")
    stored = "url => caches.open(`playaids ${url}`).then((c) => c.keys()).then((k) => k.length)"
    assert phone.evaluate(stored, f"{host.url}/a/") == phone.evaluate(stored, f"{host.url}/a/b/")
    phone.goto(f"{host.url}/a/b/small/rules/one.html")
    expect(phone.locator("main")).to_contain_text("Old words of a/b.")
    expect_status(phone, "Saved for offline use")


def test_a_half_uploaded_build_is_not_saved_as_the_new_one(phone, host, small_site):
    page = small_site("a", "Old words.") / "small/rules/one.html"
    old = page.read_bytes()
    phone.goto(f"{host.url}/a/small/rules/one.html")
    expect_status(phone, "Saved for offline use")

    small_site("a", "New words.")
    new = page.read_bytes()
    page.write_bytes(old)
    assert phone.evaluate(UPDATE) == "redundant"
    page.write_bytes(new)
    assert phone.evaluate(UPDATE) == "activated"
    phone.reload()
    expect(phone.locator("main")).to_contain_text("New words.")


def test_the_page_claims_to_be_saved_only_when_it_is(phone, host, small_site):
    small_site("a", "Words.", without="static/minisearch.js")
    phone.goto(f"{host.url}/a/index.html")
    expect_status(phone, "saving it did not finish")

    small_site("a", "Words.")
    phone.reload()
    expect_status(phone, "Saved for offline use")

    host.stop()
    phone.evaluate(
        """async () => (await caches.open((await caches.keys())[0]))
          .delete("static/minisearch.js", { ignoreSearch: true })"""
    )
    phone.reload()
    expect_status(phone, "saving it did not finish")


def test_the_site_can_be_installed(phone, host, small_site):
    root = small_site("a", "Words.")
    phone.goto(f"{host.url}/a/small/rules/one.html")
    found = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert (found["url"], found["errors"]) == (f"{host.url}/a/manifest.webmanifest", [])
    assert found["manifest"]["scope"] == f"{host.url}/a/"
    icons = json.loads(found["data"])["icons"]
    sizes = [Image.open(BytesIO((root / icon["src"]).read_bytes())).size for icon in icons]
    assert sizes == [(192, 192), (512, 512)]


def test_the_webassembly_is_fetched_once_and_outlasts_the_browsers_own_cache(
    browser, chromium, host, folder, files, tmp_path
):
    folder(files, "site")
    # A private window's cache is too small to hold it.
    profile = browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=chromium
    )
    with profile:
        page = profile.new_page()
        page.goto(f"{host.url}/site/chronica/roller.html")
        expect_status(page, "Saved for offline use")
        assert sum(path.endswith(".wasm") for path in host.asked) == 1
        host.stop()
        profile.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        expect(page.locator("#summary")).to_contain_text("to win", timeout=SLOW)
