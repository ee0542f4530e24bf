"""The lessons that the app offers."""

from companion.games.sauron.lessons.lesson import LESSON
from companion.ui.game.lesson import Lessons

LESSONS = Lessons(LESSON)
