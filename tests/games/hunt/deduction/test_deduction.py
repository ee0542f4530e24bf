"""What the Ringwraiths can know: stories, brute force, and whole games."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from companion.engine.action import act
from companion.engine.events import TABLE, Log
from companion.games.hunt.deduction.clues import clues_in
from companion.games.hunt.deduction.routes import _Search, possible_cards
from companion.games.hunt.deduction.whereabouts import Deduction, deduce, may_see
from companion.games.hunt.terms import BEARER, WRAITHS
from tests.games.hunt.driver import DICE, Hunt
from tests.games.hunt.maps import (
    FROM_THE_BOX,
    PARTIAL,
    PRACTICE,
    configured,
    frodo_at,
    includes,
    into_part_two,
    keen_action,
    keen_game,
    known_to_the_table,
    on_fragments,
    truth,
)


def places(hunt):
    return set(known_to_the_table(hunt).places)


def test_each_move_widens_it_and_each_answer_narrows_it():
    hunt = on_fragments()
    assert places(hunt) == {"1", "2", "3"}

    assert places(hunt.frodo_walks(".", ".")) == {"1", "2", "3", "9", "10", "11"}
    hunt.nazgul_searches(9)
    assert places(hunt) == {"1", "2", "3", "10", "11"}
    hunt.nazgul_hunts(1)
    assert places(hunt) == {"1"}


def test_a_trail_found_behind_him_counts_against_his_steps():
    hunt = on_fragments().frodo_walks(".", ".", "10", "9")

    assert hunt.nazgul_hunts(1) == "yes"
    assert places(hunt) == {"9", "10", "11"}


def test_the_slash_of_an_escape_is_no_dot():
    hunt = frodo_at(23, ".", ".").is_caught(23, 0).play("suffer", "escape stay")

    assert "44" not in places(hunt.frodo_walks(".", ".", "."))
    assert "44" in places(hunt.frodo_walks("."))


def test_a_discarded_card_is_ruled_out_once_the_table_has_worked_it_out():
    hunt = Hunt(board="practice").lets_the_app_draw()
    hunt.play(hunt.offers[0], f"roll {DICE}", "force write A", "open")
    (alone_from_5_to_10,) = (c for c in PRACTICE.journeys[:18] if c.rows[:3] == ("5", "8", "10"))
    hunt.play(f"deal {PRACTICE.journeys.index(alone_from_5_to_10) + 1} 19", "journey short")
    hunt.play("deeds 1 14 16 18", "start 1", f"roll {DICE}").frodo_follows_the_card(to_row=11)
    for place in (5, 10, 21):
        hunt.asks(f"search {place} card")

    hunt.play("adjust journey")

    cards = possible_cards(PRACTICE, Deduction(PRACTICE).after(*hunt.match.events()).clues)
    assert cards == set(PRACTICE.journeys[:18]) - {alone_from_5_to_10}


def test_an_override_widens_it_until_he_is_found_again():
    hunt = frodo_at(47)
    assert len(places(hunt)) == 35 and known_to_the_table(hunt).elsewhere

    hunt.is_caught(47, 0).play("suffer", "escape stay")

    assert places(hunt) == {"47", "48", "53"} and not known_to_the_table(hunt).elsewhere


def test_on_a_partial_map_he_may_have_taken_a_way_that_the_file_lacks():
    hunt = on_fragments(board_file=PARTIAL).frodo_walks("22")

    hunt.nazgul_perceives("II-A")

    assert places(hunt) == {"22", "24"} and known_to_the_table(hunt).elsewhere


def test_it_follows_an_answer_that_an_amendment_changed():
    hunt = on_fragments().frodo_walks(".", ".", "10", "9")
    hunt.nazgul_hunts(11)
    assert "11" not in places(hunt)

    assert places(hunt.play("adjust journal 4 11")) == {"11"}


def test_a_perception_in_part_two_may_have_sensed_gandalf():
    hunt = into_part_two(on_fragments()).play("move")

    assert hunt.nazgul_perceives("IV-B") == "yes"
    assert "2" in places(hunt)
    assert hunt.nazgul_perceives("V") == "no"
    assert not places(hunt) & {"18", "23", "27", "28"}


def test_events_that_fit_no_route_rule_nothing_out():
    hunt = frodo_at(47)
    hunt.nazgul_hunts(47)
    with_no_override = [event for event in hunt.match.events() if event.kind != "unchecked"]

    found = deduce(hunt.match.game.board, with_no_override)

    assert (found.contradicted, len(found.places)) == (True, 35)


def test_secret_events_change_nothing_and_a_dull_one_costs_nothing():
    match = on_fragments().frodo_walks(".", ".", "10").match
    so_far = Deduction(match.game.board).after(*match.events())
    secrets = [event for event in match.events(BEARER) if event.seen_by != TABLE]

    assert secrets and so_far.after(*secrets) is so_far


def test_the_ringwraiths_see_it_only_under_the_house_rule():
    usual, house = on_fragments().table, on_fragments(deduction="on").table

    assert [may_see(usual, BEARER), may_see(usual, WRAITHS), may_see(house, WRAITHS)] == [
        True,
        False,
        True,
    ]


class SmallBoard:
    """Eight locations and an exit, with the rules of movement written out afresh."""

    def __init__(self, random):
        names = [*"12345678", "A"]
        self.area = {name: random.choice(["I-A", "I-B", "II-A"]) for name in names}
        pairs = [(random.choice(names[:n]), names[n]) for n in range(1, 9)]
        pairs += [tuple(random.sample(names, 2)) for _more in range(3)]
        ways = [(one, other, random.choice([0, 0, 1, 2, 3])) for one, other in pairs]
        arms = {name: random.randrange(2) for name in random.sample(names, 3)}
        self.ways = ways + [(a, b, arms[a] + arms[b] + 1) for a in arms for b in arms]
        paths = [f"{one} {'. ' * dots}{other}" for one, other, dots in ways]
        paths += [f"{name} {'. ' * dots}fork" for name, dots in arms.items()]
        kinds = dict.fromkeys("123", "frodo-start")
        self.text = f"[part1]\ncomplete = true\npaths = {paths}\ndots.fork = 'I-A'\n" + "\n".join(
            f"locations.{name} = {{ area = '{area}', kind = '{kinds.get(name, '')}' }}"
            for name, area in self.area.items()
        )

    def entries(self, journal, escapes):
        place = last(journal)
        dots = journal.rpartition(place)[2].count(".") + 2 * escapes
        goals = {
            b for *ends, n in self.ways for a, b in (ends, ends[::-1]) if a == place and n <= dots
        }
        return {"/", place, *goals} - {"A"} if escapes else {".", place, *goals}

    def reply(self, journal, question, target):
        if question == "perceive":
            return (
                "yes"
                if target in (self.area[last(journal)], self.area[last(journal)][:-2])
                else "no"
            )
        if question == "hunt" and target == last(journal):
            return "here"
        return "yes" if target in journal else "no"


def last(journal):
    return journal.rstrip("./")[-1]


@pytest.mark.parametrize("seed", range(25))
def test_on_a_small_board_it_equals_trying_every_journal(seed):
    random = Random(seed)
    small = SmallBoard(random)
    game, state = configured(small.text)
    journals, deduction = set("123"), Deduction(game.board)

    while state.track < 7 and state.step not in ("letter", "over"):
        before, log = state, Log()
        action = keen_action(game, state, random, state.journal * (seed % 2))
        if state.step == "ringwraiths" and random.random() < 0.3:
            action = act("end")
        state = game.apply(state, action, log)
        if state.track > before.track:
            longer = (j + e for j in journals for e in small.entries(j, before.step == "escape"))
            journals = {j for j in longer if j.endswith("A") == (state.step == "letter")}
        if state.answers_given > before.answers_given:
            said = state.answer
            journals = {
                j for j in journals if small.reply(j, said.question, said.target) == said.reply
            }
        deduction = deduction.after(*log)
        if state.journal:
            assert set(deduction.whereabouts.places) == set(map(last, journals))
            assert not deduction.whereabouts.elsewhere


def part_two_answer(card, track, gandalf, question, havens):
    area, trail = PRACTICE.map(2).area_of, [row for row in card.rows[: track + 1] if row != "."]
    if question.kind == "perceive":
        sensed = [p and question.target in (area[p], area[p][:-2]) for p in (trail[-1], gandalf)]
        who = [None, "frodo", "gandalf", "both"][bool(sensed[0]) + 2 * bool(sensed[1])]
        return "yes" if who else "no", False, who if question.paid == ("morgul-ring",) else None
    reply = "yes" if question.target in trail else "no"
    if question.target == trail[-1] and question.kind == "hunt":
        reply = "here"
    elif question.target == trail[-1] and havens and trail[-1] in card.havens:
        reply = "no"
    return reply, question.kind == "hunt" and question.target == gandalf, None


GANDALFS_EVENTS = ("gandalf-moved", "gandalf-hid", "gandalf-out", "gandalf-revealed")


def worlds_after(worlds, event, before, state):
    """For each sequence of cards that can have been drawn, the places where Gandalf can be."""
    chart, cards = PRACTICE.map(2), PRACTICE.journeys
    if event.kind == "new-route":
        return {
            (*drawn, new): gandalf
            for drawn, gandalf in worlds.items()
            for new, card in enumerate(cards)
            if card.length == cards[drawn[0]].length and new not in drawn
        }

    @cache
    def onward(card, place):
        if event.kind == "answered":
            said = (state.answer.reply, state.answer.gandalf, state.answer.sensed)
            asked = (before.question, state.variants.havens)
            return [place] * (part_two_answer(cards[card], state.track, place, *asked) == said)
        if event.kind == "gandalf-moved":
            return chart.connections[place]
        if event.kind == "gandalf-hid":
            return chart.tokens
        if event.kind == "gandalf-out":
            return [None] * (place in chart.exits)
        return [place] * (place == event.facts["location"])

    if event.kind not in ("answered", "deed", *GANDALFS_EVENTS):
        return worlds
    moved = {
        d: {goal for p in gandalf for goal in onward(d[-1], p)} for d, gandalf in worlds.items()
    }
    return {drawn: gandalf for drawn, gandalf in moved.items() if gandalf}


@pytest.mark.parametrize("seed", range(6))
def test_in_part_two_it_equals_trying_every_card_with_every_place_for_gandalf(seed):
    random = Random(seed)
    game, state = configured(havens=["off", "on"][seed % 2])
    worlds = {(card,): set(PRACTICE.map(2).tokens) for card in range(36)}
    deduction, compared = Deduction(PRACTICE), 0

    while not state.ending and deduction.clues.route < 3 and compared < 80:
        before, earlier, log = state, deduction, Log()
        action = keen_action(
            game, state, random, (*state.trail[-2:], *state.gandalf[-1:]) * (random.random() < 0.2)
        )
        if act("deed") in game.actions(state):
            action = act("deed")
        if state.step == "ringwraiths" and random.random() < 0.4:
            action = act("perceive", random.choice(PRACTICE.map(2).regions), "card")
        if (state.part, state.step) == (1, "ringbearer"):
            state, action = (
                game.correct(state, act("adjust", "powers", 5), log, []),
                act("write", "A").overridden(),
            )
        state = game.apply(state, action, log)
        deduction = deduction.after(*log)
        for event in log if state.part == 2 else ():
            worlds = worlds_after(worlds, event, before, state)
        if state.track >= 14 or state.corruption - state.resistance >= 12:
            worlds = {d: g for d, g in worlds.items() if PRACTICE.journeys[d[0]].length == "long"}
        if state.part == 2 and deduction is not earlier and not state.ending:
            cards = {PRACTICE.journeys[card] for card in {drawn[-1] for drawn in worlds}}
            rows = {card.rows[: state.track + 1] for card in cards}
            assert set(deduction.whereabouts.places) == {
                [r for r in t if r != "."][-1] for t in rows
            }
            assert possible_cards(PRACTICE, deduction.clues) == cards
            compared += 1

    assert compared > 20


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"havens": "on"},
        {"nazgul": "on"},
        {"board_file": FROM_THE_BOX, "havens": "on"},
        {"board_file": PARTIAL},
    ],
    ids=["practice", "havens", "tracked", "box", "partial"],
)
def test_in_whole_games_it_never_excludes_the_truth(options):
    checked = Counter()
    for seed in range(1, 3):
        deduction = None
        for game, state, log in keen_game(seed, **options):
            deduction = (deduction or Deduction(game.board)).after(*log)
            if place := truth(state):
                assert includes(deduction.whereabouts, game.board.map(state.part), place), seed
                checked[state.part] += 1

    assert checked[1] and checked[2]


def test_gandalf_cannot_flee_to_the_token_of_a_deed_or_to_one_that_he_has_used():
    def landings(*lines):
        hunt = Hunt(board="practice")
        hunt.play("start 1", "information 2 10 14 17 19", "give 2", f"roll {DICE}", "force write A")
        hunt.play("open", "deal 1 19", "journey short", "deeds 1 10 14 16", "start 10")
        hunt.play(f"roll {DICE}", "move", *lines)
        search = _Search(hunt.match.game.board, clues_in(hunt.match.events()))
        return {place for guess in search.run() for place in guess.gandalf}

    after_a_deed = (
        "write 12",
        "end",
        "end",
        "move",
        "write 14",
        "deed",
        "end",
        "hunt 14",
        "answer",
    )
    assert landings(*after_a_deed, "write 23") == {
        "1",
        "10",
        "16",
        "18",
        "23",
        "27",
        "28",
        "32",
        "35",
    }
    twice = landings(*after_a_deed, "write 23", "hunt 23", "answer", "write 27")
    assert not {"14", "23"} & twice and "27" in twice
