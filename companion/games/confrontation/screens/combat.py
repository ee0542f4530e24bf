"""The pages of a combat: its steps, the choice of cards, its result, and one pad between two."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.common.words import N_, _
from companion.games.confrontation.content import SEATS, emblem
from companion.games.confrontation.offers import card_action, fighter_action
from companion.games.confrontation.screens import (
    cards,
    fighters,
    foot,
    history,
    look,
    reveal,
    sensed,
    specials,
)
from companion.games.confrontation.screens.history import Result
from companion.games.confrontation.screens.items import something_else
from companion.games.confrontation.screens.small_map import draw_small_map
from companion.games.confrontation.screens.text_cards import TextCards
from companion.games.confrontation.views import CombatView, SeatView, TableView
from companion.games.confrontation.words import names, verdict
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page, Tap

Screen = GameScreen[TableView]
_TITLE_HEIGHT = 38
_WORDS_HEIGHT = 60
_PLAYED_HEIGHT = 92
_SUM_HEIGHT = 42
_HAND_HEIGHT = 32
_CAPTION_HEIGHT = 22
_WIDE_KEY_WIDTH = 260
_LAID_CARD_WIDTH = 130
_PART_GAP = 4
_LINE_GAP = 2
_MAP_MARGIN = 10
_SIDES_GAP = 12
_WIDE_HANDS_GAP = 200
_FALLEN_EMBLEM_MARGIN = 2
_MOST_CHOICE_KEYS = 3
_VERDICT_STARTS_AT = Pose(y=10, opacity=0)
# On the page where a card is chosen.
_CHOICE_TITLE_HEIGHT = 34
_WIDE_PROMPT_HEIGHT = 76
_UPRIGHT_PROMPT_HEIGHT = 46
_THEIR_HAND_HEIGHT = 66
_WIDE_EXTRAS_HEIGHT = 48
_UPRIGHT_EXTRAS_HEIGHT = 54
_PAD_HEADINGS = {
    "fighter": N_("Who attacks?"),
    "foe": N_("Who defends?"),
    "draft": N_("Draft"),
    "ambush": N_("The tunnel"),
}


class _Layout(NamedTuple):
    panels: tuple[Box, Box]
    middle: Box
    below: Box
    """The two hands, and the fallen."""


_WIDE = _Layout(
    panels=(Box(6, 52, 224, 310), Box(570, 52, 224, 310)),
    middle=Box(236, 50, 328, 314),
    below=Box(6, 368, 788, 56),
)
_WIDE_PAD = _Layout(
    panels=(Box(6, 52, 250, 310), Box(544, 52, 250, 310)),
    middle=Box(260, 50, 280, 314),
    below=_WIDE.below,
)
_UPRIGHT = _Layout(
    panels=(Box(8, 52, 224, 310), Box(248, 52, 224, 310)),
    middle=Box(50, 362, 380, 314),
    below=Box(6, 680, 468, 58),
)
_WIDE_CARDS = Box(6, 370, 788, 104)
_UPRIGHT_CARDS = Box(6, 644, 468, 150)


def draw_step(page: Page, screen: Screen, story: Sequence[str], open_map: Tap) -> None:
    """A choice that is not of a card, or the wait for one."""
    view, fight = screen.view, _under_way(screen)
    layout = _draw_fighters(page, view, fight, is_over=False)
    title, words, played, rest = _stack(layout.middle)
    page.title(title, _place_of(view, fight), theme.TITLE)
    prompt = screen.seat.prompt()
    if laid := _own_laid_card(screen):
        prompt, fight = _("Your card is laid. Waiting…"), _with_cards(fight, laid)
    if view.step == "gwaihir":
        specials.draw_reminder(page, played, view.step, view.rules.edition)
    else:
        reveal.draw_played(page, played, fight)
    total, below_it = rest.split_top(_SUM_HEIGHT, _LINE_GAP)
    reveal.draw_sum(page, total, fight)
    room = below_it if fight.totals else rest.inset(0, _MAP_MARGIN)
    if view.rules.pad:
        # There is no map, so the question can stand near its answers.
        reveal.draw_story(page, words, story)
        page.text(room, prompt, theme.HEADING, theme.BRIGHT_GOLD, font="bold", outlined=True)
    else:
        reveal.draw_story(page, words, story, prompt)
        draw_small_map(page, room, view, fight.region, (), open_map)
    _draw_hands(page, layout.below, screen)
    # Behind a curtain, the places of the buttons must not tell how many there are.
    cells = _MOST_CHOICE_KEYS
    if not view.private:
        cells = min(cells, max(2, len(screen.seat.offers())))
    foot.draw_centred(page, [*foot.hide_keys(screen), *foot.action_keys(screen, cells)])


def draw_card_choice(
    page: Page, screen: Screen, picked: dict[str, str] | None, open_map: Tap
) -> None:
    """With `picked`, both sides' real cards are being entered."""
    view, fight, edition = screen.view, _under_way(screen), screen.view.rules.edition
    is_own_secret = view.step == "card" and screen.seat.name in SEATS
    seat = screen.seat.name if is_own_secret else view.seat or ""
    keys = _UPRIGHT_CARDS if page.is_upright else _WIDE_CARDS
    middle = _draw_fighters(page, view, fight, is_over=False).middle
    above_keys = middle._replace(h=min(middle.h, keys.y - _PART_GAP - middle.y))
    prompt_height = _UPRIGHT_PROMPT_HEIGHT if page.is_upright else _WIDE_PROMPT_HEIGHT
    extras_height = _UPRIGHT_EXTRAS_HEIGHT if page.is_upright else _WIDE_EXTRAS_HEIGHT
    title, rest = above_keys.split_top(_CHOICE_TITLE_HEIGHT, gap=0)
    words, rest = rest.split_top(prompt_height, gap=0)
    theirs, rest = rest.split_top(_THEIR_HAND_HEIGHT, _PART_GAP)
    small_map, extras = rest.split_bottom(extras_height, _PART_GAP)
    page.title(title, _place_of(view, fight), theme.TITLE)
    if picked is None:
        prompt = _("Choose your card, in secret.") if is_own_secret else screen.seat.prompt()
        offered = screen.seat.early_actions() or screen.seat.actions()
        can_retreat = card_action("retreat") in offered
        way_out = verdict.way_out(fight, seat, edition) if can_retreat else ""
        reveal.draw_story(page, words, [way_out], prompt)
        _draw_theirs(page, theirs, view, fight, look.other(seat))
        page.touch("text-cards", theirs, lambda: screen.host.open(TextCards(screen.host)))
        cards.draw_offered(page, keys, screen, seat)
        exits = fight.ways_out.get(seat, ()) if can_retreat else ()
    else:
        reveal.draw_story(page, words, (), _("Turn up a real card each, then tap both."))
        laid = _with_cards(fight, picked)
        _title, _words, played, _rest = _stack(middle)
        reveal.draw_played(page, played if view.rules.pad else theirs, laid)
        cards.draw_both(page, keys, screen, picked)
        holders = (side for side in fight.ways_out if "retreat" not in view.discards[side])
        exits = tuple(region for side in holders for region in fight.ways_out[side])
    draw_small_map(page, small_map, view, fight.region, exits, None if view.rules.pad else open_map)
    cells = 2 if view.rules.pad and len(screen.items("choice")) > 1 else 1
    foot.draw_centred(page, [*foot.hide_keys(screen), *foot.choice_keys(screen, cells)], extras)


