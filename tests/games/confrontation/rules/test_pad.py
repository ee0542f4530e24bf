"""One-pad play, and its agreement with the tracked board."""

from collections import Counter
from itertools import chain, product

import pytest

from companion.games.confrontation.content import TILES
from companion.games.confrontation.rules.game import GAME
from tests.games.confrontation.driver import SETTINGS, F, S, Table, random_steps


def fight(attacker, defender, table=None, **options):
    table = table or Table(play="pad", **options)
    return table.play(f"fighter {attacker}", f"fighter {defender}")


def test_a_plain_combat_takes_two_fighters_and_two_cards():
    table = fight("warg", "gimli").play("card 1", "card 5")

    assert (table.step, table.dead, table.discards) == ("fighter", {"warg"}, (["5"], ["1"]))
    assert table.view().last_combat.attacker == S


def test_neither_fighter_shows_until_both_are_in():
    one, other = (Table(play="pad").play(f"fighter {face}") for face in ("frodo", "gimli"))

    assert (one.view(), one.view(S), one.story) == (other.view(), other.view(S), other.story)
    one.refuses("fighter sam", "other side")
    assert one.play("cancel").step == "fighter"


def test_a_tile_is_named_by_either_face():
    table = fight("gimli", "cave-troll", mode="variant")

    assert table.view().combat.fighters == {F: "theoden", S: "watcher"}


def test_the_dead_do_not_fight():
    fight("boromir", "orcs").refuses("fighter orcs", "not on the board")


def test_the_region_is_asked_only_when_it_changes_the_result():
    def theoden(card):
        return fight("theoden", "uruk-hai", mode="variant").cards(card, "1")

    assert theoden("5").step == "fighter"
    assert theoden("2").view().question == "in-rohan-or-gondor"
    assert theoden("2").play("yes").totals == (6, 5)


def test_gandalfs_help_is_asked_only_when_it_changes_the_result():
    def elrond(card):
        return fight("elrond", "uruk-hai", mode="variant").cards(card, "2")

    assert [elrond(card).step for card in "1234"] == ["fighter", "gandalf", "gandalf", "fighter"]


def test_the_orcs_are_questioned_only_if_they_could_be_fighting_on():
    table = fight("orcs", "merry")
    assert table.dead == {"merry"}

    assert fight("orcs", "legolas", table).view().question == "first-attack"
    assert table.play("no").step == "card"


def test_sams_strength_is_a_standing_action_until_a_card_is_chosen():
    assert fight("balrog", "sam").play("reveal frodo").cards("2", "1").totals == (7, 6)
    assert fight("balrog", "sam").cards("2", "1").totals == (4, 6)
    fight("balrog", "sam").play("card 1").refuses("reveal frodo", "before any card")
    assert "reveal frodo" not in fight("sam", "balrog").offers


def with_special_cards():
    taken = ("gwaihir", "gandalf-the-white", "crebain", "recall")
    return Table(play="pad", special="on").play(*(f"take {card}" for card in taken))


def test_gwaihir_is_a_standing_action_and_is_asked_only_before_an_outright_defeat():
    table = fight("balrog", "merry", with_special_cards())
    assert table.step == "card"
    assert table.play("special gwaihir").view().last_combat.retreated == (F,)

    assert fight("orcs", "merry", with_special_cards()).step == "gwaihir"


def test_the_menu_records_an_ambush_a_special_card_and_an_ending():
    table = with_special_cards().play("ambush gandalf")
    assert table.dead == {"gandalf"}

    table.play("special gandalf-the-white", "special crebain", "ending no-move fellowship")

    assert (table.dead, table.view().specials) == (set(), {F: ("gwaihir",), S: ("recall",)})
    assert table.result == (S, "no-move")


def test_the_menu_refuses_what_cannot_have_happened():
    fight("boromir", "balrog").refuses("ambush merry", "Only the Balrog")
    Table(play="pad").forbids("ending witch-king", "lacks the characters")


def test_in_a_secret_draft_the_menu_does_not_tell_whether_there_is_a_balrog():
    one, other = (
        Table(mode="draft", draft="secret", play="pad")
        .play(*(f"draft {faces[face]}" for faces in TILES))
        .play("ambush merry")
        for face in (0, 1)
    )

    assert one.view() == other.view()
    assert (one.play("use").dead, other.offers) == ({"merry"}, ["pass"])


