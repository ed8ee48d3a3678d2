import gzip
import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import ifaddr
import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image, ImageOps
from playwright.sync_api import expect

from playaids.build import Build
from playaids.cli import main, serve
from playaids.web.rebuilder import Rebuilder

GAME = {"game.yaml": "format: 1\ntitle: Small", "pages/one.md": "# One\n\nFirst words."}
SLOW = 30_000


@pytest.fixture
def serving():
    """Start `playaids serve`, and return its address. Ctrl-C must end it quietly."""
    started = []

    def start(project, port=0):
        words = [sys.executable, "-m", "playaids", "serve", project, "--port", str(port)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(words, text=True, **pipes))
        return re.search(r"http://127\.0\.0\.1:\d+", started[-1].stdout.readline())[0]

    yield start
    for process in started:
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
        assert (process.returncode, "Traceback" in errors) == (0, False), errors


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def get(url, path, headers=None):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers or {})
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_a_save_shows_a_broken_file_is_survived_and_the_pdfs_follow(serving, folder, page):
    project = folder(GAME)
    url = serving(project)
    page.goto(f"{url}/my-game/rules/one.html")
    expect(page.locator("[data-offline-status]")).to_contain_text("needs a connection")

    (project / "pages/.one.md.swp").write_text("# One\n\nSecond words.")
    (project / "pages/.one.md.swp").replace(project / "pages/one.md")
    expect(page.locator("main")).to_contain_text("Second words.", timeout=SLOW)

    (project / "game.yaml").write_text("format: 1\ntitle: Small\n<b>: red")
    expect(page.get_by_role("alert")).to_contain_text("game.yaml:3", timeout=SLOW)
    expect(page.get_by_role("alert")).to_contain_text("<b>")
    assert b"Second words." in get(url, "/my-game/rules/one.html")[2]

    (project / "game.yaml").write_text(GAME["game.yaml"])
    expect(page.get_by_role("alert")).to_have_count(0, timeout=SLOW)

    page.goto(f"{url}/print.html")
    pdf = page.locator("a[href$='.pdf']").first.get_attribute("href", timeout=2 * SLOW)
    _, headers, content = get(url, f"/{pdf}")
    assert (headers["Content-Type"], content[:5]) == ("application/pdf", b"%PDF-")


def test_it_starts_on_a_broken_project_and_serves_nothing_but_the_site(serving, folder, page):
    project = folder({**GAME, "game.yaml": "format: 1\ntitle: [", "notes.txt": "The butler."})
    url = serving(project)
    page.goto(url)
    expect(page.get_by_role("alert")).to_contain_text("game.yaml")
    (project / "game.yaml").write_text(GAME["game.yaml"])
    expect(page.locator("h1")).to_have_text("Small", timeout=SLOW)

    for path in ("/notes.txt", "/my-game/game.yaml", "/%2e%2e/my-game/notes.txt", "/static/"):
        assert get(url, path)[0] == 404
    assert get(url, "/my-game")[1]["Location"] == "/my-game/"
    _, headers, wasm = get(url, "/roller/pyodide-0.29.5.wasm", {"Accept-Encoding": "gzip"})
    assert (headers["Content-Type"], gzip.decompress(wasm)[:4]) == ("application/wasm", b"\0asm")
    etag = get(url, "/static/theme.css")[1]["ETag"]
    assert get(url, "/static/theme.css", {"If-None-Match": etag})[0] == 304


def test_a_worker_left_by_a_built_site_does_not_hide_the_preview(serving, folder, page):
    project = folder(GAME)
    built = folder(Build(project).site(pdfs=False), "built")
    words = [sys.executable, "-um", "http.server", "0", "-b", "127.0.0.1", "-d", built]
    with subprocess.Popen(
        words, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as host:
        try:
            port = re.search(r"port (\d+)", host.stdout.readline())[1]
            page.goto(f"http://127.0.0.1:{port}/my-game/rules/one.html")
            expect(page.locator("footer")).to_contain_text("Saved for offline", timeout=SLOW)
        finally:
            host.terminate()
    (project / "pages/one.md").write_text("# One\n\nSecond words.")
    serving(project, port)
    page.reload()
    expect(page.locator("main")).to_contain_text("Second words.", timeout=SLOW)


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 1
    assert "Choose another with --port" in result.stderr


def scanned(output):
    """The QR code in a terminal's text, where each character is two squares, one over the other."""
    lines = [line for line in output.splitlines() if "█" in line or "▀" in line]
    rows = [[255 * (char in light) for char in line] for line in lines for light in ("█▀", "█▄")]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    return zxingcpp.read_barcode(ImageOps.scale(image, 4, Image.Resampling.NEAREST)).text


@pytest.mark.parametrize(
    ("networks", "said"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.43.7"}, "try http://172"),
        ({"lo": "127.0.0.1"}, "on no network"),
    ],
)
def test_lan_shows_a_code_for_the_wifi(monkeypatch, folder, networks, said):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in networks.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(serve, "EVERY_NETWORK", "127.0.0.1")
    monkeypatch.setattr(Rebuilder, "run", lambda self, ready: ready())
    output = CliRunner().invoke(main, ["serve", str(folder(GAME)), "--lan", "--port", "0"]).stdout
    assert said in output
    if "wlan0" in networks:
        port = re.search(r"127\.0\.0\.1:(\d+)", output)[1]
        assert scanned(output) == f"http://192.168.43.7:{port}/"
