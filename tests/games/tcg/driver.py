"""Plays the Trading Card Game in its own words, so that a test reads as a story.

Every card here is invented. A name is the rulebook's only where a rule or an example uses it.
"""

import pytest

from companion.common.errors import Refusal, RuleRefusal
from companion.engine.action import Action, parse_action
from companion.games.tcg.cards.card import Card
from companion.games.tcg.cards.card_words import play_action
from companion.games.tcg.rules.game import GAME
from companion.referee.match import Match
from companion.saves.store import Store


def companion(title, strength=5, vitality=3, **facts):
    return Card(title, "companion", strength=strength, vitality=vitality, **facts)


def minion(title, strength=5, vitality=3, **facts):
    return Card(title, "minion", strength=strength, vitality=vitality, **facts)


def item(title, side="free", kind="possession", **facts):
    return Card(title, kind, side=side, **facts)


FRODO = companion("Frodo", strength=4, vitality=4, unique=True)
SAM = companion("Sam", strength=4, vitality=4, unique=True)
ARAGORN = companion("Aragorn", strength=8, vitality=4, unique=True)


class Table:
    """In a line of play, `<Title>` stands for that card's number, and `<Title/2>` for a second."""

    def __init__(self, **options):
        options = {key: str(value) for key, value in options.items()}
        self.match = Match.start(GAME, Store(None), options, seed=1)

    @property
    def view(self):
        return self.match.view()

    @property
    def at(self):
        return self.view.step, self.view.actor

    @property
    def lights(self):
        lights = self.match.lights()
        return lights.phase, lights.side, lights.eye

    @property
    def offers(self):
        return [str(action) for action in self.match.actions()]

    @property
    def story(self):
        return self.match.story()

    @property
    def result(self):
        result = self.match.result
        return result and (result.winner, result.reason)

    @property
    def titles(self):
        return [held.card.title for held in self.view.cards if held.active]

    def card(self, name):
        title, _slash, nth = name.partition("/")
        found = [held for held in self.view.cards if held.card.title == title]
        return sorted(found, key=lambda held: not held.active)[int(nth or 1) - 1]

    def action(self, line):
        if isinstance(line, Card):
            return play_action(line)
        if isinstance(line, Action):
            return line
        while "<" in line:
            name = line[line.index("<") + 1 : line.index(">")]
            line = line.replace(f"<{name}>", str(self.card(name).id))
        return parse_action(line)

    def play(self, *lines):
        for line in lines:
            self.match.play(self.action(line))
        return self

    def on(self, title, card, **terms):
        return play_action(card, on=self.card(title).id, **terms)

    def refuses(self, line, saying, overridable=True):
        before = self.match.state
        with pytest.raises(Refusal, match=saying) as refusal:
            self.play(line)
        assert isinstance(refusal.value, RuleRefusal) == overridable
        assert self.match.state == before
        return self

    def moves(self, shadow=0, arrow="right"):
        self.play("move" if self.view.step == "regroup" else "next")
        return self.play(f"site {shadow} {arrow}") if self.view.step == "site" else self

    def until(self, step):
        for _press in range(60):
            if self.view.step == step:
                return self
            self.play("site 0 right" if self.view.step == "site" else "next")
        raise AssertionError(f"never reached {step}")

    def ends_turn(self):
        return self.until("regroup").play("next")

    def travels_to(self, site):
        """Everyone makes one quiet move a turn, until player 1 starts a turn at the site."""
        while (self.view.active, self.view.free.site) != (1, site):
            self.ends_turn()
        return self

    def meets(self, *minions):
        return self.moves().play(*minions).until("assignment")


def _begun(players, first, arrow, **options):
    table = Table(players=players, **options).play(f"first {first}")
    return table.play(f"site {arrow}") if players > 2 else table


def light(players=2, companions=3, first=1, arrow="right", **options):
    table = _begun(players, first, arrow, **options)
    return table.play(*[f"companions {companions}"] * players)


def full(*company, players=2, **options):
    """Player 1 starts with Frodo and the company, and the others with Frodo alone."""
    table = _begun(players, 1, "right", depth="full", **options).play(FRODO, *company, "next")
    return table.play(*[FRODO, "next"] * (players - 1))
