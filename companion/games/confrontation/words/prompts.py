"""Who is to do what, from what the table knows."""

from companion.common.words import N_, _, player_in
from companion.engine.game import CONCEDED
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.rules.state import Ending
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
    "take-two": N_("{side} picks two special cards."),
    "take-another": N_("{side} picks a second special card."),
    "bodyguard-or-flee": N_("Frodo is attacked. Does he retreat, or does Sam take his place?"),
}
_TO_THE_PLAYER = {
    "draft": N_("{player}, choose a face for each tile, in secret."),
    "take": N_("{player}, choose your special cards."),
    "announce": N_("{player}, say how many special cards each side gets."),
    "deal": N_("Draw a special card for {player}."),
    "place": N_("{player}, set up in secret."),
    "move": N_("{player}, move a character."),
    "first-move": N_("{player}, make the card’s extra move."),
    "second-move": N_("{player}, make the second move."),
    "ambush": N_("{player}, do you reveal the Balrog?"),
    "attack": N_("{player}, choose which defender to fight."),
    "pick": N_("{player}, point at a tile in {region}."),
    "after": N_("{player}, you may still play a special card."),
    "foe": N_("{player}, enter the character that was attacked."),
    "gwaihir": N_("{player}, does Gwaihir carry {piece} away?"),
    "opening": N_("{player}, do you first do anything for {piece}?"),
    "bodyguard": N_("{player}, does Sam take Frodo’s place?"),
    "sam-strength": N_("{player}, do you reveal Frodo, to give Sam strength 5?"),
    "swap": N_("{player}, does Sméagol change places with a neighbour?"),
    "no-cards": N_("{player}, does {piece} fight without cards?"),
    "flee": N_("{player}, does {piece} retreat?"),
    "retreat": N_("{player}, choose where to withdraw {piece}."),
    "card": N_("{player}, choose a card in secret."),
    "open-card": N_("{player}, play a card face up."),
    "reject": N_("{player}, does Saruman demand another card?"),
    "mouth": N_("{player}, do you change your card for the 4?"),
    "magic": N_("{player}, choose a discard for Magic."),
    "gandalf": N_("{player}, do you reveal Gandalf nearby, to add 1?"),
    "take-two": N_("{player}, pick two special cards."),
    "take-another": N_("{player}, pick a second special card."),
    "bodyguard-or-flee": N_("{player}, does Frodo retreat, or does Sam take his place?"),
}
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
        return names.capitalised(_ending(view, view.ending))
    if view.question:
        return _(_QUESTIONS[view.question])
    seat = view.seat if view.seat in SEATS else view.to_move
    face = view.combat.fighters.get(seat) if view.combat else None
    asked, player = _what_is_asked(view, seat, face), player_in(seat)
    sentence = _(
        _TO_THE_PLAYER[asked] if player and asked in _TO_THE_PLAYER else _PROMPTS[asked],
        player=player,
        side=names.side_in_sentence(seat),
        piece=names.character_in_sentence(face) if face else "",
        region=names.region_in_sentence(view.target, view.rules.edition) if view.target else "",
    )
    return names.capitalised(sentence)


def _what_is_asked(view: TableView, seat: str, face: str | None) -> str:
    has_a_way_out = view.combat and (view.combat.exits or view.rules.pad)
    if view.step == "bodyguard" and face == "frodo" and has_a_way_out:
        return "bodyguard-or-flee"
    if view.step == "take" and view.rules.special == "on":
        return "take-another" if view.specials[seat] else "take-two"
    return view.step


def _ending(view: TableView, ending: Ending) -> str:
    winner = names.person_in_sentence(ending.winner)
    if ending.reason == CONCEDED:
        loser = names.person_in_sentence(SEATS[1 - SEATS.index(ending.winner)])
        if view.rules.games > 1:
            return _("{loser} concedes: {side} wins the match.", loser=loser, side=winner)
        return _("{loser} concedes: {side} wins.", loser=loser, side=winner)
    if view.step == "next":
        return _("{side} wins the first game. Change sides.", side=winner)
    return _verdict(view) if view.first_ending else story.ending(ending.winner, ending.reason)


def _verdict(view: TableView) -> str:
    (low, _loser), (high, winner) = sorted((points, seat) for seat, points in view.score.items())
    if high == low:
        return _("The match is drawn, at {high} each.", high=high)
    if player := player_in(winner):
        return _("{player} wins the match, by {high} to {low}.", player=player, high=high, low=low)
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
    mode, tally = _(_MODES[table.rules.mode]), names.tally(lost)
    if table.first_ending:
        return _("{mode}, second game. Losses: {tally}", mode=mode, tally=tally)
    return _("{mode}. Losses: {tally}", mode=mode, tally=tally)
