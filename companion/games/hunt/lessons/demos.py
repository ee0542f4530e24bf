"""The scripts that play by themselves."""

from companion.games.hunt.lessons.demo import play
from companion.games.hunt.lessons.showcase import SHOWCASE
from companion.ui.frame.script import Demos

DEMOS = Demos(play, SHOWCASE)
