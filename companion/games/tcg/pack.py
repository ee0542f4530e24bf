"""The Trading Card Game, as the rest of the app meets it."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.tcg.lessons import demo
from companion.games.tcg.lessons.lesson import LESSON
from companion.games.tcg.lessons.showcase import SHOWCASE
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.screens.deck_screen import DeckScreen
from companion.games.tcg.screens.editor import CardEditor
from companion.games.tcg.screens.library import library_items
from companion.games.tcg.screens.screen import TcgScreen
from companion.games.tcg.terms import deck_choice
from companion.games.tcg.words import names
from companion.ui.game.pack import Choice, Pack, labelled_choices, numbers
from companion.ui.parts.sheets import Item
from companion.ui.shell.shell import Shell


def _choices(shell: Shell, chosen: Mapping[str, str]) -> list[Choice]:
    options = labelled_choices(names.OPTIONS, {**names.OPTION_VALUES, "players": numbers(2, 6)})
    decks = {name: name for name in CardLibrary(shell.store).decks()}
    if not decks:
        return options
    values = {"": _("No deck"), **decks}
    return options + [
        Choice(deck_choice(number), _("Deck of player {player}", player=number), values)
        for number in range(1, int(chosen["players"]) + 1)
    ]


def _extras(shell: Shell, chosen: Mapping[str, str]) -> list[Item]:
    def enter_a_card() -> None:
        shell.open(CardEditor(shell, "companion", lambda card: None))

    return [*library_items(shell), Item("new-card", _("New card"), enter_a_card, "quill")]


def _files(shell: Shell) -> list[Item]:
    return [library_items(shell)[0]._replace(label=_("Import cards or a deck"), icon="card")]


PACK = Pack(
    TcgScreen,
    _choices,
    demo.play,
    SHOWCASE,
    LESSON,
    extras=_extras,
    phone_screen=DeckScreen,
    files=_files,
)
