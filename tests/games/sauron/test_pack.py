"""The new-game screen's rows."""

from companion.games.sauron.pack import PACK
from companion.games.sauron.rules.game import GAME


def test_every_option_and_value_has_a_label():
    choices = PACK.choices(None, {"opponent": "player"})

    labelled = {choice.key: tuple(choice.values) for choice in choices}

    assert labelled == {option.key: option.values for option in GAME.options}
