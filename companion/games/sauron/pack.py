"""The Sauron expansion, as the rest of the app meets it."""

from collections.abc import Mapping
from functools import partial

from companion.common.words import _
from companion.engine.game import Role
from companion.games.sauron.screens import look
from companion.games.sauron.screens.fame import HallOfFame
from companion.games.sauron.screens.screen import SauronScreen
from companion.games.sauron.terms import HOBBITS, MORDOR, SAURON
from companion.games.sauron.words import names
from companion.ui.game.choices import Answer, Choice, RoleCard, labelled_choices, phones_question
from companion.ui.game.pack import Pack
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost

_LIKENESS_SHARE = 0.72


def _choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    opponent = Choice(
        "opponent",
        _("Who stands against the hobbits?"),
        {"player": _("One of you is Sauron"), "die": _("Only the die")},
        {"player": {}, "die": {"rider": str(MORDOR)}},
        answers={
            "player": Answer("sauron/answers/player", _("With his cards and the Black Rider.")),
            "die": Answer("sauron/answers/die", _("Everyone is a hobbit, as in the base game.")),
        },
    )
    return [
        opponent,
        *phones_question(host, _("Each can play their turn on a phone."), {}),
        *labelled_choices(names.OPTIONS, names.OPTION_VALUES, names.OPTION_ABOUTS),
    ]


def _draw_portrait(role: str, page: Page, box: Box) -> None:
    page.disc(box, theme.COAL, look.COLOURS[role], 2)
    icon = "eye" if role == SAURON else f"sauron/{role}"
    page.icon(box.middle(box.w * _LIKENESS_SHARE), icon, look.COLOURS[role])


def _role_card(role: Role, chosen: Mapping[str, str]) -> RoleCard:
    about = _("has the Ring") if role.key == HOBBITS[0] else ""
    return RoleCard(partial(_draw_portrait, role.key), about)


def _extras(host: ScreenHost, chosen: Mapping[str, str]) -> list[Item]:
    return [Item("hall", _("Hall of fame"), lambda: host.open(HallOfFame(host)), "cup")]


PACK = Pack(SauronScreen, _choices, extras=_extras, role_card=_role_card)
