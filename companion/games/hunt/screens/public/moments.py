"""What the page says of the last step: a sky, a picture, a headline and the prompt."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.common.words import N_, _, ngettext
from companion.engine.events import TABLE, Event
from companion.engine.seat import Seat
from companion.games.hunt.offers.company import cards_to_remember
from companion.games.hunt.screens import art, layout
from companion.games.hunt.screens.cards.faces import draw_emblem
from companion.games.hunt.terms import NIGHT, REFRESH, Answer, Tile
from companion.games.hunt.views import TableView
from companion.games.hunt.words import cards, names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page
from companion.ui.kit.theme import Colour

ANSWER_SECONDS = 0.3
"""Every answer takes equally long to appear."""
_HEADLINE = Box(12, 52, 456, 44)
_PROMPT = Box(12, 96, 456, 54)
_PROMPT_AND_NEWS = Box(8, 96, 464, 110)
_ONE_LINE_HEIGHT = 30
_EMBLEM_SIZE = 190
_UPRIGHT_SKY_TINT = theme.rgb("707070")
_BY_EVENT = {
    "suffered": (N_("The Ring weighs on him"), "encounter"),
    "deed": (N_("A Deed is done"), "gandalf"),
    "gandalf-out": (N_("Gandalf in Rivendell"), "gandalf"),
    "gandalf-revealed": (N_("Gandalf stands forth"), "gandalf"),
    "lord-came": (N_("The Lord rides"), "found"),
    "escaped": (N_("Frodo slips away"), "nothing"),
    "cancelled": (N_("Foiled"), "nothing"),
    "spend-cancelled": (N_("Foiled"), "nothing"),
    "rolled": (N_("The dice are cast"), ""),
}
_BY_STEP = {
    **dict.fromkeys(("encounter", "tiles", "shield"), (N_("An Encounter"), "encounter")),
    **dict.fromkeys(("escape", "route"), (N_("Fly, Frodo!"), "walk")),
    **dict.fromkeys(("flight", "hide", "pick-token"), (N_("Gandalf vanishes"), "gandalf")),
    **dict.fromkeys(("journey", "rows"), (N_("Another road"), "walk")),
    "repel": (N_("Gandalf stands forth"), "gandalf"),
    **dict.fromkeys(("sorcery", "drop-sorcery"), (N_("Dark sorcery"), "riders")),
    "drop-ally": (N_("The road goes on"), "walk"),
    "roll": (N_("A new Day dawns"), "riders"),
}


class Moment(NamedTuple):
    headline: str
    picture: str
    sentence: str
    aside: str = ""
    """A question's price, or a Company card to remember."""
    colour: Colour = theme.BRIGHT_GOLD
    is_typed: bool = False
    """The headline is a question, which has digits."""
    card: str = ""
    """A practice card, whose emblem takes the picture's place."""


def sky(table: TableView) -> str:
    if table.night_move:
        return "hunt/night-move"
    return {NIGHT: "hunt/night", REFRESH: "hunt/dawn"}.get(table.turn, "hunt/day")


def draw_sky(page: Page, table: TableView) -> None:
    """On an upright page the bright horizon falls behind the tracks, so it is dimmed."""
    page.backdrop(sky(table), _UPRIGHT_SKY_TINT if page.is_upright else theme.WHITE)


def public_events(seat: Seat[TableView]) -> list[Event]:
    return [event for event in seat.latest if event.seen_by == TABLE]


def of_the_step(seat: Seat[TableView]) -> Moment:
    table, kinds = seat.view, {event.kind for event in public_events(seat)}
    big = next((look for kind, look in _BY_EVENT.items() if kind in kinds), None)
    headline, picture = big or _usual(table)
    return Moment(_(headline), picture, seat.prompt(), reminder(table))


def of_a_card(seat: Seat[TableView]) -> Moment | None:
    """The practice card or the ability that the last step played. Pippin's needs no playing."""
    for event in public_events(seat):
        name = event.facts.get("card", "")
        if event.kind == "card-played":
            return Moment(_(cards.CARDS[name].name), "", seat.prompt(), card=name)
        if event.kind == "ability-used" and name != "pippin":
            helps = _("{friend} helps", friend=_(names.COMPANY[name]))
            return Moment(helps, "walk", seat.prompt())
    return None


