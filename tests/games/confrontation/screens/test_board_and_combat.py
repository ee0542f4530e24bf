"""The Confrontation by touch: the board, the combats, and the pages around them."""

from itertools import chain
from random import Random

import pytest

from companion.engine.game import Result
from companion.games.confrontation.content import SEATS, SPECIALS, TILES, emblem
from companion.games.confrontation.screens.endings import ending_for
from companion.games.confrontation.screens.geometry import map_for
from companion.games.confrontation.words import reference
from companion.ui.display.gallery import icon_png, picture_names
from companion.ui.shell.composing import compose
from tests.games.confrontation.driver import attack, position

F, S = SEATS


def sit(table, story, **choices):
    table.open("confrontation", *story.lines, options=story.options, cards="screen", **choices)


def where(table, seat):
    return table.match.view(seat).pieces


def centre(table, region):
    return map_for(table.shell.page).centre(region)


def test_a_move_is_two_taps_behind_the_curtain(table):
    sit(table, position("saruman:gondor"))

    table.tap("curtain", "piece-saruman")
    assert table.sees("no cards are played")
    table.tap("region-rohan")

    assert where(table, S) == {"saruman": "rohan"} and table.finger.taps == 3
    assert table.sees("from Gondor to Rohan")


def test_a_tap_on_a_friend_selects_it_and_moves_nobody(table):
    sit(table, position("saruman:gondor shelob:rohan"))
    table.tap("curtain")
    shelob = table.controls["piece-shelob"].box.centre

    table.tap("piece-saruman")
    table.touch(*shelob)

    assert table.match.step == 0 and "region-gap-of-rohan" in table.controls
    table.tap("piece-saruman", "region-rohan")
    assert where(table, S)["saruman"] == "rohan"


def test_a_piece_is_dragged_and_a_drop_at_home_or_off_the_board_is_no_move(table):
    sit(table, position("saruman:gondor"))
    table.tap("curtain")
    x, y = start = table.controls["piece-saruman"].box.centre

    table.finger.drag(start, (x + 30, y))
    table.finger.drag(start, (x, 400))
    assert table.match.step == 0
    table.finger.drag(start, centre(table, "mirkwood"))
    assert table.sees("Against the rules")
    table.tap("next")
    table.finger.drag(start, centre(table, "fangorn"))

    assert where(table, S) == {"saruman": "fangorn"}


def test_a_set_up_is_rearranged_and_counts_only_once_its_player_is_ready(table):
    table.shell.services.fix_the_seed(1)
    table.open("confrontation")
    table.tap("curtain")

    def standing_in(region):
        pieces = {n: c for n, c in table.controls.items() if n.startswith("piece-")}
        cell = map_for(table.shell.page).cell(region)
        return next(name for name, control in pieces.items() if cell.holds(*control.box.centre))

    first, second = standing_in("eregion"), standing_in("cardolan")
    table.tap(first, second)
    table.finger.drag(table.controls[first].box.centre, centre(table, "rhudaur"))
    assert table.match.step == 0
    table.tap("next")

    placed = [where(table, F)[name.removeprefix("piece-")] for name in (first, second)]
    assert placed == ["rhudaur", "eregion"]


@pytest.mark.parametrize(
    ("choices", "is_marked"),
    [
        ({}, False),
        ({"marks": "on"}, True),
        ({"bot": S}, True),
        ({"bot": S, "solo-marks": "off"}, False),
    ],
)
def test_an_enemy_that_was_seen_stays_marked_against_the_app_or_by_house_rule(
    table, choices, is_marked
):
    sit(table, attack("warg", "merry").cards("1", "6"), **choices)

    assert ("piece-warg" in table.controls) == is_marked
    assert "piece-balrog" not in table.controls


def test_a_card_is_chosen_knowing_the_ways_out_and_with_ones_own_pieces_a_tap_away(table):
    sit(table, attack("shelob", "merry", "caradhras"))

    table.tap("curtain")
    assert table.sees("The Fellowship holds") and table.sees("A Retreat has no way out")
    table.tap("map")
    assert "piece-balrog" in table.controls and "piece-frodo" not in table.controls
    table.tap("next", "card-sauron-1", "curtain")

    assert table.sees("A Retreat leads to: Eregion, Enedwaith")


def test_a_retreat_is_picked_on_the_map(table):
    sit(table, attack("shelob", "merry", "caradhras").cards("retreat", "1"))

    table.touch(*centre(table, "enedwaith"))

    assert where(table, F)["merry"] == "enedwaith" and table.sees("Merry retreats")


def test_each_combat_of_an_attack_gets_its_own_result(table):
    sit(table, attack("orcs", "merry", others="gimli:fangorn"))

    table.play("pick merry")
    assert table.sees("Merry falls")
    table.tap("next")
    assert table.sees("The Orcs fall")
    table.tap("next")

    assert "curtain" in table.controls


