"""Games against the app, which really thinks in another process."""

import json
import multiprocessing
import time
from random import Random

import pytest

from companion.engine.bots import Effort
from companion.games.confrontation.board import HOME, REGIONS
from companion.games.confrontation.content import CLASSIC, TILE_OF
from companion.games.confrontation.rules.state import DEAD
from companion.games.hunt.lessons.lesson import DICE, ON_SCREEN, SET_UP
from companion.games.hunt.lessons.map_demo import MapPlayer
from companion.ui.frame.script import confirming


def wait_until(table, is_done):
    for _try in range(3000):
        if is_done():
            table.check_layout()
            return
        if table.referee.opponent.is_thinking or table.game.adviser.is_thinking:
            time.sleep(0.01)
        table.finger.wait(0.5)
    pytest.fail(f"Still waiting, with {table.texts}")


def wait_for_my_turn(table):
    """In the Hunt, until the page has a key that the game waits for."""
    match, referee = table.match, table.referee

    def is_my_turn():
        step = match.view().step
        if step == "question":
            return "next" in table.controls
        if match.result:
            return table.game.is_at_the_end
        return step == "letter" or match.seat not in (referee.bot, "chance")

    wait_until(table, is_my_turn)


def hurry(table):
    table.referee.opponent.effort = Effort(iterations=5)


class LonePlayer:
    """Plays the Fellowship at random, and moves Sauron's tiles as the screen says."""

    def __init__(self, table, seed):
        self.table, self.random, self.places, self.said = table, Random(seed), {}, set()
        table.lay_virtual_table()
        self.uids = {tag.name: uid for uid, tag in table.shell.services.tags.virtual.items()}

    def put(self, **pieces):
        self.places |= pieces
        for name, region in pieces.items():
            self.table.rig.virtual.move(self.uids[name], region and REGIONS.index(region))
        self.table.let_readers_run(1.2)

    def set_up(self):
        places = {}
        for side, names in enumerate((CLASSIC[:9], CLASSIC[9:])):
            homes = [region for region, count in HOME[side].items() for _n in range(count)]
            places |= dict(zip(self.random.sample(names, 9), homes, strict=True))
        self.put(**places)
        self.table.push("next")

    def tidy(self):
        """After a combat: the fallen leave the board, and those who retreat move."""
        where = {name: self.table.match.state.where[TILE_OF[name]] for name in CLASSIC}
        due = {name: None if region == DEAD else region for name, region in where.items()}
        if moves := {name: at for name, at in due.items() if at != self.places[name]}:
            self.put(**moves)

    def move_for_the_bot(self):
        self.table.finger.wait(0.1)
        move = self.table.referee.seat().board().bot_move
        origin, region = move.origin, move.region
        for name in [name for name in CLASSIC[9:] if self.places[name] == origin]:
            if not self.table.sees("Move my piece"):
                assert self.table.sees("Lift my pieces")
                self.put(**{name: None})
            if self.table.sees("Not that one"):
                self.said.add("not that one")
                self.put(**{name: origin})
                continue
            self.said.add("that one" if self.table.sees("That one") else "move")
            assert not (self.is_hidden(name) and self.table.sees(name.title()))
            self.put(**{name: region})
            return

    def is_hidden(self, name):
        return not any(name in str(event.facts) for event in self.table.match.events())

    def take_turn(self):
        table, match = self.table, self.table.match
        seat, step = table.referee.seat(), match.step
        while table.game.page.results:
            table.tap("next")
        if seat.acting == seat.bot:
            wait_until(table, lambda: seat.board().bot_move or match.step != step)
            if seat.board().bot_move:
                self.move_for_the_bot()
        elif match.view().step == "move":
            action = self.random.choice(match.actions())
            self.put(**{action.word(0): action.word(1)})
            table.push("next")
        elif match.seat == "chance":
            table.tap("draw")
        else:
            table.tap(*["curtain"] * ("curtain" in table.controls))
            verbs = {action.verb for action in match.actions()}
            table.tap(self.random.choice([n for n in table.controls if n.split("-")[0] in verbs]))
        assert match.step > step, table.texts
        self.tidy()


@pytest.mark.parametrize("seed", [0, 1])
def test_a_whole_solo_game_is_played_through_the_emulated_hub(table, monkeypatch, seed):
    monkeypatch.setattr("companion.referee.opponent.secrets.randbits", Random(seed).getrandbits)
    player = LonePlayer(table, seed)
    table.shell.services.fix_the_seed(seed)
    table.tap("game-confrontation", "play-full", "more", "board-sensing", "bot-sauron", "next")
    hurry(table)
    player.set_up()

    while not table.match.result:
        player.take_turn()

    assert player.said == {"move", "that one", "not that one"}


def test_undo_stops_the_bot_and_leaving_ends_its_process(table):
    pieces = {"frodo": "shire", "gimli": "shire", "warg": "mordor", "orcs": "mordor"}
    position = json.dumps({"to_move": "fellowship", "pieces": pieces})
    table.open("confrontation", options={"position": position}, bot="sauron")
    table.referee.opponent.effort = Effort(3600)
    for way_out in (["undo"], ["menu", "home"]):
        table.play(str(table.match.actions()[0]))
        table.finger.wait(1)
        assert multiprocessing.active_children()
        assert not table.sees("Warg")

        table.tap(*way_out)
        assert not multiprocessing.active_children()


def test_a_hint_is_a_move_of_the_players_own(table):
    pieces = {"frodo": "gondor", "gimli": "shire", "warg": "rohan"}
    position = json.dumps({"to_move": "fellowship", "pieces": pieces})
    table.open("confrontation", options={"position": position}, bot="sauron")
    table.game.adviser.effort = Effort(iterations=100)

    table.tap("menu", "hint")
    wait_until(table, lambda: table.shell.stack.top is not table.game)

    assert any("Frodo" in text and "Mordor" in text for text in table.texts)


@pytest.mark.parametrize("bot", ["ringbearer", "ringwraiths"])
def test_a_whole_hunt_is_played_against_the_app(table, bot):
    table.shell.services.fix_the_seed(1)
    table.tap("game-hunt", "way-practice", "more", f"bot-{bot}", "level-gentle", "next")
    table.shell.run(lambda: table.shell.change_settings(motion=False))
    match, player, decided = table.match, MapPlayer(table.game, Random(1)), []
    table.game.adviser.effort = Effort(iterations=5)
    wait_for_my_turn(table)

    while not match.result:
        step = match.view().step
        assert table.game.page.seat.name != bot and "curtain" not in table.controls
        assert step != "question" or any(name.startswith("play-") for name in table.controls)
        if step in ("ringbearer", "ringwraiths") and step not in decided:
            table.tap("menu", "hint")
            wait_until(table, lambda: table.sees("A hint"))
            table.tap("close")
        decided.append(step)
        for name in confirming(table.shell, player.step()):
            table.tap(name)
        wait_for_my_turn(table)
        assert len(decided) < 2000

    assert "roll" not in decided
    assert ("letter" in decided) == (match.view().part == 2)


def test_the_app_as_frodo_stops_at_bree(table):
    table.open("hunt", *SET_UP, DICE, "force write A", options=ON_SCREEN, bot="ringbearer")
    for _second in range(30):
        table.finger.wait(1)
    assert table.sees("The lights of Bree")

    table.tap("next")
    assert table.match.view().part == 2
