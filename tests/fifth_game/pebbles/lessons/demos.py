from companion.ui.frame.script import Demos, Showcase


def whole_game(shell, random):
    yield "next"
    yield from ["take-1"] * 7


DEMOS = Demos(whole_game, Showcase(lambda shell, random: iter(["take-2", "take-1"])))
