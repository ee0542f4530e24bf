"""The demo's pictures away from the table: its opening, the choice of a hero, and its ends."""

from collections.abc import Sequence

from companion.common.words import N_, _
from companion.engine.seat import Seat
from companion.games.tcg.cards.card import Card
from companion.games.tcg.lessons import pieces
from companion.games.tcg.lessons.pieces import CARD
from companion.games.tcg.lessons.story import YOU, YOUR_BEARER
from companion.games.tcg.lessons.table import DIMMED, add_control, control_of, draw_heading
from companion.games.tcg.screens import faces, scenes, tokens
from companion.games.tcg.screens.practice import (
    BEARER,
    DWARF,
    KNIGHT,
    SCOUT,
    TROLL,
    WOLF,
    draw_portrait,
)
from companion.games.tcg.views import TableView
from companion.ui.game.posters import begin_poster, draw_epilogue
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_CARD_ROW = Box(10, 150, 780, CARD.h)
_CAPTION = Box(20, 408, 760, 62)
_LEGEND = Box(280, 138, 470, 290)
_SIGN_SIZE = 64
_SUMMARY = (
    (BEARER, N_("A race"), N_("Survive site 9 first, or bring down your rival’s Ring-bearer.")),
    (TROLL, N_("A price"), N_("Each hero and each move pays for your rival’s minions.")),
    (KNIGHT, N_("Your own deck"), N_("Collect cards, and choose your heroes and your minions.")),
)
_SUMMARY_PANELS = Box(16, 72, 768, 388)
_FELLOWSHIP_ROW = _CARD_ROW.moved(0, -12)
_LOW_CAPTION = _CAPTION.moved(0, 12)
_BEARER_CARD = CARD.moved(90, 160)
_LIGHTLY_DIMMED = theme.blend(theme.WHITE, theme.GROUND, 0.2)
_CARD_GAP = 12
_DEAL_SECONDS = 0.15
_LEGEND_GAP = 10
_LEGEND_MARGINS = (14, 4)
_RING_SIZE = 76
_HALVES_GAP = 24
_HERO_MARGIN = 16
_PRICE_HEIGHT = 80
_TOKEN_SIZE = 40
_MOON_SIZE = 22
_PANEL_MARGIN = 14
_TITLE_HEIGHT = 40


def _deal(page: Page, box: Box, cards: Sequence[Card]) -> None:
    cells = box.lined_up(len(cards), CARD.w, _CARD_GAP)
    for index, (card, cell) in enumerate(zip(cards, cells, strict=True)):
        with page.group(
            ("dealt", card.id), enters_from=Pose(y=24, opacity=0), delay=index * _DEAL_SECONDS
        ):
            pieces.draw_card(page, cell, faces.as_printed(card))


def fellowship(page: Page, seat: Seat[TableView]) -> None:
    begin_poster(page, "tcg/west", _LIGHTLY_DIMMED)
    pieces.draw_race(page, seat.view)
    _deal(page, _FELLOWSHIP_ROW, (SCOUT, BEARER, KNIGHT, DWARF))
    words = _("You will play the end of a game, with cards invented for this demo.")
    page.text(_CAPTION, words, theme.LEAD, outlined=True)


