from companion.common.words import N_
from companion.ui.game.lesson import Cue, Lesson, Lessons

CUES = [Cue(N_("Take the last"), "take-2")]
LESSONS = Lessons(
    Lesson(N_("Seven pebbles, and one winner."), ["take 2", "take 2", "take 1"], CUES)
)
