"""The main screens that are measured: a game, its options, and the table's choices."""

SCREENS = {
    "hunt": ("hunt", {}, {}),
    "hunt, map": ("hunt", {"board": "practice", "nazgul": "on", "draw": "app"}, {}),
    "confrontation": ("confrontation", {}, {"cards": "screen"}),
    "sauron": ("sauron", {}, {}),
    "tcg": ("tcg", {}, {}),
}
