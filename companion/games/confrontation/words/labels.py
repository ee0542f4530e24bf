"""A short button label for any listed action."""

from companion.common.words import N_, _
from companion.engine.action import Action
from companion.games.confrontation.board import ROW
from companion.games.confrontation.content import TILE_OF, TILES, VARIANT
from companion.games.confrontation.views import TableView, face_in_play
from companion.games.confrontation.words import names, reference

_PLAIN = {
    "yes": N_("Yes"),
    "no": N_("No"),
    "done": N_("Done"),
    "cancel": N_("Cancel"),
    "stand": N_("Stand and fight"),
    "next": N_("Second game"),
    "retreat": N_("Withdraw"),
    "attack hidden": N_("A hidden one"),
    "reveal frodo": N_("Frodo is with Sam"),
    "ending mordor": N_("The Ring in Mordor"),
    "ending shire": N_("Three in the Shire"),
    "ending witch-king": N_("Witch-king in the Shire"),
    "ending no-move fellowship": N_("Fellowship cannot move"),
    "ending no-move sauron": N_("Sauron cannot move"),
}
_IN_2006 = {
    "ending no-move fellowship": N_("Fellowship cannot advance"),
    "ending no-move sauron": N_("Sauron cannot advance"),
}
_USE = {
    "ambush": N_("Reveal the Balrog"),
    "bodyguard": N_("Sam steps in"),
    "sam-strength": N_("Reveal Frodo"),
    "no-cards": N_("No cards"),
    "reject": N_("Demand another card"),
    "mouth": N_("Play the 4"),
    "gandalf": N_("Reveal Gandalf"),
}
_PASS = {
    "ambush": N_("Let it through"),
    "second-move": N_("Stop here"),
    "after": N_("End the turn"),
    "no-cards": N_("Play cards"),
    "reject": N_("Let the card stand"),
    "mouth": N_("Keep the card"),
    "gwaihir": N_("Keep the card"),
    "sam-strength": N_("Reveal nobody"),
    "gandalf": N_("Reveal nobody"),
}


def label(action: Action, view: TableView) -> str:
    """Names the action's last word: the region of a move, or the target of a special card."""
    if view.rules.edition == "2006" and str(action) in _IN_2006:
        return _(_IN_2006[str(action)])
    if str(action) in _PLAIN:
        return _(_PLAIN[str(action)])
    if action.verb == "use":
        return _(_USE[view.step])
    if action.verb == "pass":
        if view.combat and view.combat.defeated:
            return _("Accept defeat")
        return _(_PASS[view.step]) if view.step in _PASS else _("Stand and fight")
    return _word(action, action.words[-1], view)


def heading(action: Action, view: TableView) -> str:
    """The piece that is placed or moved, or the special card that is aimed. Otherwise empty."""
    aimed = action.verb in ("place", "move", "special") and len(action.words) > 1
    return _word(action, action.words[0], view) if aimed else ""


def advice(action: Action, view: TableView) -> str:
    """An action as a hint, which has to be understood away from its button."""
    if action.verb == "card" and view.seat:
        card = reference.card(view.seat, action.word(0))
        return " ".join((_("Play the card “{card}”.", card=card.name), card.text))
    if action.verb in ("move", "place"):
        piece = names.character_in_sentence(action.word(0))
        region = names.region_in_sentence(action.word(1), view.rules.edition)
        if action.verb == "place":
            return _("Set {piece} up in {region}.", piece=piece, region=region)
        return _("Move {piece} to {region}.", piece=piece, region=region)
    if action.verb == "retreat" and action.words:
        region = names.region_in_sentence(action.word(0), view.rules.edition)
        return _("Retreat to {region}.", region=region)
    return ": ".join(filter(None, (heading(action, view), label(action, view))))


def _word(action: Action, word: str, view: TableView) -> str:
    if word in ROW:
        return names.region(word, view.rules.edition)
    if word in TILE_OF:
        return _character(action, word, view)
    if action.verb in ("special", "take", "deal"):
        return names.special(word, view.rules.edition)
    return names.card(word)


def _character(action: Action, face: str, view: TableView) -> str:
    """Where two faces of one name are both on offer, the Variant one says so."""
    name = names.character(face)
    namesakes = len({names.character(either) for either in TILES[TILE_OF[face]]}) == 1
    both = action.verb == "draft" or (view.rules.pad and face_in_play(view, face) is None)
    return _("{name} (Variant)", name=name) if both and namesakes and face in VARIANT else name
