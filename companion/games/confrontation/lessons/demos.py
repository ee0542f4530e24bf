"""The scripts that play by themselves."""

from companion.games.confrontation.lessons.demo import play
from companion.games.confrontation.lessons.showcase import SHOWCASE
from companion.ui.frame.script import Demos

DEMOS = Demos(play, SHOWCASE)
