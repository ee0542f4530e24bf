"""The public page of The Confrontation, for the sensing board, one pad, and touch alone."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from companion.common.words import _, naming
from companion.engine.action import Action
from companion.engine.events import TABLE
from companion.engine.game import Lights
from companion.engine.seat import Seat
from companion.games.confrontation.board_report import Report
from companion.games.confrontation.content import SEATS, TILE_OF, TILES, side_of
from companion.games.confrontation.menus import CORRECT
from companion.games.confrontation.offers import fighter_action
from companion.games.confrontation.screens import (
    combat,
    foot,
    history,
    look,
    sensed,
    specials,
)
from companion.games.confrontation.screens.board_page import BoardPage
from companion.games.confrontation.screens.endings import ending_for
from companion.games.confrontation.screens.prompt import prompt_of
from companion.games.confrontation.screens.reference import Reference
from companion.games.confrontation.views import CombatView, TableView, face_in_play
from companion.games.confrontation.words import caption, labels, reasons
from companion.ui.game.ending import Ending
from companion.ui.game.screen import Caption, Frame, GameScreen, Lamps, scene_name
from companion.ui.kit.page import Page
from companion.ui.kit.sounds import Sound
from companion.ui.parts.sheets import Item
from hardware.ports import ReaderEvent

V = TypeVar("V", bound=TableView, covariant=True)
_SPECIAL_DECK_STEPS = ("take", "announce", "deal")
_NUMBER_KEY_WIDTH = 60


class TableScreen(GameScreen[V]):
    sounds = {
        "ring-passed": "ring",
        "gandalf-returned": "arrival",
        "defeated": "fall",
        "retreated": "retreat",
        "combat": "clash",
        "marked": "found",
        "special": "deed",
        "cards": "reveal",
        "card": "reveal",
        "tunnel": "nightfall",
        "moved": "tile",
    }
    """The first that applies is the one heard."""

    def __init__(self, frame: Frame, seat: Seat[V]) -> None:
        super().__init__(frame, seat)
        self.results: list[CombatView] = []
        """Those that are still to be read."""
        self.board_page = BoardPage(self)
        self.picked_cards: dict[str, str] = {}
        self.shows_map = False

    @property
    def report(self) -> Report | None:
        report: Report | None = self.seat.board()
        return report

    @property
    def has_upright(self) -> bool:
        return True

    @property
    def lingers(self) -> bool:
        """On a sensing board, the next move is what clears a turn's last result away."""
        is_left_to_the_board = self.report and not self.view.combat and not self.seat.result
        return bool(self.results) and not is_left_to_the_board

    @property
    def enters_real_cards(self) -> bool:
        """Both sides' at once. A player's own page can enter only that player's."""
        is_public = self.view.step == "card" and not self.seat.is_private_step
        return is_public and self.seat.name not in SEATS

    def scene(self) -> str:
        view = self.view
        is_outcome = self.results or (view.step == "fighter" and view.last_combat)
        step = "end" if view.ending else "outcome" if is_outcome else view.step
        return scene_name(
            "pad" if view.rules.pad else "board", step, private=self.seat.name in SEATS
        )

    def caption(self) -> Caption:
        return Caption(*caption.icon_and_words(self.view))

    def lamps(self) -> Lamps:
        return Lamps(
            [_("Reveal"), _("Abilities"), _("Cards"), _("Strength")],
            _("The Fellowship acts."),
            _("Sauron acts."),
            _("Flashing: the board and the game disagree."),
        )

    def lights(self, lights: Lights) -> Lights:
        if answering := sensed.side_to_answer(self):
            return replace(lights, side="light" if answering == look.FELLOWSHIP else "shadow")
        return lights

    def ending(self) -> Ending:
        assert self.seat.result
        return ending_for(self.seat.result)

    def sound(self) -> Sound | None:
        return next((sound for kind, sound in self.sounds.items() if self.has_happened(kind)), None)

    def sides(self) -> dict[str, str]:
        return dict(zip(SEATS, (_("The Fellowship agrees"), _("Sauron agrees")), strict=True))

    def describe(self, action: Action) -> str:
        what, why = labels.advice(action, self.view), reasons.why(action, self.view)
        return f"{what.removesuffix('.')}. {why}".strip()

    def on_change(self) -> None:
        self.board_page, self.picked_cards = BoardPage(self), {}
        # The cards must not come up under a finger because the other side has chosen.
        self.shows_map = self.shows_map and self.has_happened("card-chosen")
        is_on_the_pad = self.view.rules.pad and not self.view.ending
        self.results = [] if is_on_the_pad else history.results(self.seat)

    def on_board(self) -> None:
        if self.report and (self.report.proposal or self.report.bot_move) and not self.lingers:
            self.results = []

    def on_tag(self, arrival: ReaderEvent) -> None:
        face, view = self._face_of(arrival), self.view
        is_the_foe = face and view.step == "foe" and view.seat == SEATS[side_of(TILE_OF[face])]
        if face and (view.step == "fighter" or is_the_foe):
            self.send(fighter_action(face))

    def on_tags(self, arrivals: Sequence[ReaderEvent]) -> None:
        """Which tag a reader lists first says nothing of who attacks."""
        faces = {SEATS[side_of(TILE_OF[f])]: f for f in map(self._face_of, arrivals) if f}
        if self.view.step != "fighter" or len(faces) != len(arrivals):
            super().on_tags(arrivals)
        items = []
        for seat, other in (SEATS, reversed(SEATS)):
            attack = self.sender(fighter_action(faces[seat]), fighter_action(faces[other]))
            items.append(
                Item(f"attacker-{seat}", self.seat.player(seat), attack, look.SIDE_ICONS[seat])
            )
        self.menu(_("Who attacks?"), items)

    def menu_items(self) -> Sequence[Item]:
        about = _("Those in play are ticked.") if self._drafted else _("What each of them does.")
        items = [
            Item("reference", _("Characters and cards"), self._open_reference, "book", about=about)
        ]
        if not self.view.ending and (correct := self.entry(CORRECT)):
            items.append(correct)
        for seat in self._closed_seats():
            label = _("{side}: own pieces", side=self.seat.player(seat))
            ask, about = partial(self.frame.ask_curtain, seat), _("The others look away.")
            items.append(Item(f"pieces-{seat}", label, ask, "lock", about=about))
        return items

    def draw(self, page: Page) -> None:
        with naming({seat: self.seat.name_of(seat) for seat in SEATS}):
            self.draw_step(page)

    def draw_step(self, page: Page) -> None:
        view, actions = self.view, self.seat.actions()
        if self.results:
            combat.draw_result(page, self, self.results[0], self._leave_result)
        elif view.step in _SPECIAL_DECK_STEPS:
            self._draw_deck(page)
        elif self.shows_map:
            back = foot.next_key(_("The combat"), self._toggle_map)
            self.draw_board(page, [back])
        elif any(action.verb == "retreat" and action.words for action in actions):
            self.draw_board(page, foot.action_keys(self))
        elif any(action.verb == "card" for action in (*actions, *self.seat.early_actions())):
            picked = self.picked_cards if self.enters_real_cards else None
            combat.draw_card_choice(page, self, picked, self._toggle_map)
        elif view.combat and view.combat.fighters:
            combat.draw_step(page, self, self._toggle_map)
        elif view.rules.pad:
            combat.draw_pad(page, self, next(iter(history.results(self.seat)), None))
        else:
            self.draw_board(page, self.board_keys())

    def board_keys(self) -> list[foot.Key]:
        return foot.action_keys(self)

    def draw_board(self, page: Page, keys: Sequence[foot.Key]) -> None:
        # A seat that is due opens with no question, so a stray tap on its hand would show it all.
        due = self.view.seat if self.seat.is_private_step and not self.seat.bot else None
        closed = [seat for seat in self._closed_seats() if seat != due]
        self.board_page.draw(page, foot.hide_keys(self), keys, closed)

    def _draw_deck(self, page: Page) -> None:
        specials.draw_deck(page, self)
        keys = foot.action_keys(self) if self.view.step == "deal" else []
        for offer in self.seat.offers():
            if offer.action.verb == "announce":
                keys.append(foot.small_key(self.offered(offer), _NUMBER_KEY_WIDTH))
            elif offer.action.verb == "done":
                keys.append(foot.next_key(offer.label, self.sender(offer.action)))
        foot.draw_foot(page, self, prompt_of(self), right=keys, has_board=False)

    @property
    def _drafted(self) -> list[str]:
        """The faces of a Draft that this page may know."""
        known = (face_in_play(self.view, classic) for classic, _variant in TILES)
        return list(filter(None, known)) if self.view.rules.mode == "draft" else []

    def _closed_seats(self) -> list[str]:
        """Those whose pieces their player could ask to see."""
        if self.seat.name != TABLE or self.seat.role or self.view.rules.pad or self.view.ending:
            return []
        return [seat for seat in SEATS if seat != self.seat.bot]

    def _face_of(self, arrival: ReaderEvent) -> str:
        tag = self.host.tags.find(arrival.uid)
        return tag.name if tag and tag.game == self.seat.game_id and tag.name in TILE_OF else ""

    def _toggle_map(self) -> None:
        self.shows_map = not self.shows_map

    def _leave_result(self) -> None:
        self.host.refuse_a_repeat()
        del self.results[:1]

    def _open_reference(self) -> None:
        self.host.open(Reference(self.host, self.view.rules.edition, self._drafted))
