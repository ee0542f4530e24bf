"""The Trading Card Game played from decks. Every card here is invented."""

import pytest

from companion.games.tcg.cards.card import Card
from companion.games.tcg.cards.card_words import play_action
from companion.games.tcg.cards.decks import DeckCard
from companion.ui.kit.marks import Picture
from companion.ui.shell.composing import compose
from tests.games.tcg.driver import FRODO, companion, item, minion
from tests.games.tcg.library.importing import library_of

WEAPON = {"twilight": 1, "strength": 2, "classes": ("hand weapon",)}
WARDEN = companion("Warden", 7, side="free", twilight=2, culture="Gondor", text="Hold the ford.")
ORC = minion("Orc", 6, side="shadow", twilight=2, site=2, culture="Moria")
CARDS = [
    FRODO,
    Card("Plain Ring", "ring"),
    *(Card(f"Ford {n}", "site", site=n, twilight=n + 1, text=f"Tale {n}.") for n in range(1, 10)),
    WARDEN,
    companion("Miller", 5, twilight=1),
    Card("Host", "ally", twilight=1, strength=2, vitality=2, homes=(6,)),
    item("Sword", **WEAPON),
    item("Parry", kind="event", phases=("skirmish",)),
    ORC,
    minion("Troll", 9, twilight=3, site=5),
    item("Axe", "shadow", **WEAPON),
    item("Lunge", "shadow", "event", phases=("skirmish",)),
]
DECKS = {"deck-1": "Fords", "deck-2": "Fords"}
FULL = {"depth": "full"}


def lines(*steps):
    return [str(play_action(step)) if isinstance(step, Card) else step for step in steps]


BEGUN = lines("first 1", FRODO, WARDEN, "next", FRODO, "next")
IN_A_SKIRMISH = [*BEGUN, *lines("next", "site 3", ORC, "next", "next", "assign 4 2", "next")]


@pytest.fixture(autouse=True)
def _library(table):
    library = library_of(table.store)
    table.store.write("decks", "Fords", [DeckCard(library.add(card), 1) for card in CARDS])


def picks(table):
    return [name.removeprefix("pick-") for name in table.controls if name.startswith("pick-")]


def hold(table, name):
    table.finger.press(name)
    table.finger.wait(1)
    table.finger.lift()
    table.check_layout()


def test_decks_are_chosen_at_set_up_which_places_each_ring_bearer_and_ring(table):
    table.tap(
        "game-tcg", "depth-full", "more", "deck-1-Fords", "deck-2-Fords", "next", "next", "next"
    )

    placed = sorted((held.owner, held.card.title) for held in table.match.view().cards)
    assert placed == [(1, "Frodo"), (1, "Plain Ring"), (2, "Frodo"), (2, "Plain Ring")]


def test_a_ring_bearer_that_is_taken_back_stays_off_until_asked_for(table):
    table.open("tcg", options=FULL, **DECKS)
    table.tap("first-1", "undo")
    assert not table.match.view().cards

    table.tap("next")
    assert table.match.view().card(1).ring_bearer


def test_an_ordinary_turn_with_two_skirmishes_takes_24_taps(table):
    table.open("tcg", *lines("first 1", FRODO, "next", FRODO, "next"), options=FULL, **DECKS)

    table.tap("play", "pick-warden", "pick-miller", "pick-host", "pick-sword", "on-4", "next")
    table.tap("next")
    assert table.match.view().pool == (2 + 1 + 1 + 1) + 3 + 3
    table.tap("play", "pick-orc", "pick-troll", "pick-axe", "on-7", "next")
    assert table.match.view().pool == 11 - 2 - (3 + 2) - 1
    table.tap("card-3", "card-4", "card-3")
    table.tap("play", "pick-parry", "strength-3+3")
    assert table.sees("10 against 8")
    table.tap("next", "next", "next", "end-turn")

    view = table.match.view()
    assert (view.turn, view.card(3).wounds, view.card(4).wounds) == (2, 0, 1)
    assert table.finger.taps == 24