def draw_result(page: Page, screen: Screen, result: Result, go_on: Tap) -> None:
    layout = _draw_fighters(page, screen.view, result.fight, is_over=True)
    rest = _draw_verdict(page, layout.middle, screen, result, with_fighters=False)
    draw_small_map(page, rest, screen.view, result.fight.region, (), None)
    _draw_hands(page, layout.below, screen)
    foot.draw_centred(page, [foot.next_key(_("Go on"), go_on, _WIDE_KEY_WIDTH)])


def draw_pad(page: Page, screen: Screen, result: Result | None) -> None:
    """The last result stays up while the next fighters are entered, so it costs no tap."""
    view, layout = screen.view, _UPRIGHT if page.is_upright else _WIDE_PAD
    page.backdrop(look.FIELD)
    for seat, panel in zip(SEATS, layout.panels, strict=True):
        fighters.draw_roster(page, panel, screen, seat)
    if result:
        rest = _draw_verdict(page, layout.middle, screen, result, with_fighters=True)
    else:
        title, words, picture, rest = _stack(layout.middle)
        heading = N_("Game over") if view.ending else _PAD_HEADINGS.get(view.step, N_("Combat"))
        page.title(title, _(heading), theme.TITLE)
        reveal.draw_story(page, words, screen.seat.story())
        page.icon(picture, "confrontation/clash", theme.WHITE)
    asks_for_both = view.step == "fighter"
    prompt = _("Tap the attacker, then the defender.") if asks_for_both else screen.seat.prompt()
    reveal.draw_story(page, rest, [score(view)], prompt)
    _draw_hands(page, layout.below, screen)
    foot.draw_centred(page, [*foot.hide_keys(screen), *_pad_keys(screen, result)])


def score(view: TableView) -> str:
    if view.rules.games > 1 and (view.first_ending or view.ending):
        return _("Score: Fellowship {fellowship}, Sauron {sauron}", **view.score)
    return ""


def _pad_keys(screen: Screen, result: Result | None) -> list[foot.Key]:
    view = screen.view
    if cancel := screen.offer("cancel"):
        return [foot.small_key(screen.offered(cancel, "close"), _WIDE_KEY_WIDTH)]
    if view.step != "fighter":
        return foot.action_keys(screen)
    others = foot.small_key(something_else(screen), _WIDE_KEY_WIDTH)
    if not result or not view.may_fight_on:
        return [others]
    face = view.may_fight_on
    again = screen.item(fighter_action(face), verdict.fights_on(face), emblem(face))
    return [others, foot.small_key(again._replace(name="fight-on"), _WIDE_KEY_WIDTH)]


