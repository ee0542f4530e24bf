"""The pages of a combat: its steps, the choice of cards, its result, and one pad between two."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.common.words import N_, _
from companion.engine.game import CONCEDED
from companion.games.confrontation.content import SEATS, emblem
from companion.games.confrontation.offers import card_action, fighter_action
from companion.games.confrontation.screens import (
    cards,
    fighters,
    foot,
    look,
    reveal,
    sensed,
    specials,
)
from companion.games.confrontation.screens.items import something_else
from companion.games.confrontation.screens.prompt import (
    Prompt,
    draw_prompt,
    prompt_of,
    to_the_owner,
)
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
_PLACE_HEIGHT = 26
_VERDICT_HEIGHT = 38
_PLAYED_HEIGHT = 96
_SMALL_PLAYED_HEIGHT = 76
_SUM_HEIGHT = 40
_NEWS_HEIGHT = 74
_PAD_NEWS_HEIGHT = 94
_UPRIGHT_MAP_WIDTH = 176
_HAND_HEIGHT = 32
_CAPTION_HEIGHT = 22
_WIDE_KEY_WIDTH = 260
_LAID_CARD_WIDTH = 130
_PART_GAP = 4
_LINE_GAP = 2
_SIDES_GAP = 12
_WIDE_HANDS_GAP = 200
_MOST_CHOICE_KEYS = 3
_VERDICT_STARTS_AT = Pose(y=10, opacity=0)
# On the page where a card is chosen.
_THEIR_HAND_HEIGHT = 58
_EXTRAS_HEIGHT = 64
_EXTRA_KEY_HEIGHT = 52
_LEAST_MAP_WIDTH = 112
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
    middle=Box(6, 364, 468, 312),
    below=Box(6, 680, 468, 58),
)
_WIDE_CARDS = Box(6, 370, 788, 104)
_UPRIGHT_CARDS = Box(6, 644, 468, 150)


def draw_step(page: Page, screen: Screen, open_map: Tap) -> None:
    """A choice that is not of a card, or the wait for one."""
    view, fight = screen.view, _under_way(screen)
    layout = _draw_fighters(page, view, fight, is_over=False)
    rest = _draw_place_and_news(page, layout.middle, screen, fight)
    prompt = prompt_of(screen)
    if laid := _own_laid_card(screen):
        prompt, fight = Prompt(_("Your card is laid. Waiting…")), _with_cards(fight, laid)
    sum_height = _SUM_HEIGHT + _PART_GAP if fight.totals else 0
    words, stage = rest.split_bottom(_PLAYED_HEIGHT + sum_height, _LINE_GAP)
    draw_prompt(page, words, prompt)
    if view.step == "gwaihir":
        specials.draw_reminder(page, stage, view.step, view.rules.edition)
    else:
        _draw_cards_and_sum(page, _draw_map_beside(page, stage, screen, fight, open_map), fight)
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
    is_own = view.step == "card" and screen.seat.name in SEATS
    seat = screen.seat.name if is_own else view.seat or ""
    keys = _UPRIGHT_CARDS if page.is_upright else _WIDE_CARDS
    middle = _draw_fighters(page, view, fight, is_over=False).middle
    above_keys = middle._replace(h=min(middle.h, keys.y - _PART_GAP - middle.y))
    rest = _draw_place_and_news(page, above_keys, screen, fight)
    cells = 2 if view.rules.pad and len(screen.items("choice")) > 1 else 1
    extra_keys = [*foot.hide_keys(screen), *foot.choice_keys(screen, cells)]
    has_extras = bool(extra_keys) or not view.rules.pad
    rest, extras = rest.split_bottom(_EXTRAS_HEIGHT if has_extras else 0, _PART_GAP)
    has_room_for_cards = picked is not None and not has_extras
    words, theirs = rest.split_bottom(
        _PLAYED_HEIGHT if has_room_for_cards else _THEIR_HAND_HEIGHT, gap=0
    )
    prompt = prompt_of(screen)
    if picked is None:
        offered = screen.seat.early_actions() or screen.seat.actions()
        can_retreat = card_action("retreat") in offered
        note = verdict.way_out(fight, seat, edition) if can_retreat else ""
        if is_own and screen.seat.is_private_step:
            prompt = Prompt(
                to_the_owner(
                    screen,
                    N_("Choose your card, in secret."),
                    N_("{player}, choose a card in secret."),
                )
            )
        elif is_own:
            note = _("Then tap yours.")
        _draw_theirs(page, theirs, view, fight, look.other(seat))
        page.touch("text-cards", theirs, lambda: screen.host.open(TextCards(screen.host)))
        cards.draw_offered(page, keys, screen, seat)
        exits = fight.ways_out.get(seat, ()) if can_retreat else ()
    else:
        note = _("Then tap both.")
        reveal.draw_played(page, theirs, _with_cards(fight, picked))
        cards.draw_both(page, keys, screen, picked)
        holders = (side for side in fight.ways_out if "retreat" not in view.discards[side])
        exits = tuple(region for side in holders for region in fight.ways_out[side])
    draw_prompt(page, words, Prompt(prompt.headline, note))
    if not view.rules.pad:
        wanted = sum(key.width + _PART_GAP for key in extra_keys)
        small_map, extras = extras.split_right(min(wanted, extras.w - _LEAST_MAP_WIDTH), gap=0)
        draw_small_map(page, small_map, view, fight.region, exits, open_map)
    foot.draw_centred(page, extra_keys, extras.middle(extras.w, _EXTRA_KEY_HEIGHT))


def draw_result(page: Page, screen: Screen, fight: CombatView, go_on: Tap) -> None:
    layout = _draw_fighters(page, screen.view, fight, is_over=True)
    rest = _draw_verdict(page, layout.middle, fight)
    stage, news = rest.split_top(_PLAYED_HEIGHT + _PART_GAP + _SUM_HEIGHT, _PART_GAP)
    _draw_cards_and_sum(page, _draw_map_beside(page, stage, screen, fight, None), fight)
    screen.draw_news(page, news)
    _draw_hands(page, layout.below, screen)
    foot.draw_centred(page, [foot.next_key(_("Go on"), go_on, _WIDE_KEY_WIDTH)])


def draw_pad(page: Page, screen: Screen, last: CombatView | None) -> None:
    """The last result stays up while the next fighters are entered, so it costs no tap."""
    view, layout = screen.view, _UPRIGHT if page.is_upright else _WIDE_PAD
    page.backdrop(look.FIELD)
    for seat, panel in zip(SEATS, layout.panels, strict=True):
        fighters.draw_roster(page, panel, screen, seat)
    rest, news = layout.middle.split_bottom(_PAD_NEWS_HEIGHT, _PART_GAP)
    if last and not view.ending:  # A game's last combat has had a page of its own.
        rest = _draw_verdict(page, rest, last)
        stage, words = rest.split_top(_SMALL_PLAYED_HEIGHT + _PART_GAP + _SUM_HEIGHT, gap=0)
        _draw_cards_and_sum(page, stage, last, with_fighters=True)
    else:
        title, words = rest.split_top(_VERDICT_HEIGHT, gap=0)
        heading = N_("Game over") if view.ending else _PAD_HEADINGS.get(view.step, N_("Combat"))
        page.title(title, _(heading), theme.TITLE)
        if not screen.seat.news():
            page.icon(news, "confrontation/clash", theme.WHITE)
    prompt = prompt_of(screen)
    if view.step == "fighter" and (screen.seat.role or screen.frame.is_own_device):
        prompt = Prompt(_("When you attack, tap your fighter."))
    elif view.step == "fighter":
        prompt = Prompt(_("Tap the attacker, then the defender."))
    draw_prompt(page, words, Prompt(prompt.headline, score(view) or prompt.note))
    screen.draw_news(page, news)
    _draw_hands(page, layout.below, screen)
    foot.draw_centred(page, [*foot.hide_keys(screen), *_pad_keys(screen, last)])


def score(view: TableView) -> str:
    if view.ending and view.ending.reason == CONCEDED:
        return ""
    if view.rules.games > 1 and (view.first_ending or view.ending):
        return _("Score: {tally}", tally=names.tally(view.score))
    return ""


def _pad_keys(screen: Screen, last: CombatView | None) -> list[foot.Key]:
    view = screen.view
    if cancel := screen.offer("cancel"):
        return [foot.small_key(screen.offered(cancel, "close"), _WIDE_KEY_WIDTH)]
    if view.step != "fighter":
        return foot.action_keys(screen)
    others = foot.small_key(something_else(screen), _WIDE_KEY_WIDTH)
    if not last or not view.may_fight_on:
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


def _draw_place_and_news(page: Page, middle: Box, screen: Screen, fight: CombatView) -> Box:
    """It returns the room between them."""
    title, rest = middle.split_top(_PLACE_HEIGHT, gap=0)
    rest, news = rest.split_bottom(_NEWS_HEIGHT, _PART_GAP)
    place = names.region(fight.region, screen.view.rules.edition) if fight.region else _("Combat")
    page.title(title, place, theme.LEAD)
    screen.draw_news(page, news)
    return rest


def _draw_map_beside(
    page: Page, stage: Box, screen: Screen, fight: CombatView, on_tap: Tap | None
) -> Box:
    """On a wide page it lies between the hands. It returns what is left of the stage."""
    if screen.view.rules.pad or sensed.message(screen):
        return stage
    room = _WIDE.below.middle(_WIDE_HANDS_GAP - _SIDES_GAP, _WIDE.below.h)
    if page.is_upright:
        stage, beside = stage.split_right(_UPRIGHT_MAP_WIDTH)
        room = beside.middle(beside.w, _SMALL_PLAYED_HEIGHT)
    draw_small_map(page, room, screen.view, fight.region, (), on_tap)
    return stage


def _draw_cards_and_sum(
    page: Page, stage: Box, fight: CombatView, *, with_fighters: bool = False
) -> None:
    if fight.totals:
        stage, total = stage.split_bottom(_SUM_HEIGHT, _PART_GAP)
        reveal.draw_sum(page, total, fight)
    played = stage.middle(stage.w, min(stage.h, _PLAYED_HEIGHT))
    reveal.draw_played(page, played, fight, with_fighters=with_fighters)


def _draw_fighters(page: Page, view: TableView, fight: CombatView, *, is_over: bool) -> _Layout:
    layout = _UPRIGHT if page.is_upright else _WIDE
    page.backdrop(look.FIELD)
    for seat, panel in zip(SEATS, layout.panels, strict=True):
        fighters.draw_fighter(page, panel, seat, fight, view.rules.edition, is_over=is_over)
    return layout


def _draw_verdict(page: Page, middle: Box, fight: CombatView) -> Box:
    """It comes after the cards and the sum. It returns the room that is left."""
    title, rest = middle.split_top(_VERDICT_HEIGHT, gap=0)
    key = ("verdict", *fight.fighters.values())
    with page.group(key, enters_from=_VERDICT_STARTS_AT, delay=reveal.VERDICT_DELAY_SECONDS):
        page.title(title, verdict.headline(fight), theme.TITLE, theme.BRIGHT_GOLD)
    return rest


def _draw_theirs(page: Page, box: Box, view: TableView, fight: CombatView, seat: str) -> None:
    """The opponent's card if it is face up, or else all that it could be."""
    caption, hand = box.split_top(_CAPTION_HEIGHT, _LINE_GAP)
    if seat in fight.cards:
        words = _("{side} has played:", side=names.person(seat))
        reveal.draw_laid_card(page, hand.middle(_LAID_CARD_WIDTH, hand.h), seat, fight)
    else:
        holds = N_("{side} has laid one of:") if seat in fight.chosen else N_("{side} holds:")
        words = _(holds, side=names.person(seat))
        cards.draw_hand(page, hand, seat, view)
    line, book = caption.split_right(_CAPTION_HEIGHT)
    page.icon(book, "book", theme.GOLD)
    page.text(line, words, theme.BODY, look.COLOURS[seat], font="bold", may_cut=True)


def _draw_hands(page: Page, box: Box, screen: Screen) -> None:
    hands, line = box.split_top(_HAND_HEIGHT, _LINE_GAP)
    apart = _SIDES_GAP if page.is_upright else _WIDE_HANDS_GAP
    for seat, hand in zip(SEATS, hands.columns(2, apart), strict=True):
        cards.draw_hand(page, hand, seat, screen.view)
    if message := sensed.message(screen):
        page.text(line, message, theme.BODY, theme.EMBER, font="bold", may_cut=True)
        return
    for seat, half in zip(SEATS, line.columns(2, apart), strict=True):
        look.draw_fallen(page, half, seat, screen.view, is_left=seat == look.FELLOWSHIP)