def test_an_event_and_its_three_strength_take_three_taps_and_last_for_the_skirmish(table):
    table.open("tcg", *IN_A_SKIRMISH, options=FULL, **DECKS)

    table.tap("play", "pick-parry", "strength-2+3")
    assert (table.match.view().card(2).strength, table.finger.taps) == (10, 3)
    table.tap("strength-4-1")
    assert table.sees("each minion is overwhelmed")
    table.tap("next")
    assert table.match.view().card(2).strength == 7


def test_a_skirmish_that_would_kill_frodo_leaves_the_pickers_where_they_were(table):
    brute = minion("Brute", 8)
    doomed = lines("next", "site 3", brute, "next", "next", "assign 4 1", "next")
    table.open("tcg", *BEGUN, *doomed, options=FULL, **DECKS)
    before = table.controls["play"].box
    assert "next" not in table.shell.page.bindings
    assert table.controls["next"].box.w < before.w

    table.tap("play", "pick-parry", "strength-1+1")
    assert table.controls["respond"].box == before  # The action has passed to the Shadow.
    assert "next" in table.shell.page.bindings


def test_each_side_has_its_own_picker_in_a_skirmish(table):
    table.open("tcg", *IN_A_SKIRMISH, options=FULL, **DECKS)

    table.tap("respond")
    assert picks(table) == ["lunge", "orc", "troll", "axe"]
    table.tap("search", "key-p")
    assert "parry" not in picks(table)
    table.tap("back", "back", "play")
    assert picks(table)[0] == "parry"
    assert "lunge" not in picks(table)


def test_the_picker_keeps_its_order_and_a_slow_double_tap_plays_one_card(table):
    table.open("tcg", *BEGUN, options=FULL, **DECKS)
    table.tap("play")
    before = picks(table)

    for _tap in range(2):
        table.finger.press("pick-miller")
        table.finger.lift()
        table.finger.wait(0.5)

    assert (table.match.view().pool, picks(table)) == (1, before)


def test_the_picker_closes_when_another_display_moves_the_game_on(table):
    table.open("tcg", *BEGUN, options=FULL, **DECKS)
    table.tap("play")
    table.play("next")
    table.finger.wait(0.1)

    assert table.shell.stack.top is table.game


@pytest.mark.parametrize("depth", ["light", "full"])
def test_the_decks_next_site_is_offered_and_no_other_is_shown(table, depth):
    begun = BEGUN if depth == "full" else ["first 1", "companions 2", "companions 2"]
    table.open("tcg", *begun, "next", options={"depth": depth}, **DECKS)
    assert table.sees("Tale 2.")

    table.tap("other-site", "play")
    assert picks(table) == ["ford 2"]
    table.tap("pick-ford 2", "site-3")
    assert table.match.view().pool == 3 + 2
    assert not table.sees("Ford 3")
    table.tap("close", "site-2")
    assert table.sees("Tale 2.")


def test_a_touch_shows_a_cards_text_in_play_and_a_hold_in_the_picker(table):
    table.open("tcg", *BEGUN, options=FULL, **DECKS)

    table.tap("card-2")
    assert table.sees("Hold the ford.")
    assert table.sees("Gondor")
    table.tap("close", "play")
    hold(table, "pick-warden")
    assert table.sees("Hold the ford.")
    assert table.match.view().pool == 0


def test_nine_companions_are_all_in_view_and_an_ally_is_one_touch_away(table):
    host = next(card for card in CARDS if card.type == "ally")
    table.open("tcg", *BEGUN, *lines(*[WARDEN] * 7, host), options=FULL, **DECKS)

    assert len([name for name in table.controls if name.startswith("card-")]) == 9
    assert set("ABCDEFGH") <= set(table.texts)
    table.tap("more-companion", "card-11")
    assert table.sees("Away from home")


def test_a_crowd_of_minions_in_one_skirmish_can_each_be_strengthened(table):
    crowd = lines("next", "site 9", *[ORC] * 5, "next", "next", "next")
    assigned = [f"assign {card} 2" for card in range(4, 9)]
    table.open("tcg", *BEGUN, *crowd, *assigned, options=FULL, **DECKS)

    table.tap("strength-4+1", "more-minion", "card-8", "strength-8+2", "close")
    assert table.match.view().skirmish.shadow == (7, 6, 6, 6, 8)


