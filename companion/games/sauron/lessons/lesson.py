"""The demo: the last turns of a game, in Mordor, with practice cards. It has three endings."""

from functools import partial

from companion.common.words import N_
from companion.games.sauron.lessons import cards, posters, stage
from companion.games.sauron.lessons.stage import Option
from companion.ui.game.lesson import Cue, Lesson

OPTIONS = {"hobbits": "3", "sauron": "10"}
IN_MORDOR = (
    "begin",
    "adjust place mordor",
    "begin",
    "draw",
    "adjust frodo 6",
    "adjust sam 3",
    "adjust pippin 9",
    "adjust rider 12",
)


def _play(card: cards.Card) -> str:
    return " ".join(("play", *card.symbols))


def _choice(sentence: str, card: cards.Card, *options: Option, **branches: tuple[Cue, ...]) -> Cue:
    return Cue(
        sentence,
        "|".join(option.name for option in options if option.plays),
        illustration=partial(stage.choice, options=options, card=card),
        branches=branches,
    )


def _whole_card(sentence: str, card: cards.Card, *effects: Option) -> Cue:
    illustration = partial(stage.whole_card, effects=effects, card=card)
    return Cue(sentence, "card", (_play(card), "apply"), illustration)


_ATTEMPT = Cue(
    N_("Mount Doom! The hobbits try in turn to destroy the Ring, and Sauron strikes at each."),
    "deed",
    ("attempt",),
    partial(
        stage.deed,
        words=N_("If one hobbit survives Sauron’s card, the Ring is destroyed."),
        label=N_("Step up to the fire"),
    ),
)


def _victory(epilogue: str) -> tuple[Cue, ...]:
    """From the end of Pippin's turn, with the Rider on 11."""
    return (
        Cue(
            N_("Frodo’s turn. Sauron draws a card instead of playing one. Tap Frodo’s card."),
            "card",
            ("finish",),
            partial(stage.march, spaces_left=2),
        ),
        _ATTEMPT,
        _whole_card(
            N_(
                "Sauron plays this against Frodo, and here the whole card counts. Tap it, and hope."
            ),
            cards.LAST_FURY,
            Option("pawn", N_("Frodo slips 1 towards Sauron"), N_("That takes him from 8 to 9.")),
            Option("rider-right", N_("The Rider moves 3"), N_("That takes him from 11 to 14.")),
        ),
        Cue(
            N_("Frodo is one step from Sauron, and the Rider is one space from home."),
            "deed",
            ("destroy",),
            partial(
                stage.deed,
                words=N_("But Frodo is still standing!"),
                label=N_("Cast the Ring into the fire"),
            ),
        ),
        Cue(
            N_("The Ring is destroyed, and the hobbits win as a team."),
            illustration=partial(posters.ending, epilogue=epilogue),
        ),
    )


