"""A side's panel in a combat: its fighter, or with one pad all nine to choose from."""

from companion.common.words import _
from companion.games.confrontation.content import SEATS, STRENGTH, TILES, TILES_OF
from companion.games.confrontation.offers import fighter_action
from companion.games.confrontation.screens import look, reveal
from companion.games.confrontation.views import CombatView, TableView, face_in_play
from companion.games.confrontation.words import names, reference
from companion.ui.game.entries import control_name
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_CREST_HEIGHT = 128
_SHIELD_SIZE = 116
_NAME_HEIGHT = 46
_MEDAL_SIZE = 38
_ROLE_HEIGHT = 18
_PANEL_MARGIN = 8
_SHIELD_DROP = 10
_TEXT_BOTTOM_MARGIN = 4
_RIBBON_WIDTH = 200
_RIBBON_HEIGHT = 32
_RIBBON_RISE = 14
"""Of its middle, above the foot of the crest."""
_RIBBON_MARGIN_X = 24
_RIBBON_MARGIN_Y = 3
_RIBBON_WORD_RISE = 2
_RIBBON_STARTS_AT = Pose(y=-12, opacity=0)
_ROSTER_MARGIN = 2
_ROSTER_GLOW_MARGIN = 4
_ROSTER_GLOW_OPACITY = 0.8
_ROSTER_NAME_OVERHANG = 4
_STRIKE_WIDTH = 3
_ROSTER_TITLE_HEIGHT = 26
_ROSTER_SHIELD_SIZE = 56
_ROSTER_NAME_HEIGHT = 38


def draw_fighter(
    page: Page, box: Box, seat: str, fight: CombatView, edition: str, *, is_over: bool
) -> None:
    face, has_fallen = fight.fighters[seat], seat in fight.defeated
    entry, strength = reference.character(face, edition), fight.terms[seat][0]
    page.picture(box, f"confrontation/panel-{seat}", look.DUSK if has_fallen else theme.WHITE)
    crest, rest = box.inset(_PANEL_MARGIN, 0).split_top(_CREST_HEIGHT, gap=0)
    shield = crest.middle(_SHIELD_SIZE).moved(0, _SHIELD_DROP)
    look.draw_shield(page, shield, seat, face, is_dim=has_fallen)
    head, text = rest.split_top(_NAME_HEIGHT, gap=0)
    medal, words = head.split_left(_MEDAL_SIZE)
    name, role = words.split_bottom(_ROLE_HEIGHT, gap=0)
    look.draw_medal(page, medal.middle(_MEDAL_SIZE), strength)
    page.title(name, entry.name, theme.LARGE, theme.TEXT, "left")
    part = _("Attacker") if fight.attacker == seat else _("Defender")
    if strength != STRENGTH[face]:
        part = _("{part}, usually {strength}", part=part, strength=STRENGTH[face])
    page.text(role, part, theme.SMALL, theme.GOLD, font="italic", align="left")
    text, _margin = text.split_bottom(_TEXT_BOTTOM_MARGIN, gap=0)
    page.text(text, entry.text, theme.BODY)
    if is_over:
        ribbon = around(crest.centre[0], crest.bottom - _RIBBON_RISE, _RIBBON_WIDTH, _RIBBON_HEIGHT)
        _draw_ribbon(page, ribbon, seat, fight)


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
    with page.group(key, enters_from=_RIBBON_STARTS_AT, delay=reveal.VERDICT_DELAY_SECONDS):
        page.picture(box, f"confrontation/ribbon-{colour}")
        inside = box.inset(_RIBBON_MARGIN_X, _RIBBON_MARGIN_Y)
        page.title(inside.moved(0, -_RIBBON_WORD_RISE), word, theme.BODY, ink)


def draw_roster(page: Page, box: Box, screen: GameScreen[TableView], seat: str) -> None:
    """Each tile keeps its place all game. The attacker that is named stays unmarked."""
    view, offered = screen.view, screen.seat.actions()
    page.panel(box, look.COLOURS[seat])
    page.glow(box.inset(_ROSTER_GLOW_MARGIN), theme.faded(look.FIELDS[seat], _ROSTER_GLOW_OPACITY))
    title, keys = box.inset(_ROSTER_MARGIN).split_top(_ROSTER_TITLE_HEIGHT, gap=0)
    page.title(title, screen.seat.player(seat), theme.BODY, look.COLOURS[seat])
    for tile, cell in zip(TILES_OF[SEATS.index(seat)], keys.grid(3, 3, gap=0), strict=True):
        known = face_in_play(view, TILES[tile][0])
        faces = (known,) if known else TILES[tile]
        action = fighter_action(faces[0])
        picture, words = cell.split_bottom(_ROSTER_NAME_HEIGHT, gap=0)
        shield, is_open = picture.middle(_ROSTER_SHIELD_SIZE), action in offered
        if is_open and known:
            look.draw_piece(page, shield, seat, known)
        else:
            look.draw_shield(page, shield, seat, faces[0], is_dim=not is_open)
        if known in view.dead[seat].revealed:
            page.line((shield.x, shield.bottom, shield.right, shield.y), theme.EMBER, _STRIKE_WIDTH)
        name = "\n".join(dict.fromkeys(map(names.short_character, faces)))
        ink = theme.TEXT if is_open else theme.DIM
        page.text(words.inset(-_ROSTER_NAME_OVERHANG, 0), name, theme.SMALL, ink, top=True)
        page.touch(control_name(action), cell, screen.sender(action) if is_open else None)
