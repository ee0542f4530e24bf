"""What every page owes, checked in seeded random play through the real screens.

Its player is told all the news. Each action is reached by touch, and no live control is refused.
Each screen can be left by touch, and each control has a name in words.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from random import Random
from unittest import mock

from companion.common.errors import Refusal
from companion.common.words import _, speaking
from companion.engine.game import CHANCE
from companion.phones.line import Line
from companion.phones.messages import Shape
from companion.phones.passes import digest
from companion.referee.match import PHONE_NOTES
from companion.referee.seats import RefereedSeat
from companion.ui.browser import buttons
from companion.ui.frame.frame import game_on
from companion.ui.kit.marks import Text
from companion.ui.parts.sheets import Confirm
from companion.ui.shell.finger import Finger
from tests.ui.phones.guests import link_for

NEVER_TAPPED = {"home", "done", "later", "language", "hardware", "hint", "notice", "phones"}
NEVER_TAPPED |= {"stop", "again", "who", "help", "rule"}
NO_WAY_TO_AN_ACTION = NEVER_TAPPED | {"undo", "redo", "help", "log", "lamps", "news", "hide"}
WAYS_BACK = ("close", "back")
FEW_ENOUGH_TO_TRY_EACH = 6
WALKS = 120
LONGEST_WALK = 8


@dataclass(frozen=True)
class Evening:
    game: str
    options: dict = field(default_factory=dict)
    choices: dict = field(default_factory=dict)
    phones: bool = False
    guests: tuple = ()
    """The roles that have joined by the code for everyone, and play their turns there."""
    opening: tuple = ()
    steps: int = 120
    typed_refusals: str = "(?!)"
    """A pattern for the refusals that only a value typed or pointed at can bring."""
    route: object = None
    """Given the frame and an action, it yields the taps, if a random walk would not find them."""


def _connect(table, place, language):
    line = Line(digest(link_for(table, place).split("/")[-2]), lambda: None)
    line.heard.append(Shape(is_upright=True, language=language))
    table.services.phones.server.arrivals.append(line)
    table.finger.wait(0)
    shell = list(table.services.phones.guests.values())[-1].shell
    shell.on_crash = table.shell.on_crash
    table.shell.run(lambda: table.shell.stack.close_above(table.game))
    return shell


def seat_everyone(table):
    """Each secret seat on a phone of its own, with no socket. Returns their shells, by seat."""
    phones, referee = {}, table.referee
    for seat in referee.game.phone_seats(table.match.view()):
        if seat in referee.humans:
            phones[seat] = _connect(table, seat, "fr" if phones else "en")
    return phones


def join_as(table, role, language="en"):
    """By the code for everyone, with no socket. Returns a finger on that phone."""
    finger = Finger(_connect(table, "table", language))
    finger.wait(1)
    finger.tap(f"as-{role}")
    return finger


def texts_of(shell):
    return [mark.text for mark in shell.page.plain_marks() if isinstance(mark, Text)]


class _Caught(Refusal):
    pass


class Inspection:
    def __init__(self, table, evening, seed):
        self.table, self.evening, self.random = table, evening, Random(seed)
        table.open(
            evening.game, *evening.opening, options=evening.options, seed=seed, **evening.choices
        )
        self.referee, self.match = table.referee, table.match
        self.referee.is_bot_paused = True
        self.shells = [table.shell, *(seat_everyone(table).values() if evening.phones else ())]
        self.guests = {role: join_as(table, role).shell for role in evening.guests}
        self.shells += self.guests.values()
        self.faults, self.checked, self._reached = set(), Counter(), set()
        self._turn_after = {}
        """By step. A guest's turn includes a pick at random, which the log gives to chance."""

    def play(self):
        for step in range(self.evening.steps):
            if self.match.result:
                break
            if self.match.seat in self.referee.humans:
                shell = self._bring_up_the_page()
                self._check_the_news(shell)
                self._check_each_action_has_a_way(shell)
            if step % 3 == 0:
                self._tap_at_random(self.random.choice(self.shells))
            if listed := self.match.actions():
                self._note_the_turn()
                play = partial(self.match.play, self.random.choice(listed))
                self.table.shell.run(partial(self.referee.make, play))
            self.table.finger.wait(2)

    def _note_the_turn(self):
        self._turn_after[self.match.step] = self.referee.seat().whose_turn

    def _fault(self, kind, shell, *facts):
        self.faults.add((kind, self._shell_name(shell), shell.stack.top.scene(), *facts))

    def _shell_name(self, shell):
        return "table" if shell is self.table.shell else "phone"

    def _bring_up_the_page(self):
        """Returns the display on which the acting player decides."""
        referee, seat = self.referee, self.match.seat
        turn = referee.seat().whose_turn
        if turn in self.guests and not referee.is_private_step:
            shell = self.guests[turn]
            shell.run(lambda: shell.stack.close_above(game_on(shell)))
            if game_on(shell).page.seat.actions():
                return shell
        can_act = (s for s in self.shells[::-1] if game_on(s).page.seat.actions())
        phone = referee.phone_of(seat)
        is_there = phone and referee.game.has_secrets and phone.page.seat.actions()
        shell = phone.shell if is_there else self.table.shell
        frame = game_on(shell)
        shell.run(lambda: shell.stack.close_above(frame))
        if referee.is_due(seat) and frame.page.seat.name != seat:
            shell.run(lambda: frame.curtain.on_open(referee.open_seat(seat)))
        return shell if frame.page.seat.actions() else next(can_act, shell)

    # The news.

    def _check_the_news(self, shell):
        """Worked out here from the log, and not by the code that tells them."""
        seat, events = game_on(shell).page.seat, []
        for entry in reversed(self.match.entries()):
            events[:0] = (event for event in entry.events if event.is_seen_by(seat.name))
            was_their_turn = seat.role and self._turn_after.get(entry.parent) == seat.role.key
            if any(p.seat in (self.match.seat, seat.name) or was_their_turn for p in entry.played):
                break
        leaves = [texts_of(shell)]
        while "news" in shell.page.controls and len(leaves) < 60:
            Finger(shell).tap("news")
            if texts_of(shell) == leaves[0]:
                break
            leaves.append(texts_of(shell))
        shown = set(" ".join(text for leaf in leaves for text in leaf).split())
        whole = " ".join(text for leaf in leaves for text in leaf)
        with speaking(shell.settings.language):
            told = [(e.kind, seat.narrate(e)) for e in events if e.kind not in PHONE_NOTES]
        for kind, sentence in told:
            is_split = len(leaves) > 1 and set(sentence.split()) <= shown
            self.checked["news"] += bool(sentence)
            if sentence not in whole and not is_split:
                self._fault("untold", shell, kind)

    # The offers.

    def _check_each_action_has_a_way(self, shell):
        listed = [a for a in self.match.actions() if self.match.seat != CHANCE]
        verbs, step = (
            Counter(action.verb for action in listed),
            getattr(self.match.view(), "step", ""),
        )
        for action in listed:
            is_exact = verbs[action.verb] <= FEW_ENOUGH_TO_TRY_EACH
            kind = (
                step,
                action.verb,
                *(re.sub(r"\d+", "N", word) for word in action.words[:2] if is_exact),
            )
            if kind not in self._reached:
                self._reached.add(kind)
                self.checked["actions"] += 1
                if not self._has_a_way(shell, action, is_exact):
                    self._fault("out of reach", shell, step, str(action))

    def _has_a_way(self, shell, action, is_exact):
        caught, tried = [], Counter()

        def catch(seat, *actions):
            caught.extend(actions)
            raise _Caught("Caught")

        def is_found():
            return action in caught if is_exact else any(a.verb == action.verb for a in caught)

        with mock.patch.multiple(RefereedSeat, play=catch, seal=catch):
            for walk in range(WALKS):
                self._start_afresh(shell)
                route = self.evening.route if walk == 0 else None
                taps = route(game_on(shell), action) if route else None
                for name in taps or self._walk(shell, action, tried):
                    count = len(caught)
                    if name not in shell.page.controls:
                        break
                    Finger(shell).tap(name)
                    if len(caught) > count:
                        break
                if is_found():
                    break
        self._start_afresh(shell)
        return is_found()

    def _walk(self, shell, action, tried):
        """It prefers keys whose names share a word with the action, then those least tried."""
        wanted = {action.verb, *action.words, *"".join(filter(str.isdigit, action.words))}
        for _tap in range(LONGEST_WALK):
            names = [
                n
                for n, c in shell.page.controls.items()
                if c.on_tap and n not in NO_WAY_TO_AN_ACTION
            ]
            names = [name for name in names if not name.startswith(("agree", "panel-", *WAYS_BACK))]
            if not names:
                return
            weights = [
                (1 + 20 * len(wanted & set(name.split("-"))) + 6 * (name in ("next", "confirm")))
                / (1 + tried[name]) ** 0.5
                for name in names
            ]
            (name,) = self.random.choices(names, weights)
            tried[name] += 1
            yield name

    def _start_afresh(self, shell):
        frame = game_on(shell)

        def renew():
            shell.stack.close_above(frame)
            if frame.curtain_open_for != self.match.seat:
                frame.shut_curtain()  # The last walk looked at the other player's page.
            frame.public = frame.page_for(frame.public.seat)
            frame.private = frame.private and frame.page_for(frame.private.seat)

        shell.run(renew)
        seat = self.match.seat
        if (
            self.referee.is_due(seat)
            and frame.page.seat.name != seat
            and not self.referee.phone_of(seat)
        ):
            shell.run(lambda: frame.curtain.on_open(self.referee.open_seat(seat)))

    def _tap_at_random(self, shell):
        frame, problems = game_on(shell), []
        with mock.patch.object(shell, "_show_problem", problems.append):
            for _tap in range(self.random.randrange(1, 7)):
                self._check_the_names(shell)
                controls = shell.page.controls
                names = [
                    name
                    for name in controls
                    if name not in NEVER_TAPPED and not name.startswith(("undo", "take-back"))
                ]
                if not names or self.match.result:
                    break
                name, scene = self.random.choice(names), shell.stack.top.scene()
                self._note_the_turn()
                Finger(shell).tap(name)
                self.checked["taps"] += 1
                self._check_nothing_is_refused(shell, scene, name, problems)
        self._check_the_way_out(shell, frame)

    def _check_nothing_is_refused(self, shell, scene, name, problems):
        top = shell.stack.top
        with speaking("en"):
            refusals = list(map(str, problems))
        with speaking(shell.settings.language):
            if isinstance(top, Confirm) and top.title == _("Against the rules"):
                refusals.append(top.text)
                shell.run(top.close)
        problems.clear()
        for refusal in refusals:
            if not re.search(self.evening.typed_refusals, refusal):
                self.faults.add(("refused", self._shell_name(shell), scene, name, refusal))

    def _check_the_names(self, shell):
        with speaking("en"):
            for name, words in zip(shell.page.controls, buttons.names(shell.page), strict=True):
                if words == buttons.NAMELESS:
                    self._fault("nameless", shell, re.sub(r"\d+", "N", name))

    # The way out.

    def _check_the_way_out(self, shell, frame):
        self.checked["ways out"] += 1
        for _tap in range(12):
            way = next((name for name in WAYS_BACK if name in shell.page.controls), None)
            if shell.stack.top is frame or not way:
                break
            Finger(shell).tap(way)
        if shell.stack.top is not frame or "menu" not in shell.page.controls:
            self._fault("no way out", shell)
            shell.run(lambda: shell.stack.close_above(frame))


def check_what_is_owed(table, evening, seed=1):
    inspection = Inspection(table, evening, seed)

    inspection.play()

    assert not inspection.faults, "\n".join(sorted(map(str, inspection.faults)))
    assert min(inspection.checked[kind] for kind in ("news", "actions", "taps", "ways out")) > 2
