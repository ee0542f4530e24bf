"""Before the first move: the options, the Draft, the special cards and the placing."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import CHANCE, Step
from companion.engine.options import ON_OFF, Option
from companion.games.confrontation.board import HOME
from companion.games.confrontation.content import (
    CLASSIC,
    FELLOWSHIP,
    SAURON,
    SEATS,
    SIDES,
    SPECIALS,
    TILES,
    TILES_OF,
    VARIANT,
    side_of,
)
from companion.games.confrontation.rules import endings, knowledge, pieces
from companion.games.confrontation.rules.state import (
    SOMEWHERE,
    UNPLACED,
    Rules,
    Stage,
    State,
    go,
    seat_to_move,
    with_side,
    with_tile,
)
from companion.games.confrontation.rules.verbs import offer

NO_POSITION = "none"
"""Not the empty text, or an empty file would pass for no file."""
OPTIONS = (
    Option("mode", "classic", ("classic", "variant", "draft")),
    Option("edition", "2006", ("2006", "2002")),
    Option("play", "full", ("full", "pad")),
    Option("draft", "open", ("open", "secret")),
    Option("special", "off", ("off", "on", "draw", "handicap")),
    Option("upstream", "off", ON_OFF),
    Option("shire", "at-once", ("at-once", "fight-first")),
    Option("games", "1", ("1", "2")),
    Option("position", NO_POSITION, is_file=True, is_secret=True),
)
_CHOSEN_SPECIALS = 2


def read_rules(options: Mapping[str, str]) -> Rules:
    is_2002 = options["edition"] == "2002"
    if is_2002 and options["mode"] != "classic":
        raise Refusal(N_("The 2002 edition has only the Classic characters."))
    return Rules(
        mode=options["mode"],
        edition=options["edition"],
        pad=options["play"] == "pad",
        secret_draft=options["mode"] == "draft" and options["draft"] == "secret",
        special=options["special"],
        upstream=is_2002 or options["upstream"] == "on",
        fight_first=options["shire"] == "fight-first",
        games=int(options["games"]),
    )


def new_game(rules: Rules) -> State:
    faces = {"classic": CLASSIC, "variant": VARIANT}.get(rules.mode, ("",) * len(TILES))
    drafting = rules.mode == "draft"
    return State(
        rules,
        step="draft" if drafting else "hand-out",
        side=FELLOWSHIP,
        faces=faces,
        where=(SOMEWHERE if rules.pad else UNPLACED,) * len(TILES),
        could_be=(knowledge.ANYONE,) * len(TILES),
        known_faces=0 if drafting else knowledge.EVERY_TILE,
    )


def _own_tile(state: State, action: Action) -> int:
    tile = pieces.named_tile(action, 0)
    if side_of(tile) != state.side:
        raise Refusal(N_("That character belongs to the other side."))
    return tile


def _draft_offers(state: State) -> list[Action]:
    undecided = (tile for tile in TILES_OF[state.side] if not state.faces[tile])
    return [offer("draft", face) for tile in undecided for face in TILES[tile]]


def _draft(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    tile = _own_tile(state, action)
    if state.faces[tile]:
        raise Refusal(N_("That tile’s face is chosen already."))
    state = replace(state, faces=with_tile(state.faces, tile, action.word(0)))
    if not all(state.faces[tile] for tile in TILES_OF[state.side]):
        return state
    log.tell("drafted", side=SEATS[state.side])
    if state.side == FELLOWSHIP:
        return replace(state, side=SAURON)
    if not state.rules.secret_draft:
        for side in SIDES:
            log.reveal("line-up", side=SEATS[side], pieces=[state.faces[t] for t in TILES_OF[side]])
        state = replace(state, known_faces=knowledge.EVERY_TILE)
    return go(state, "hand-out")


def _hand_out(state: State, log: Log) -> State:
    way, decks = state.rules.special, SPECIALS[state.rules.edition]
    if way == "off":
        return go(state, "deploy")
    if way == "on" and len(decks[FELLOWSHIP]) == _CHOSEN_SPECIALS:
        return replace(state, step="deploy", specials=decks)
    return replace(state, step="announce" if way == "draw" else "take", side=FELLOWSHIP)


def _untaken(state: State) -> list[str]:
    held = state.specials[state.side]
    return [card for card in SPECIALS[state.rules.edition][state.side] if card not in held]


def _take_offers(state: State) -> list[Action]:
    listed = [offer("take", card) for card in _untaken(state)]
    return [*listed, offer("done")] if state.rules.special == "handicap" else listed


def _take(state: State, action: Action, log: Log) -> State:
    card = action.choice(0, _untaken(state))
    action.at_most(1)
    log.tell("special-taken", side=SEATS[state.side], special=card)
    held = (*state.specials[state.side], card)
    state = replace(state, specials=with_side(state.specials, state.side, held))
    due = {"on": _CHOSEN_SPECIALS, "draw": state.to_deal}.get(state.rules.special)
    return _next_taker(state) if len(held) == due or not _untaken(state) else state


def _done(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.rules.special == "handicap", N_("Each side takes two special cards."))
    return _next_taker(state)


def _next_taker(state: State) -> State:
    return replace(state, side=SAURON) if state.side == FELLOWSHIP else go(state, "deploy")


def _announce(state: State, action: Action, log: Log) -> State:
    count = action.number(0, 0, len(_untaken(state)))
    action.at_most(1)
    return replace(state, step="deal" if count else "deploy", to_deal=count)


def _deploy(state: State, log: Log) -> State:
    if state.rules.pad:
        return replace(state, step="idle", side=state.opener)
    for side in SIDES:
        if UNPLACED in state.places(side):
            return replace(state, step="place", side=side)
    return endings.check_goals(replace(state, step="begin-turn", side=state.opener))


def _open_homes(state: State) -> list[str]:
    own = state.places(state.side)
    return [region for region, count in HOME[state.side].items() if own.count(region) < count]


def _place_offers(state: State) -> list[Action]:
    homes = _open_homes(state)
    waiting = (tile for tile in TILES_OF[state.side] if state.where[tile] == UNPLACED)
    return [offer("place", state.faces[tile], region) for tile in waiting for region in homes]


def _place(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    tile, region = _own_tile(state, action), pieces.named_region(action, 1)
    if state.where[tile] != UNPLACED:
        raise Refusal(N_("That character is on the board already."))
    action.require(
        region in _open_homes(state),
        N_("Four characters start at home, and one in each of the five regions before it."),
    )
    state = replace(state, where=with_tile(state.where, tile, region))
    if UNPLACED in state.places(state.side):
        return state
    log.tell("placed", side=SEATS[state.side])
    if UNPLACED not in state.where:
        pieces.record(state, log)
    return go(state, "deploy")


STAGES: dict[str, Stage] = {"hand-out": _hand_out, "deploy": _deploy}
STEPS: dict[str, Step[State]] = {
    "draft": Step(seat_to_move, _draft_offers, {"draft": _draft}, private=True),
    "take": Step(seat_to_move, _take_offers, {"take": _take, "done": _done}),
    "announce": Step(
        seat_to_move,
        lambda state: [offer("announce", str(n)) for n in range(len(_untaken(state)) + 1)],
        {"announce": _announce},
    ),
    "deal": Step(
        CHANCE, lambda state: [offer("deal", card) for card in _untaken(state)], {"deal": _take}
    ),
    "place": Step(seat_to_move, _place_offers, {"place": _place}, private=True),
}