def _under_way(screen: Screen) -> CombatView:
    assert screen.view.combat
    return screen.view.combat


def _own_laid_card(screen: Screen) -> dict[str, str]:
    """By seat, while the other side is still choosing."""
    view = screen.view
    if view.step != "card" or not isinstance(view, SeatView):
        return {}
    card = view.card or next((action.word(0) for action in screen.seat.waiting), None)
    return {view.side: card} if card else {}


def _with_cards(fight: CombatView, shown: dict[str, str]) -> CombatView:
    return replace(fight, chosen=(*fight.chosen, *shown), cards=shown, counted=shown)


def _place_of(view: TableView, fight: CombatView) -> str:
    return names.region(fight.region, view.rules.edition) if fight.region else _("Combat")


def _stack(middle: Box) -> tuple[Box, Box, Box, Box]:
    """The title, the words, the cards, and what is left."""
    title, rest = middle.split_top(_TITLE_HEIGHT, gap=0)
    words, rest = rest.split_top(_WORDS_HEIGHT, gap=0)
    played, rest = rest.split_top(_PLAYED_HEIGHT, _PART_GAP)
    return title, words, played, rest


def _draw_fighters(page: Page, view: TableView, fight: CombatView, *, is_over: bool) -> _Layout:
    layout = _UPRIGHT if page.is_upright else _WIDE
    page.backdrop(look.FIELD)
    for seat, panel in zip(SEATS, layout.panels, strict=True):
        fighters.draw_fighter(page, panel, seat, fight, view.rules.edition, is_over=is_over)
    return layout


def _draw_verdict(
    page: Page, middle: Box, screen: Screen, result: Result, *, with_fighters: bool
) -> Box:
    """Cards, then sum, then verdict. It returns the room that is left."""
    title, words, played, rest = _stack(middle)
    total, rest = rest.split_top(_SUM_HEIGHT, _PART_GAP)
    reveal.draw_played(page, played, result.fight, with_fighters=with_fighters)
    reveal.draw_sum(page, total, result.fight)
    key = ("verdict", *result.fight.fighters.values())
    with page.group(key, enters_from=_VERDICT_STARTS_AT, delay=reveal.VERDICT_DELAY_SECONDS):
        page.title(title, verdict.headline(result.fight), theme.TITLE, theme.BRIGHT_GOLD)
        reveal.draw_story(page, words, history.told(screen.seat, result.events))
    return rest


def _draw_theirs(page: Page, box: Box, view: TableView, fight: CombatView, seat: str) -> None:
    """The opponent's card if it is face up, or else all that it could be."""
    caption, hand = box.split_top(_CAPTION_HEIGHT, _LINE_GAP)
    if seat in fight.cards:
        words = _("{side} has played:", side=names.side(seat))
        reveal.draw_laid_card(page, hand.middle(_LAID_CARD_WIDTH, hand.h), seat, fight)
    else:
        holds = N_("{side} has laid one of:") if seat in fight.chosen else N_("{side} holds:")
        words = _(holds, side=names.side(seat))
        cards.draw_hand(page, hand, seat, view)
    _words, book = caption.split_right(_CAPTION_HEIGHT)
    page.icon(book, "book", theme.GOLD)
    page.text(caption, words, theme.BODY, look.COLOURS[seat], font="bold")


def _draw_hands(page: Page, box: Box, screen: Screen) -> None:
    hands, line = box.split_top(_HAND_HEIGHT, _LINE_GAP)
    apart = _SIDES_GAP if page.is_upright else _WIDE_HANDS_GAP
    for seat, hand in zip(SEATS, hands.columns(2, apart), strict=True):
        cards.draw_hand(page, hand, seat, screen.view)
    if message := sensed.message(screen):
        page.text(line, message, theme.BODY, theme.EMBER, font="bold", may_cut=True)
        return
    for seat, half in zip(SEATS, line.columns(2, _SIDES_GAP), strict=True):
        _draw_fallen(page, half, seat, screen.view)


def _draw_fallen(page: Page, box: Box, seat: str, view: TableView) -> None:
    """By name, or by emblem once the names are too many."""
    words, is_left = look.dead_text(seat, view), seat == look.FELLOWSHIP
    if page.ruler.width(words, theme.SMALL, "body") <= box.w:
        page.text(box, words, theme.SMALL, align="left" if is_left else "right")
        return
    faces = [*view.dead[seat].revealed, *[""] * view.dead[seat].hidden]
    label = _("Fallen: {names}", names="")
    label_width = page.ruler.width(label, theme.SMALL, "body")
    width = min(box.w, label_width + len(faces) * box.h)
    row = box._replace(x=box.x if is_left else box.right - width, w=width)
    label_box, row = row.split_left(label_width, gap=0)
    page.text(label_box, label, theme.SMALL, align="left")
    for face, cell in zip(faces, row.columns(len(faces), gap=0), strict=True):
        icon = emblem(face) if face else look.BADGES[seat]
        page.icon(cell.middle(min(cell.w, cell.h - 2 * _FALLEN_EMBLEM_MARGIN)), icon, theme.MUTED)
