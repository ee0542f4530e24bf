"""Plays the Sauron expansion in the game's own words. Its cards are made up, unless said."""

import pytest

from companion.common.errors import Refusal, RuleRefusal
from companion.engine.action import parse_action
from companion.games.sauron.rules.game import GAME
from companion.referee.match import Match
from companion.saves.store import Store


class Quest:
    def __init__(self, **options):
        options = {key: str(value) for key, value in options.items()}
        self.match = Match.start(GAME, Store(None), options, seed=1)

    @property
    def table(self):
        return self.match.view()

    @property
    def step(self):
        return self.table.step

    @property
    def eye(self):
        return self.match.lights().eye

    @property
    def offers(self):
        return [str(action) for action in self.match.actions()]

    @property
    def story(self):
        return self.match.story()

    @property
    def rider(self):
        rider = self.table.rider
        return rider.position, "homeward" if rider.homeward else "outward"

    @property
    def nazgul(self):
        return self.table.nazgul_up, self.table.nazgul_left

    @property
    def activation(self):
        now = self.table.activation
        return now and (now.kind, now.target, now.cause)

    def position(self, hobbit):
        return self.table.hobbit(hobbit).position

    def play(self, *lines):
        for line in lines:
            self.match.play(parse_action(line))
        return self

    def refuses(self, line, because, kind=Refusal):
        before = self.match.state
        with pytest.raises(kind, match=because):
            self.play(line)
        assert self.match.state == before

    def forbids(self, line, because):
        """A broken rule: refused, though the table could override it."""
        self.refuses(line, because, RuleRefusal)

    def travels_on(self):
        while self.step in ("setup", "stop"):
            self.play("begin" if self.step == "setup" else "onward")
        return self

    def ends_scenario(self, bearer="frodo"):
        self.play("finish")
        while self.step == "life":
            self.play("missing 0")
        return self.play(f"bearer {bearer}")

    def meets_rider(self, on):
        """Frodo is found on that space, and Sauron answers by refilling his hand."""
        return self.play(f"adjust frodo {on}", f"adjust rider {on}", "refill")


def at_moria(**options):
    """Frodo's first turn has begun, and Sauron is activated."""
    return Quest(**options).travels_on().play("begin")


def in_turn(**options):
    """Frodo's first turn, after Sauron has drawn his third card."""
    quest = at_moria(**options)
    return quest.play("draw") if quest.step == "start" else quest


def in_mordor(**options):
    quest = Quest(**options).play("adjust place mordor", "begin")
    return quest.play("draw") if quest.step == "start" else quest
