"""The lessons that the app offers."""

from companion.games.confrontation.lessons.evening import ONE_PAD
from companion.games.confrontation.lessons.lesson import LESSON
from companion.ui.game.lesson import Lessons

LESSONS = Lessons(LESSON, [ONE_PAD])
