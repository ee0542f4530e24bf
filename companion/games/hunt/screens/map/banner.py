"""A headline, with its dice or tiles, crosses the map for a moment. The app waits for it."""

from typing import NamedTuple

from companion.common.words import _
from companion.games.hunt.screens import art, layout
from companion.games.hunt.screens.cards import faces
from companion.games.hunt.screens.map.map_view import places_of
from companion.games.hunt.screens.public import moments
from companion.games.hunt.screens.public.moments import Moment
from companion.games.hunt.terms import BEARER, WRAITHS
from companion.games.hunt.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Group, Mark, Pose
from companion.ui.kit.page import Page

_GLANCE_SECONDS = 1.9
_READING_SECONDS = 3.2
_BAND_HEIGHT = 150
_HEADLINE_HEIGHT = 56
_PIECE_WIDTH = 60
_BEARERS_DOINGS = ("deed", "gandalf-out", "gandalf-revealed", "escaped", "night-move", "gave")
"""They are no news to him."""
_SIDE_MARGIN = 16
_TOP_MARGIN = 8
_EMBLEM_WIDTH = 120


class Banner(NamedTuple):
    moment: Moment
    seconds: float
    delay: float = 0


def is_being_read(screen: GameScreen[TableView]) -> bool:
    """A touch puts it away."""
    if screen.host.last_input_at > screen.frame.changed_at:
        return False
    banner = _banner(screen)
    return banner is not None and screen.since_the_change(banner.seconds) < 1


def is_banner(mark: Mark) -> bool:
    return isinstance(mark, Group) and isinstance(mark.key, tuple) and mark.key[0] == "banner"


def draw_banner(page: Page, screen: GameScreen[TableView]) -> None:
    banner = _banner(screen) if is_being_read(screen) else None
    if not banner or screen.since_the_change(banner.seconds) * banner.seconds < banner.delay:
        return
    sheet, moment = places_of(page).sheet, banner.moment
    band = sheet.middle(sheet.w, _BAND_HEIGHT)
    width = (
        0 if page.is_upright and not moment.card else _BAND_HEIGHT * layout.STAGE.w / layout.STAGE.h
    )
    words, picture = band.inset(_SIDE_MARGIN, 0).split_right(
        _EMBLEM_WIDTH if moment.card else width
    )
    if screen.seat.bot == BEARER:
        # The touch that puts it away must not send a Nazgûl to a place that it hides.
        page.controls = {n: c for n, c in page.controls.items() if not band.holds(*c.box.centre)}
    with page.group(("banner", screen.seat.step), enters_from=Pose(opacity=0), seconds=0.2):
        page.rect(band, theme.faded(theme.NIGHT, 0.95), radius=0)
        for edge in (band.y, band.bottom):
            page.rect(band._replace(y=edge - 1, h=2), theme.OLD_GOLD, radius=0)
        _draw_picture(page, picture, moment)
        headline, pieces = words.inset(0, _TOP_MARGIN).split_top(_HEADLINE_HEIGHT, 2)
        if not _draw_pieces(page, screen, pieces):
            headline = words.middle(words.w, _HEADLINE_HEIGHT)
        art.draw_headline(page, headline, moment.headline, moment.colour)


def _banner(screen: GameScreen[TableView]) -> Banner | None:
    seat, table = screen.seat, screen.view
    if played := moments.of_a_card(seat):
        owner = WRAITHS if faces.is_sorcery(played.card) else BEARER
        return None if seat.name == owner else Banner(played, _READING_SECONDS)
    if table.answer and screen.has_happened("answered"):
        moment = moments.of_an_answer(table.answer, "")
        return (
            None
            if moment.picture == "nothing"
            else Banner(moment, _GLANCE_SECONDS, moments.ANSWER_SECONDS)
        )
    if screen.has_happened("tile", "suffered"):
        return Banner(Moment(_("An Encounter"), "encounter", ""), _READING_SECONDS)
    if screen.has_happened("rolled", "rerolled"):
        return Banner(Moment(_("The dice are cast"), "", ""), _GLANCE_SECONDS)
    if screen.has_happened(*_BEARERS_DOINGS) and seat.name != BEARER:
        return Banner(moments.of_the_step(seat), _GLANCE_SECONDS)
    return None


def _draw_picture(page: Page, box: Box, moment: Moment) -> None:
    if moment.card:
        page.glow(box.middle(_BAND_HEIGHT * 1.2, _BAND_HEIGHT), theme.faded(theme.GOLD, 0.6))
        faces.draw_emblem(page, box, moment.card)
    elif moment.picture and box.w:
        page.glow(box.middle(_BAND_HEIGHT * 1.4, _BAND_HEIGHT), theme.MORGUL)
        page.disc(box.middle(_BAND_HEIGHT * 0.76), theme.TEXT)
        page.picture(box, f"hunt/moments/{moment.picture}")


def _draw_pieces(page: Page, screen: GameScreen[TableView], row: Box) -> bool:
    """The dice that were rolled, or the tiles that were drawn. False if there are none."""
    table = screen.view
    is_a_roll = screen.has_happened("rolled", "rerolled")
    tiles = moments.tiles_in_view(table, screen.seat.latest)
    count = len(table.dice if is_a_roll else tiles)
    if not count:
        return False
    cells = row._replace(w=min(row.w, count * _PIECE_WIDTH)).columns(count, 2)
    if is_a_roll:
        settled = [screen.since_the_change(art.TUMBLE_SECONDS)] * count
        art.draw_dice(page, cells, table.dice, settled)
    else:
        for tile, cell in zip(tiles, cells, strict=True):
            art.draw_tile(page, cell, tile)
    return True
