"""What a screen offers, worked out from the table's view so that the screen needs no rules."""

from collections.abc import Callable, Iterator

from companion.common.words import N_, _, ngettext
from companion.engine.action import ADJUST, Action, act
from companion.engine.offers import ENDS_TURN, NO_STAKES, Group, Offer, Stakes
from companion.games.tcg.cards.card import CHARACTERS, FREE, ITEMS, SHADOW, Card
from companion.games.tcg.rules.playing import BORNE_TYPES, may_go_on
from companion.games.tcg.rules.tallies import ADD_ONE
from companion.games.tcg.terms import FULL, LAST_SITE, LIGHT, OVERWHELM
from companion.games.tcg.views import CardView, TableView
from companion.games.tcg.words import names

_VERBS_OF_FORMS = ("site", "companions", "companion", "fight")
_VERBS_ON_A_CARD = ("heal", "wound", "assign", "skirmish")
_EVENT_VERBS = ("spend", "ring", "reshuffle", "killed")
_VERBS_THAT_END_A_STEP = ("next", "pass", "clear", "decline", "move", "fierce", "sam", "lose")
_PLACES = {"pass": 1, "clear": 2, "move": 2, "fierce": 2, "decline": 2, "lose": 2, "burden": 2}
STRENGTH_STEPS = (-1, 1, 2, 3)
_LABELS = {
    "twilight 1": N_("Add 1 twilight"),
    "spend 1": N_("Remove 1 twilight"),
    "ring on": N_("Put on the Ring"),
    "ring off": N_("Take off the Ring"),
    "burden": N_("Add a burden"),
    "killed companion": N_("Companion killed"),
    "killed bearer": N_("Ring-bearer killed"),
    "clear": N_("No minion in play"),
    "fierce": N_("Fierce round"),
    "move": N_("Move again"),
    "pass": N_("Pass the action"),
    "decline": N_("No ambush"),
    "sam": N_("Sam takes the Ring"),
    "lose": N_("Nobody takes it"),
    "wound": N_("Take 1 wound"),
}
_SKIPS = {"maneuver": N_("Skip the maneuvers"), "archery": N_("Skip the archery")}
_NEXT_LABELS = {
    "starting": N_("Fellowship ready"),
    "sanctuary": N_("Stop healing"),
    "fellowship": N_("Move the fellowship"),
    "shadow": N_("End Shadow phase"),
    "maneuver": N_("End maneuvers"),
    "assignment": N_("End assignment"),
    "shadow-assignment": N_("End assignment"),
    "ambush": N_("Spring the ambush"),
    "regroup": N_("End the turn"),
}


def offers(table: TableView) -> list[Offer]:
    """With the forms and the playing of cards, these cover every action that is legal now."""
    found = [_offer(table, a) for a in table.actions if a.verb not in _VERBS_OF_FORMS]
    known = {offer.action for offer in found}
    return found + [offer for offer in _unlisted(table) if offer.action not in known]


def stakes(table: TableView, action: Action) -> Stakes:
    if action.forced:
        return Stakes(warning=_("This breaks a rule."))
    return ENDS_TURN if action.verb in _VERBS_THAT_END_A_STEP else NO_STAKES


def loss(before: TableView, after: TableView) -> str:
    for was, player in zip(before.players, after.players, strict=True):
        if player.out and not was.out:
            return _(names.LOSSES[player.out], player=names.player_name(player.number))
    return _("Frodo dies.") if after.step == "sam" and before.step != "sam" else ""


def _offer(table: TableView, action: Action) -> Offer:
    return Offer(action, _label(table, action), _group(table, action), _PLACES.get(action.verb))


def _group(table: TableView, action: Action) -> Group:
    if action == ADD_ONE:
        return "eye"
    if action.verb in _EVENT_VERBS or (action.verb == "burden" and table.step != "bearer"):
        return "event"
    shot = table.step in ("archery-fellowship", "archery-minions", "threats")
    only_target = shot and sum(other.verb == "wound" for other in table.actions) == 1
    if action.verb in ("next", "sam") or only_target:
        return "next"
    return "key" if action.verb in _VERBS_ON_A_CARD and action.words else "choice"


