"""A side's panel in a combat: its fighter, or with one pad all nine to choose from."""

from companion.common.words import _
from companion.engine.action import act
from companion.games.confrontation.content import SEATS, STRENGTH, TILES, TILES_OF
from companion.games.confrontation.screens import look
from companion.games.confrontation.views import CombatView, TableView, face_in_play
from companion.games.confrontation.words import names, reference
from companion.ui.game.entries import control_name
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_CREST, _SHIELD, _NAME, _MEDAL, _ROLE = 128, 116, 46, 38, 18
_RIBBON = (200, 32)
_ROSTER_TITLE, _ROSTER_SHIELD, _ROSTER_NAME = 26, 56, 38


def draw_fighter(
    page: Page, box: Box, seat: str, fight: CombatView, edition: str, *, is_over: bool
) -> None:
    face, has_fallen = fight.fighters[seat], seat in fight.defeated
    entry, strength = reference.character(face, edition), fight.terms[seat][0]
    page.picture(box, f"confrontation/panel-{seat}", look.DUSK if has_fallen else theme.WHITE)
    crest, rest = box.inset(8, 0).split_top(_CREST, 0)
    look.draw_shield(page, crest.middle(_SHIELD).moved(0, 10), seat, face, is_dim=has_fallen)
    head, text = rest.split_top(_NAME, 0)
    medal, words = head.split_left(_MEDAL)
    name, role = words.split_bottom(_ROLE, 0)
    look.draw_medal(page, medal.middle(_MEDAL), strength)
    page.title(name, entry.name, 22, theme.TEXT, "left")
    part = _("Attacker") if fight.attacker == seat else _("Defender")
    if strength != STRENGTH[face]:
        part = _("{part}, usually {strength}", part=part, strength=STRENGTH[face])
    page.text(role, part, theme.SMALL, theme.GOLD, font="italic", align="left")
    page.text(text.split_bottom(4, 0)[0], entry.text, theme.BODY)
    if is_over:
        _draw_ribbon(page, crest.split_bottom(_RIBBON[1] - 4)[1].middle(*_RIBBON), seat, fight)


def _draw_ribbon(page: Page, box: Box, seat: str, fight: CombatView) -> None:
    if seat in fight.defeated:
        colour, word, ink = "red", _("Defeated"), look.CREAM
    elif seat in fight.retreated:
        colour, word, ink = "blue", _("Retreats"), look.CREAM
    elif fight.defeated:
        colour, word, ink = "gold", _("Victor"), theme.INK
    else:
        return
    key = ("ribbon", seat, *fight.fighters.values())
    with page.group(key, enters_from=Pose(y=-12, opacity=0), delay=0.7):
        page.picture(box, f"confrontation/ribbon-{colour}")
        page.title(box.inset(24, 3).moved(0, -2), word, theme.BODY, ink)


def draw_roster(page: Page, box: Box, screen: GameScreen[TableView], seat: str) -> None:
    """Each tile keeps its place all game. The attacker that is named stays unmarked."""
    view, offered = screen.view, screen.seat.actions()
    page.panel(box, look.COLOURS[seat])
    page.glow(box.inset(4), theme.faded(look.FIELDS[seat], 0.8))
    title, keys = box.inset(2).split_top(_ROSTER_TITLE, 0)
    page.title(title, screen.seat.player(seat), theme.BODY, look.COLOURS[seat])
    for tile, cell in zip(TILES_OF[SEATS.index(seat)], keys.grid(3, 3, 0), strict=True):
        known = face_in_play(view, TILES[tile][0])
        faces = (known,) if known else TILES[tile]
        action = act("fighter", faces[0])
        picture, words = cell.split_bottom(_ROSTER_NAME, 0)
        shield, is_open = picture.middle(_ROSTER_SHIELD), action in offered
        if is_open and known:
            look.draw_piece(page, shield, seat, known)
        else:
            look.draw_shield(page, shield, seat, faces[0], is_dim=not is_open)
        if known in view.dead[seat].revealed:
            page.line((shield.x, shield.bottom, shield.right, shield.y), theme.EMBER, 3)
        name = "\n".join(dict.fromkeys(map(names.short_character, faces)))
        page.text(
            words.inset(-4, 0), name, theme.SMALL, theme.TEXT if is_open else theme.DIM, top=True
        )
        page.touch(control_name(action), cell, screen.sender(action) if is_open else None)
