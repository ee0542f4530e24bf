"""Who is to do what, from what the table knows."""

from companion.common.words import N_, _
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names, story

_PROMPTS = {
    "draft": N_("{side} chooses a face for each tile, in secret."),
    "take": N_("{side} chooses special cards."),
    "announce": N_("The Fellowship says how many special cards each side gets."),
    "deal": N_("Draw a special card for {side}."),
    "place": N_("{side} sets up, in secret."),
    "move": N_("{side} moves a character."),
    "first-move": N_("{side} makes the card’s extra move."),
    "second-move": N_("{side} makes the second move."),
    "ambush": N_("Someone is in the tunnel. Does Sauron reveal the Balrog?"),
    "attack": N_("{side} chooses which defender to fight."),
    "pick": N_("{side} points at a tile in {region}."),
    "after": N_("{side} may play a special card before the turn ends."),
    "fighter": N_("For a combat, the attacker names a fighter first."),
    "foe": N_("{side} enters the character that was attacked."),
    "gwaihir": N_("Does the Fellowship call Gwaihir to carry {piece} away?"),
    "opening": N_("Before Sauron chooses, does the Fellowship do anything for {piece}?"),
    "bodyguard": N_("Frodo is attacked. Does Sam take his place?"),
    "sam-strength": N_("Does the Fellowship reveal Frodo, to give Sam strength 5?"),
    "swap": N_("Does Sméagol change places with a neighbour?"),
    "no-cards": N_("Does {piece} fight without cards?"),
    "flee": N_("Does {piece} retreat?"),
    "retreat": N_("{side} chooses where to withdraw {piece}."),
    "card": N_("{side} chooses a card, in secret."),
    "open-card": N_("{side} plays a card, face up."),
    "reject": N_("Does Saruman make the Fellowship play another card?"),
    "mouth": N_("Does the Mouth of Sauron change his card for the 4?"),
    "magic": N_("{side} chooses a discard for Magic."),
    "gandalf": N_("Does the Fellowship reveal Gandalf nearby, to add 1?"),
}
_TAKING_TWO = (N_("{side} picks two special cards."), N_("{side} picks a second special card."))
_QUESTIONS = {
    "first-attack": N_("Is this the Orcs’ first combat of the turn?"),
    "in-fangorn": N_("Is this combat in Fangorn?"),
    "in-rohan-or-gondor": N_("Is this combat in Rohan or in Gondor?"),
    "gondor-closed": N_("Is Shelob outside Gondor, with Gondor full or held by the Fellowship?"),
    "fellowship-can-retreat": N_("Has the Fellowship’s fighter a free region behind?"),
    "sauron-can-retreat": N_("Has Sauron’s fighter a free region to the side, off the mountains?"),
}
_MODES = {"classic": N_("Classic"), "variant": N_("Variant"), "draft": N_("Draft")}


def prompt(view: TableView) -> str:
    if view.ending:
        if view.step == "next":
            return _("The first game is over. Change sides for the second.")
        return (
            _verdict(view)
            if view.first_ending
            else story.ending(view.ending.winner, view.ending.reason)
        )
    if view.question:
        return _(_QUESTIONS[view.question])
    seat = view.seat if view.seat in SEATS else view.to_move
    face = view.combat.fighters.get(seat) if view.combat else None
    if (
        view.step == "bodyguard"
        and face == "frodo"
        and view.combat
        and (view.combat.exits or view.rules.pad)
    ):
        return _("Frodo is attacked. Does he retreat, or does Sam take his place?")
    template = _PROMPTS[view.step]
    if view.step == "take" and view.rules.special == "on":
        template = _TAKING_TWO[bool(view.specials[seat])]
    sentence = _(
        template,
        side=names.side_in_sentence(seat),
        piece=names.character_in_sentence(face) if face else "",
        region=names.region_in_sentence(view.target, view.rules.edition) if view.target else "",
    )
    return names.capitalised(sentence)


def _verdict(view: TableView) -> str:
    (low, _loser), (high, winner) = sorted((points, seat) for seat, points in view.score.items())
    if high == low:
        return _("The match is drawn, at {high} each.", high=high)
    return _(
        "Whoever now plays {side} wins the match, by {high} to {low}.",
        side=names.side_in_sentence(winner),
        high=high,
        low=low,
    )


def summary(table: TableView) -> str:
    if table.step == "over":
        return prompt(table)
    lost = {seat: dead.hidden + len(dead.revealed) for seat, dead in table.dead.items()}
    facts = {"mode": _(_MODES[table.rules.mode]), **lost}
    if table.first_ending:
        return _("{mode}, second game. Losses: Fellowship {fellowship}, Sauron {sauron}", **facts)
    return _("{mode}. Losses: Fellowship {fellowship}, Sauron {sauron}", **facts)
