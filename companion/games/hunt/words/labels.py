"""A hint, in words."""

from collections.abc import Sequence

from companion.common.words import N_, _, listed
from companion.engine.action import Action
from companion.games.hunt.boards.model import Map, in_order
from companion.games.hunt.words import cards, names

_HINTS = {
    "end": N_("End the turn."),
    "rest": N_("Let Frodo rest."),
    "write": N_("Write {last}."),
    "escape": N_("Escape to {last}."),
    "give": N_("Give {all}."),
    "start": N_("Start on {last}."),
    "place": N_("Place it on {last}."),
    "lord": N_("Make Nazgûl {last} the Lord."),
    "move": N_("Move Frodo."),
    "deed": N_("Announce a Deed."),
    "reveal": N_("Reveal Gandalf."),
    "rivendell": N_("Take Gandalf into Rivendell."),
    "reroute": N_("Change route."),
    "stay": N_("Keep the Journey card."),
    "suffer": N_("Keep your Company cards."),
    "answer": N_("Answer."),
    "draw": N_("Draw a card."),
    "rescue": N_("Call for the rescue."),
    "open": N_("Play Part 2"),
}


def describe(action: Action, chart: Map | None = None, paid: Sequence[str] = ()) -> str:
    """`paid` is what a Nazgûl's question costs, which its action may leave unsaid."""
    words = action.words
    if action.verb == "nazgul":
        deed = _by_a_nazgul(action, chart, paid)
        return _("Nazgûl {number}: {deed}", number=words[0], deed=deed)
    if action.verb in ("play", "cast", "drop"):
        card = " ".join((_(cards.CARDS[words[0]].name), *map(_target, words[1:])))
        sentence = N_("Discard {card}.") if action.verb == "drop" else N_("Play {card}.")
        return _(sentence, card=card)
    if action.verb == "use":
        return _("Ask {friend} for help.", friend=_(names.COMPANY[words[0]]))
    if action.verb == "journey":
        return _("Short Journey") if words[0] == "short" else _("Long Journey")
    if action.verb == "flip":
        return _("Flip {card}", card=_(names.COMPANY[words[0]]))
    if action.verb == "discard":
        return _("Discard: {face}", face=_(names.FACES[words[0]]))
    if words in (("dot",), ("stay",)):
        return _("A dot") if words == ("dot",) else _("Stay")
    return _(_HINTS[action.verb], last="".join(words[-1:]), all=", ".join(words))


def _target(word: str) -> str:
    return f"({_(names.FACES.get(word, word))})"


def _with_dice(use: str, paid: Sequence[str]) -> str:
    faces = [_(names.FACES[face]) for face in paid if face in names.FACES]
    if len(faces) > 1:
        return _("{use}, with these dice: {faces}.", use=use, faces=listed(faces))
    return _("{use}, with this die: {face}.", use=use, face=faces[0]) if faces else use


def _by_a_nazgul(action: Action, chart: Map | None, paid: Sequence[str]) -> str:
    deed, target = action.words[1:3]
    if deed == "spend":
        use = " ".join((_(names.USES[action.word(3)]), *action.words[4:]))
        return _with_dice(use, [target])
    if deed != "move":
        return _with_dice(names.question_text(deed, target), paid)
    if target.isdigit():
        return _("ride to {location}.", location=target)
    ends = target.partition(".")[0].split("-")
    if len(ends) == 2 and all(end.isdigit() for end in ends):
        return _("ride to the dot between {one} and {other}.", one=ends[0], other=ends[1])
    if chart:
        near = (chart.within([target], steps, ()) & chart.locations.keys() for steps in (1, 2, 3))
        if places := sorted(next(filter(None, near), ()), key=in_order):
            return _("ride to the dot near {places}.", places=listed(places))
    return _("ride to the dot “{dot}”.", dot=target)
