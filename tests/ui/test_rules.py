"""The rules reference: its files, its search, and the ways to it."""

import json
import tomllib
from pathlib import Path

import pytest

from companion.common.words import speaking
from companion.engine.action import parse_action
from companion.engine.catalogue import TITLES
from companion.engine.topics import all_topics
from companion.referee.rule_search import search_rules
from companion.ui.frame.rules import Rules
from companion.ui.kit.box import UPRIGHT
from companion.ui.kit.page import Page
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN
from tests.ui.owed import seat_everyone


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TITLES)
def test_every_topic_fits_its_page_and_names_topics_that_exist(table, game, language):
    table.shell.change_settings(language=language)
    ids = {topic.id for topic in all_topics(game)}
    for topic in all_topics(game):
        rules = Rules(table.shell.host, game, {}, topic)
        table.shell.run(lambda rules=rules: table.shell.stack.open(rules))
        table.check_layout()
        rules.draw(upright := Page(table.shell.page.ruler, UPRIGHT))
        assert set(topic.see) <= ids and "topics" in upright.controls
        table.shell.run(rules.close)


@pytest.mark.parametrize("game", TITLES)
def test_the_first_two_results_answer_nine_questions_in_ten(game):
    file = Path(f"tests/games/{game}/topic_questions.toml")
    questions, missed = tomllib.loads(file.read_text(encoding="utf-8"))["question"], []
    for question in questions:
        with speaking(question["lang"]):
            found = [topic.id for topic in search_rules(game, question["text"], {})[:2]]
        if not set(found) & set(question["answered_by"]):
            missed.append((question["text"], found))

    assert len(questions) >= 30 and len(missed) <= len(questions) / 10, missed


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [("en", "perception", "percepton"), ("fr", "Nazgûl déplacé", "nazgul deplace")],
)
def test_a_slip_or_a_missing_accent_finds_the_same(language, one, other):
    with speaking(language):
        assert search_rules("hunt", one, {})[0] == search_rules("hunt", other, {})[0]


@pytest.mark.parametrize("query", ['"', "NEAR(", "a* OR -b:c", "'; DROP TABLE topics; --", "💍"])
def test_a_query_is_only_text(query):
    search_rules("hunt", query, {})

    assert search_rules("hunt", "perception", {})


def test_the_question_mark_opens_this_steps_topic_and_tells_the_table_nothing(table):
    table.open("hunt", *WRAITHS_TURN)
    phone, step = seat_everyone(table)["ringbearer"], table.match.step

    for shell in (table.shell, phone):
        shell.run(shell.page.controls["help"].on_tap)
        assert "ringwraiths" in shell.stack.top.topic.steps
    table.tap("search")
    table.type_by_hand(*"how far at night", "enter")

    assert "Night" in table.shell.stack.top.topic.wording.rule and table.match.step == step


def test_the_rules_follow_the_options_in_play():
    def found(edition):
        return {t.id for t in search_rules("confrontation", "", {"edition": edition})}

    assert "edition-2002" in found("2002") - found("2006")


def test_a_refusal_leads_to_its_rule(table):
    table.open("tcg", "first 1", "companions 2", "companions 2")
    page = table.game.page
    while table.match.view().moves < 2 or table.match.view().step != "regroup":
        listed = table.match.actions()
        table.play(str(next((action for action in listed if action.verb == "move"), listed[0])))

    table.shell.run(lambda: page.send(parse_action("move")))
    table.tap("rule")

    assert table.shell.stack.top.topic.id == "move-limit"


def test_a_first_game_explains_each_rule_once_and_that_can_be_switched_off(table):
    table.shell.change_settings(explains_rules=True)
    table.open("hunt", *WRAITHS_TURN, teaches="yes")
    assert table.shell.stack.top.scene() == "tip"
    table.tap("next")
    table.open("hunt", *WRAITHS_TURN, teaches="yes")
    assert table.shell.stack.top is table.game

    table.play("end")
    table.finger.wait(2)
    table.tap("no-more-tips")

    assert not table.shell.settings.explains_rules


def test_the_command_prints_the_best_topics_first(ringtable):
    done = ringtable("rules", "hunt", "fouille", "--lang", "fr", "--json")

    best = json.loads(done.stdout)["topics"][0]
    assert "fouill" in (best["title"] + best["text"]).lower()
