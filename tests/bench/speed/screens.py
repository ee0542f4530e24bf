"""The main screens that are measured: a game, its options, and the table's choices."""

SCREENS = {
    "hunt": ("hunt", {}, {}),
    "hunt, map": ("hunt", {"board": "practice", "nazgul": "on", "draw": "app"}, {}),
    "confrontation": ("confrontation", {}, {"cards": "screen"}),
    "sauron": ("sauron", {}, {}),
    "tcg": ("tcg", {}, {}),
}
TRACED = "Board 0"
"""The board that a history has on photos."""
TICKS_AT_HOME = 30


def linger_at_home(shell):
    """As a user does for a second or two, in which it loads the games."""
    shell.input.note_activity(seconds_ago=1)
    for _tick in range(TICKS_AT_HOME):
        shell.tick()