def bearer(page: Page, seat: Seat[TableView]) -> None:
    view = seat.view
    begin_poster(page, scenes.land(view), DIMMED)
    pieces.draw_race(page, view)
    held, you = view.card(YOUR_BEARER), view.player(YOU)
    pieces.draw_card(page, _BEARER_CARD, held)
    lines = (
        _("Strength: the higher one wins a fight."),
        _("Vitality: each wound takes 1 away, and at 0 he dies. He has only 1 left."),
        _("Burdens: the Ring turns wounds into them, and at 10 it corrupts him. He has 8."),
    )
    signs = []
    for words, row in zip(lines, _LEGEND.rows(len(lines), _LEGEND_GAP), strict=True):
        page.panel(row, theme.OLD_GOLD)
        sign, text = row.inset(*_LEGEND_MARGINS).split_left(_SIGN_SIZE, _PANEL_MARGIN)
        page.text(text, words, theme.LEAD, align="left")
        signs.append(sign.middle(_SIGN_SIZE))
    strength, life, burdens = signs
    page.icon(strength, "plain-shield", theme.BRIGHT_GOLD)
    page.text(strength, held.strength, theme.TITLE, theme.INK, font="bold")
    page.icon(life, "heart", faces.WOUND)
    page.text(life, held.vitality - held.wounds, theme.TITLE, theme.WHITE, font="bold")
    tokens.draw_burdens(page, burdens.middle(_RING_SIZE), you, is_worn=False)


def deck(page: Page, seat: Seat[TableView]) -> None:
    begin_poster(page, scenes.BATTLE, DIMMED)
    pieces.draw_race(page, seat.view)
    heroes, minions = _CARD_ROW.columns(2, _HALVES_GAP)
    draw_heading(page, heroes, _("Heroes, on your turn"), theme.BRIGHT_GOLD)
    draw_heading(page, minions, _("Minions, on your rival’s turn"), theme.EMBER)
    _deal(page, heroes, (SCOUT, KNIGHT))
    _deal(page, minions, (TROLL, WOLF))
    page.text(_CAPTION, _("The blue disc is a card’s cost, in tokens."), theme.LEAD, outlined=True)


def two_heroes(page: Page, seat: Seat[TableView]) -> None:
    begin_poster(page, scenes.land(seat.view), DIMMED)
    pieces.draw_race(page, seat.view)
    cases = (
        (KNIGHT, _("Stronger than a Troll, but he hands your rival 4 tokens.")),
        (SCOUT, _("No match for a Troll, but she hands your rival only 1 token.")),
    )
    for (card, words), half in zip(cases, _CARD_ROW.columns(2, _HALVES_GAP), strict=True):
        panel = half.inset(0, -_HERO_MARGIN)
        page.panel(panel, theme.OLD_GOLD)
        face, case = half.inset(_HERO_MARGIN, 0).split_left(CARD.w, _HERO_MARGIN)
        pieces.draw_card(page, face, faces.as_printed(card))
        text, price = case.split_bottom(_PRICE_HEIGHT)
        page.text(text, words, theme.LARGE)
        for token in price.middle(price.w, _TOKEN_SIZE).lined_up(card.twilight, _TOKEN_SIZE):
            page.disc(token, tokens.TWILIGHT, theme.RIVER, stroke=2)
            page.icon(token.middle(_MOON_SIZE), "moon", theme.WHITE)
        add_control(page, control_of(card), panel)
    words = _("Moving will add 5 more tokens. A Troll costs 6, and a Wolf 3.")
    page.text(_LOW_CAPTION, words, theme.LEAD, outlined=True)


def outcome(page: Page, seat: Seat[TableView]) -> None:
    ending = scenes.ending(seat.view.reason or "")
    headline = _("You win!") if seat.view.winner == YOU else _("Your rival wins")
    draw_epilogue(page, ending._replace(headline=headline), ending.headline)


def summary(page: Page, seat: Seat[TableView]) -> None:
    begin_poster(page, "tcg/west", DIMMED)
    cells = _SUMMARY_PANELS.columns(len(_SUMMARY), _PANEL_MARGIN)
    for (card, title, words), cell in zip(_SUMMARY, cells, strict=True):
        page.panel(cell, theme.OLD_GOLD)
        inside = cell.inset(_PANEL_MARGIN)
        art, rest = inside.split_top(inside.w)
        draw_portrait(page, art, card)
        page.rect(art, None, theme.GOLD, radius=2)
        heading, text = rest.split_top(_TITLE_HEIGHT, gap=2)
        page.title(heading, _(title))
        page.text(text, _(words), theme.LEAD, top=True)
