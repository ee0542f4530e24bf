"""The Trading Card Game, as the rest of the app meets it."""

from collections.abc import Mapping
from functools import partial

from companion.common.words import _
from companion.engine.game import Role
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.screens.deck_screen import DeckScreen
from companion.games.tcg.screens.editor import CardEditor
from companion.games.tcg.screens.library import library_items
from companion.games.tcg.screens.screen import TcgScreen
from companion.games.tcg.screens.tokens import draw_pawn
from companion.games.tcg.terms import FULL, LIGHT, deck_choice, number_of
from companion.ui.game.choices import Answer, Choice, RoleCard, phones_question
from companion.ui.game.pack import Pack
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost


def _choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    depth = Choice(
        "depth",
        _("What should the app follow?"),
        {LIGHT: _("Phases and twilight"), FULL: _("Cards in play too")},
        answers={
            LIGHT: Answer(
                "tcg/answers/light", _("You give it the numbers. No card list is needed.")
            ),
            FULL: Answer(
                "tcg/answers/full", _("Wounds and bonuses too. Best with imported decks.")
            ),
        },
    )
    maneuver = Choice(
        "maneuver",
        _("Maneuver phase"),
        {"off": _("Pass through"), "on": _("Stop on it")},
        about=_("The starter rules skip it. Stop on it if your cards use it."),
    )
    phones = phones_question(host, _("Each plays their turns and cards on their own."), {})
    return [depth, *phones, maneuver, *_deck_choices(host, chosen)]


def _deck_choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    decks = {name: name for name in CardLibrary(host.records).decks()}
    values, about = {"": _("No deck"), **decks}, _("Its cards and sites are offered in play.")
    return [
        Choice(
            deck_choice(number), _("Deck of player {player}", player=number), values, about=about
        )
        for number in range(1, int(chosen["players"]) + 1)
        if decks
    ]


def _role_card(role: Role, chosen: Mapping[str, str]) -> RoleCard:
    return RoleCard(partial(draw_pawn, player=number_of(role.seat)))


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
    role_card=_role_card,
    phone_screen=DeckScreen,
    files=_files,
)
