"""Plays Hunt for the Ring in the game's own words, so that a test reads as a story.

The starts, tokens and areas here are made up, except where a test quotes the rulebook.
"""

import pytest

from companion.common.errors import Refusal, RuleRefusal
from companion.engine.action import parse_action
from companion.games.hunt.rules.game import GAME
from companion.games.hunt.terms import BEARER, NIGHT
from companion.referee.match import Match
from companion.saves.store import Store

DICE = "ring ring ring sword sword sword"
INFORMATION = ("41", "42", "43", "44", "45")
AREAS = {"22": "II-A", "19": "II-B", "7": "IV-B", "18": "V-A", "27": "V-B"}
ELSEWHERE = {1: "I-A", 2: "IV-A"}
SHORT_CARD = "short 2 . 10 . . 23 . 27 . 36 . . 35 . A"
LONG_CARD = "long 1 . 7 . 8* . 19 . . 30 . . 31 . 35 . B"


class Hunt:
    """One game. Each line of play is one step, together with any area that it calls for."""

    def __init__(self, memory=None, board_file=None, seed=1, **options):
        options, store = {key: str(value) for key, value in options.items()}, Store(None)
        if board_file:
            store.write("boards", "mine", board_file)
            options["board"] = "mine"
        self.match = Match.start(GAME, store, options, seed=seed, memory=memory)

    @property
    def table(self):
        return self.match.view()

    @property
    def bearer(self):
        return self.match.view(BEARER)

    @property
    def lights(self):
        return self.match.lights()

    @property
    def offers(self):
        return [str(action) for action in self.match.actions()]

    @property
    def dice_left(self):
        return [die.face for die in self.table.dice if not die.spent]

    @property
    def story(self):
        return self.match.story()

    @property
    def prompt(self):
        return self.match.game.prompt(self.table)

    def play(self, *lines):
        for line in lines:
            actions = [parse_action(line)]
            after = self.match.preview(*actions)
            if after.unplaced and not after.ending:
                area = AREAS.get(after.unplaced, "")
                on_this_map = ("V" in area) == (after.part == 2) and area
                actions.append(parse_action(f"area {on_this_map or ELSEWHERE[after.part]}"))
            self.match.play(*actions)
        return self

    def types(self, line):
        """Exactly this line, with no area added."""
        self.match.play(parse_action(line))

    def lets_the_app_draw(self):
        while self.table.dealing:
            self.match.roll()
        return self

    def refuses(self, line, because, kind=Refusal):
        before = self.match.state
        with pytest.raises(kind, match=because):
            self.types(line)
        assert self.match.state == before

    def forbids(self, line, because):
        """A broken rule: refused, though the table could override it."""
        self.refuses(line, because, RuleRefusal)

    def sets_up(self, start="1", information=INFORMATION, dice=DICE, lead=1):
        if self.table.step == "starts":
            self.play("starts 1 2 3")
        self.play(f"start {start}", "information " + " ".join(information))
        if given := self.table.variants.information_given:
            self.play("give " + " ".join(information[:given]))
        return self.rolls_first(dice, lead)

    def sets_up_part_two(self, card=SHORT_CARD, deeds="8 18 28 38", dice=DICE, lead=1):
        """From wherever Part 1 stands. Gandalf starts on the first Deed token."""
        if self.table.step != "letter":
            self.frodo_walks("A")
        self.play("open", f"journey {card}", f"row {card.split()[1]}")
        self.play(f"deeds {deeds}", f"start {deeds.split()[0]}")
        return self.rolls_first(dice, lead)

    def rolls_first(self, dice, lead=1):
        if self.table.step == "lead":
            self.play(f"lead {lead}")
        while self.table.step in ("place", "lord"):
            self.play(self.offers[0])
        return self.play(f"roll {dice}")

    def until_bearers_move(self, dice=DICE):
        """The Nazgûl do nothing more, and the dice are rolled if a Day has ended."""
        if self.table.step == "ringbearer" and self.table.moved:
            self.until_wraiths_turn()
        if self.table.step == "ringwraiths":
            self.play("end")
        if self.table.step == "roll":
            self.play(f"roll {dice}" + " lord-ring" * self.table.lord)
        return self

    def until_wraiths_turn(self):
        if self.table.step == "ringbearer":
            if self.table.part == 2 and not self.table.gandalf_moved and not self.table.gandalf_out:
                self.gandalf_rides(self.bearer.journal[-1])
            self.play("end")
        return self

    def until_daylight(self):
        """Frodo rests, if it is Night."""
        if self.until_bearers_move().table.turn == NIGHT:
            self.play("rest").until_bearers_move()
        return self

    def until_night(self):
        while self.until_bearers_move().table.turn != NIGHT:
            self.play("write dot" if self.table.part == 1 else "move")
        return self

    def frodo_walks(self, *entries):
        """One entry a Daylight turn; he rests each Night."""
        for entry in entries:
            self.until_daylight().play(f"write {entry}")
        return self

    def frodo_follows_the_card(self, to_row):
        while self.table.track < to_row:
            self.until_daylight().play("move")
        return self

    def gandalf_rides(self, location):
        return self.play(f"write {location}")

    def asks(self, question):
        self.until_wraiths_turn().play(question, "answer")
        return self.table.answer

    def nazgul_searches(self, location):
        return self.asks(f"search {location}").reply

    def nazgul_hunts(self, location):
        return self.asks(f"hunt {location}").reply

    def nazgul_perceives(self, region):
        return self.asks(f"perceive {region}").reply

    def is_caught(self, location, *tiles):
        """A Hunt finds Frodo, and one Nazgûl a tile is involved."""
        assert self.nazgul_hunts(location) == "here"
        return self.play("end", f"involved {len(tiles)}", *(f"tile {tile}" for tile in tiles))


def part_one(dice=DICE, **options):
    return Hunt(**options).sets_up(dice=dice)


def part_two(card=SHORT_CARD, dice=DICE, **options):
    return part_one(**options).sets_up_part_two(card, dice=dice)


def with_the_lord(face="lord-ring"):
    """Part 2 after five Information tokens, in the Ring-bearer's first turn."""
    return part_one().play("adjust powers 5").sets_up_part_two(dice=f"{DICE} {face}")
