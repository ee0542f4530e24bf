"""What Gandalf can announce while a move is still to be entered."""

from functools import partial

from companion.common.words import _
from companion.games.hunt.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit.box import Box
from companion.ui.kit.page import PAPER, Page

ICONS = {"deed": "hunt/deed", "reveal": "hat", "rivendell": "flag"}
VERBS = tuple(ICONS)


def draw_key(page: Page, screen: GameScreen[TableView], box: Box) -> None:
    """It keeps its place wherever he stands, so that no other key moves with the secret."""
    offers = filter(None, map(screen.offer, VERBS))
    items = [screen.offered(offer, ICONS[offer.action.verb]) for offer in offers]
    choose = partial(screen.menu, _("Gandalf announces"), items) if items else None
    page.button("announce", box, "", choose, PAPER, icon="hat")
