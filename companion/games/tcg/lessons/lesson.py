"""The Trading Card Game's demo: one turn as the Shadow, then the last march to site 9."""

from collections.abc import Callable, Mapping, Sequence

from companion.common.words import N_
from companion.engine.seat import Seat
from companion.games.tcg.lessons import pictures, story
from companion.games.tcg.lessons.story import play
from companion.games.tcg.lessons.table import Table, control_of
from companion.games.tcg.screens.practice import BEARER, DWARF, KNIGHT, SCOUT, TROLL, WOLF, WRAITH
from companion.games.tcg.views import TableView
from companion.ui.game.lesson import GO_ON, Cue, Lesson
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Page

_TABLE = Table()


def _cue(
    sentence: str,
    picture: Callable[[Page, Seat[TableView]], None] = _TABLE,
    control: str = GO_ON,
    then: Sequence[str] = (),
    choices: Mapping[str, Sequence[Cue]] | None = None,
) -> Cue:
    """Its picture is drawn from the real game, so it shows no figure that the rules do not give."""

    def illustrate(page: Page, screen: GameScreen[TableView]) -> None:
        picture(page, screen.seat)

    return Cue(sentence, "|".join(choices) if choices else control, then, illustrate, choices or {})


_FIGHT = {"fight": N_("Fight!")}
_YOUR_HAND = Table(hand=(TROLL, WRAITH))
_MARCH = _cue(
    N_("Your rival eyes those tokens. Now move to site 9: if you survive there, you win."),
    Table(keys={"march": N_("Move to site 9")}),
    "march",
    story.LAST_MARCH,
)
_SUMMARY = _cue(
    N_("That is the game: the stronger you make yourself, the more your rival can throw at you."),
    pictures.summary,
)


def _end(sentence: str) -> tuple[Cue, ...]:
    return _cue(sentence, pictures.outcome), _SUMMARY


