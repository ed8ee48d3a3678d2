"""Answers the page. The saved state comes with each request, since another tab may change it."""

import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from playaids.roller import saved as store
from playaids.roller.saved import Saved
from playaids.roller.turn import Change, Game, Mechanics, Play, Turn, mechanics
from playaids.rules.findings import RuleError


class Session:
    def __init__(self, game: str) -> None:
        self.game = Game(json.loads(game))
        self.mechanics = mechanics(self.game.mechanics)
        self._text: str | None = None
        self._saved = self._fresh = Saved(self.game.id, self._seat("", ""))

    def answer(self, request: str) -> str:
        """Take {name, form, saved, seed, at}.

        An action gives {saved, view}, and a question {answer}. A refusal gives {error}, or
        {unreadable} when the fault lies in the saved state.
        """
        return json.dumps(self._reply(json.loads(request)), default=vars)

    def _reply(self, request: Mapping[str, Any]) -> Mapping[str, Any]:
        try:
            if request["saved"] != self._text:
                self._saved, self._text = self._read(request["saved"]), request["saved"]
        except RuleError as error:
            return {"unreadable": _sentence(error)}
        name, turn = request["name"], Turn(self.game, request["form"], request["seed"])
        try:
            if name in self.mechanics.questions:
                return {"answer": self.mechanics.questions[name](turn, self._saved.play)}
            saved = self._act(name, turn, request["at"])
            view = self._view(saved)
        except RuleError as error:
            return {"error": _sentence(error)}
        if saved is not self._saved:
            self._saved, self._text = saved, store.write(saved)
        return {"saved": self._text, "view": view}

    def _read(self, text: str | None) -> Saved:
        if text is None:
            return self._fresh
        saved = store.read(text, self.game.id, self.mechanics.play)
        self._view(saved)  # Values of the right type may still be ones that the rules refuse.
        return saved

    def _act(self, name: str, turn: Turn, at: int) -> Saved:
        saved = self._saved
        match name:
            case "look":
                return saved
            case "undo":
                return saved.undone()
            case "import":
                other = self._imported(turn.text("file"))
                saved, change = saved.joined(other), Change(other.play, "Imported a file")
            case "load" if turn.text("link") == saved.play.link:
                return saved
            case "load":
                change = self._load(turn.text("link"))
            case "generate":
                change = self._load(_generated(turn))
            case "throw" | "consult":
                change = import_module("playaids.roller.throws").ACTIONS[name](turn, saved.play)
            case _:
                change = self.mechanics.actions[name](turn, saved.play)
        return saved.after(change, turn.seed, at)

    def _imported(self, text: str) -> Saved:
        try:
            return self._read(text)
        except RuleError as error:
            raise RuleError(f"That file was not imported. {_sentence(error)}") from None

    def _load(self, link: str) -> Change:
        """Take up a character, from where they were left if they have been played here."""
        play = next((play for play in self._saved.bench if play.link == link), None)
        if play is None and link:
            play = self._seat(link, self.game.character(link).name)
        play = (play or self._fresh.play).following(self._saved.play)
        return Change(play, f"Playing {play.name}" if link else "Playing without a character")

    def _seat(self, link: str, name: str) -> Play:
        return self.mechanics.seat(self.game, self.mechanics.play(link, name))

    def _view(self, saved: Saved) -> Mapping[str, Any]:
        return {
            "play": self.mechanics.view(self.game, saved.play),
            "character": _character(self.game, self.mechanics, saved.play),
            "played": {play.link: play.name for play in (saved.play, *saved.bench) if play.link},
            "log": saved.log,
            "undoable": saved.undoable,
        }


def _generated(turn: Turn) -> str:
    from playaids.rules.link import fragment
    from playaids.rules.system import Wishes

    wishes = Wishes(turn.text("method") or None, difficulty=turn.text("difficulty") or None)
    return fragment(turn.game.system.generate(turn.game.book, turn.seed, 0, wishes))


def _character(game: Game, own: Mechanics, play: Play) -> Mapping[str, Any] | None:
    if not play.link:
        return None
    character = game.character(play.link)
    return {
        "link": play.link,
        "name": character.name,
        "pronouns": character.pronouns,
        "hook": character.hook,
        "summary": game.system.summary(game.book, character),
        "strengths": {**game.system.strengths(game.book, character), **own.details(game, play)},
    }


def _sentence(error: RuleError) -> str:
    return str(error)[:1].upper() + str(error)[1:]
