"""What each seat may know. Every field is put in by name: nothing is hidden by removal."""

from typing import Literal, cast

from msgspec.structs import asdict, replace

from companion.engine.game import Frozen, Lights, Side
from companion.games.confrontation.board import REGIONS, ROW
from companion.games.confrontation.content import (
    CLASSIC,
    SAM,
    SAURON,
    SEATS,
    SIDES,
    TILE_OF,
    TILES,
    TILES_OF,
    VARIANT,
    side_of,
)
from companion.games.confrontation.rules import endings, flow, knowledge, pad
from companion.games.confrontation.rules.combat import cards, questions, strength
from companion.games.confrontation.rules.state import (
    DEAD,
    NOBODY,
    REVEAL_PHASE,
    UNPLACED,
    Cards,
    Combat,
    Ending,
    Rules,
    State,
)

StepName = Literal[
    "draft", "take", "announce", "deal", "place", "move", "first-move", "second-move", "ambush",
    "attack", "pick", "after", "fighter", "foe", "question", "gwaihir", "bodyguard",
    "sam-strength", "swap", "no-cards", "flee", "retreat", "card", "open-card", "reject", "mouth",
    "magic", "gandalf", "opening", "next", "over",
]  # fmt: skip
_LAMPS: dict[str | None, Side] = {"fellowship": "light", "sauron": "shadow"}


class Occupants(Frozen, frozen=True):
    """One side's pieces in a region, or among the dead."""

    hidden: int
    revealed: tuple[str, ...]
    could_be: int
    """The tiles that a hidden one may be, as a mask."""
    followed: tuple[str, ...] = ()
    """Hidden ones that were seen earlier, and that everyone can tell are here."""


class CombatView(Frozen, frozen=True):
    """Mappings are by seat, and hold only what is face up."""

    attacker: str
    region: str | None
    phase: int
    fighters: dict[str, str]
    chosen: tuple[str, ...]
    """The seats whose card is in."""
    cards: dict[str, str]
    counted: dict[str, str]
    """What each card counts as: another after Magic, and empty if it is ignored."""
    exits: tuple[str, ...]
    sam_strong: bool
    no_cards: bool
    helped: bool
    totals: dict[str, int]
    retreated: tuple[str, ...]
    defeated: tuple[str, ...]
    terms: dict[str, tuple[int, ...]]
    """The fighter's strength as far as it is known. Once there are totals, all that made them."""
    ways_out: dict[str, tuple[str, ...]]
    """Where a Retreat card would lead, in the combat under way. Empty in one-pad play."""


class TableView(Frozen, frozen=True):
    rules: Rules
    step: StepName
    seat: str | None
    """Who acts: a side, `chance`, or `table` for either player."""
    private: bool
    """The seat's actions name its secrets, so they belong behind its curtain."""
    to_move: str
    turns: int
    regions: dict[str, dict[str, Occupants]]
    dead: dict[str, Occupants]
    drafted: tuple[str, ...]
    """The faces of a Draft that the table knows."""
    discards: dict[str, Cards]
    hands: dict[str, Cards]
    """A card stays in its hand until the combat is over."""
    specials: dict[str, Cards]
    special_in_play: str | None
    target: str | None
    """The region that is being entered, or pointed at."""
    compelled_in: str | None
    sam_has_ring: bool
    combat: CombatView | None
    last_combat: CombatView | None
    earlier_combats: tuple[CombatView, ...]
    """Those of the same attack that came before the last."""
    may_fight_on: str | None
    """With one pad: the last attacker, if it could still face another defender."""
    question: str | None
    ending: Ending | None
    first_ending: Ending | None
    score: dict[str, int]
    """The points of whoever now sits in each seat."""


class SeatView(TableView, frozen=True):
    side: str
    pieces: dict[str, str]
    """Living pieces and their regions. Empty in one-pad play."""
    faces: tuple[str, ...]
    """The side's faces in this game, dead or alive, as far as they are drafted."""
    unplaced: tuple[str, ...]
    mover: str | None
    compelled: str | None
    fighter: str | None
    card: str | None


_NO_ONE = Occupants(0, (), 0)


def _occupants(state: State, viewer: int) -> dict[str, dict[str, Occupants]]:
    """By region, then seat. The dead count as a region."""
    found = {region: dict.fromkeys(SEATS, _NO_ONE) for region in (*REGIONS, DEAD)}
    # Pieces tend to be placed in the order listed, so a set-up seen growing would name them.
    unseen = TILES_OF[state.side] if state.step == "place" and viewer != state.side else ()
    for tile, region in enumerate(state.where):
        if region in found and tile not in unseen:
            seat = SEATS[side_of(tile)]
            so_far = found[region][seat]
            if state.is_revealed(tile):
                found[region][seat] = replace(
                    so_far, revealed=(*so_far.revealed, state.faces[tile])
                )
            else:
                could_be = so_far.could_be | state.could_be[tile]
                followed = so_far.followed
                if knowledge.followed(state, tile):
                    followed = (*followed, state.faces[tile])
                found[region][seat] = Occupants(
                    so_far.hidden + 1, so_far.revealed, could_be, followed
                )
    return found


