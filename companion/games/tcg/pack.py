"""The Trading Card Game, as the rest of the app meets it."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.screens.deck_screen import DeckScreen
from companion.games.tcg.screens.editor import CardEditor
from companion.games.tcg.screens.library import library_items
from companion.games.tcg.screens.screen import TcgScreen
from companion.games.tcg.terms import deck_choice
from companion.games.tcg.words import names
from companion.ui.game.choices import Choice, labelled_choices, numbers
from companion.ui.game.pack import Pack
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost


def _choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    options = labelled_choices(names.OPTIONS, {**names.OPTION_VALUES, "players": numbers(2, 6)})
    decks = {name: name for name in CardLibrary(host.records).decks()}
    if not decks:
        return options
    values = {"": _("No deck"), **decks}
    return options + [
        Choice(deck_choice(number), _("Deck of player {player}", player=number), values)
        for number in range(1, int(chosen["players"]) + 1)
    ]


def _extras(host: ScreenHost, chosen: Mapping[str, str]) -> list[Item]:
    def enter_a_card() -> None:
        host.open(CardEditor(host, "companion", lambda card: None))

    return [*library_items(host), Item("new-card", _("New card"), enter_a_card, "quill")]


def _files(host: ScreenHost) -> list[Item]:
    return [library_items(host)[0]._replace(label=_("Import cards or a deck"), icon="card")]


PACK = Pack(
    TcgScreen,
    _choices,
    extras=_extras,
    phone_screen=DeckScreen,
    files=_files,
)