def of_an_answer(answer: Answer, prompt: str) -> Moment:
    colour = theme.BRIGHT_GOLD
    if answer.reply == "here":
        headline, picture = _("Frodo is here!"), "found"
    elif answer.gandalf:
        headline, picture = _("Gandalf is found"), "gandalf"
    elif answer.information:
        headline, picture = _("Someone has talked"), "token"
    elif answer.reply == "no":
        headline, picture, colour = _("No. Not a trace"), "nothing", theme.TEXT
    elif answer.question == "perceive":
        headline, picture = _("Yes. A presence"), "sensed"
    else:
        headline, picture = _("Yes. His trail"), "trail"
    return Moment(headline, picture, prompt, colour=colour)


def reminder(table: TableView) -> str:
    friends = [_(names.COMPANY[card]) for card in cards_to_remember(table)]
    if not friends or table.cards:
        return ""
    return ngettext(
        "{cards}: his first ability can apply now.",
        "{cards}: their first abilities can apply now.",
        len(friends),
        cards=", ".join(friends),
    )


def tiles_in_view(table: TableView, events: Sequence[Event]) -> list[Tile]:
    """Those that wait for a Company card, or else those that the last step drew."""
    drawn = (event.facts for event in events if event.kind == "tile")
    return list(table.tiles) or [Tile(facts["value"], facts["red"]) for facts in drawn]


def draw_picture(page: Page, picture: str) -> None:
    if picture and not page.is_upright:
        with page.group(("moment", picture), enters_from=Pose(y=10, opacity=0), seconds=0.4):
            page.picture(layout.STAGE, f"hunt/moments/{picture}")


def draw_under_a_moon(page: Page, box: Box, picture: str) -> None:
    """The pictures are silhouettes, which a dark panel would swallow."""
    stage = box.fitted(layout.STAGE.w, layout.STAGE.h)
    page.glow(stage.middle(stage.h * 1.3), theme.faded(theme.MORGUL, 0.6))
    page.disc(stage.middle(stage.h * 0.86), theme.TEXT)
    page.picture(stage, f"hunt/moments/{picture}")


def draw_played(page: Page, card: str) -> None:
    if not page.is_upright:
        emblem = layout.STAGE.middle(_EMBLEM_SIZE)
        with page.group(("played", card), enters_from=Pose(y=20, opacity=0), seconds=0.4):
            page.glow(emblem.inset(-40), theme.faded(theme.GOLD, 0.8))
            draw_emblem(page, emblem, card)


def draw_words(page: Page, moment: Moment) -> Box:
    """Returns the room left for the news. An aside that is too long replaces the headline."""
    prompt = "\n".join(filter(None, (moment.sentence, moment.aside)))
    if page.ruler.height(prompt, theme.SMALL, "body", _PROMPT.w) > _PROMPT.h:
        prompt = moment.sentence
        page.text(_HEADLINE, moment.aside, theme.BODY, theme.MORGUL, align="left", outlined=True)
    elif moment.is_typed:
        words, ink = moment.headline, moment.colour
        page.text(_HEADLINE, words, theme.TITLE, ink, font="bold", align="left", outlined=True)
    else:
        with page.group(("headline", moment.headline), enters_from=Pose(x=-14, opacity=0)):
            art.draw_headline(page, _HEADLINE, moment.headline, moment.colour)
    is_short = not moment.aside and page.ruler.width(prompt, theme.LARGE, "body") <= _PROMPT.w
    words_box, news = _PROMPT_AND_NEWS.split_top(_ONE_LINE_HEIGHT if is_short else _PROMPT.h, 0)
    page.text(_PROMPT._replace(h=words_box.h), prompt, theme.LARGE, align="left", outlined=True)
    return news


def _usual(table: TableView) -> tuple[str, str]:
    if table.rescued and table.part == 1:
        return N_("Out of time"), "encounter"
    if table.step in _BY_STEP:
        return _BY_STEP[table.step]
    if table.step not in ("ringbearer", "extra-move"):
        if table.frodo_found:
            return N_("Frodo is found"), "found"
        return N_("A move by Night") if table.night_move else N_("The Nazgûl ride"), "riders"
    if table.due == "gandalf":
        return N_("The road goes on"), "gandalf"
    if table.night_move:
        return N_("A move by Night"), "walk"
    return (N_("Night falls"), "rest") if table.turn == NIGHT else (N_("The road goes on"), "walk")