def _label(table: TableView, action: Action) -> str:
    if action.verb == "next":
        return _next_label(table)
    if action.verb == "burden" and table.step == "bearer":
        return _("Take 1 burden") if table.ring_on else _("Ring on, 1 burden")
    if action.verb == "heal" and table.step == "fellowship":
        return _("Discard a copy to heal")
    if str(action) in _LABELS:
        return _(_LABELS[str(action)])
    return _WITH_NUMBERS[action.verb](table, *map(int, action.words))


def _title(table: TableView, card_id: int) -> str:
    return table.card(card_id).name


_WITH_NUMBERS: dict[str, Callable[..., str]] = {
    "first": lambda table, player: names.player_name(player),
    "target": lambda table, player: names.player_name(player),
    "reshuffle": lambda table, player: _("{player} reshuffles", player=names.player_name(player)),
    "heal": lambda table, held: _("Heal {card}", card=_title(table, held)),
    "wound": lambda table, held: _("Wound {card}", card=_title(table, held)),
    "skirmish": lambda table, held: _("{card} fights", card=_title(table, held)),
    "assign": lambda table, minion, held: _(
        "{free} against {shadow}", free=_title(table, held), shadow=_title(table, minion)
    ),
}


def _next_label(table: TableView) -> str:
    if table.step in _NEXT_LABELS:
        return _(_NEXT_LABELS[table.step])
    if table.step == "archery":
        return _("Fire") if any(volley.total for volley in table.volleys) else _("End archery")
    if table.step == "bearer":
        if table.ring_on:
            return ngettext("Take {n} burden", "Take {n} burdens", table.bearer_wounds)
        return ngettext("Take {n} wound", "Take {n} wounds", table.bearer_wounds)
    if table.step == "skirmish" and table.depth == FULL:
        return _("Resolve the skirmish")
    if table.assignments:
        return _("Next skirmish")
    if table.fierce_is_due:
        return _("Fierce round")
    return _("Claim victory") if table.free.site == LAST_SITE else _("End skirmishes")


def _unlisted(table: TableView) -> Iterator[Offer]:
    """What card texts may bring about at any time."""
    if not table.phase:
        return
    if not table.free.out and table.step not in ("sam", "bearer"):
        yield from _bearer_events(table)
    if table.depth == FULL and table.step == "skirmish":
        yield _cancel(table)
    for phase in table.skippable:
        yield Offer(act(ADJUST, "skip", phase), _(_SKIPS[phase]), "event")


def _cancel(table: TableView) -> Offer:
    cancel = act(ADJUST, "cancel")
    is_forbidden = table.card(table.defender).ring_bearer
    return Offer(cancel.overridden() if is_forbidden else cancel, _("Cancel the skirmish"), "event")


def _bearer_events(table: TableView) -> Iterator[Offer]:
    if not table.ring_on and table.phase != "skirmish":
        yield Offer(act("ring", "on").overridden(), _("Put on the Ring"), "event")
    yield _offer(table, act("burden"))
    if table.depth == LIGHT:
        if table.free.companions > 1:
            yield _offer(table, act("killed", "companion"))
        yield _offer(table, act("killed", "bearer"))
    corrupted = act(ADJUST, "out", table.active, "corrupted")
    yield Offer(corrupted, _("Corrupted by a card"), "event")


def card_offers(table: TableView, card_id: int) -> list[Offer]:
    """What tapping a card can do: the step's own use of it first, then what card texts do."""
    held = table.card(card_id)
    found = [
        _offer(table, action)
        for action in table.actions
        if action.verb in _VERBS_ON_A_CARD and str(card_id) in action.words
    ]
    if held.active and not table.winner:
        found += [
            Offer(act(ADJUST, verb, card_id, *words), label, "event")
            for verb, words, label in _effects(table, held)
        ]
        found += _paid_transfers(table, held)
        if table.step == "skirmish" and table.defender in (held.id, held.against):
            found.append(_cancel(table))
    return found


def _paid_transfers(table: TableView, held: CardView) -> Iterator[Offer]:
    card = held.card
    if table.step != "fellowship" or card.type not in ITEMS or card.side != FREE or not held.on:
        return
    for bearer in bearers(table, card, held.owner):
        ends = (table.card(held.on), bearer)
        are_here = all(end.card.type == "companion" or end.home for end in ends)
        if bearer.id != held.on and (are_here or ends[0].card.shares_a_home_with(bearer.card)):
            label = _("Pay {cost}: to {card}", cost=card.twilight, card=bearer.name)
            yield Offer(act("transfer", held.id, bearer.id), label, "event")


