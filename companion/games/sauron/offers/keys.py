"""The actions behind the road, the keypads and the cards that have a sticker."""

from datetime import date

from companion.engine.action import ADJUST, Action, act
from companion.games.sauron.views import TableView

APPLY = act("apply")
CANCEL_ALL = act("cancel", "all")


def move_figure(figure: str, space: int) -> Action:
    return act(ADJUST, figure, space)


def enter_symbol(symbol: str) -> Action:
    return act("symbol", symbol)


def play_card(*words: str) -> Action:
    return act("play", *words)


def before_the_roll(view: TableView) -> list[Action]:
    """The throw, unless it has been made."""
    return [act("throw")] if view.step == "throw" else []


def roll(face: str) -> Action:
    return act("roll", face)


def change_points(by: int) -> Action:
    return act("points", f"{by:+}")


def enter_points(view: TableView, counted: int) -> Action:
    """`counted` is the shields after a win, and the main marker's number after a loss."""
    return act("points", view.win_points + counted)


def sign(day: date, *players: str) -> Action:
    return act("sign", day.isoformat(), *players)
