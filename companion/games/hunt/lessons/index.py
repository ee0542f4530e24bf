"""The lessons that the app offers."""

from companion.games.hunt.lessons.evening import FIRST_EVENING
from companion.games.hunt.lessons.lesson import LESSON
from companion.ui.game.lesson import Lessons

LESSONS = Lessons(LESSON, FIRST_EVENING)
