"""The strip and the voice in play, and tags at the home screen."""

from random import Random

import pytest

from companion.devices.config import load_config
from companion.devices.discovery import FreePort
from companion.devices.voice import STALE_SECONDS, Voice
from companion.engine.catalogue import TITLES
from companion.games.hunt import signals
from companion.games.hunt.notation import SECTIONS
from companion.ui.shell.finger import SteppedClock
from hardware.mocks import MockSynthesiser
from tests.games.confrontation.driver import position
from tests.games.hunt.screens.test_hunt import DICE, SET_UP, WRAITHS_TURN
from tests.ui.owed import seat_everyone
from tests.waiting import wait_until

STICKER, OTHER = "04A1B2C3D4E5F6", "04A1B2C3D4E5F7"


class Ear:
    def __init__(self):
        self.heard = []

    def queue(self, speech, volume):
        self.heard.append(speech.samples.decode("utf-16-le"))

    def hush(self):
        self.heard.append(None)


@pytest.fixture
def said(table, mocker):
    """Each list of sentences that the table asks for."""
    table.lay_virtual_table()
    announcer = table.shell.announcer
    announcer.mouth, announcer.open_voice = Ear(), lambda language: MockSynthesiser()
    table.shell.change_settings(speaks=True)
    spy = mocker.spy(announcer, "say")
    yield lambda: [call.args[0] for call in spy.call_args_list if call.args[0]]
    announcer.close()


def film(table, *lines):
    frames = []
    for line in lines:
        table.play(line)
        for _frame in range(6):
            table.finger.wait(0.45)
            frames.append(table.rig.strip_picture.frame(30))
    return frames


def twins(table, said, game, openings, **choices):
    found = []
    for (opening, options), secret, public in openings:
        table.open(game, *opening, options=options, **choices)
        seat_everyone(table)
        film(table, *secret)
        count = len(said())
        found.append((film(table, *public), said()[count:]))
    return found


def test_the_strip_and_the_voice_are_the_same_wherever_frodo_goes(table, said):
    public = ("end", "search 30", "answer", "perceive III", "answer", "end", "write dot", "end")
    routes = (["write 10", "area I-B"], ["write dot"])

    one, other = twins(table, said, "hunt", [(((*SET_UP, DICE), None), r, public) for r in routes])

    assert one == other and len(one[1]) > 3 and len(set(map(tuple, one[0]))) > 3


def test_the_strip_and_the_voice_are_the_same_whoever_moves(table, said):
    openings = []
    for mover, stays in (("balrog", "shelob"), ("shelob", "balrog")):
        story = position(f"frodo:shire gimli:eregion warg:caradhras {mover}:gondor {stays}:mordor")
        moves = (f"move {mover} rohan", "move frodo arthedain", "move warg eregion")
        openings.append(((story.lines, story.options), ["adjust turn sauron"], moves))

    one, other = twins(table, said, "confrontation", openings, cards="screen")

    assert one == other and one[1]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TITLES)
def test_every_step_has_its_look_and_its_words_and_so_has_the_ending(table, said, game, language):
    table.shell.change_settings(language=language)
    table.open(game)
    random, looks = Random(2), set()
    for _step in range(120):
        if table.match.result:
            break
        table.play(str(random.choice(table.match.actions())))
        looks.add(table.game.strip_look())
    if not table.match.result:
        table.play(f"concede {table.referee.humans[0]}")

    assert len(looks) > 3 and table.game.strip_look().bar == 1 and len(said()) > 3


def test_an_answer_is_heard_and_nothing_while_the_curtain_is_open(table, said):
    table.open("hunt", *WRAITHS_TURN)
    ear = table.shell.announcer.mouth
    table.play("search 22", "answer")
    wait_until(lambda: table.finger.wait(0) or "No trace." in ear.heard)
    assert "Search, at 22." in ear.heard
    table.play("end")
    table.tap("curtain")
    look, count = table.game.strip_look(), len(said())

    table.play("adjust corruption 5")

    assert table.game.curtain_open_for
    assert (table.game.strip_look(), len(said())) == (look, count)
    table.shell.run(table.game.shut_curtain)
    assert table.game.strip_look().bar > look.bar


def test_a_sentence_that_comes_late_is_dropped():
    clock, made = SteppedClock(), []
    voice = Voice("en", clock, lambda: made.append(1), lambda language: MockSynthesiser())
    voice.say(["Too late."])
    wait_until(lambda: made)

    clock.now += STALE_SECONDS + 1

    assert voice.ready() == []
    voice.close()


def test_with_no_voice_the_setting_and_the_command_say_how_to_get_one(table, ringtable):
    table.tap("settings", "display", "speaks-True")
    done = ringtable("say", "Hello")

    assert table.sees("ringtable voice install") and not table.shell.settings.speaks
    assert done.returncode == 1 and "ringtable voice install" in done.stderr


def test_a_strip_is_set_up_by_touch(table, home, mocker):
    found = [FreePort(str(home / "port"), "ESP32", ("pn532", "hub"))]
    mocker.patch("companion.devices.discovery.free_ports", return_value=found)

    table.tap("settings", "hardware", "strip", "port", f"port-{home / 'port'}", "leds")
    table.type("72")
    table.tap("next")
    feeder, readers = table.rig.strip, table.rig.readers
    table.tap("reversed-True", "brightness-30", "milliamps-2000", "try")

    assert table.rig.strip is feeder and table.rig.readers is readers
    assert feeder.wiring == load_config(home).strip
    assert load_config(home).strip == ("wled", str(home / "port"), 72, True, 30, 2000)


def test_a_box_resumes_its_game_and_a_token_seats_its_person(table):
    table.open("sauron", "begin")
    table.tap("menu", "home", "game-confrontation")
    table.name("sauron", "Ada")
    table.tap("next")
    table.shell.run(table.shell.go_home)
    table.lay_virtual_table()
    for uid, job in ((STICKER, "box-sauron"), (OTHER, "known-Ada")):
        table.tap_tag(uid)
        table.tap(job)

    table.tap_tag(STICKER)
    assert table.match.id == 1
    table.tap("menu", "home", "game-hunt")
    table.tap_tag(OTHER)

    plan = table.shell.stack.top.plan
    assert plan.name_of(plan.roles[0]) == "Ada"


def test_the_hardware_screen_names_a_tag_unless_a_game_is_open(table):
    table.lay_virtual_table()
    table.tap("settings", "hardware")
    table.tap_tag(STICKER)
    assert table.sees(f"{STICKER} · A new tag")

    table.open("confrontation")
    table.tap("menu", "hardware")
    table.tap_tag(STICKER)

    assert not table.sees(STICKER)


def test_no_area_is_spoken_with_a_roman_numeral(table, said):
    table.open("hunt", *WRAITHS_TURN)
    table.play("perceive III-B", "answer")

    assert "Perception. Area three, B for boy." in said()[-1]
    assert {*SECTIONS[1], *SECTIONS[2]} == set(signals.SPOKEN_SECTIONS)
