"""What a new game asks: two plain questions, the variants, and a card for each role."""

from collections.abc import Mapping

from companion.common.words import N_, _
from companion.engine.game import Role
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.screens import look
from companion.games.confrontation.screens.board_page import MARKS, SOLO_MARKS
from companion.games.confrontation.words import names
from companion.ui.game.choices import (
    Answer,
    Choice,
    RoleCard,
    bot_choices,
    has_bot,
    lock_choice,
    numbers,
    off_on,
    phones_question,
)
from companion.ui.shell.screen import ScreenHost

_GOALS = {
    look.FELLOWSHIP: N_("Bring the Ring to Mordor."),
    look.SAURON: N_("Seize the Ring, or the Shire."),
}


def role_card(role: Role, chosen: Mapping[str, str]) -> RoleCard:
    return RoleCard(
        lambda page, box: look.draw_shield(page, box, role.seat, ""), _(_GOALS[role.seat])
    )


def choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    with_phones = {"play": "full", "cards": "screen"}
    found = [*phones_question(host, _("Each hides their pieces and cards there."), with_phones)]
    found.append(_play_question())
    is_tracked = chosen["play"] == "full"
    is_solo = is_tracked and has_bot(chosen)
    if is_tracked:
        found += bot_choices({seat: names.side(seat) for seat in SEATS}, chosen, needs={})
    if is_tracked and host.tags.has_a_sensing_board():
        boards = {"sensing": _("Sensing board"), "touch": _("The screen")}
        about = _("The sensing board follows the real pieces.")
        found.append(Choice("board", _("Moves are made on"), boards, about=about))
    # With one player there is nobody to hide from, and a match would need the bot to change sides.
    if not is_solo:
        found += _between_two(host)
    found += _of_the_box(chosen)
    return found + _of_tracked_moves(is_solo=is_solo) if is_tracked else found


def _play_question() -> Choice:
    return Choice(
        "play",
        _("What does the app follow?"),
        {"pad": _("Combats only"), "full": _("Every move")},
        presets={"pad": {"play": "pad"}, "full": {"play": "full"}},
        answers={
            "pad": Answer("confrontation/answers/pad", _("You move on the real board.")),
            "full": Answer("confrontation/answers/full", _("For two, or against the app.")),
        },
    )


def _between_two(host: ScreenHost) -> list[Choice]:
    return [
        Choice(
            "cards",
            _("Combat cards"),
            {"real": _("Real ones"), "screen": _("On screen")},
            about=_("Turn up those of the box, or choose in secret on the screen."),
        ),
        Choice(
            "games",
            _("Games in the match"),
            numbers(1, 2),
            about=_("With two, you change sides, and the survivors score."),
        ),
        lock_choice(host, SEATS, _("The curtains’ lock")),
    ]


def _of_the_box(chosen: Mapping[str, str]) -> list[Choice]:
    is_2002, modes = chosen["edition"] == "2002", {"classic": _("Classic")}
    if not is_2002:
        modes |= {"variant": _("Variant"), "draft": _("Draft")}
    about = _("Each tile has two faces. In a Draft, you choose tile by tile.")
    found = [Choice("mode", _("Characters"), modes, about=about)]
    if chosen["mode"] == "draft":
        ways = {"open": _("Shown"), "secret": _("Secret")}
        about = _("Whether you learn which faces your opponent chose.")
        found.append(Choice("draft", _("The Draft is"), ways, about=about))
    specials = {"off": _("No"), "on": _("Two each"), "draw": _("Drawn"), "handicap": _("Handicap")}
    about = _("Powers that are each played once in a game.")
    found.append(Choice("special", _("Special cards"), specials, about=about))
    about = _("2006 is the Deluxe box, with double-sided tiles.")
    found.append(Choice("edition", _("Edition"), {"2006": "2006", "2002": "2002"}, about=about))
    if not is_2002:
        about = _("Against the Anduin’s arrows, which the rulebook forbids.")
        label = _("The Fellowship may retreat upstream")
        found.append(Choice("upstream", label, off_on(), about=about))
    return found


def _of_tracked_moves(*, is_solo: bool) -> list[Choice]:
    about = _("A hidden piece keeps its name for as long as it can be followed.")
    if is_solo:
        on_off = dict(reversed(off_on().items()))
        marks = Choice(SOLO_MARKS, _("Mark enemies once seen"), on_off, about=about)
    else:
        marks = Choice(MARKS, _("Mark enemies seen (house rule)"), off_on(), about=about)
    shire = Choice(
        "shire",
        _("A third enemy in a defended Shire"),
        {"at-once": _("Wins at once"), "fight-first": _("Fights first")},
        about=_("A rare case, which the rulebook leaves open."),
    )
    return [marks, shire]
