"""The rules of a first Day, one to a page. Every map and number here is made up."""

from companion.common.words import N_
from companion.games.hunt.lessons import drawings, posters
from companion.games.hunt.lessons.slides import diagram, slide
from companion.ui.game.lesson import Cue

REACH = slide(
    N_("How dots give reach"),
    diagram("reach"),
    N_(
        "From 5 he can write 6 at once, 7 after one dot, or 8 after two. For 9, he must"
        " write 6 first."
    ),
    ("lozenge", N_("To write a location, he needs a written dot for each dot on the way there.")),
    ("quill", N_("Each number starts the count again.")),
    (
        "walker",
        N_("He never skips a location. Roads do not speed him, and Nazgûl do not block him."),
    ),
)

RULES = (
    Cue(
        N_("One of you is the Ring-bearer, and plays Frodo. The others are the Ringwraiths."),
        illustration=posters.two_sides,
    ),
    Cue(
        N_(
            "The chase has two Parts, and is played in Days: two Daylight turns, then a Night turn."
        ),
        illustration=slide(
            N_("How each side wins"),
            drawings.emblems(
                ("walker", N_("The Shire")),
                ("door", N_("Part 1: to Bree")),
                ("mountain", N_("Part 2: to Rivendell")),
            ),
            N_(
                "Frodo reaches Bree with 7 Corruption. Nobody has won yet: he carries it into "
                "Part 2."
            ),
            (
                "door",
                N_(
                    "Frodo has 16 moves to reach an exit to Bree. If he is late, he draws a "
                    "Corruption tile for each move still needed."
                ),
            ),
            ("mountain", N_("He wins at Rivendell.")),
            (
                "eye",
                N_(
                    "At 12 Corruption, the Ringwraiths win at once. Catching him is how they add to"
                    " it."
                ),
            ),
        ),
    ),
    Cue(
        N_("Find each of these on your board. Our sketches use made-up numbers."),
        illustration=slide(
            N_("Reading the board"),
            diagram("board"),
            N_(
                "The four Nazgûl stand on the map. Frodo never does: his figure only counts his"
                " moves."
            ),
            ("hunt/pin", N_("Numbered circles are locations. Small diamonds are dots.")),
            ("hunt/way", N_("Thick white roads and thin brown paths join them.")),
            ("arrow", N_("One step leads to the next dot or location.")),
        ),
    ),
    Cue(
        N_("Frodo moves by writing. The app keeps his journal, and only he sees it."),
        illustration=slide(
            N_("How Frodo moves"),
            drawings.journal,
            N_(
                "He began at 5 and has made four moves. He is in the wild, but his last "
                "location is still 8."
            ),
            ("quill", N_("One move is one entry: a location within reach, or a dot.")),
            (
                "lozenge",
                N_("A dot is always allowed. It means “on my way”, with no direction chosen yet."),
            ),
            (
                "hunt/pin",
                N_("The latest number is his last location: the place where he can be caught."),
            ),
        ),
    ),
    Cue(N_("The more dots he has written, the more places he could go next."), illustration=REACH),
    Cue(
        N_("After Frodo, all four Nazgûl play, however many players share them."),
        illustration=slide(
            N_("The Ringwraiths’ turn"),
            drawings.riders,
            N_(
                "One Searches, then moves. The next moves, then spends a die, so it cannot "
                "Search too."
            ),
            ("people", N_("The Lead player begins, and play goes clockwise.")),
            ("rider", N_("Each Nazgûl may move and take one action, in either order.")),
            ("die", N_("The action is a free Search, or one that costs a die.")),
        ),
    ),
    Cue(
        N_("Nazgûl move in the open. Every dot and every location counts as a step."),
        illustration=slide(
            N_("How far a Nazgûl moves"),
            diagram("nazgul-move"),
            N_(
                "From 12, the road reaches 15 in any turn. The path reaches the dot in "
                "Daylight, or 14 at Night."
            ),
            ("sun", N_("In Daylight: 1 step.")),
            ("moon", N_("At Night: up to 2 steps.")),
            ("hunt/way", N_("All on road: up to 3 steps, in Daylight or at Night.")),
            ("door", N_("It may stay put, or share a space. It never enters an exit.")),
        ),
    ),
    Cue(
        N_(
            "There are three questions, and the answers are always true. The first finds his trail."
        ),
        illustration=slide(
            N_("Search: has he ever been here?"),
            drawings.journal,
            N_("A Search at 6 gets a no. At 7 and at 8, it gets the same plain yes."),
            ("lens", N_("Free. It asks about the location where the Nazgûl stands.")),
            (
                "check",
                N_(
                    "Yes: it is somewhere in his journal. Put a Track token there. A Search never "
                    "catches him."
                ),
            ),
            ("close", N_("Never on a dot, a Track token or one of Frodo’s starts.")),
        ),
    ),
    Cue(
        N_("The second question narrows him down. The map has three sections, cut into areas."),
        illustration=slide(
            N_("Perception: is he around here?"),
            diagram("perception"),
            N_(
                "His last location is 22. The Nazgûl at 31 gets a yes for section II, or a no "
                "for area II-B."
            ),
            ("ring", N_("It costs a Ring die.")),
            (
                "hunt/areas",
                N_("Choose the area or the whole section where the Nazgûl stands, even on a dot."),
            ),
            (
                "check",
                N_(
                    "Yes: his last location is inside it. Older ones do not count, and he is not "
                    "caught."
                ),
            ),
        ),
    ),
    Cue(
        N_("The third question is the only one that can catch him."),
        illustration=slide(
            N_("Hunt: is he here now?"),
            diagram("hunt"),
            N_(
                "The journal reads 5 • 7 8 •. A Hunt at 8 catches him, in spite of the dot "
                "written since."
            ),
            ("sword", N_("It costs a Sword die, in the Nazgûl’s own location.")),
            ("close", N_("No: he has never been here.")),
            ("check", N_("Yes: he was here earlier. Put a Track token.")),
            ("eye", N_("“Frodo is here!”: it is his last location. An Encounter follows.")),
        ),
    ),
    Cue(
        N_("Being caught does not end the game: it corrupts him."),
        illustration=slide(
            N_("An Encounter"),
            diagram("encounter"),
            N_("Found at 8. One Nazgûl is there and two are a step away, so he draws three tiles."),
            ("rider", N_("First the other Nazgûl finish the turn, and may close in.")),
            (
                "hunt/tile",
                N_(
                    "He draws a Corruption tile for each Nazgûl in that location, or one step from "
                    "it."
                ),
            ),
            (
                "shield",
                N_("He may cancel one tile by flipping a Company card, such as Sam, for good."),
            ),
        ),
    ),
    Cue(
        N_("The app counts the Corruption. At 12, the Ringwraiths win."),
        illustration=slide(
            N_("Corruption, then Escape"),
            drawings.tiles,
            N_("A 2 and his first two Eyes make 5 Corruption. His next Eye will cost 3."),
            ("eye", N_("A tile adds its number. The first Eye adds 1, the second 2, and so on.")),
            (
                "walker",
                N_(
                    "Then he Escapes in secret: he moves with 2 extra dots, but not to an exit, or "
                    "he stays."
                ),
            ),
            ("hourglass", N_("Either way, it uses one of his 16 moves.")),
        ),
    ),
    Cue(
        N_("The Ringwraiths’ dice must last a whole Day. Spend them with care."),
        illustration=slide(
            N_("The dice"),
            diagram("dice"),
            N_("Two dice are spent in the first turn. That leaves four for the rest of the Day."),
            ("die", N_("Six dice, rolled once a Day, are shared by all four Nazgûl.")),
            ("sorcery", N_("Sorcery: draw a Sorcery card, or play one.")),
            (
                "shadow",
                N_(
                    "Shadow: any face you like. But each one rolled gives Frodo a Fellowship token."
                ),
            ),
        ),
    ),
    Cue(
        N_("The Ringwraiths have cards. Each one says what it does."),
        illustration=slide(
            N_("Sorcery and Dark locations"),
            diagram("dark-locations"),
            N_("Only Rings are left. The Nazgûl at 22 spends one to play a Sorcery card."),
            ("card", N_("Each Ringwraith player starts with one secret Sorcery card.")),
            ("tower", N_("A Nazgûl in a Dark location may spend any die as a Sorcery.")),
            ("walker", N_("For Frodo, it is an ordinary location.")),
        ),
    ),
    Cue(
        N_("Frodo has cards too: he starts with three. No hand holds more than five."),
        illustration=slide(
            N_("Ally cards and Ally tokens"),
            diagram("ally-tokens"),
            N_(
                "The token on 11 bars the road. The Nazgûl on the dot can spend a Sword to "
                "remove it."
            ),
            (
                "card",
                N_(
                    "In his turn he may play one Ally card, and spend one Fellowship token to draw "
                    "one."
                ),
            ),
            ("hunt/ally", N_("Some cards place Ally tokens. No Nazgûl may enter or cross there.")),
            ("sword", N_("From one step away, a Sword removes the token.")),
        ),
    ),
    Cue(
        N_("A Search can pay even when the answer is no."),
        illustration=slide(
            N_("Information tokens"),
            drawings.emblems(
                ("lens", N_("Search")),
                ("hunt/information", N_("His token")),
                ("rider", N_("A new power")),
            ),
            N_(
                "You start with the first power: as its action, a Nazgûl spends any die to move"
                " 1 more step."
            ),
            (
                "hunt/information",
                N_(
                    "Frodo draws five secret tokens, each naming an Ally location, and he gives you"
                    " one."
                ),
            ),
            ("lens", N_("Search or Hunt there to win another. Each gives a power.")),
            ("walker", N_("If he gets there first, it is hidden for good.")),
        ),
    ),
    Cue(
        N_("In each turn Frodo plays first, then the four Nazgûl."),
        illustration=slide(
            N_("A Day has three turns"),
            drawings.emblems(
                ("sun", N_("Daylight")), ("sun", N_("Daylight")), ("moon", N_("Night"))
            ),
            N_(
                "Then a new Day: the Lead passes left, Frodo and the Lead each draw a card, and"
                " all six dice are rolled."
            ),
            ("sun", N_("In Daylight, Frodo must move.")),
            ("moon", N_("At Night he may rest, which uses none of his 16 moves.")),
            (
                "eye",
                N_(
                    "Or he moves, for 1 Corruption. That Night, each Nazgûl may Hunt without paying"
                    " a die."
                ),
            ),
        ),
    ),
)