def test_search_takes_digits_and_pages_its_results(table):
    for number in range(1, 21):
        library_of(table.store).add(companion(f"Rider {number:02}", id=f"4_{number}"))
    table.open("tcg", *BEGUN, options=FULL, **DECKS)

    table.tap("play", "search", "signs", "key-4")
    first_page = picks(table)
    table.tap("page-later")
    assert len({*first_page, *picks(table)}) == 20
    table.tap("key-space", "key-1", "key-7")
    assert picks(table) == ["4_17"]


def test_the_picker_and_its_sheets_have_an_upright_layout(table):
    table.open("tcg", *BEGUN, options=FULL, **DECKS)

    for name in ("play", "search", "pick-sword"):
        table.tap(name)
        page = compose(list(table.shell.stack), table.shell.stage.ruler, is_upright=True)
        assert page.is_upright
        for box in (control.box for control in page.controls.values()):
            assert min(box.w, box.h) >= 47.5
            assert box.within(page.box) == pytest.approx(box)


def test_in_light_depth_an_overwhelm_offers_to_remove_the_companion_once(table):
    table.open("tcg", "first 1", "companions 3", "companions 3", "next", "site 1", *["next"] * 3)

    table.tap("form-fight", "key-3", "next", "key-6", "next", "killed-companion")
    assert table.match.view().free.companions == 2
    assert "killed-companion" not in table.controls


def test_a_cards_numbers_and_the_dead_pile_are_corrected_from_their_menus(table):
    table.open("tcg", *BEGUN, options=FULL, **DECKS)

    table.tap("card-2", "numbers", "numbers-good", "strength-more", "close")
    assert table.match.view().card(2).strength == 7 + 1
    table.tap("card-2", "more-own", "adjust-kill-2", "players")
    assert table.sees("Dead pile: 1")
    table.tap("dead-1", "adjust-unbury-1-1")
    assert table.match.view().free.dead == ()


def test_a_cards_sheet_leads_to_costs_sites_the_ring_and_a_skipped_phase(table):
    table.open("tcg", *BEGUN, options=FULL, **DECKS)

    table.tap("card-2", "cost", "cost-less", "pick-warden", "back")
    assert table.match.view().pool == 2 - 1
    table.tap("card-2", "course", "site-ahead", "adjust-place-2-1", "next")
    assert (table.match.view().path[1].owner, table.match.view().path[1].title) == (1, "Ford 2")
    table.tap("card-2", "course", "ring-on", "confirm")
    assert table.match.view().ring_on
    table.tap("card-2", "course", "adjust-skip-archery", "next", "play", "pick-orc", "next")
    assert table.match.view().step == "assignment"


def test_the_pool_can_be_touched(table):
    table.open("tcg", "first 1", "companions 3", "companions 3")

    table.tap("pool", "twilight-7", "pool", "spend-3")
    assert table.match.view().pool == 4


@pytest.mark.parametrize(
    ("steps", "picture"),
    [
        (["adjust out 1 killed"], "tcg/fallen"),
        (["adjust burdens 1 10"], "tcg/corrupted"),
        (["adjust out 2 conceded"], "tcg/homeward"),
        (
            [line for n in range(2, 10) for line in (f"adjust place {n} 2", "site 0")]
            + ["adjust site 1 8", "next", "clear"],
            "tcg/journeys-end",
        ),
    ],
)
def test_each_way_of_ending_has_its_scene(table, steps, picture):
    table.open("tcg", "first 1", "companions 3", "companions 3", *steps)

    assert [m.name for m in table.shell.page.plain_marks() if isinstance(m, Picture)] == [picture]


def test_a_minions_missing_site_number_is_asked_and_kept(table):
    library = library_of(table.store)
    table.store.write("decks", "Fords", [DeckCard(library.add(minion("Imp", twilight=1)), 1)])
    table.open("tcg", *BEGUN, "next", "site 3", options=FULL, **DECKS)

    table.tap("play", "pick-imp", "number-4")
    assert (table.match.view().pool, library.card("imp").site) == (3 + 2 - (1 + 2), 4)