class Witness:
    """Sits at the tracked board, and tells a one-pad game what happens there."""

    def __init__(self, options):
        self.pad = Table(play="pad", **options)
        self.asked = Counter()
        self.choices = []

    def watch(self, before, action, log, after):
        if before.step in ("draft", "take", "announce", "deal"):
            self.pad.play(str(action))
        elif before.combat and before.combat.phase > 1 and action.words[:1] != ("palantir",):
            self.choices.append((self.moment(before), str(action)))
        fresh = action.verb != "swap"
        for event in log:
            if event.kind == "combat":
                if fresh:
                    self.settle()
                    self.begin(event.facts)
                fresh = True
            elif event.kind == "ambush":
                self.pad.play(f"ambush {event.facts['piece']}")
            elif event.kind == "gandalf-returned":
                self.pad.play("special gandalf-the-white")
            elif event.kind == "attacked":
                self.region, self.combats = event.facts["region"], 0
            elif event.kind in ("no-retreat", "shelob-barred"):
                self.seen.add((event.kind, event.facts.get("side")))
        if after.combat is None or after.combat.phase == 1:
            self.settle()

    def moment(self, state):
        step = "flee" if state.step == "bodyguard" else state.step
        return step, state.fighter(state.combat.acting)

    def begin(self, facts):
        self.combats += 1
        self.choices, self.seen = [], set()
        fight(facts["piece"], facts["foe"], self.pad)

    def settle(self):
        while self.pad.state.combat:
            self.pad.play(self.reply(self.pad.state))

    def reply(self, state):
        ours = state.fighter(0)
        for step, said, line in (
            ("gwaihir", "special gwaihir", "special gwaihir"),
            ("sam-strength", "use", "reveal frodo"),
        ):
            if ((step, ours), said) in self.choices:
                self.choices.remove(((step, ours), said))
                return line
        if state.step == "opening":
            return "stand"
        if state.step == "question":
            self.asked[state.combat.question] += 1
            return "yes" if self.truth(state.combat.question) else "no"
        for choice in self.choices:
            if choice[0] == self.moment(state):
                self.choices.remove(choice)
                return "retreat" if choice[1].startswith("retreat") else choice[1]
        return "pass"

    def truth(self, question):
        return {
            "first-attack": self.combats == 1,
            "in-fangorn": self.region == "fangorn",
            "in-rohan-or-gondor": self.region in ("rohan", "gondor"),
            "gondor-closed": ("shelob-barred", None) in self.seen,
            "fellowship-can-retreat": ("no-retreat", F) not in self.seen,
            "sauron-can-retreat": ("no-retreat", S) not in self.seen,
        }[question]


def bookkeeping(view):
    last = view.last_combat
    outcome = last and (last.fighters, last.cards, last.retreated, last.defeated)
    fallen = view.ending and view.ending.reason.endswith("defeated") and view.ending
    return [dead.revealed for dead in view.dead.values()], view.discards, outcome, fallen or None


def test_one_pad_play_agrees_with_the_tracked_board():
    asked, compared = Counter(), 0
    for settings in SETTINGS:
        options = settings | {"games": "1"}
        for seed in range(30):
            witness = Witness(options)
            for before, action, log, after in random_steps(options, seed):
                witness.watch(before, action, log, after)
                if after.last_combat is not before.last_combat and not after.combat:
                    tracked = GAME.view(after, "table")
                    assert bookkeeping(witness.pad.view()) == bookkeeping(tracked), (options, seed)
                    compared += 1
                if witness.pad.state.ending:
                    break
            asked += witness.asked

    assert compared > 800
    assert set(asked) == {
        "first-attack",
        "in-fangorn",
        "in-rohan-or-gondor",
        "gondor-closed",
        "fellowship-can-retreat",
        "sauron-can-retreat",
    }


def test_gwaihir_is_asked_before_saruman_can_end_the_combat_without_cards():
    table = Table(play="pad", special="handicap").play("take gwaihir", "done", "done")

    table.play("fighter saruman", "fighter merry")

    assert (table.step, table.seat) == ("gwaihir", F)
    assert table.play("special gwaihir").dead == set()


@pytest.mark.parametrize(("answer", "totals"), [("reveal frodo", (5, 4)), ("stand", (2, 4))])
def test_sams_strength_is_settled_before_saruman_may_refuse_cards(answer, totals):
    table = fight("saruman", "sam")
    assert (table.seat, table.offers) == (F, ["reveal frodo", "stand"])

    table.play(answer)

    assert (table.seat, table.offers) == (S, ["use", "pass"])
    assert table.play("use").totals == totals


def test_a_script_that_leaves_out_the_fellowships_answer_still_means_what_it_did():
    assert fight("saruman", "sam").play("use").totals == (2, 4)
    assert fight("saruman", "sam").play("pass", "reveal frodo").cards("1", "1").totals == (6, 5)


def test_no_choice_of_saurons_comes_while_the_fellowship_has_one_of_its_own_open():
    """Step 2 of the book: Gwaihir, then the Fellowship's text, then Sauron's."""
    asked = set()
    for ours, theirs in product(chain(*TILES[:9]), chain(*TILES[9:])):
        faces = [next((f for f in pair if f in (ours, theirs)), pair[0]) for pair in TILES]
        for pair in ((ours, theirs), (theirs, ours)):
            table = Table(play="pad", mode="draft", special="handicap")
            table.play(*(f"draft {face}" for face in faces), "take gwaihir", "done", "done")
            fight(*pair, table)
            while table.state.combat and table.state.combat.phase == 2 and table.seat != S:
                table.play(next(o for o in ("stand", "pass", "yes") if o in table.offers))
            if table.step in ("no-cards", "flee") and not table.view().combat.defeated:
                asked.add(theirs)
                assert not {"reveal frodo", "special gwaihir"} & set(table.offers), pair
                assert theirs != "gollum" or "stand" in table.lines, pair

    assert asked == {"saruman", "gollum"}


def test_only_an_attacker_who_is_still_there_may_fight_on():
    assert fight("aragorn", "warg").cards("5", "1").view().may_fight_on == "aragorn"
    assert fight("aragorn", "warg").cards("1", "6").view().may_fight_on is None
    assert fight("pippin", "orcs").play("retreat").view().may_fight_on is None


def test_shelob_has_gone_back_to_gondor_and_does_not_fight_on():
    view = fight("shelob", "merry").cards("1", "6").play("no").view()

    assert view.last_combat.defeated == (F,) and view.may_fight_on is None
