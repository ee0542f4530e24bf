"""Who plays which role in one game. A name follows its owner when sides change."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.game import Game, Role
from companion.engine.options import resolve_options
from companion.engine.seat import BOT
from companion.saves.entries import Header
from companion.saves.roster import NAME_KEY


def name_key(role: str) -> str:
    """Among a game's choices: the name of the person who began in that role."""
    return NAME_KEY + role


def names_in(roles: Sequence[Role], choices: Mapping[str, str]) -> dict[str, str]:
    """By the role in which each began. A name that was given to a whole side goes to its first."""
    found, sides = {}, set()
    for role in roles:
        of_the_side = "" if role.seat in sides else choices.get(name_key(role.seat), "")
        sides.add(role.seat)
        name = choices.get(name_key(role.key), of_the_side)
        if name and role.seat != choices.get(BOT):
            found[role.key] = name
    return found


def cast_of(game: Game[Any, Any], header: Header, table: object) -> dict[Role, str]:
    """The people who gave a name, by the role that each has now."""
    roles = game.roles(header.options)
    names = names_in(roles, header.choices)
    first = {role: first_role(game, table, role) for role in roles}
    return {role: names[key] for role, key in first.items() if key in names}


def first_role(game: Game[Any, Any], table: object, role: Role) -> str:
    return game.first_seat(table, role.key) if role.key == role.seat else role.key


def names_of(game: Game[Any, Any], header: Header, table: object) -> dict[str, str]:
    """By role, and by each seat that one person has alone."""
    cast, seats = cast_of(game, header, table), [r.seat for r in game.roles(header.options)]
    alone = {role.seat: name for role, name in cast.items() if seats.count(role.seat) == 1}
    return alone | {role.key: name for role, name in cast.items()}


def label_of(game: Game[Any, Any], options: Mapping[str, str], key: str) -> str:
    """Of a seat or a role."""
    roles = (role.label for role in game.roles(options) if role.key == key)
    return game.seat_labels(options).get(key) or next(roles, "")


def with_room_for(game: Game[Any, Any], given: Mapping[str, str], count: int) -> dict[str, str]:
    """The options for that many people, unless they say how many there are already."""
    counts = next((o.values for o in game.options if o.key == game.people_option), ())
    tried = [{game.people_option: value, **given} for value in counts] or [dict(given)]
    places = [len(game.roles(resolve_options(game.options, options))) for options in tried]
    if count > max(places):
        raise Refusal(N_("This game has room for {most} people."), most=max(places))
    return tried[places.index(count)] if count in places else dict(given)
