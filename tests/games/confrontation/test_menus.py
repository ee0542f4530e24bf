"""The correction menus, as each seat is given them."""

from companion.engine.offers import Submenu
from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.rules.game import GAME
from tests.games.confrontation.driver import F, S, position

PIECES = "frodo:shire warg:gondor"


def entries(view, *path):
    found = GAME.menus(view)
    for name in path:
        (found,) = (e.entries for e in found if isinstance(e, Submenu) and e.name == name)
    return found


def test_only_a_player_is_offered_corrections_that_name_a_piece():
    table = position(PIECES)

    assert [menu.name for menu in entries(table.view())] == ["correct"]
    assert "fix-warg" in [piece.name for piece in entries(table.view(S), "fix-piece")]
    assert "fix-warg" not in [piece.name for piece in entries(table.view(F), "fix-piece")]


def test_a_living_piece_is_moved_or_removed_and_a_fallen_one_brought_back():
    view = position(PIECES).view(S)

    living = [str(offer.action) for offer in entries(view, "fix-piece", "fix-warg")]
    fallen = [str(offer.action) for offer in entries(view, "fix-piece", "fix-orcs")]

    free = [region for region in REGIONS if region != "shire"]  # Frodo holds the Shire.
    moves = [f"adjust move warg {region}" for region in free if region != "gondor"]
    assert living == ["adjust kill warg", *moves]
    assert fallen == [f"adjust revive orcs {region}" for region in free]


def test_a_tick_changes_one_card_of_the_discards():
    view = position(PIECES).play("adjust discards sauron 2 eye").view()

    ticks = {o.name: str(o.action) for o in entries(view, "correct", "discards-sauron")}

    assert ticks["toggle-eye"] == "adjust discards sauron 2"
    assert ticks["toggle-5"] == "adjust discards sauron 2 5 eye"
