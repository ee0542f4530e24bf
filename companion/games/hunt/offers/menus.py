"""The menus of card effects and corrections. They read the table's view alone."""

from collections.abc import Iterator, Sequence

from companion.common.words import _
from companion.engine.action import ADJUST, act
from companion.engine.offers import Counter, Counters, Entry, Form, Number, Offer, Pick, Submenu
from companion.games.hunt.notation import SECTIONS, areas_of
from companion.games.hunt.offers import actions, inputs, payment
from companion.games.hunt.rules.effects import TURN_STEPS
from companion.games.hunt.terms import FACES, LORD_FACES, NAZGUL
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names

_CHANGED_BY_CARDS = ("corruption", "fellowship", "pool", "eyes", "red")
_HIGHEST_LOCATION = 99


def menus(view: TableView) -> list[Submenu]:
    about = _("Mend a counter, a die or a token.")
    return [
        Submenu("cards", _("Card effects"), list(_card_effects(view))),
        Submenu("correct", _("Correct"), list(_corrections(view)), "gear", about),
        Submenu("reminders", _("Reminder tokens"), list(_reminders(view))),
        _company(view),
    ]


def _card_effects(view: TableView) -> Iterator[Entry]:
    about = _("Corruption, tokens, Eyes, tiles")
    yield Counters("counters", _("Counters"), _card_counters, about=about)
    yield from actions.card_effects(view)
    if view.step in TURN_STEPS:
        about, title = _("Any but the Lord’s."), _("Which face?")
        for name, label, icon in (
            ("reroll", _("Roll a die again"), "refresh"),
            ("discard", _("Discard a die"), "bin"),
        ):
            faces = _faces(payment.changeable_faces(view), name)
            yield Submenu(name, label, faces, icon, about, title)
    about = _("Place, move or remove one.")
    yield Submenu("allies", _("Ally tokens"), list(_allies(view)), "hunt/ally", about)
    about = _("Mark a card that stays in force.")
    yield Submenu("lasting", _("Lasting effects"), list(_lasting(view)), "hunt/mark", about)
    if view.part == 2 and not view.lord:
        yield _lord_enters(view)


def _card_counters(view: TableView) -> list[Counter]:
    return [counter for counter in actions.counters(view) if counter.name in _CHANGED_BY_CARDS]


def _allies(view: TableView) -> Iterator[Entry]:
    yield _on_a_location("ally-new", _("Place a new one"), "plus", "ally")
    for place in view.allies:
        label = _("Move from {location}", location=place)
        yield _on_a_location(f"ally-{place}", label, "arrow", "ally", place)
        label = _("Remove from {location}", location=place)
        yield _adjustment(f"ally-off-{place}", label, "close", "ally", place, "off")


def _lasting(view: TableView) -> Iterator[Entry]:
    for card, label in names.CARDS.items():
        yield Submenu(f"effect-{card}", _(label), _places_of_effect(view, card), "hunt/mark")
    for index, effect in enumerate(view.lasting):
        label = _("End: {card}", card=names.effect_text(effect.card, effect.place))
        words = filter(None, ("effect", effect.card, effect.place, "off"))
        yield _adjustment(f"effect-off-{index}", label, "close", *words)


def _places_of_effect(view: TableView, card: str) -> list[Entry]:
    regions = [
        _adjustment(f"area-{region}", region, "", "effect", card, region)
        for region in (*areas_of(view.part), *SECTIONS[view.part])
    ]
    return [
        _on_a_location("effect-location", _("On a location"), "flag", "effect", card),
        Submenu("effect-region", _("On an area or a section"), regions, "map", across=4),
        _adjustment("effect-nowhere", _("On no place"), "card", "effect", card),
    ]


def _lord_enters(view: TableView) -> Entry:
    label, about = _("The Lord enters play"), _("His die joins the next roll.")
    if len(view.nazgul) < NAZGUL:
        return _adjustment("lord", label, "crown", "lord", about=about)
    figures = [
        Offer(act(ADJUST, "lord", number), _("Nazgûl {number}", number=number), icon="crown")
        for number in range(1, len(view.nazgul) + 1)
    ]
    return Submenu("lord", label, figures, "crown", about)


def _corrections(view: TableView) -> Iterator[Entry]:
    about = _("Set any of them.")
    yield Counters("all-counters", _("Counters and tracks"), actions.counters, about=about)
    dice = list(_dice(view)) if view.step in TURN_STEPS else []
    about = _("Put it back, with any face.")
    yield Submenu("fix-die", _("A die"), dice, "die", about, _("Put which die back?"))
    yield _track_token()
    label, about = _("The Lord leaves play"), _("His die stays for the Day.")
    if view.lord:
        yield _adjustment("fix-lord", label, "crown", "lord", "off", about=about)
    else:
        yield _greyed_out("fix-lord", label, "crown", about)
    if view.cards:
        yield _company(view)


def _dice(view: TableView) -> Iterator[Entry]:
    for number, die in enumerate(view.dice, 1):
        face, icon = _(names.FACES[die.face]), names.FACE_ICONS[die.face]
        label = _("{face}, spent", face=face) if die.spent else face
        faces = _faces(LORD_FACES if die.face in LORD_FACES else FACES, "die", number)
        yield Submenu(f"die-{number}", label, faces, icon, title=_("Which face?"))


def _track_token() -> Form:
    label, about = _("A Track token"), _("Lay, turn or remove one.")
    sides = (("eye", _("Eye side up")), ("sword", _("Sword side up")), ("off", _("No token")))
    fields = (_location(), Pick(label, sides, {"eye": "eye", "sword": "sword", "off": "close"}))
    return Form(ADJUST, label, "choice", fields, ("token",), "eye", about, "fix-token")


def _company(view: TableView) -> Submenu:
    flips, about = list(actions.company_flips(view)), _("Flip a card, or turn it back.")
    return Submenu("company", _("Company"), flips, "people", about, across=1)


def _reminders(view: TableView) -> Iterator[Entry]:
    """The Crown and the Ring are not among them: they are put down by a tap on the map."""
    label = _("A Jewel on this step")
    if free := inputs.free_marker(view):
        words = ("marker", free, "jewel", "step", view.track)
        yield _adjustment("marker-jewel", label, "lozenge", *words)
    else:
        yield _greyed_out("marker-jewel", label, "lozenge")
    for marker in view.markers:
        face = _(names.MARKERS[marker.face])
        label = _("Take off: {face}, {place}", face=face, place=marker.place)
        yield Offer(act(ADJUST, "marker", marker.number, "off"), label, icon="close")


def _faces(faces: Sequence[str], *words: object) -> list[Offer]:
    return [
        _adjustment(f"face-{face}", _(names.FACES[face]), names.FACE_ICONS[face], *words, face)
        for face in faces
    ]


def _adjustment(name: str, label: str, icon: str, *words: object, about: str = "") -> Offer:
    return Offer(act(ADJUST, *words), label, icon=icon, about=about, name=name)


def _on_a_location(name: str, label: str, icon: str, *words: str) -> Form:
    return Form(ADJUST, label, "choice", (_location(),), words, icon, name=name)


def _location() -> Number:
    return Number(_("Which location?"), 1, _HIGHEST_LOCATION, usual=())


def _greyed_out(name: str, label: str, icon: str, about: str = "") -> Submenu:
    return Submenu(name, label, (), icon, about)
