"""Who is to do what, as large as its place allows."""

from typing import NamedTuple

from companion.common.words import _, naming, player_in
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names, prompts
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.kit.theme import Colour

_LEAST_HEIGHT = 22
_OVERHANG = 3


class Prompt(NamedTuple):
    headline: str
    note: str = ""
    note_colour: Colour = theme.TEXT


def prompt_of(screen: GameScreen[TableView]) -> Prompt:
    view, seat = screen.view, screen.seat
    if view.step == "card" and not seat.is_private_step:
        return Prompt(_("Turn up a real card each."))
    waiting = screen.waiting_words()
    if view.step == "move" and view.seat:
        return Prompt(waiting or whose_move(view.seat))
    if waiting:
        with naming({}):  # The headline has named the player.
            return Prompt(waiting, prompts.prompt(view))
    return Prompt(seat.prompt())


def whose_move(seat: str) -> str:
    """The game's own prompt reads just like the last move, which the news tells."""
    if player := player_in(seat):
        return _("{player}, it is your move.", player=player)
    return _("{side} moves next.", side=names.side(seat))


def to_the_owner(screen: GameScreen[TableView], plain: str, by_name: str) -> str:
    """On a side's own page. Both sentences are marked with `N_`."""
    player = player_in(screen.seat.name)
    return _(by_name, player=player) if player else _(plain)


def fits(page: Page, box: Box, prompt: Prompt) -> bool:
    needed = max(_LEAST_HEIGHT, page.ruler.height(prompt.headline, theme.SMALL, "bold", box.w))
    return needed + _note_height(page, box, prompt) <= box.h + _OVERHANG


def draw_prompt(page: Page, box: Box, prompt: Prompt) -> None:
    if prompt.note:
        box, below = box.split_bottom(_note_height(page, box, prompt), gap=0)
        page.text(below, prompt.note, theme.SMALL, prompt.note_colour, outlined=True)
    page.text(box, prompt.headline, theme.TITLE, theme.BRIGHT_GOLD, font="bold", outlined=True)


def _note_height(page: Page, box: Box, prompt: Prompt) -> float:
    return page.ruler.height(prompt.note, theme.SMALL, "body", box.w) if prompt.note else 0
