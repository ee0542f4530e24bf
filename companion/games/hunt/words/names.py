"""The game's terms, as they are shown."""

from companion.common.words import N_, _
from companion.games.hunt.notation import DOT
from companion.games.hunt.terms import Answer

TURNS = (N_("Daylight 1"), N_("Daylight 2"), N_("Night"), N_("Refresh"))
KINDS = {"search": N_("Search"), "hunt": N_("Hunt"), "perceive": N_("Perception")}
REPLIES = {"no": N_("No"), "yes": N_("Yes"), "here": N_("Frodo is here!")}
COMPANY = {
    "frodo": N_("Frodo"),
    "sam": N_("Sam"),
    "pippin": N_("Pippin"),
    "merry": N_("Merry"),
    "strider": N_("Strider"),
}
FACES = {
    "ring": N_("Ring"),
    "sword": N_("Sword"),
    "sorcery": N_("Sorcery"),
    "shadow": N_("Shadow"),
    "blank": N_("Other face"),
    "lord-ring": N_("Lord’s Ring"),
    "lord-sword": N_("Lord’s Sword"),
    "lord-sorcery": N_("Lord’s Sorcery"),
    "morgul-ring": N_("Morgul Ring"),
    "sweep": N_("Sweep"),
    "morgul-shadow": N_("Morgul Shadow"),
}
FACE_ICONS = {
    "ring": "ring",
    "sword": "sword",
    "sorcery": "sorcery",
    "shadow": "shadow",
    "blank": "lozenge",
    "lord-ring": "ring",
    "lord-sword": "sword",
    "lord-sorcery": "sorcery",
    "morgul-ring": "ring",
    "sweep": "sweep",
    "morgul-shadow": "shadow",
}
USES = {
    "sorcery": N_("Draw or play a Sorcery card"),
    "dark": N_("Sorcery from a Dark location"),
    "ally": N_("Remove an Ally token"),
    "step": N_("Move 1 more step"),
    "dash": N_("Move 2 more steps"),
    "sweep": N_("Move every Nazgûl 1 step"),
}
COUNTERS = {
    "corruption": N_("Corruption"),
    "fellowship": N_("Fellowship tokens"),
    "pool": N_("Fellowship pool"),
    "eyes": N_("Eyes by the track"),
    "red": N_("Red tiles in the bag"),
    "powers": N_("Black Riders powers"),
    "resistance": N_("Extra resistance"),
    "actions": N_("Nazgûl actions used"),
    "spares": N_("Spare Deed tokens"),
    "lead": N_("Lead player"),
    "turn": N_("Turn of the Day"),
    "track": N_("Movement track"),
}
ENDINGS = {
    "bree": N_("Frodo is safe in Bree, and the game ends there with no winner."),
    "rivendell": N_("Frodo reaches Rivendell. The Ring-bearer wins."),
    "corrupted-in-part-1": N_("Frodo is corrupted before Bree. The Ringwraiths win."),
    "corrupted-in-rescue": N_("Frodo is corrupted before help comes. The Ringwraiths win."),
    "corrupted-in-part-2": N_("Frodo is corrupted before Rivendell. The Ringwraiths win."),
}
MARKERS = {"ring": N_("Ring"), "jewel": N_("Jewel"), "crown": N_("Crown")}
POWERS = (
    N_("Any die moves a Nazgûl 1 more step."),
    N_("Any two dice pay for a Hunt or a Perception."),
    N_("A Sword moves a Nazgûl 1 more step, and it Searches."),
    N_("A Ring moves a Nazgûl 2 more steps."),
    N_("The Lord of the Nazgûl starts Part 2 in play."),
)
CARDS = {"ally": N_("Ally card"), "sorcery": N_("Sorcery card")}
NEAR_MISSES = {
    "too-late": N_("A Nazgûl looked in {place} one step after Frodo had left it."),
    "too-early": N_("A Nazgûl looked in {place} one step before Frodo came."),
    "searched": N_("A Search at {place}, where a Hunt would have found Frodo."),
    "cancelled": N_("A card cancelled the Hunt that would have found Frodo at {place}."),
    "next-door": N_("A Hunt at {place}, next to Frodo."),
    "passed": N_("A Nazgûl stood with Frodo at {place}, and did not find him."),
}
_QUESTIONS = {
    "search": N_("Search at {target}"),
    "hunt": N_("Hunt at {target}"),
    "perceive": N_("Perception of {target}"),
}
_SENSED = {
    "frodo": N_("The Morgul Ring senses Frodo."),
    "gandalf": N_("The Morgul Ring senses Gandalf."),
    "both": N_("The Morgul Ring senses Frodo and Gandalf."),
}


def entry_text(entry: str) -> str:
    return "•" if entry == DOT else entry


def power_text(power: int) -> str:
    """They count from 1."""
    return _(POWERS[power - 1])


def effect_text(card: str, place: str) -> str:
    return f"{_(CARDS[card])}, {place}" if place else _(CARDS[card])


def question_text(kind: str, target: str) -> str:
    return _(_QUESTIONS[kind], target=target)


def answer_extras(answer: Answer) -> list[str]:
    """What an answer brings besides its yes or no."""
    extras = [_(_SENSED[answer.sensed])] if answer.sensed else []
    if answer.information:
        extras.append(_("An Information token is found."))
    if answer.gandalf:
        extras.append(_("Gandalf is discovered."))
    return extras


def answer_text(answer: Answer) -> str:
    question = question_text(answer.question, answer.target)
    reply = _(REPLIES[answer.reply])
    stop = "" if answer.reply == "here" else "."
    said = _("{question}: {reply}", question=question, reply=reply) + stop
    return " ".join([said, *answer_extras(answer)])
