"""The demo's pictures away from the table: its opening, the choice of a hero, and its ends."""

from collections.abc import Sequence

from companion.common.words import N_, _
from companion.engine.seat import Seat
from companion.games.tcg.cards.card import Card
from companion.games.tcg.lessons import pieces
from companion.games.tcg.lessons.pieces import CARD
from companion.games.tcg.lessons.story import YOU, YOUR_BEARER
from companion.games.tcg.lessons.table import control_of, draw_heading, offer, set_the_stage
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
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_ROW, _BELOW = Box(10, 150, 780, CARD.h), Box(20, 408, 760, 62)
_LEGEND, _SIGN = Box(280, 138, 470, 290), 64
_SUMMARY = (
    (BEARER, N_("A race"), N_("Survive site 9 first, or bring down your rival’s Ring-bearer.")),
    (TROLL, N_("A price"), N_("Each hero and each move pays for your rival’s minions.")),
    (KNIGHT, N_("Your own deck"), N_("Collect cards, and choose your heroes and your minions.")),
)


def _deal(page: Page, box: Box, cards: Sequence[Card]) -> None:
    cells = box.lined_up(len(cards), CARD.w, 12)
    for index, (card, cell) in enumerate(zip(cards, cells, strict=True)):
        with page.group(("dealt", card.id), enters_from=Pose(y=24, opacity=0), delay=index * 0.15):
            pieces.draw_card(page, cell, faces.as_printed(card))


def fellowship(page: Page, seat: Seat[TableView]) -> None:
    set_the_stage(page, "tcg/west", 0.2)
    pieces.draw_race(page, seat.view)
    _deal(page, _ROW.moved(0, -12), (SCOUT, BEARER, KNIGHT, DWARF))
    words = _("You will play the end of a game, with cards invented for this demo.")
    page.text(_BELOW, words, theme.LEAD, outlined=True)


def bearer(page: Page, seat: Seat[TableView]) -> None:
    view = seat.view
    set_the_stage(page, scenes.land(view))
    pieces.draw_race(page, view)
    held, you = view.card(YOUR_BEARER), view.player(YOU)
    pieces.draw_card(page, _ROW._replace(x=90, y=160, w=CARD.w), held)
    lines = (
        _("Strength: the higher one wins a fight."),
        _("Vitality: each wound takes 1 away, and at 0 he dies. He has only 1 left."),
        _("Burdens: the Ring turns wounds into them, and at 10 it corrupts him. He has 8."),
    )
    signs = []
    for words, row in zip(lines, _LEGEND.rows(len(lines), 10), strict=True):
        page.panel(row, theme.OLD_GOLD)
        sign, text = row.inset(14, 4).split_left(_SIGN, 14)
        page.text(text, words, theme.LEAD, align="left")
        signs.append(sign.middle(_SIGN))
    strength, life, burdens = signs
    page.icon(strength, "plain-shield", theme.BRIGHT_GOLD)
    page.text(strength, held.strength, theme.TITLE, theme.INK, font="bold")
    page.icon(life, "heart", faces.WOUND)
    page.text(life, held.vitality - held.wounds, theme.TITLE, theme.WHITE, font="bold")
    tokens.draw_burdens(page, burdens.inset(-6), you, is_worn=False)


def deck(page: Page, seat: Seat[TableView]) -> None:
    set_the_stage(page, scenes.BATTLE)
    pieces.draw_race(page, seat.view)
    heroes, minions = _ROW.columns(2, 20)
    draw_heading(page, heroes, _("Heroes, on your turn"), theme.BRIGHT_GOLD)
    draw_heading(page, minions, _("Minions, on your rival’s turn"), theme.EMBER)
    _deal(page, heroes, (SCOUT, KNIGHT))
    _deal(page, minions, (TROLL, WOLF))
    page.text(_BELOW, _("The blue disc is a card’s cost, in tokens."), theme.LEAD, outlined=True)


def two_heroes(page: Page, seat: Seat[TableView]) -> None:
    set_the_stage(page, scenes.land(seat.view))
    pieces.draw_race(page, seat.view)
    cases = (
        (KNIGHT, _("Stronger than a Troll, but he hands your rival 4 tokens.")),
        (SCOUT, _("No match for a Troll, but she hands your rival only 1 token.")),
    )
    for (card, words), half in zip(cases, _ROW.columns(2, 24), strict=True):
        page.panel(half.inset(0, -16), theme.OLD_GOLD)
        face, case = half.inset(16, 0).split_left(CARD.w, 16)
        pieces.draw_card(page, face, faces.as_printed(card))
        text, price = case.split_bottom(80)
        page.text(text, words, 22)
        for token in price.middle(price.w, 40).lined_up(card.twilight, 40):
            page.disc(token, tokens.TWILIGHT, theme.RIVER, stroke=2)
            page.icon(token.middle(22), "moon", theme.WHITE)
        offer(page, control_of(card), half.inset(0, -16))
    words = _("Moving will add 5 more tokens. A Troll costs 6, and a Wolf 3.")
    page.text(_BELOW.moved(0, 12), words, theme.LEAD, outlined=True)


def outcome(page: Page, seat: Seat[TableView]) -> None:
    ending = scenes.ending(seat.view.reason or "")
    set_the_stage(page, ending.picture, 0)
    headline = _("You win!") if seat.view.winner == YOU else _("Your rival wins")
    with page.group("outcome", enters_from=Pose(y=24, opacity=0), seconds=0.8):
        box = Box(10, 330, 780, 66)
        page.text(box, headline, theme.HEADLINE, theme.BRIGHT_GOLD, font="title", outlined=True)
        page.rule(200, box.bottom + 2, 400)
        page.text(_BELOW, ending.headline, theme.HEADING, outlined=True)


def summary(page: Page, seat: Seat[TableView]) -> None:
    set_the_stage(page, "tcg/west")
    cells = Box(16, 72, 768, 388).columns(len(_SUMMARY), 14)
    for (card, title, words), cell in zip(_SUMMARY, cells, strict=True):
        page.panel(cell, theme.OLD_GOLD)
        art, rest = cell.inset(14).split_top(cell.inset(14).w)
        draw_portrait(page, art, card)
        page.rect(art, None, theme.GOLD, radius=2)
        heading, text = rest.split_top(40, 2)
        page.title(heading, _(title))
        page.text(text, _(words), theme.LEAD, top=True)