def _terms(state: State, fight: Combat) -> dict[str, tuple[int, ...]]:
    if fight.phase == REVEAL_PHASE:
        return {}
    state = replace(state, combat=fight)
    terms = strength.terms(state, bool(strength.is_at_home(state)))
    # Until the sum is made, a card may still be face down.
    return {SEATS[s]: tuple(terms[s] if fight.totals else terms[s][:1]) for s in SIDES}


def _ways_out(state: State, fight: Combat) -> dict[str, tuple[str, ...]]:
    if state.rules.pad or fight is not state.combat:
        return {}
    ways = {SEATS[s]: questions.exits(state, s, questions.CARD_RETREAT[s]) for s in SIDES}
    # Only once both fighters are face up, or it would tell who they are.
    is_in_vain = fight.phase > REVEAL_PHASE and cards.is_ignored(state, "retreat")
    return ways | {SEATS[SAURON]: ()} if is_in_vain else ways


def _combat(state: State, fight: Combat) -> CombatView:
    met = SIDES if fight.phase > REVEAL_PHASE else ()
    face_up = [side for side in SIDES if fight.face_up[side]]
    return CombatView(
        attacker=SEATS[fight.attacker],
        region=fight.region if fight.region in ROW else None,
        phase=fight.phase,
        fighters={SEATS[side]: state.faces[fight.fighters[side]] for side in met},
        chosen=tuple(SEATS[side] for side in SIDES if fight.played[side]),
        cards={SEATS[side]: fight.played[side] for side in face_up},
        counted={SEATS[side]: fight.counted[side] for side in face_up},
        exits=tuple(region for region in fight.exits if region in ROW),
        sam_strong=fight.sam_strong,
        no_cards=fight.no_cards,
        helped=bool(fight.helped),
        totals=dict(zip(SEATS, fight.totals, strict=True)) if fight.totals else {},
        retreated=tuple(SEATS[side] for side in SIDES if fight.retreated[side]),
        defeated=tuple(SEATS[s] for s in SIDES if fight.beaten[s] and not fight.retreated[s]),
        terms=_terms(state, fight),
        ways_out=_ways_out(state, fight),
    )


def _is_private(state: State) -> bool:
    return flow.seat_of(state) in SEATS and flow.step_of(state).is_private(state)


def table_view(state: State) -> TableView:
    return _shared_view(state, NOBODY)


def _shared_view(state: State, viewer: int) -> TableView:
    known = (face for tile, face in enumerate(state.faces) if state.known_faces >> tile & 1)
    regions = _occupants(state, viewer)
    dead = regions.pop(DEAD)
    return TableView(
        rules=state.rules,
        step=cast("StepName", state.step),  # No stored state is at a stage.
        seat=flow.seat_of(state),
        private=_is_private(state),
        to_move=SEATS[state.side],
        turns=state.turns,
        regions={} if state.rules.pad else regions,
        dead=dead,
        drafted=tuple(known) if state.rules.mode == "draft" else (),
        discards=dict(zip(SEATS, state.discards, strict=True)),
        hands={SEATS[side]: state.hand(side) for side in SIDES},
        specials=dict(zip(SEATS, state.specials, strict=True)),
        special_in_play=state.card or None,
        target=state.target or None,
        compelled_in=None if state.compelled == NOBODY else state.where[state.compelled],
        sam_has_ring=endings.bearer(state) == SAM
        and not (state.ending and state.ending.reason == "frodo-defeated"),
        combat=_combat(state, state.combat) if state.combat else None,
        last_combat=_combat(state, state.last_combat) if state.last_combat else None,
        earlier_combats=tuple(_combat(state, fight) for fight in state.earlier_combats),
        may_fight_on=pad.who_may_fight_on(state),
        question=(state.combat and state.combat.question) or None,
        ending=state.ending,
        first_ending=state.first_ending,
        score=endings.score(state),
    )


def seat_view(state: State, side: int) -> SeatView:
    def own(tile: int) -> str | None:
        return state.faces[tile] if tile in TILES_OF[side] else None

    fight = state.combat
    places = {state.faces[t]: state.where[t] for t in TILES_OF[side] if state.faces[t]}
    return SeatView(
        **asdict(_shared_view(state, side)),
        side=SEATS[side],
        pieces={face: region for face, region in places.items() if region in ROW},
        faces=tuple(places),
        unplaced=tuple(face for face, region in places.items() if region == UNPLACED),
        mover=own(state.mover),
        compelled=own(state.compelled),
        fighter=own(fight.fighters[side]) if fight else None,
        card=(fight.played[side] or None) if fight else None,
    )


def face_in_play(view: TableView, either_face: str) -> str | None:
    """The face that a physical tile shows in this game, if this view knows it."""
    tile = TILE_OF[either_face]
    if view.rules.mode != "draft":
        return (CLASSIC if view.rules.mode == "classic" else VARIANT)[tile]
    known = view.drafted + (view.faces if isinstance(view, SeatView) else ())
    return next((face for face in TILES[tile] if face in known), None)


def lights(table: TableView) -> Lights:
    if table.ending:
        return Lights()
    waiting = table.to_move if table.step == "pick" else table.seat
    return Lights(table.combat.phase if table.combat else 0, _LAMPS.get(waiting))
