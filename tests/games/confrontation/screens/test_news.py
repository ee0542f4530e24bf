"""What a player is told and shown, and whose screen may do what."""

import pytest

from companion.common.words import speaking
from companion.engine.events import Event
from companion.games.confrontation.rules.game import GAME
from companion.games.confrontation.screens.geometry import map_for
from companion.ui.frame.frame import game_on
from companion.ui.kit.marks import Text
from companion.ui.shell.finger import Finger
from tests.games.confrontation.driver import F, S, attack, position
from tests.games.confrontation.screens.test_board_and_combat import sit
from tests.games.confrontation.screens.test_confrontation import Hands
from tests.ui.owed import seat_everyone, texts_of


def says(shell, words):
    return words in " ".join(texts_of(shell))


def test_an_ambush_shows_the_balrog_with_its_verdict(table):
    sit(table, position("gimli:eregion balrog:caradhras orcs:mordor").play("move orcs gondor"))
    light = seat_everyone(table)[F]

    table.play("move gimli fangorn")
    table.play("use")
    table.finger.wait(2)

    assert says(light, "The Balrog ambushes Gimli") and "piece-balrog" in light.page.controls
    assert "piece-orcs" not in light.page.controls


def test_a_king_revealed_shows_the_card_and_aragorn_to_sauron(table):
    story = position("aragorn:eregion warg:gondor", F, held="king-revealed")
    sit(table, story.play("special king-revealed gondor"))
    if table.match.view().step == "pick":
        table.play("pick warg")

    table.tap("curtain")

    assert "A King Revealed" in table.texts and "piece-aragorn" in table.controls


def test_when_both_fall_the_board_tells_both_losses(table):
    sit(table, attack("shelob", "merry").play("card 1"))
    table.play("card sacrifice")

    table.tap("next")

    assert table.sees("loses Merry") and table.sees("loses Shelob")


def test_a_line_up_tells_namesakes_apart():
    def told(face):
        return GAME.narrate(Event("line-up", {"side": S, "pieces": [face]}))

    assert told("witch-king") == "Sauron fields the Witch-king."
    assert told("witch-king-v") == "Sauron fields the Witch-king (Variant)."


def test_the_second_game_is_begun_on_one_phone_and_awaited_on_the_other(table):
    sit(table, position("frodo:gondor warg:rohan", F, games="2").play("move frodo mordor"))

    phones = seat_everyone(table)

    assert "next" not in phones[S].page.controls and says(phones[F], "Second game")


def test_real_cards_get_one_instruction_on_every_display(table):
    story = attack("shelob", "merry")
    table.open("confrontation", *story.lines, options=story.options, cards="real")

    phones = seat_everyone(table)

    assert says(table.shell, "Turn up a real card") and says(phones[F], "Turn up a real card")
    assert says(phones[S], "Retournez chacun une carte") and not says(phones[S], "secret")


def test_a_laid_card_is_taken_back_alone(table):
    sit(table, attack("shelob", "merry"))
    dark = seat_everyone(table)[S]

    for name in ("card-sauron-1", "undo"):
        Finger(dark).tap(name)

    assert dark.stack.top is game_on(dark) and not table.match.view().combat.chosen


def test_only_the_side_that_moved_illegally_takes_its_move_back(table):
    hands = Hands(table)
    hands.sit_down()

    hands.put(legolas="enedwaith")
    hands.put(warg="mirkwood")

    assert table.sees("Sauron: the piece in Mirkwood belongs in Gondor")
    assert not table.sees("belongs in Cardolan")


def test_two_each_says_to_pick_two(table):
    table.open("confrontation", options={"special": "on"})
    assert table.sees("The Fellowship picks two special cards.")

    table.tap("take-gwaihir")
    assert table.sees("The Fellowship picks a second special card.")


def test_yes_and_no_stand_together(table):
    combats = ("fighter orcs", "fighter merry", "fighter orcs", "fighter sam")
    table.open("confrontation", *combats, options={"play": "pad"})

    order = sorted(("yes", "no", "reveal-frodo"), key=lambda name: table.controls[name].box.x)

    assert order == ["reveal-frodo", "yes", "no"]


def test_a_replay_names_who_moved_and_has_a_way_out(table):
    sit(table, position("frodo:gondor warg:rohan", F).play("move frodo mordor"))

    table.tap("look-over", "agree-0", "agree-1", "page-later")
    assert table.sees("moves Frodo from Gondor to Mordor")
    table.tap("done")

    assert "game-confrontation" in table.controls


def test_upright_four_names_in_mordor_stay_clear_of_the_next_regions(table):
    sit(table, position("witch-king:mordor black-rider:mordor saruman:mordor flying-nazgul:mordor"))

    page = seat_everyone(table)[S].page

    crowd = ("Roi Sorcier", "Cavalier", "Saruman", "Nazgûl")
    plates = [m for m in page.plain_marks() if isinstance(m, Text) and m.text in crowd]
    assert len(plates) == len(crowd)
    assert max(plate.box.centre[1] for plate in plates) < map_for(page).cell("dagorlad").y - 8


@pytest.mark.parametrize(
    ("region", "words"),
    [("mirkwood", "la Forêt Noire"), ("rohan", "le Rohan"), ("eregion", "l’Eregion")],
)
def test_french_gives_a_region_its_article(region, words):
    move = Event("moved", {"side": S, "piece": "", "origin": "fangorn", "region": region})

    with speaking("fr"):
        assert GAME.narrate(move).endswith(f"vers {words}.")
