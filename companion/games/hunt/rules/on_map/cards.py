"""Journey cards entered from the box, held to the map and to the board's decks."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Move, Step
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.reader import BREAKS_THE_MAP
from companion.games.hunt.notation import DOT, dots_written, is_exit, is_location, last_location
from companion.games.hunt.remembered import begins_with
from companion.games.hunt.rules import journey
from companion.games.hunt.rules.on_map import moves
from companion.games.hunt.rules.on_map.wrapping import Offers, Steps, note_override
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import Journey


def matching(board: Board, state: State, card: Journey) -> list[Journey]:
    """The board's cards that begin with the rows entered."""
    return [
        whole
        for whole in board.all_journeys
        if begins_with(whole, card)
        and (not state.variants.havens or {*whole.havens} & {*card.rows} == {*card.havens})
    ]


def require_card(board: Board, state: State, action: Action, old: Journey, card: Journey) -> None:
    """What an earlier override let through is not held against the rows that follow."""
    chart = board.map(2)
    for row in card.rows:
        if is_location(row) and row not in old.rows:
            moves.require_on_map(chart, action, row)
    excused = chart.breaches(old.rows)
    for place, goal in chart.breaches(card.rows):
        action.require((place, goal) in excused, BREAKS_THE_MAP, place=place, goal=goal)
    action.require(
        matching(board, state, card) or not matching(board, state, old),
        N_("No Journey card of this board begins that way."),
    )


def known_cards(board: Board, remembered: Sequence[Journey]) -> tuple[Journey, ...]:
    if board.all_journeys:
        return board.all_journeys
    chart = board.map(2)

    def fits(card: Journey) -> bool:
        on_map = all(row in chart.locations for row in card.rows if is_location(row))
        return not chart.breaches(card.rows) and (on_map or not chart.complete)

    others = (card for card in remembered if not is_on_board(board, card))
    return (*board.journeys, *filter(fits, others))


def is_on_board(board: Board, card: Journey) -> bool:
    return any(begins_with(listed, card) for listed in board.journeys)


def _checked(board: Board, move: Move[State], state: State, action: Action, log: Log) -> State:
    note_override(action, log, "frodo")
    after = move(state, action, log)
    card = after.journeys[-1]
    old = Journey(card.length) if action.verb == "journey" else state.journeys[-1]
    require_card(board, state, action, old, card)
    return after


def _card_offers(board: Board, listed: Offers, state: State) -> list[Action]:
    blank = [offer for offer in listed(state) if len(offer.words) == 1]
    lengths = [offer.words[0] for offer in blank]
    known = (card for card in known_cards(board, state.known_journeys) if card.length in lengths)
    return [*blank, *map(journey.card_action, known)]


def _next_rows(board: Board, state: State) -> list[str]:
    card, chart = state.journeys[-1], board.map(2)
    if cards := matching(board, state, card):
        return list(dict.fromkeys(journey.card_action(c).words[1 + len(card.rows)] for c in cards))
    if not card.rows:
        return list(moves.nameable(chart))
    goals = moves.goals(chart, last_location(card.rows) or "", dots_written(card.rows))
    return [DOT, *(goal for goal in goals if not is_exit(goal))]


def _row_offers(board: Board, listed: Offers, state: State) -> Sequence[Action]:
    offers = listed(state)
    is_known = state.step == "rows" and state.rows_entered < len(state.journeys[-1].rows)
    if is_known or offers[0].verb != "row":
        return offers
    rows = (act("row", row.replace(DOT, "dot")) for row in _next_rows(board, state))
    return [*rows, *(offer for offer in offers if offer.verb != "row")]


def checked_steps(board: Board, steps: Steps) -> Steps:
    def checked(name: str) -> Step[State]:
        step, offers = steps[name], _card_offers if name == "journey" else _row_offers
        entered = {
            verb: partial(_checked, board, move)
            for verb, move in step.moves.items()
            if verb in ("journey", "row", "move")
        }
        return replace(
            step, offers=partial(offers, board, step.offers), moves={**step.moves, **entered}
        )

    return {name: checked(name) for name in ("journey", "rows", "ringbearer", "extra-move")}