_WEARING_THE_RING = (
    _cue(
        N_("He draws out the Ring, which will hide him. Touch it."),
        Table(shows_the_ring=True),
        "ring",
        ("burden",),
    ),
    _cue(
        N_("The Wolf bites thin air. That makes 9 burdens: one more, and the Ring would have him."),
        Table(shows_the_ring=True),
        then=("next",),
    ),
    *_end(N_("You survive site 9 first. Your Knight lives, but his price nearly ruined you.")),
)
_TAKING_THE_WOUND = (
    _cue(
        N_("He will not wear it. But he has only 1 vitality left, and the Wolf leaps…"),
        Table(facing=(BEARER, WOLF)),
        then=("wound",),
    ),
    *_end(N_("Your Ring-bearer is dead, so you lose. The Ring would have saved him, at a price.")),
)
_WITH_THE_KNIGHT = (
    _cue(
        N_("The Knight joins you. Touch the pool to put in his 4 tokens."),
        Table(hand=(KNIGHT,)),
        "pool",
        (play(KNIGHT),),
    ),
    _MARCH,
    _cue(
        N_("With the move, that makes 9 tokens. Your rival smiles, and spends them all…"),
        then=story.BOTH_MINIONS,
    ),
    _cue(
        N_("A Troll, and a Wolf that your Knight paid for! He can stop only one of them."),
        then=story.TO_THE_ASSIGNMENT,
    ),
    _cue(
        N_("The Knight takes on the Troll, the greater danger."),
        Table(facing=(KNIGHT, TROLL), keys=_FIGHT),
        "fight",
        (
            story.HERO_FACES_THE_TROLL,
            "next",
            f"assign {story.RIVALS_WOLF} {story.YOUR_BEARER}",
            f"skirmish {story.YOUR_HERO}",
            "next",
        ),
    ),
    _cue(
        N_("9 beats 8: he wounds the Troll. But nobody is left to stop the Wolf…"),
        Table(has_fought=True),
        then=("next",),
    ),
    _cue(
        N_("Your rival had set the unopposed Wolf on your Ring-bearer."),
        Table(facing=(BEARER, WOLF), keys=_FIGHT),
        "fight",
        ("next",),
    ),
    _cue(
        N_("5 beats 3. Will he take the wound, or put on the Ring and take a burden instead?"),
        Table(
            shows_the_ring=True,
            keys={"wear": N_("Put on the Ring"), "wound": N_("Take the wound")},
        ),
        choices={"wear": _WEARING_THE_RING, "wound": _TAKING_THE_WOUND},
    ),
)
_SENDING_THE_SCOUT = (
    _cue(
        N_("The Scout knows her fate, and steps in front of the Ring-bearer."),
        Table(facing=(SCOUT, TROLL), keys=_FIGHT),
        "fight",
        (story.HERO_FACES_THE_TROLL, "next", "next"),
    ),
    _cue(
        N_("8 is double 4, so she dies. But no other minion is there to reach the Ring-bearer."),
        Table(has_fought=True),
        then=("next",),
    ),
    *_end(N_("You survive site 9 first. You kept your rival poor, but the Scout gave her life.")),
)
_SENDING_THE_BEARER = (
    _cue(
        N_("The Ring-bearer spares his friend, and faces the Troll himself."),
        Table(facing=(BEARER, TROLL), keys=_FIGHT),
        "fight",
        (f"assign {story.RIVALS_TROLL} {story.YOUR_BEARER}", "next", "next"),
    ),
    *_end(N_("8 against 3 kills him outright, so you lose. Your other heroes must shield him.")),
)
_WITH_THE_SCOUT = (
    _cue(
        N_("The Scout joins you. Touch the pool to put in her 1 token."),
        Table(hand=(SCOUT,)),
        "pool",
        (play(SCOUT),),
    ),
    _MARCH,
    _cue(
        N_("With the move, that makes only 6 tokens. Your rival frowns, and spends them…"),
        then=(play(TROLL),),
    ),
    _cue(
        N_("A Troll! Your rival holds a Wolf too, but your Scout was too cheap to pay for it."),
        then=story.TO_THE_ASSIGNMENT,
    ),
    _cue(
        N_("Double strength kills outright, and the Troll has 8. Who will face it? Touch a hero."),
        choices={control_of(SCOUT): _SENDING_THE_SCOUT, control_of(BEARER): _SENDING_THE_BEARER},
    ),
)
_CUES = (
    _cue(
        N_(
            "Each player’s heroes carry the Ring along a path of nine sites. "
            "The first to survive site 9 wins."
        ),
        pictures.fellowship,
    ),
    _cue(
        N_(
            "Eight sites on, only your Ring-bearer is left. "
            "If he dies, or the Ring corrupts him, you lose."
        ),
        pictures.bearer,
    ),
    _cue(
        N_("Your deck has two sides: heroes to guard him, and evil minions to attack your rival."),
        pictures.deck,
        then=story.RIVAL_RECRUITS,
    ),
    _cue(
        N_(
            "Your rival plays a Dwarf. Each hero adds tokens to a pool, "
            "which the other player spends on minions."
        ),
        _YOUR_HAND,
        then=story.RIVAL_MOVES,
    ),
    _cue(
        N_(
            "Your rival moves: the site adds 2, and each hero 1. "
            "All 6 are yours to spend: touch the Troll!"
        ),
        _YOUR_HAND,
        control_of(TROLL),
        (play(TROLL), *story.TO_THE_ASSIGNMENT),
    ),
    _cue(
        N_("Your rival has just paid for your Troll! The Dwarf shields the Ring-bearer."),
        Table(facing=(DWARF, TROLL), keys=_FIGHT),
        "fight",
        story.DWARF_FIGHTS,
    ),
    _cue(
        N_("8 beats 6: the Dwarf takes a wound, and his vitality falls to 2."),
        Table(has_fought=True),
        then=story.RIVAL_REGROUPS,
    ),
    _cue(
        N_(
            "A second move would bring more minions on top of your Troll. "
            "So your rival stops, and the Troll goes."
        ),
        then=story.RIVAL_STOPS,
    ),
    _cue(
        N_(
            "Your turn, one site from victory! Whatever you add, "
            "your rival will spend. Choose a hero."
        ),
        pictures.two_heroes,
        choices={control_of(KNIGHT): _WITH_THE_KNIGHT, control_of(SCOUT): _WITH_THE_SCOUT},
    ),
)

LESSON = Lesson(
    N_("A race in which every card you play arms your rival."),
    story.OPENING,
    _CUES,
    story.OPTIONS,
)
