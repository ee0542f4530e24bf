"""The one implementation of a Seat: the gate through which every secret has to pass."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from msgspec.structs import replace

from companion.common.errors import Refusal, RuleRefusal
from companion.common.words import N_, language, naming
from companion.engine.action import ADJUST, CONCEDE, Action
from companion.engine.events import REPLAY, TABLE, Event
from companion.engine.game import CHANCE, Lights, Memory, Result, Role
from companion.engine.memory import memory_of
from companion.engine.offers import NO_STAKES, Counter, Form, Offer, Stakes, Submenu
from companion.engine.options import public_options
from companion.engine.seat import FREE_PLAY, Told
from companion.referee.cast import label_of
from companion.referee.match import PHONE_NOTES, Match
from companion.referee.sensed_board import SensedBoard
from companion.saves.entries import Entry, public_choices

_NOT_YOURS = N_("That is not for this screen to do.")


class Owner(Protocol):
    """What a seat needs of its referee."""

    match: Match[Any]
    bot: str | None
    board: SensedBoard | None
    latest: tuple[Event, ...]
    revision: int
    sealed: dict[str, Action]
    names: dict[str, str]
    acted_at: dict[str, int]

    @property
    def humans(self) -> list[str]: ...

    @property
    def keeper(self) -> str | None: ...

    @property
    def is_private_step(self) -> bool: ...

    def is_on_a_phone(self, seat: str) -> bool: ...

    def make(self, step: Callable[[], object]) -> None: ...

    def seal(self, seat: str, action: Action) -> None: ...


class RefereedSeat:
    def __init__(self, referee: Owner, name: str, role: Role | None = None) -> None:
        self.name, self.role = name, role
        self._referee, self._match, self._game = referee, referee.match, referee.match.game
        self._actions: Sequence[Action] = ()
        self._listed_for: object = None
        self._news: Sequence[Told] = ()
        self._news_for: object = None
        self._offers: Sequence[Offer] = ()
        self._offered_for: object = None

    @property
    def view(self) -> Any:
        return self._match.view(self.name)

    @property
    def game_id(self) -> str:
        return self._game.id

    @property
    def saved_as(self) -> int | None:
        return None if self._match.store.is_scratch else self._match.id

    @property
    def options(self) -> Mapping[str, str]:
        return public_options(self._game.options, self._match.header.options)

    @property
    def choices(self) -> Mapping[str, str]:
        return public_choices(self._match.header.choices)

    @property
    def step(self) -> int:
        return self._match.step

    @property
    def revision(self) -> int:
        return self._referee.revision

    @property
    def acting(self) -> str | None:
        return self._match.seat

    @property
    def whose_turn(self) -> str:
        return self._game.whose_turn(self._match.state)

    @property
    def is_private_step(self) -> bool:
        return self._referee.is_private_step

    @property
    def bot(self) -> str | None:
        return self._referee.bot

    @property
    def keeps_device(self) -> bool:
        return self.name == self._referee.keeper

    @property
    def result(self) -> Result | None:
        return self._match.result

    @property
    def latest(self) -> Sequence[Event]:
        return [event for event in self._referee.latest if event.is_seen_by(self.name)]

    def events(self) -> list[Event]:
        return self._match.events(self.name)

    def recent_events(self) -> Iterator[Event]:
        return self._match.recent_events()

    def lights(self) -> Lights:
        return self._match.lights()

    def remembered(self) -> Memory:
        match, may_know = self._match, self.name == REPLAY or not self._game.has_secrets
        memory = memory_of(match.store, self._game.id)
        if may_know and match.id in match.store.uncompacted():
            return self._game.remember(match.state, memory)
        return memory

    def board(self) -> Any:
        return self._referee.board and self._referee.board.reader.report(self.name)

    def foresee(self, *actions: Action) -> Any:
        if self._game.has_secrets:
            raise Refusal(_NOT_YOURS)
        return self._game.view(self._match.preview(*actions), self.name)

    def player(self, seat: str) -> str:
        return self.name_of(seat) or label_of(self._game, self._match.header.options, seat)

    def name_of(self, role: str) -> str:
        return self._referee.names.get(role, "")

    def prompt(self) -> str:
        with naming(self._referee.names):
            return self._game.prompt(self.view)

    def narrate(self, event: Event) -> str:
        with naming(self._referee.names):
            return self._match.narrate(event)

    def story(self) -> list[str]:
        return list(filter(None, map(self.narrate, self.latest)))

    def news(self) -> Sequence[Told]:
        reader = self.role.seat if self.role else self._reader()
        if self._news_for != (moment := (self.step, reader, language(), self._referee.names)):
            told = (Told(event, self.narrate(event)) for event in self._events_since(reader))
            self._news, self._news_for = [each for each in told if each.sentence], moment
        return self._news

    def log(self) -> list[str]:
        return [line for entry in self._match.entries() for line in self._told(entry)]

    def last_step(self) -> str:
        """What an undo would take back, as far as this seat has seen it."""
        head = self._match.head
        seen = (event for event in head.events if event.is_seen_by(self.name))
        return " ".join(list(filter(None, map(self.narrate, seen)))[:3])

    @property
    def waits_for(self) -> str | None:
        state, listed = self._match.state, self._match.actions()
        deciders = (self._game.decider(state, action) for action in listed[:1])
        on_a_phone = next((s for s in deciders if s != self.name and s in self._on_phones), None)
        return on_a_phone or (None if self._is_their_turn(state) else self.whose_turn)

    def may(self, action: Action) -> bool:
        return self._may(self._match.state, action)

    def actions(self) -> Sequence[Action]:
        """A page asks many times, and a map has hundreds, so they are listed once for a step."""
        if self._listed_for != (moment := (self.step, self._on_phones)):
            listed, state = self._match.actions(), self._match.state
            is_acting = self.name == self.acting and not self._on_phones
            self._actions = listed if is_acting else [a for a in listed if self._may(state, a)]
            self._listed_for = moment
        return self._actions

    def offers(self) -> Sequence[Offer]:
        view, names = self.view, self._referee.names
        if self._offered_for != (moment := (self.step, view, language(), names, self._on_phones)):
            with naming(names):
                self._offers = tuple(map(self._weighed, self._game.offers(view, self.actions())))
            self._offered_for = moment
        return self._offers

    def forms(self) -> Sequence[Form]:
        return self._game.forms(self.view)

    def counters(self) -> Sequence[Counter]:
        return self._game.counters(self.view)

    def menu(self, name: str) -> Submenu | None:
        if FREE_PLAY in self._match.header.choices:
            return None
        with naming(self._referee.names):
            menus = [
                self._pruned(menu) for menu in self._game.menus(self.view) if menu.name == name
            ]
        return next((menu for menu in menus if menu.entries), None)

    def stakes(self, *actions: Action) -> Stakes:
        stakes = NO_STAKES
        with naming(self._referee.names):
            for action in actions:
                stakes |= self._game.stakes(self.view, action)
            return stakes if self._game.has_secrets else stakes | self._foreseen(actions)

    def play(self, *actions: Action) -> None:
        for index, action in enumerate(actions):
            before = self._match.preview(*actions[:index]) if index else self._match.state
            if not self._may(before, action):
                raise Refusal(_NOT_YOURS)
        self._referee.make(lambda: self._match.play(*actions))

    def overrule(self, *actions: Action) -> None:
        self.play(*self._marked(actions))

    def early_actions(self) -> Sequence[Action]:
        if self.waiting or not self.is_private_step:
            return ()
        return self._game.early_actions(self._match.state, self.name)

    def seal(self, action: Action) -> None:
        if action in self.early_actions():
            self._referee.seal(self.name, action)
        else:
            self.play(action)  # The other seat was quicker.

    @property
    def waiting(self) -> Sequence[Action]:
        return [action for seat, action in self._referee.sealed.items() if seat == self.name]

    def roll(self) -> None:
        if not self._is_their_turn(self._match.state):
            raise Refusal(_NOT_YOURS)
        self._referee.make(self._match.roll)

    def confirm_board(self, *, overrules: bool = False) -> None:
        reader = self._referee.board.reader if self._referee.board else None
        actions = () if not reader else [reader.wanted] if reader.wanted else reader.proposed()
        if not actions:
            raise Refusal(N_("The board proposes nothing."))
        actions = self._marked(actions) if overrules else actions
        self._referee.make(lambda: self._match.play(*actions))

    @property
    def _on_phones(self) -> list[str]:
        return list(filter(self._referee.is_on_a_phone, self._referee.humans))

    def _reader(self) -> str | None:
        """Whose news this page tells."""
        humans = self._referee.humans
        if self.name in humans:
            return self.name
        if self.bot:
            return humans[0]
        acts_here = self.acting in humans and not (self.is_private_step or self.waits_for)
        return self.acting if acts_here else None

    def _events_since(self, reader: str | None) -> list[Event]:
        found: list[Event] = []
        acted_at = self._referee.acted_at.get(self.role.key) if self.role else None
        for entry in self._match.recent_entries():
            found[:0] = (e for e in entry.events if e.is_seen_by(self.name))
            seats = {played.seat for played in entry.played}
            is_their_last = reader in seats or (not reader and seats)
            if is_their_last if acted_at is None else entry.step <= acted_at:
                break
        return [event for event in found if event.kind not in PHONE_NOTES]

    def _may(self, state: object, action: Action) -> bool:
        game = self._game
        if game.result(state):
            return True  # The rules refuse it, and say why.
        if action.verb == CONCEDE:
            return self._may_concede(action.word(0))
        if not (
            action.verb == ADJUST or self._is_their_turn(state) or game.is_anyones(state, action)
        ):
            return False
        if action.verb != ADJUST and (decider := game.decider(state, action)) in self._on_phones:
            return decider == self.name
        if not game.has_secrets:
            return True  # Any player may answer another's card.
        if action.verb == ADJUST:
            return game.corrector(state, action) in (TABLE, self.name)
        step = game.step(state)
        acting = step.seat_at(state)
        if acting == self.name and acting != TABLE:
            return True
        is_private = game.is_private(state, self._match.header.choices)
        if acting == self.bot:
            return action.verb in step.open_verbs and not is_private
        if self.name == self.bot:
            return False
        if is_private:
            return self.name == TABLE and action.verb in step.open_verbs
        # Public steps are entered on the public page, or by whoever holds the only screen.
        return self.name == TABLE or self.keeps_device or acting in (TABLE, CHANCE)

    def _is_their_turn(self, state: object) -> bool:
        role = self.role
        return not role or self._game.whose_turn(state) in (role.key, role.seat, TABLE)

    def _may_concede(self, seat: str) -> bool:
        if self.name != TABLE or seat in self._on_phones:
            return seat == self.name
        return seat in self._referee.humans and (not self.role or self.role.seat == seat)

    def _pruned(self, menu: Submenu) -> Submenu:
        """A submenu that is left empty keeps its place, and cannot be opened."""
        state = self._match.state
        allowed = (
            e for e in menu.entries if not isinstance(e, Offer) or self._may(state, e.action)
        )
        return replace(
            menu, entries=[self._pruned(e) if isinstance(e, Submenu) else e for e in allowed]
        )

    def _marked(self, actions: Sequence[Action]) -> list[Action]:
        marked: list[Action] = []
        for action in actions:
            try:
                self._match.preview(*marked, action)
            except RuleRefusal:
                action = action.overridden()
            marked.append(action)
        return marked

    def _weighed(self, offer: Offer) -> Offer:
        """The biggest button is never the one that loses the game."""
        if offer.group != "next":
            return replace(offer, stakes=self._game.stakes(self.view, offer.action))
        stakes = self.stakes(offer.action)
        return replace(offer, stakes=stakes, group="choice" if stakes.warning else "next")

    def _foreseen(self, actions: Sequence[Action]) -> Stakes:
        try:
            after = self._match.preview(*self._marked(actions))
        except Refusal:
            return NO_STAKES  # Playing it names the cause.
        warning = self._game.loss(self.view, self._game.view(after, self.name))
        return Stakes(ends="game" if self._game.result(after) else None, warning=warning)

    def _told(self, entry: Entry) -> list[str]:
        table = self._match.view()
        seen = (event for event in entry.events if event.is_seen_by(self.name))
        kept = (e for e in seen if self.name == REPLAY or self._game.is_logged(table, e))
        return list(filter(None, map(self.narrate, kept)))