_SACRIFICE = (
    Cue(
        N_("Pippin meets Sauron, and is out. He did not have the Ring, so the quest goes on."),
        then=("end", "draw"),
        illustration=partial(stage.deed, words=N_("Pippin has bought his friends some time.")),
    ),
    *_victory(
        N_(
            "It cost you Pippin. He could have let the Rider move, "
            "then pushed him back on his own turn."
        )
    ),
)
_RUSH = (
    _ATTEMPT,
    _whole_card(
        N_("Sauron plays this against Pippin, and here the whole card counts. Tap it, and hope."),
        cards.LAST_FURY,
        Option("pawn", N_("Pippin slips 1 towards Sauron"), N_("That takes him to Sauron.")),
        Option("rider-right", N_("The Rider moves 3"), N_("That takes him home.")),
    ),
    Cue(
        N_("Pippin falls. Frodo would have tried next, but the Rider has reached space 15."),
        illustration=partial(stage.deed, words=N_("It is too late.")),
    ),
    Cue(
        N_("Sauron wins, and all the hobbits lose together."),
        illustration=partial(
            posters.ending,
            epilogue=N_("Had Pippin pushed the Rider back first, Frodo would have won the game."),
        ),
    ),
)
_LAST_CHANCE = _choice(
    N_("Pippin is safe, but the Rider is one space from home. How does Pippin use his turn?"),
    cards.HIDDEN_PATH,
    Option(
        "mountain",
        N_("Play this card, and reach Mount Doom"),
        N_("The Rider stays on 14."),
        "rush",
        ("finish",),
    ),
    Option(
        "rider",
        N_("Push the Rider back 3 instead"),
        N_("The team waits, and Sauron acts once more."),
        "push",
        ("end push", "draw"),
    ),
    rush=_RUSH,
    push=_victory(N_("You took the risk, and did not lose a single friend.")),
)
_DILEMMA = _choice(
    N_("Pippin’s turn, and Sauron has kept a cruel card for him. Which symbol do you suffer?"),
    cards.WHISPER,
    Option(
        "pawn",
        N_("Pippin slips 1 towards Sauron"),
        N_("He meets Sauron, and is out of the game."),
        "sacrifice",
        (_play(cards.WHISPER), "symbol hobbit"),
    ),
    Option(
        "rider-right",
        N_("The Rider moves 3"),
        N_("He reaches 14. One more, and you all lose."),
        "spare",
        (_play(cards.WHISPER), "symbol rider-3"),
    ),
    sacrifice=_SACRIFICE,
    spare=(_LAST_CHANCE,),
)
_CUES = (
    Cue(
        N_("Sauron is an expansion for Reiner Knizia’s board game, The Lord of the Rings."),
        illustration=posters.boxes,
    ),
    Cue(
        N_("The hobbits carry the Ring across four boards. You join them on the last, in Mordor."),
        illustration=posters.journey,
    ),
    Cue(
        N_(
            "A second track shows corruption. "
            "Hobbits slip along it towards Sauron, and one who meets him is out."
        ),
        illustration=stage.corruption,
    ),
    Cue(
        N_("Sauron also has a Black Rider, who gallops to the Ring-bearer and then turns back."),
        then=("end",),
        illustration=stage.riders_way,
    ),
    _choice(
        N_("Sauron opens every turn. He plays this on Sam, who picks one symbol to suffer."),
        cards.HOOFBEATS,
        Option(
            "rider",
            N_("The Rider moves 6"),
            N_("Tap here to let him come."),
            "rider",
            (_play(cards.HOOFBEATS), "symbol rider-6"),
        ),
        Option("card", N_("Discard a card"), N_("Not now: Sam needs his last card to advance.")),
    ),
    _whole_card(
        N_("The Rider finds Frodo! So Sauron plays another card, and every symbol counts. Tap it."),
        cards.LIDLESS_EYE,
        Option("pawn", N_("Frodo slips 2 towards Sauron"), N_("The Ring is corrupting him.")),
        Option("rider-right", N_("The Rider moves 5"), N_("He has turned for home.")),
    ),
    Cue(
        N_(
            "That hurt. It is now a race: if the Rider gets home, "
            "four spaces away, the hobbits lose."
        ),
        illustration=stage.riders_way,
    ),
    Cue(
        N_(
            "On his turn, a hobbit plays cards to move the team towards Mount Doom. Tap Sam’s card."
        ),
        "card",
        illustration=partial(stage.march, spaces_left=4),
    ),
    Cue(
        N_("Two spaces to Mount Doom! The hobbits plan aloud, and Sauron hears every word."),
        then=("end",),
        illustration=partial(stage.march, spaces_left=2, has_card=False),
    ),
    _DILEMMA,
    Cue(
        N_("Every turn is a hard choice, and a friend sets the traps. Who will be your Sauron?"),
        illustration=posters.ways_to_win,
    ),
)

LESSON = Lesson(
    N_("The hobbits play as a team, against a living Sauron."),
    (*IN_MORDOR, "adjust hand 4"),
    _CUES,
    OPTIONS,
)