def strength_offers(table: TableView, card_id: int) -> list[Offer]:
    """The usual changes that card texts make to a character's strength."""
    held = table.card(card_id)
    if held.card.type not in CHARACTERS or not held.active or not table.phase:
        return []
    until = usual_duration(table)
    return [
        Offer(act(ADJUST, "card", card_id, "strength", f"{by:+}", until), f"{by:+}", "key")
        for by in STRENGTH_STEPS
    ]


def usual_duration(table: TableView) -> str:
    return "skirmish" if table.defender else "regroup"


def overwhelm_offers(table: TableView) -> list[Offer]:
    """In light depth the app cannot know who fought, so the table says who is removed."""
    fight = table.skirmish
    if (table.depth, table.step) != (LIGHT, "skirmish") or not fight:
        return []
    if not fight.overwhelmed or fight.winner != SHADOW:
        return []
    labels = {"companion": _("Remove the companion"), "bearer": _("It was the Ring-bearer")}
    deaths = (action for action in table.actions if action.verb == "killed")
    return [Offer(action, labels[action.word(0)]) for action in deaths]


Effect = tuple[str, tuple[object, ...], str]


def _effects(table: TableView, held: CardView) -> Iterator[Effect]:
    if held.card.type in CHARACTERS and table.turn:
        yield from _character_effects(table, held)
    if held.card.type != "ring":
        for bearer in bearers(table, held.card, held.owner):
            if bearer.id != held.on:
                yield "transfer", (bearer.id,), _("Give to {card}", card=bearer.name)
    if held.card.type == "companion" and not held.ring_bearer:
        yield "bearer", (), _("Make Ring-bearer")
    if not held.ring_bearer or not table.turn:
        yield "discard", (), _("Discard from play")


def _character_effects(table: TableView, held: CardView) -> Iterator[Effect]:
    yield "wound", (), _("Wound by a card")
    if held.wounds:
        yield "heal", (), _("Heal by a card")
    if not held.exhausted:
        yield "exert", (), _("Exert")
        yield "exhaust", (), _("Exhaust")
    if held.id == table.defender and held.overwhelm == OVERWHELM:
        yield "card", ("overwhelm", OVERWHELM + 1, "skirmish"), _("Overwhelmed only at ×3")
    yield "kill", (), _("Kill")
    if held.against:
        yield "assign", ("none",), _("Unassign")
    elif held.card.type == "minion" and table.phase in ("assignment", "skirmish"):
        for other in table.cards:
            is_free = other.active and other.card.type in CHARACTERS and other.card.side == FREE
            if is_free and act("assign", held.id, other.id) not in table.actions:
                yield "assign", (other.id,), _("Assign to {card}", card=other.name)


def bearers(table: TableView, card: Card, by: int | None = None) -> list[CardView]:
    """The characters that a card may be played on. `by` defaults as it does in `play_action`."""
    if card.type not in BORNE_TYPES:
        return []
    owner = by or table.active
    if card.side == SHADOW and not by:
        owner = table.actor if table.actor != table.active else table.shadow_players[0]
    found = []
    for held in table.cards:
        if not held.active or held.card.type not in CHARACTERS:
            continue
        taken = {name for item in held.bears for name in table.card(item).card.classes}
        fits = held.ring_bearer if card.type == "ring" else taken.isdisjoint(card.classes)
        if fits and may_go_on(card, owner, held.card, held.owner):
            found.append(held)
    return found


def site_offers(table: TableView, number: int) -> list[Offer]:
    """What tapping a site can do: turn its arrow, or let a player replace it or play it early."""
    site = table.path[number - 1]
    if not table.phase or (number > 1 and not table.path[number - 2].owner):
        return []
    found = [
        Offer(
            act(ADJUST, "place", number, n),
            _("{player} plays it", player=names.player_name(n)),
            "event",
        )
        for n in (player.number for player in table.players if not player.out)
    ]
    if site.arrow:
        other = "left" if site.arrow == "right" else "right"
        found.append(Offer(act(ADJUST, "arrow", number, other), _("Reverse the arrow"), "event"))
    return found


def dead_pile_offers(table: TableView, player: int) -> list[Offer]:
    """One for each card, which takes it out of the pile."""
    dead = () if table.winner else table.player(player).dead
    return [
        Offer(act(ADJUST, "unbury", player, place), card.title, "event")
        for place, card in enumerate(dead, 1)
    ]
