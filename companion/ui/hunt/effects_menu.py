"""The menus of card effects and corrections. They read the table's view alone."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.core.action import act
from companion.core.counters import Counter, bounded
from companion.core.words import _
from companion.games.hunt import dice, names
from companion.games.hunt.effects import COUNTERS, TURN_STEPS
from companion.games.hunt.state import NIGHT, Kind
from companion.games.hunt.views import TableView
from companion.ui.game_screen import GameScreen
from companion.ui.hunt.art import FACE_ICONS
from companion.ui.kit.page import Tap
from companion.ui.sheets import Item, NumberPad

_CARD_COUNTERS = ("corruption", "fellowship", "pool", "eyes", "red")


class EffectsMenu:
    def __init__(self, screen: GameScreen, ask_by_card: Callable[[Kind], object]) -> None:
        self.screen = screen
        self.ask_by_card = ask_by_card

    @property
    def table(self) -> TableView:
        table: TableView = self.screen.match.view()
        return table

    def open_cards(self) -> None:
        table = self.table
        in_turn, may_ask = table.step in TURN_STEPS, table.step == "ringwraiths"
        may_draw = table.step == "ringbearer"
        has_merry = any(card.name == "merry" for card in table.company)
        offered = [
            (
                may_draw,
                Item(
                    "draw",
                    _("Spend a token for an Ally card"),
                    self.screen.sender(act("draw")),
                    "leaf",
                ),
            ),
            (
                True,
                Item(
                    "counters",
                    _("Corruption, tokens, Eyes, tiles"),
                    partial(self._open_dials, _CARD_COUNTERS),
                    "plus",
                ),
            ),
            (
                in_turn,
                Item("extra-move", _("An extra move for Frodo"), self._adjust("move"), "arrow"),
            ),
            (
                may_ask,
                Item(
                    "card-search",
                    _("A Search at a distance"),
                    partial(self.ask_by_card, "search"),
                    "lens",
                ),
            ),
            (
                may_ask,
                Item(
                    "card-hunt",
                    _("A Hunt at a distance"),
                    partial(self.ask_by_card, "hunt"),
                    "sword",
                ),
            ),
            (
                may_ask,
                Item(
                    "card-perceive",
                    _("A Perception at a distance"),
                    partial(self.ask_by_card, "perceive"),
                    "ring",
                ),
            ),
            (
                in_turn,
                Item("reroll", _("Roll a die again"), partial(self._pick_die, "reroll"), "refresh"),
            ),
            (
                in_turn,
                Item("discard", _("Discard a die"), partial(self._pick_die, "discard"), "die"),
            ),
            (True, Item("allies", _("Place or move an Ally token"), self._open_allies, "shield")),
            (True, Item("company", _("Flip a Company card"), self.open_company, "card")),
            (not has_merry, Item("merry", _("Merry joins"), self._adjust("merry"), "pawn")),
            (
                table.part == 2 and not table.lord,
                Item("lord", _("The Lord enters play"), self._bring_lord, "crown"),
            ),
            (
                table.part == 2 and in_turn,
                Item("journey", _("Draw another Journey card"), self._adjust("journey"), "book"),
            ),
        ]
        self.screen.menu(_("Card effects"), [item for is_offered, item in offered if is_offered], 2)

    def open_company(self) -> None:
        items = []
        for card in self.table.company:
            name = _(names.COMPANY[card.name])
            label = (
                _("{card} is flipped: turn it back", card=name)
                if card.flipped
                else _("Flip {card}", card=name)
            )
            flip = self._adjust("unflip" if card.flipped else "flip", card.name)
            items.append(Item(f"flip-{card.name}", label, flip, "undo" if card.flipped else "card"))
        self.screen.menu(_("Company"), items, 1)

    def open_corrections(self) -> None:
        table = self.table
        items = [
            Item(
                "all-counters",
                _("Counters and tracks"),
                partial(self._open_dials, (*COUNTERS, "turn", "track")),
                "plus",
            ),
            Item(
                "fix-die",
                _("A die"),
                self._pick_any_die if table.step in TURN_STEPS else None,
                "die",
            ),
            Item(
                "fix-token", _("A Track token"), partial(self._ask_location, self._fix_token), "eye"
            ),
            Item(
                "fix-lord",
                _("The Lord leaves play"),
                self._adjust("lord", "off") if table.lord else None,
                "crown",
            ),
        ]
        self.screen.menu(_("Correct"), items)

    def _adjust(self, *words: object) -> Tap:
        return self.screen.sender(act("adjust", *words))

    def _bring_lord(self) -> None:
        numbers = range(1, len(self.table.nazgul) + 1)
        items = [
            self.screen.item(act("adjust", "lord", n), _("Nazgûl {number}", number=n))
            for n in numbers
        ]
        if items:
            self.screen.menu(_("The Lord enters play"), items)
        else:
            self._adjust("lord")()

    def _open_dials(self, counters: Sequence[str]) -> None:
        self.screen.open_dials(_("Counters"), lambda: [self._counter(name) for name in counters])

    def _counter(self, name: str) -> Counter:
        table = self.table
        if name in COUNTERS:
            field, highest, lowest = COUNTERS[name]
            value = getattr(table, field)
        elif name == "turn":
            value, lowest, highest = table.turn + 1, 1, NIGHT + 1
        else:
            value, lowest, highest = table.track, 0, table.track
        return bounded(name, _(names.COUNTERS[name]), value, (lowest, highest))

    def _face_menu(self, faces: Sequence[str], tap_for: Callable[[str], Tap]) -> None:
        items = [
            Item(f"face-{face}", _(names.FACES[face]), tap_for(face), FACE_ICONS[face])
            for face in faces
        ]
        self.screen.menu(_("Which face?"), items)

    def _pick_die(self, effect: str) -> None:
        left = dict.fromkeys(dice.unspent(self.table.dice))
        self._face_menu(
            [face for face in left if face not in dice.LORD_FACES], partial(self._adjust, effect)
        )

    def _pick_any_die(self) -> None:
        items = []
        for number, die in enumerate(self.table.dice, 1):
            faces = dice.LORD_FACES if die.face in dice.LORD_FACES else dice.FACES
            label = _(names.FACES[die.face])
            choose = partial(self._face_menu, faces, partial(self._adjust, "die", number))
            items.append(
                Item(
                    f"die-{number}",
                    _("{face}, spent", face=label) if die.spent else label,
                    choose,
                    FACE_ICONS[die.face],
                )
            )
        self.screen.menu(_("Put which die back?"), items)

    def _ask_location(self, on_location: Callable[[str], object]) -> None:
        self.screen.shell.open(NumberPad(self.screen.shell, _("Which location?"), on_location))

    def _fix_token(self, place: str) -> None:
        sides = {"eye": _("Eye side up"), "sword": _("Sword side up"), "off": _("No token")}
        items = [
            Item(f"token-{side}", label, self._adjust("token", place, side))
            for side, label in sides.items()
        ]
        self.screen.menu(_("A Track token"), items)

    def _open_allies(self) -> None:
        def ask_where(*origin: str) -> Tap:
            return partial(self._ask_location, lambda place: self._adjust("ally", *origin, place)())

        items = [Item("ally-new", _("Place a new one"), ask_where(), "plus")]
        for place in self.table.allies:
            items.append(
                Item(
                    f"ally-{place}",
                    _("Move from {location}", location=place),
                    ask_where(place),
                    "arrow",
                )
            )
            remove = self._adjust("ally", place, "off")
            items.append(
                Item(
                    f"ally-off-{place}",
                    _("Remove from {location}", location=place),
                    remove,
                    "close",
                )
            )
        self.screen.menu(_("Ally tokens"), items)
