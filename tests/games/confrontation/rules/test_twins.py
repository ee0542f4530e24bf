"""Two games that differ only in a secret look the same to the table."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from companion.engine.action import Action
from companion.engine.events import Log
from companion.games.confrontation.content import SEATS, TILE_OF, TILES, TILES_OF
from companion.games.confrontation.rules.game import GAME
from companion.referee.match import Match
from companion.saves.store import Store
from tests.games.confrontation.driver import SETTINGS, F, S, Table, attack, position, random_steps


def seen(table):
    view = table.view()
    return view, GAME.prompt(view), GAME.lights(view), table.story


def test_sauron_is_asked_about_the_balrog_whoever_stands_in_caradhras():
    one, other = (
        position(f"merry:eregion {above}:caradhras {away}:mordor", F).play("move merry fangorn")
        for above, away in (("balrog", "orcs"), ("orcs", "balrog"))
    )

    assert (one.offers, other.offers) == (["use", "pass"], ["pass"])
    assert seen(one) == seen(other)
    other.refuses("force use", "Only the Balrog")
    assert seen(one.play("pass")) == seen(other.play("pass"))


def test_nobody_is_asked_about_a_balrog_that_the_table_knows_is_elsewhere():
    table = position("merry:eregion gimli:enedwaith warg:rohan balrog:mordor", F)
    table.play("move gimli caradhras", "move warg caradhras").cards("1", "6")

    assert table.play("move merry fangorn").step == "move"


def test_in_a_secret_draft_sauron_is_asked_about_a_balrog_that_he_did_not_draft():
    def tunnel(draft):
        table = position("merry:eregion uruk-hai:caradhras", F, draft=draft)
        return table.play("move merry fangorn").step

    assert (tunnel("secret"), tunnel("open")) == ("ambush", "move")


@pytest.mark.parametrize(
    ("fighter", "friend", "step"), [("frodo", "sam", "bodyguard"), ("sam", "frodo", "sam-strength")]
)
def test_the_fellowship_is_asked_about_sam_whoever_the_companion_is(fighter, friend, step):
    one, other = (
        attack("shelob", fighter, others=f"{near}:fangorn {far}:shire").play(f"pick {fighter}")
        for near, far in ((friend, "merry"), ("merry", friend))
    )

    assert (one.step, "use" in one.offers, "use" in other.offers) == (step, True, False)
    assert seen(one) == seen(other)
    assert seen(one.play("pass")) == seen(other.play("pass"))


def test_the_fellowship_is_asked_about_gandalf_whoever_the_neighbour_is():
    one, other = (
        attack("shelob", "gimli", others=f"{near}:rohan {far}:shire").cards("1", "1")
        for near, far in (("gandalf-v", "merry"), ("merry", "gandalf-v"))
    )

    assert (one.offers, other.offers) == (["use", "pass"], ["pass"])
    assert seen(one) == seen(other)


def test_a_secret_draft_with_one_pad_offers_the_same_fighters_whatever_was_drafted():
    one, other = (
        Table(mode="draft", draft="secret", play="pad").play(*(f"draft {t[face]}" for t in TILES))
        for face in (0, 1)
    )

    assert (one.offers, seen(one)) == (other.offers, seen(other))


def mirrored(action, state, swap):
    """The twin's action with the same look, if it has one."""
    words = tuple(
        state.faces[swap.get(TILE_OF[word], TILE_OF[word])]
        if word in TILE_OF and action.verb != "draft"
        else word
        for word in action.words
    )
    return Action(action.verb, words)


def public(match, opponent):
    view = match.view()
    return (
        view,
        match.view(opponent),
        [event for event in match.latest if event.is_seen_by(opponent)],
        match.game.prompt(view),
        match.lights(),
        match.undo_needs_consent,
        None if view.private or view.step == "pick" else match.actions(),
    )


def gave_away(state, events, swap):
    faces = {state.faces[tile] for tile in swap}
    told = [event for event in events if event.is_seen_by("table")]
    return any(
        event.kind in ("won", "ambush")
        or faces & {event.facts.get("piece"), event.facts.get("foe")}
        for event in told
    )


