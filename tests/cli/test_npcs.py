import json

from click.testing import CliRunner

from playaids.cli import main


def test_a_windows_code_page_spoils_no_more_than_a_letter_on_screen():
    def shown(*options):
        words = ["npcs", "fsck-us", "--name", "Tamar Wiśniewski", *options]
        return CliRunner("cp1252").invoke(main, words, catch_exceptions=False).stdout_bytes

    assert b"Tamar Wi?niewski" in shown()
    assert json.loads(shown("--json"))[0]["name"] == "Tamar Wiśniewski"
