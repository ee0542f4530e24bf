"""A finished game, position by position, with every identity open."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from companion.common.words import _
from companion.engine.events import TABLE, Event
from companion.engine.seat import Seat, Told
from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.content import SEATS, TILE_OF, side_of
from companion.games.confrontation.screens import board, foot, history
from companion.games.confrontation.screens.pieces import Piece, draw_pieces
from companion.games.confrontation.views import TableView
from companion.ui.game.news import Headline, NewsPanel
from companion.ui.game.screen import Caption, Frame, GameScreen
from companion.ui.kit import controls
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page


class _Layout(NamedTuple):
    pager: Box
    slider: Box
    done: Box


_WIDE = _Layout(Box(238, 426, 200, 52), Box(450, 426, 202, 52), Box(664, 426, 130, 52))
_UPRIGHT = _Layout(Box(6, 742, 200, 52), Box(218, 742, 134, 52), Box(364, 742, 110, 52))


class Moment(NamedTuple):
    places: dict[str, str]
    events: list[Event]
    """What the table saw on the way there."""


def moments_of(events: Iterable[Event]) -> list[Moment]:
    """A position with nothing to tell takes the place of the one before it."""
    moments: list[Moment] = []
    seen: list[Event] = []
    for event in events:
        if event.kind == "position":
            before = moments[-1].places if moments else {}
            seen = [_named(each, before, event.facts["pieces"]) for each in seen]
            told = seen or (moments.pop().events if moments else [])
            moments.append(Moment(event.facts["pieces"], told))
            seen = []
        elif event.seen_by == TABLE and event.kind != history.OVER:
            seen.append(event)
    moments = moments or [Moment({}, [])]  # It was conceded before anything stood on the board.
    moments[-1].events.extend(seen)
    return moments


def _named(event: Event, before: Mapping[str, str], after: Mapping[str, str]) -> Event:
    """The table saw only a piece's back move. The two positions tell which it was."""
    if event.kind not in ("moved", "recalled"):
        return event
    origin = event.facts["origin"]
    left = (face for face, region in before.items() if region == origin != after[face])
    return replace(event, facts=event.facts | {"piece": next(left, "")})


class Replay(GameScreen[TableView]):
    def __init__(self, frame: Frame, seat: Seat[TableView]) -> None:
        super().__init__(frame, seat)
        self.moments = moments_of(seat.events())
        self.pager = controls.Pager()
        self._story = NewsPanel()

    def scene(self) -> str:
        return "replay"

    def caption(self) -> Caption:
        return Caption("book", _("Replay"))

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        pager, slider, done = _UPRIGHT if page.is_upright else _WIDE
        board.draw_land(page)
        foot.draw_ground(page)
        (at,) = self.pager.window(page, pager, len(self.moments), 1)
        controls.slider(page, "frame", slider, at, len(self.moments), self._go_to)
        page.button("done", done, _("Done"), self.host.go_home)
        told = (Told(event, self.seat.narrate(event)) for event in self.moments[at].events)
        story = foot.tall_news_box(page)
        self._story.draw(page, story, [each for each in told if each.sentence], Headline())
        pieces: dict[str, list[Piece]] = {region: [] for region in REGIONS}
        for face, region in self.moments[at].places.items():
            if region in pieces:
                pieces[region].append(Piece(SEATS[side_of(TILE_OF[face])], face))
        board.draw_names(page, self.view.rules.edition)
        draw_pieces(page, pieces, None)

    def _go_to(self, frame: int) -> None:
        self.pager.number = frame
