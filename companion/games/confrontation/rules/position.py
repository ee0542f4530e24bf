"""Position files: a game that starts midway."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.games.confrontation.board import LIMIT, ROW, SHIRE
from companion.games.confrontation.content import (
    CARDS,
    CLASSIC,
    FELLOWSHIP,
    FRODO,
    SAM,
    SAURON,
    SEATS,
    SIDES,
    SPECIALS,
    TILE_OF,
)
from companion.games.confrontation.rules import endings, knowledge, pieces, setup
from companion.games.confrontation.rules.state import DEAD, SOMEWHERE, Cards, Rules, State


class _File(Struct, forbid_unknown_fields=True):
    pieces: dict[str, str]
    to_move: str = SEATS[SAURON]
    discards: dict[str, list[str]] = {}
    special: dict[str, list[str]] | None = None


def starting_from(text: str, rules: Rules) -> State:
    file = _parsed(text)
    state = replace(
        _with_pieces(setup.new_game(rules), file.pieces),
        step="hand-out" if file.special is None else "deploy",
        opener=_side(file.to_move),
        discards=_piles(file.discards, CARDS),
        specials=_piles(file.special or {}, SPECIALS[rules.edition]),
    )
    _check_regions(state)
    _check_discards(state)
    if state.where[FRODO] == DEAD and (state.faces[FRODO] == "frodo" or state.where[SAM] == DEAD):
        raise Refusal(N_("The position has no Ring-bearer."))
    if endings.check_goals(replace(state, rules=replace(rules, fight_first=False))).ending:
        raise Refusal(N_("The position is already won, in Mordor or in the Shire."))
    if rules.pad:
        state = replace(state, where=tuple(r if r == DEAD else SOMEWHERE for r in state.where))
    for tile, region in enumerate(state.where):
        if region == DEAD:
            state = knowledge.reveal(state, tile, for_good=True)
        state = pieces.note_no_goal(state, tile)
    return state


def _parsed(text: str) -> _File:
    if not text.strip():
        raise Refusal(N_("The position file is empty."))
    try:
        return msgspec.convert(json.loads(text, object_pairs_hook=_without_repeats), _File)
    except msgspec.ValidationError as error:
        raise Refusal(N_("The position file has the wrong shape: {cause}."), cause=error) from None
    except (ValueError, RecursionError) as error:
        raise Refusal(N_("The position file is not JSON: {cause}."), cause=error) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON reader would keep the last of two equal keys, and say nothing."""
    found: dict[str, Any] = {}
    for typed, value in pairs:
        key = "to_move" if _as_id(typed) == "to-move" else _as_id(typed)
        if key in found:
            raise Refusal(N_("The position lists “{word}” twice."), word=key)
        if isinstance(value, list):
            found[key] = [_as_id(str(card)) if type(card) in (int, str) else card for card in value]
        else:
            found[key] = _as_id(value) if isinstance(value, str) else value
    return found


def _as_id(typed: str) -> str:
    """“Gap of Rohan” can only mean `gap-of-rohan`."""
    return re.sub(r"[\s_]+", "-", unicodedata.normalize("NFKC", typed).strip().lower())


def _side(seat: str) -> int:
    if seat not in SEATS:
        raise Refusal(N_("“{word}” is not one of: {choices}."), word=seat, choices=", ".join(SEATS))
    return SEATS.index(seat)


def _with_pieces(state: State, listed: dict[str, str]) -> State:
    drafting = state.rules.mode == "draft"
    faces, where = list(CLASSIC if drafting else state.faces), [DEAD] * len(CLASSIC)
    if drafting:
        # A game goes on without Frodo only if he was the one who can pass the Ring on.
        faces[FRODO] = "frodo-v"
    for face, region in listed.items():
        if face not in TILE_OF:
            raise Refusal(N_("“{word}” is not a character."), word=face)
        if region not in ROW:
            raise Refusal(N_("“{word}” is not a region."), word=region)
        tile = TILE_OF[face]
        if not drafting and faces[tile] != face:
            raise Refusal(
                N_("“{word}” does not play in mode={mode}."), word=face, mode=state.rules.mode
            )
        if where[tile] != DEAD:
            raise Refusal(
                N_("“{word}” and “{other}” are two faces of one tile."),
                word=faces[tile],
                other=face,
            )
        faces[tile], where[tile] = face, region
    known = 0 if state.rules.secret_draft else knowledge.EVERY_TILE
    return replace(state, faces=tuple(faces), where=tuple(where), known_faces=known)


def _piles(listed: dict[str, list[str]], decks: Sequence[Cards]) -> tuple[Cards, Cards]:
    piles: list[Cards] = [(), ()]
    for seat, cards in listed.items():
        piles[_side(seat)] = read_pile(cards, decks[_side(seat)])
    return piles[FELLOWSHIP], piles[SAURON]


def read_pile(cards: Sequence[str], deck: Cards) -> Cards:
    for index, card in enumerate(cards):
        if card not in deck:
            raise Refusal(
                N_("“{word}” is not one of: {choices}."), word=card, choices=", ".join(deck)
            )
        if card in cards[:index]:
            raise Refusal(N_("The card “{word}” is listed twice."), word=card)
    return tuple(cards)


def _check_regions(state: State) -> None:
    for region, limit in LIMIT.items():
        counts = [state.places(side).count(region) for side in SIDES]
        if max(counts) > limit:
            raise Refusal(
                N_("Too many characters in “{word}”: its limit is {limit} for a side."),
                word=region,
                limit=limit,
            )
        # A shared Shire is the only way to set a third attacker before its defenders.
        if all(counts) and region != SHIRE:
            raise Refusal(N_("Both sides stand in “{word}”."), word=region)


def _check_discards(state: State) -> None:
    if len(state.discards[FELLOWSHIP]) != len(state.discards[SAURON]):
        raise Refusal(N_("Both sides must have the same number of discards."))
    if not state.hand(FELLOWSHIP):
        raise Refusal(N_("Nine discards would have gone back into the hand."))
