"""All that a seat knows of the map, and the marks that draw the eye to a part of it."""

from collections.abc import Collection

from companion.games.hunt.notation import last_location, lies_in
from companion.games.hunt.screens.map import map_art
from companion.games.hunt.screens.map.map_art import MapPainter
from companion.games.hunt.views import BearerView, TableView
from companion.ui.kit import theme
from companion.ui.kit.box import around
from companion.ui.kit.page import Page

_IN_REACH_COLOUR = theme.rgb("d98a10")
_ASKED_COLOUR = theme.rgb("7a2fd0")
_HALO_SIZE = 46
_LONE_HALO_SIZE = 66


def focus(view: TableView) -> str:
    """The space that a page too small for the whole map is centred on."""
    if isinstance(view, BearerView):
        is_gandalfs = view.part == 2 and view.due == "gandalf"
        return last_location(view.journal if is_gandalfs else view.trail) or ""
    return view.nazgul[max(view.active_nazgul, 1) - 1].space if view.nazgul else ""


def draw_position(page: Page, painter: MapPainter, view: TableView, riding: int = 0) -> None:
    secrets = view if isinstance(view, BearerView) else None
    if secrets and view.part == 2:
        painter.route(page, secrets.journey[view.track :], theme.faded(map_art.FRODO, 0.35))
        painter.gandalf(page, secrets.journal[-2:])
    painter.nazgul(page, view.figure_spaces, view.lord_figure, riding)
    if secrets:
        painter.frodo(page, secrets.trail)
    painter.tokens(page, view)
    if secrets:
        held = [token for token in secrets.information if token not in secrets.hidden]
        icon = "hunt/information" if view.part == 1 else "hunt/deed"
        for token in held if view.part == 1 else secrets.deeds:
            painter.badge(page, token, map_art.UPPER_RIGHT, icon, theme.INK)


def ring_choices(page: Page, painter: MapPainter, places: Collection[str]) -> None:
    painter.ring(page, places, theme.WHITE, 6)
    painter.ring(page, places, _IN_REACH_COLOUR, 4)


def light_up(page: Page, painter: MapPainter, target: str) -> None:
    """A location, or each one of an area or a section."""
    chart = painter.chart
    if target in chart.regions:
        for place, space in chart.locations.items():
            if lies_in(space.area, target):
                page.disc(
                    around(*painter.at[place], _HALO_SIZE),
                    theme.faded(_ASKED_COLOUR, 0.25),
                    _ASKED_COLOUR,
                    2,
                )
    elif target in painter.at:
        page.disc(
            around(*painter.at[target], _LONE_HALO_SIZE),
            theme.faded(_ASKED_COLOUR, 0.25),
            _ASKED_COLOUR,
            4,
        )
