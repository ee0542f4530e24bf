"""Random games: they end, the menus tell the truth, and no override breaks the state."""

from itertools import product
from random import Random

import pytest

from companion.common.errors import Refusal
from companion.common.words import set_language
from companion.engine.action import ADJUST, act
from companion.engine.events import TABLE, Log
from companion.engine.options import resolve_options
from companion.games.tcg.cards import examples
from companion.games.tcg.cards.card import Card
from companion.games.tcg.cards.card_words import play_action
from companion.games.tcg.offers import counters, forms, menu
from companion.games.tcg.rules.game import GAME
from companion.games.tcg.words import names
from companion.saves.entries import pack_state, unpack_state
from tests.games.at_random import play_at_random
from tests.games.tcg.driver import ARAGORN, full, item, light, minion

TABLES = list(product(("light", "full"), "23456"))
ODD_CARDS = (
    *examples.CARDS,
    Card("Odd ring", "ring", vitality=1, resistance=-2),
    Card("Odd ally", "ally", strength=2, vitality=2, homes=(2, 3), archer=True),
    Card("Odd curse", "condition", side="shadow", vitality=-1),
    Card("Odd trick", "event", side="shadow", phases=("skirmish",)),
    Card("Odd site", "site", twilight=2, direction="left"),
)


def start(depth, players, maneuver="on"):
    options = {"depth": depth, "players": players, "maneuver": maneuver}
    return GAME.setup(resolve_options(GAME.options, options), {})


def take(state, action, log):
    if action.verb == ADJUST:
        return GAME.correct(state, action, log, ())
    return GAME.apply(state, action, log)


def form_actions(form):
    def values(field):
        return field.usual if isinstance(field, forms.Number) else [w for w, _n in field.choices]

    return [form.action(*row) for row in product(*map(values, form.fields[:2]))]


def on_screen(table):
    """Every action behind a button."""
    offers, numbers = menu.offers(table), counters.table_counters(table)
    for held in table.cards:
        offers += menu.card_offers(table, held.id)
        numbers += counters.card_counters(
            table, held.id, "skirmish" if table.step == "skirmish" else "good"
        )
    for player in table.players:
        offers += menu.dead_pile_offers(table, player.number)
        numbers += counters.player_counters(table, player.number)
    for site in table.path:
        offers += menu.site_offers(table, site.number)
        numbers += counters.site_counters(table, site.number)
    steps = [action for number in numbers for action in (number.less, number.more) if action]
    return [offer.action for offer in offers] + steps


@pytest.mark.parametrize(("depth", "players"), TABLES)
def test_random_play_ends_with_a_winner(depth, players):
    for seed in range(4):
        played = play_at_random(GAME, {"depth": depth, "players": players}, seed)

        assert GAME.result(played.state).winner in GAME.seats(played.state)


@pytest.mark.parametrize(("depth", "players"), [("light", "3"), ("full", "2"), ("full", "4")])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_menus_cover_the_listed_actions_and_offer_nothing_refused(depth, players, language):
    set_language(language)
    random, state = Random(language), start(depth, players)
    while not GAME.result(state):
        table, log = GAME.view(state, TABLE), Log()
        buttons, offers = on_screen(table), menu.offers(table)
        typed = [action for form in forms.forms(table) for action in form_actions(form)]
        assert {a for a in GAME.actions(state) if a.verb != "play"} <= {*buttons, *typed}
        assert sum(offer.group == "next" for offer in offers) <= 1
        assert all(len(offer.label) <= 24 for offer in offers if offer.group != "key")
        assert len(GAME.prompt(table)) <= 90
        assert GAME.summary(table)
        for action in random.sample(buttons, min(8, len(buttons))):
            take(state, action, log)
        state = take(state, random.choice(GAME.actions(state)), log)
        assert all(map(GAME.narrate, log))


def wild_action(random, state, table):
    roll = random.random()
    ids = [held.id for held in table.cards] or [1]
    if roll < 0.1:
        terms = {"on": random.choice([None, *ids]), "by": random.choice([None, None, 1, 2])}
        return play_action(random.choice(ODD_CARDS), **terms).overridden()
    if roll < 0.2:
        return random.choice(on_screen(table)).overridden()
    if roll < 0.5:
        verbs = [[verb] for verb in GAME.step(state).moves]
        verbs = random.choice([verbs, [[ADJUST, name] for name in GAME.corrections]])
        words = random.choices([*ids, 0, 1, 2, "+1", "-1", "none", "on", "bearer", "x"], k=2)
        return act(*random.choice(verbs), *words[: random.randrange(3)]).overridden()
    return random.choice(GAME.actions(state))


@pytest.mark.parametrize(("depth", "players"), TABLES)
def test_no_override_or_correction_leaves_a_game_that_cannot_go_on(depth, players):
    for seed in range(2):
        random, state = Random(seed), start(depth, players)
        while not GAME.result(state):
            table, log = GAME.view(state, TABLE), Log()
            assert GAME.prompt(table) and not table.player(table.actor).out
            assert state.pool >= 0
            assert all(c.wounds < c.vitality for c in table.cards if c.wounds and table.turn)
            assert {c.on or c.against for c in table.cards} <= {None, *(c.id for c in table.cards)}
            action = wild_action(random, state, table)
            try:
                state = take(state, action, log)
            except Refusal as refusal:
                assert action.forced and str(refusal)
            else:
                assert all(map(GAME.narrate, log))
        assert unpack_state(GAME, pack_state(GAME, state)) == state


def test_an_ordinary_phase_is_the_next_button_and_one_twilight_the_eye():
    by_group = {offer.group: offer for offer in menu.offers(light().view)}

    assert (str(by_group["next"].action), by_group["next"].label) == ("next", "Move the fellowship")
    assert str(by_group["eye"].action) == "twilight 1"


def test_a_new_site_asks_for_its_shadow_number_and_its_arrow():
    site = forms.forms(light(3).play("next").view)[0]

    assert [field.label for field in site.fields] == ["Shadow number", "Arrow"]
    assert (site.group, str(site.action(4, "left"))) == ("next", "site 4 left")


def test_an_item_is_offered_only_the_characters_that_can_bear_it():
    sword = item("Sword", classes=("hand weapon",))
    table = full(ARAGORN)
    table.play(table.on("Frodo", sword))
    assert [held.card.title for held in menu.bearers(table.view, sword)] == ["Aragorn"]

    table.moves().play(minion("Orc"))

    assert [c.card.title for c in menu.bearers(table.view, item("Club", "shadow"))] == ["Orc"]


def test_the_first_phase_has_the_card_game_s_own_french_name():
    assert names.phase_name("fellowship") == "Fellowship"
    set_language("fr")
    assert names.phase_name("fellowship") == "Compagnie"
