"""The scripts that play by themselves."""

from companion.games.sauron.lessons.demo import SHOWCASE, play
from companion.ui.frame.script import Demos

DEMOS = Demos(play, SHOWCASE)