@pytest.mark.parametrize("options", SETTINGS, ids=lambda options: "-".join(options.values()))
def test_twin_games_look_the_same_until_a_swapped_piece_is_revealed(options):
    compared = 0
    for seed in range(8):
        random, side = Random(seed), seed % 2
        # The pieces with hidden choices are the ones most likely to leak.
        first = random.choice(((0, 1, 4), (9,))[side])
        second = random.choice([tile for tile in TILES_OF[side] if tile != first])
        swap = {first: second, second: first}
        one, other = (Match.start(GAME, Store(None), options, seed=seed) for _twin in range(2))
        while True:
            offered = set(other.actions())
            pairs = [(action, mirrored(action, other.state, swap)) for action in one.actions()]
            action, twin = random.choice([pair for pair in pairs if pair[1] in offered])
            one.play(action)
            other.play(twin)
            if any(gave_away(match.state, match.latest, swap) for match in (one, other)):
                break
            assert public(one, SEATS[1 - side]) == public(other, SEATS[1 - side]), (seed, action)
            compared += one.view().turns > 0

    assert compared > 100


def exchanged(state, swap):
    """The same moment, had two hidden pieces been each other all along."""

    def moved(values):
        return tuple(values[swap.get(tile, tile)] for tile in range(18))

    fight = state.combat
    return replace(
        state,
        where=moved(state.where),
        could_be=moved(state.could_be),
        mover=swap.get(state.mover, state.mover),
        compelled=swap.get(state.compelled, state.compelled),
        combat=fight and replace(fight, fighters=tuple(swap.get(t, t) for t in fight.fighters)),
    )


def lookalikes(state, tile):
    """The hidden pieces that the table could mistake for this one."""
    return [
        other
        for other in TILES_OF[tile // 9]
        if other != tile
        and state.could_be[tile] >> other % 9 & 1
        and state.could_be[other] >> tile % 9 & 1
    ]


def test_no_pause_depends_on_where_a_piece_with_a_hidden_choice_really_is():
    random, asked = Random(1), set()
    for options, seed in product(SETTINGS, range(12)):
        for state, action, log, after in random_steps(options, seed):
            tile = random.choice([TILE_OF[face] for face in ("frodo", "sam", "gandalf", "balrog")])
            if not state.turns or not (others := lookalikes(state, tile)):
                continue
            other = random.choice(others)
            swap, twin_log = {tile: other, other: tile}, Log()
            twin = exchanged(state, swap)
            if mirrored(action, twin, swap) not in GAME.actions(twin):
                continue
            twin = GAME.apply(twin, mirrored(action, twin, swap), twin_log)
            if not gave_away(after, log, swap) and not gave_away(twin, twin_log, swap):
                assert GAME.view(after, "table") == GAME.view(twin, "table"), (options, seed)
                asked.add(after.step)

    assert asked >= {"ambush", "bodyguard", "sam-strength", "gandalf"}


def test_taking_back_a_reveal_needs_consent_but_a_first_fighter_does_not():
    match = Match.start(GAME, Store(None), {"play": "pad"}, seed=1)

    match.play(Action("fighter", ("gimli",)))
    assert not match.undo_needs_consent
    match.play(Action("fighter", ("warg",)))
    assert match.undo_needs_consent


def test_only_the_replay_sees_whole_positions():
    table = position("merry:eregion orcs:mordor").play("move orcs gondor")

    frames = [event for event in table.log if event.kind == "position"]
    assert [frame.facts["pieces"]["orcs"] for frame in frames] == ["mordor", "gondor"]
    assert frames[-1].facts["pieces"]["merry"] == "eregion"
    assert not any(frame.is_seen_by(seat) for frame in frames for seat in (F, S, "table"))


def test_a_set_up_shows_only_once_complete_since_its_order_would_name_the_pieces():
    homes = ["shire"] * 4 + ["arthedain", "cardolan", "rhudaur", "eregion", "enedwaith"]
    one, other = Table(), Table()

    for (face, _variant), here, there in zip(TILES[:9], homes, reversed(homes), strict=True):
        one.play(f"place {face} {here}")
        other.play(f"place {face} {there}")

        assert seen(one) == seen(other)
        assert one.view(S) == other.view(S)
        assert other.view(F).regions["enedwaith"][F].hidden == 1

    assert one.view().regions["shire"][F].hidden == 4
    assert seen(one.play("place balrog rohan")) == seen(other.play("place balrog mordor"))
    assert one.view(F).regions == other.view(F).regions


def test_an_overridden_move_does_not_show_the_uruk_hai():
    one, other = (
        position(f"{mover}:rohan {idle}:mordor").play(f"force move {mover} gondor")
        for mover, idle in (("uruk-hai", "warg"), ("warg", "uruk-hai"))
    )

    assert seen(one) == seen(other)
