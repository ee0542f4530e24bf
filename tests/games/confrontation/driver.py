"""Plays The Confrontation in the game's own words, so that a test reads as a story."""

import json
from random import Random

import pytest

from companion.common.errors import Refusal, RuleRefusal
from companion.engine.action import parse_action
from companion.engine.events import TABLE, Log
from companion.engine.options import resolve_options
from companion.games.confrontation import views
from companion.games.confrontation.content import PER_SIDE, SEATS, TILE_OF, TILES
from companion.games.confrontation.rules.game import GAME

F, S = SEATS
SETTINGS = [
    {"mode": "classic"},
    {"mode": "classic", "special": "handicap", "upstream": "on", "games": "2"},
    {"mode": "variant", "special": "draw", "shire": "fight-first"},
    {"mode": "draft", "special": "on"},
    {"mode": "draft", "draft": "secret", "special": "handicap"},
    {"edition": "2002", "special": "on"},
]


class Table:
    def __init__(self, **options):
        options = resolve_options(GAME.options, options)
        self.game = GAME.configured(options)
        self.state = self.game.setup(options, {})
        self.log, self.options, self.lines = Log(), options, []

    def view(self, seat=TABLE):
        return self.game.view(self.state, seat)

    @property
    def step(self):
        return self.view().step

    @property
    def seat(self):
        return self.game.seat(self.state)

    @property
    def offers(self):
        return [str(action) for action in self.game.actions(self.state)]

    @property
    def result(self):
        result = self.game.result(self.state)
        return result and (result.winner, result.reason)

    @property
    def dead(self):
        return {face for side in self.view().dead.values() for face in side.revealed}

    @property
    def revealed(self):
        regions = self.view().regions.values()
        return {face for sides in regions for side in sides.values() for face in side.revealed}

    @property
    def totals(self):
        totals = self.view().last_combat.totals
        return totals[F], totals[S]

    @property
    def discards(self):
        return tuple(list(self.view().discards[seat]) for seat in SEATS)

    @property
    def story(self):
        told = (self.game.narrate(event) for event in self.log if event.is_seen_by(TABLE))
        return [sentence for sentence in told if sentence]

    def where(self, face):
        return (self.view(F).pieces | self.view(S).pieces).get(face)

    def suspects(self, seat, region):
        """Who a hidden piece in a region may be, to someone who has missed nothing."""
        view = self.view()
        mask = view.regions[region][seat].could_be
        first = PER_SIDE if seat == S else 0
        tiles = (TILES[first + index] for index in range(PER_SIDE) if mask >> index & 1)
        return {f for faces in tiles for f in faces if views.face_in_play(view, f) in (f, None)}

    def moves(self, face):
        return {line.split()[2] for line in self.offers if line.startswith(f"move {face} ")}

    def play(self, *lines):
        self.lines += lines
        for line in lines:
            action = parse_action(line)
            if action.verb == "adjust":
                self.state = self.game.correct(self.state, action, self.log, ())
            else:
                self.state = self.game.apply(self.state, action, self.log)
        return self

    def cards(self, fellowship, sauron):
        """Each side plays its card when it is asked."""
        for _side in SEATS:
            self.play(f"card {fellowship if self.seat == F else sauron}")
        return self

    def refuses(self, line, because, kind=Refusal):
        with pytest.raises(kind, match=because):
            self.play(line)

    def forbids(self, line, because):
        """A broken rule: refused, though the table could override it."""
        self.refuses(line, because, RuleRefusal)


def position(pieces, to_move=S, discards=None, held=None, **options):
    """`pieces` reads "sam:eregion orcs:caradhras". Unless listed, Frodo waits in the Shire.

    The mode is an open Draft, so that any faces can meet.
    """
    placed = dict(entry.split(":") for entry in pieces.split())
    if not {"frodo", "frodo-v"} & set(placed):
        placed["frodo"] = "shire"
    file = {"to_move": to_move, "pieces": {f: r for f, r in placed.items() if r != "dead"}}
    if discards:
        file["discards"] = dict(zip(SEATS, (pile.split() for pile in discards), strict=True))
    if held:
        file["special"] = {seat_of_special(held): held.split()}
    mode = "classic" if options.get("edition") == "2002" else "draft"
    return Table(**{"mode": mode, **options}, position=json.dumps(file))


def seat_of_special(cards):
    return F if cards.split()[0] in "shadowfax gandalf-the-white king-revealed gwaihir" else S


def attack(attacker, defender, region="fangorn", others="", **options):
    """The attacker comes from straight behind. A spare piece keeps Sauron able to move."""
    seat = F if TILE_OF[attacker] < 9 else S
    behind = {
        "fangorn": ("misty-mountains", "dagorlad"),
        "rohan": ("gap-of-rohan", "gondor"),
        "mirkwood": ("high-pass", "dagorlad"),
        "eregion": ("arthedain", "misty-mountains"),
        "caradhras": ("enedwaith", "rohan"),
        "gondor": ("rohan", "mordor"),
    }[region][SEATS.index(seat)]
    listed = f"{attacker}:{behind} {defender}:{region} {others}"
    spare = "black-rider" if "balrog" in listed or "uruk-hai" in listed else "balrog"
    return position(f"{listed} {spare}:mordor", seat, **options).play(f"move {attacker} {region}")


def random_steps(options, seed):
    """Yields each state, the action chosen at random there, its events, and the next state."""
    table, random = Table(**options), Random(seed)
    state = table.state
    while actions := table.game.actions(state):
        # An ending is always on offer with one pad, and would cut most games short.
        action = random.choice(actions)
        if action.verb == "ending":
            action = random.choice(actions)
        log = Log()
        after = table.game.apply(state, action, log)
        yield state, action, log, after
        state = after
