"""The menus of card effects and corrections. They read the table's view alone."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.common.words import N_, _
from companion.engine.action import act
from companion.engine.events import TABLE
from companion.games.hunt.notation import SECTIONS, areas_of
from companion.games.hunt.offers import actions, payment
from companion.games.hunt.rules import dice
from companion.games.hunt.screens.art import FACE_ICONS
from companion.games.hunt.terms import Kind
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Tap
from companion.ui.parts.sheets import Item, NumberPad

_EFFECTS = {
    "draw": ("leaf", N_("Once a turn.")),
    "move": ("walker", N_("It costs no Corruption, even at Night.")),
    "merry": ("hunt/merry", N_("His Company card enters play.")),
    "journey": ("map", N_("From the same deck, with no step back.")),
}
_BY_CARD: dict[Kind, tuple[str, str]] = {
    "search": (N_("A Search at a distance"), "lens"),
    "hunt": (N_("A Hunt at a distance"), "sword"),
    "perceive": (N_("A Perception at a distance"), "ring"),
}


class EffectsMenu:
    def __init__(
        self, screen: GameScreen[TableView], ask_by_card: Callable[[Kind], object]
    ) -> None:
        self.screen = screen
        self.ask_by_card = ask_by_card

    @property
    def table(self) -> TableView:
        return self.screen.view

    def open_cards(self, *, with_company: bool = False) -> None:
        table, screen = self.table, self.screen
        counters = partial(self._open_dials, actions.CARD_COUNTERS)
        about = _("Corruption, tokens, Eyes, tiles")
        items = [Item("counters", _("Counters"), counters, "plus", about=about)]
        for offer in screen.seat.offers():
            if offer.group == "event" or offer.action.verb == "draw":
                icon, about = _EFFECTS[(offer.action.verb, *offer.action.words)[-1]]
                items.append(screen.offered(offer, icon)._replace(about=_(about)))
        # Behind a curtain, the Ringwraiths' keypad is out of reach.
        has_the_keypad = screen.seat.name == TABLE or screen.seat.keeps_device
        if actions.may_ask_by_card(table) and has_the_keypad:
            label, about = _("A question by card"), _("At a distance, with no die.")
            items.append(Item("card-question", label, self._open_questions, "lens", about=about))
        if actions.may_change_dice(table):
            about = _("Any but the Lord’s.")
            for name, label, icon in (
                ("reroll", _("Roll a die again"), "refresh"),
                ("discard", _("Discard a die"), "bin"),
            ):
                items.append(Item(name, label, partial(self._pick_die, name), icon, about=about))
        about = _("Place, move or remove one.")
        items.append(Item("allies", _("Ally tokens"), self._open_allies, "hunt/ally", about=about))
        label, about = _("Lasting effects"), _("Mark a card that stays in force.")
        items.append(Item("lasting", label, self._open_lasting, "hunt/mark", about=about))
        if actions.lord_may_enter(table):
            label, about = _("The Lord enters play"), _("His die joins the next roll.")
            items.append(Item("lord", label, self._bring_lord, "crown", about=about))
        if with_company:
            about = _("Flip a card, or turn it back.")
            items.insert(0, Item("company", _("Company"), self.open_company, "people", about=about))
        screen.menu(_("Card effects"), items, 2)

    def open_company(self) -> None:
        offers = (offer for offer in self.screen.seat.offers() if offer.group == "power")
        items = [self.screen.offered(offer, f"hunt/{offer.action.word(1)}") for offer in offers]
        self.screen.menu(_("Company"), items, 1)

    def open_corrections(self) -> None:
        table, screen = self.table, self.screen
        counters = partial(screen.open_dials, _("Counters"), screen.seat.counters)
        die = self._pick_any_die if actions.may_change_dice(table) else None
        token = partial(self._ask_location, self._fix_token)
        lord = self._adjust("lord", "off") if table.lord else None
        rows = (
            ("all-counters", _("Counters and tracks"), counters, "plus", _("Set any of them.")),
            ("fix-die", _("A die"), die, "die", _("Put it back, with any face.")),
            ("fix-token", _("A Track token"), token, "eye", _("Lay, turn or remove one.")),
            ("fix-lord", _("The Lord leaves play"), lord, "crown", _("His die stays for the Day.")),
        )
        items = [
            Item(name, label, tap, icon, about=about) for name, label, tap, icon, about in rows
        ]
        if table.cards:
            about = _("Flip a card, or turn it back.")
            items.append(Item("company", _("Company"), self.open_company, "people", about=about))
        screen.menu(_("Correct"), items)

    def _open_questions(self) -> None:
        items = [
            Item(f"card-{kind}", _(label), partial(self.ask_by_card, kind), icon)
            for kind, (label, icon) in _BY_CARD.items()
        ]
        self.screen.menu(_("A question by card"), items)

    def _open_lasting(self) -> None:
        items = [
            Item(f"effect-{card}", _(label), partial(self._place_effect, card), "hunt/mark")
            for card, label in names.CARDS.items()
        ]
        for index, effect in enumerate(self.table.lasting):
            label = _("End: {card}", card=names.effect_text(effect.card, effect.place))
            end = self._adjust("effect", effect.card, *filter(None, [effect.place]), "off")
            items.append(Item(f"effect-off-{index}", label, end, "close"))
        self.screen.menu(_("Lasting effects"), items)

    def _place_effect(self, card: str) -> None:
        mark, part = partial(self._adjust, "effect", card), self.table.part
        on_a_location = partial(self._ask_location, lambda place: mark(place)())
        regions = [Item(f"area-{r}", r, mark(r)) for r in (*areas_of(part), *SECTIONS[part])]
        label = _("On an area or a section")
        items = [
            Item("effect-location", _("On a location"), on_a_location, "flag"),
            Item("effect-region", label, partial(self.screen.menu, label, regions, 4), "map"),
            Item("effect-nowhere", _("On no place"), mark(), "card"),
        ]
        self.screen.menu(_(names.CARDS[card]), items)

    def _adjust(self, *words: object) -> Tap:
        return self.screen.sender(act("adjust", *words))

    def _bring_lord(self) -> None:
        numbers = range(1, len(self.table.nazgul) + 1)
        items = [
            self.screen.item(act("adjust", "lord", n), _("Nazgûl {number}", number=n), "crown")
            for n in numbers
        ]
        if items:
            self.screen.menu(_("The Lord enters play"), items)
        else:
            self._adjust("lord")()

    def _open_dials(self, wanted: Sequence[str]) -> None:
        counters = self.screen.seat.counters
        self.screen.open_dials(_("Counters"), lambda: [c for c in counters() if c.name in wanted])

    def _face_menu(self, faces: Sequence[str], tap_for: Callable[[str], Tap]) -> None:
        items = [
            Item(f"face-{face}", _(names.FACES[face]), tap_for(face), FACE_ICONS[face])
            for face in faces
        ]
        self.screen.menu(_("Which face?"), items)

    def _pick_die(self, effect: str) -> None:
        self._face_menu(payment.changeable_faces(self.table), partial(self._adjust, effect))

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
        self.screen.host.open(NumberPad(self.screen.host, _("Which location?"), on_location))

    def _fix_token(self, place: str) -> None:
        icons = {"eye": "eye", "sword": "sword", "off": "close"}
        sides = {"eye": _("Eye side up"), "sword": _("Sword side up"), "off": _("No token")}
        items = [
            Item(f"token-{side}", label, self._adjust("token", place, side), icons[side])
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