def test_a_result_is_shown_before_the_cards_of_the_next_combat(table):
    story = attack("shelob", "merry", "gondor", others="gimli:gondor").play("pick merry", "card 1")
    sit(table, story)

    table.tap("curtain", "card-fellowship-2")

    assert table.sees("Merry falls") and table.sees("2 + 2 =") and table.sees("= 5 + 1")
    table.tap("next")
    assert table.sees("Gimli") and "curtain" in table.controls


def test_special_cards_are_taken_and_played_with_their_text_in_view(table):
    table.open("confrontation", options={"special": "on"})
    assert all(table.sees(reference.special(card).text) for card in SPECIALS["2006"][0])

    sit(table, position("warg:mordor merry:eregion", held="palantir"))
    assert table.sees("Palantír")
    table.tap("curtain", "more", "aim-palantir")
    assert table.sees(reference.special("palantir").text)
    table.tap("special-palantir-eregion")

    assert "piece-merry" in table.controls


def test_a_fall_is_heard_even_if_another_combat_begins(table):
    heard = []
    table.shell.speaker = lambda sound, volume: heard.append(sound)
    sit(table, attack("orcs", "merry", others="legolas:fangorn"))

    table.play("pick merry")

    assert heard == ["fall"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_character_fits_its_panel_and_its_place_in_a_draft(table, language):
    table.shell.run(lambda: table.shell.change_settings(language=language))
    table.open("confrontation", options={"mode": "draft"})
    for side in (TILES[:9], TILES[9:]):
        table.tap("curtain", *(f"draft-{variant}" for _classic, variant in side), "next")
    assert table.match.view(F).faces == tuple(variant for _classic, variant in TILES[:9])

    for ours, theirs in zip(chain(*TILES[:9]), chain(*TILES[9:]), strict=True):
        sit(table, position(f"{ours}:rohan {theirs}:gondor"))
        table.play(f"move {theirs} rohan")
        table.check_layout()


def test_no_two_characters_or_special_cards_share_an_emblem():
    emblems = {emblem(name) for name in chain(*TILES, *SPECIALS["2006"])}

    # Eight of the thirty-six faces are namesakes.
    assert len({icon_png(emblem, 24) for emblem in emblems}) == 28 + 8


def test_each_kind_of_outcome_has_a_scene_of_its_own():
    outcomes = [(F, "mordor"), (S, "frodo-defeated"), (S, "shire"), (S, "witch-king")]
    outcomes += [(F, "no-move"), (S, "no-move"), (F, "match"), (None, "match-tied")]

    pictures = {ending_for(Result(*outcome)).picture for outcome in outcomes}

    assert len(pictures) == len(outcomes) and pictures <= set(picture_names())


@pytest.mark.parametrize("play", ["full", "pad"])
def test_every_page_of_a_game_has_an_upright_layout(table, play):
    options = {"mode": "draft", "special": "on", "play": play}
    table.open("confrontation", options=options, cards="screen")
    random = Random(4)

    while not table.match.result:
        table.tap(*{"curtain"} & table.controls.keys())
        page = compose(list(table.shell.stack), table.shell.stage.ruler, is_upright=True)
        assert page.is_upright
        for name, control in page.controls.items():
            assert control.box.within(page.box) == pytest.approx(control.box), name
            assert min(control.box.w, control.box.h) >= 47.5, name
        if table.game.page.lingers:
            table.tap("next")
        else:
            table.play(str(random.choice([a for a in table.match.actions() if a.verb != "ending"])))


def test_a_stray_tap_on_the_hand_of_the_side_to_move_opens_nothing(table):
    sit(table, position("saruman:gondor"))

    table.touch(700, 90)
    assert not table.sees("Saruman")

    table.touch(100, 90)
    assert table.sees("the table will see that you looked")


def test_the_text_cards_can_be_read_while_one_is_chosen(table):
    sit(table, attack("shelob", "merry"))

    table.tap("curtain", "text-cards")

    assert table.sees(reference.card(F, "cloak").text) and table.sees(reference.card(S, "eye").text)


def test_frodo_decides_whether_to_flee_with_his_foes_text_in_view(table):
    sit(table, attack("orcs", "frodo", "eregion"))

    assert "retreat-rhudaur" in table.controls and table.sees(reference.character("orcs").text)


def test_gwaihir_is_offered_with_his_text(table):
    sit(table, attack("shelob", "merry", held="gwaihir"))

    assert "special-gwaihir" in table.controls and table.sees(reference.special("gwaihir").text)


def test_a_result_follows_a_change_of_language(table):
    sit(table, attack("shelob", "merry", "gondor").play("card 1"))

    table.tap("curtain", "card-fellowship-2", "language")

    assert table.sees("l’emporte sur") and not table.sees("beats")
