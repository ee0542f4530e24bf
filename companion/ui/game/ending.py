"""The end of a game, as the table sees it: one picture and one headline."""

from typing import Any, NamedTuple

from companion.common.words import _
from companion.engine.seat import Seat
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import LIGHT, QUIET, Page, Tap
from companion.ui.kit.sounds import Sound
from companion.ui.parts import bar

_HEADLINE_HEIGHT = 62
_SENTENCE_HEIGHT = 56
_NEWS_HEIGHT = 52
_FOOT_HEIGHT = 56
_KEY_WIDTH = 250


class Ending(NamedTuple):
    picture: str
    """A backdrop. Words lie over its lowest two fifths, and an upright page shows its middle."""
    headline: str
    sound: Sound


class EndingKeys(NamedTuple):
    look_over: Tap
    play_again: Tap | None
    finish: Tap


def news_box(page: Page) -> Box:
    """Above the picture, for what brought the end about."""
    top, _rest = bar.below(page).split_top(_NEWS_HEIGHT * (2 if page.is_upright else 1))
    return top


def draw_ending(page: Page, table: Seat[Any], ending: Ending, keys: EndingKeys) -> None:
    with page.group("ending", enters_from=Pose(opacity=0), seconds=1.0):
        page.backdrop(ending.picture)
    lines = 2 if page.is_upright else 1
    rest, foot = bar.below(page).inset(8, 4).split_bottom(_FOOT_HEIGHT)
    rest, sentence = rest.split_bottom(_SENTENCE_HEIGHT * lines)
    headline = rest.split_bottom(_HEADLINE_HEIGHT * lines)[1]
    with page.group("verdict", enters_from=Pose(y=24, opacity=0), seconds=0.8, delay=0.3):
        page.text(
            headline,
            ending.headline,
            theme.HEADLINE,
            theme.BRIGHT_GOLD,
            font="title",
            outlined=True,
        )
        page.rule(headline.x + headline.w / 5, headline.bottom + 2, headline.w * 3 / 5)
        page.text(sentence, table.prompt(), theme.LARGE, outlined=True)
    look, *again, done = foot.lined_up(3 if keys.play_again else 2, _KEY_WIDTH, 12)
    page.button("look-over", look, _("Look the game over"), keys.look_over, QUIET, icon="book")
    for box in again:
        page.button("again", box, _("Play again"), keys.play_again, QUIET, icon="refresh")
    page.button("done", done, _("Done"), keys.finish, LIGHT, size=theme.HEADING)
