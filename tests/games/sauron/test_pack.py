"""The new-game screen's rows."""

from types import SimpleNamespace

from companion.games.sauron.pack import PACK
from companion.games.sauron.rules.game import GAME


def test_every_option_and_value_has_a_label():
    choices = PACK.choices(SimpleNamespace(allows_phones=False), {"opponent": "player"})

    labelled = {choice.key: tuple(choice.values) for choice in choices}

    asked = (option for option in GAME.options if option.key != GAME.people_option)
    assert labelled == {option.key: option.values for option in asked}
    assert all(choice.about or choice.answers for choice in choices)
