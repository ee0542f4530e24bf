"""What the table sees. The app holds no secret in this game, so every seat sees the same."""

from string import ascii_uppercase
from typing import Literal, cast

from companion.engine.action import Action
from companion.engine.game import Frozen, Lights, Side
from companion.games.tcg.arithmetic import Skirmish, Volley
from companion.games.tcg.cards.card import CHARACTERS, Card
from companion.games.tcg.rules import (
    archery,
    assignment,
    corrections,
    in_play,
    path,
    playing,
    skirmishes,
    steps,
    turn,
)
from companion.games.tcg.rules.state import Change, InPlay, Player, Site, State, asked, to_the_right
from companion.games.tcg.terms import FULL, LAST_SITE, OVERWHELM
from companion.games.tcg.words import names

StepName = Literal[
    "first", "starting", "site", "sanctuary", "fellowship", "shadow", "maneuver", "archery",
    "archery-fellowship", "archery-target", "archery-minions", "assignment", "shadow-assignment",
    "ambush", "skirmishes", "skirmish", "bearer", "threats", "sam", "regroup", "over",
]  # fmt: skip
_LIGHT_OF = {phase: light for light, phase in enumerate(names.PHASES, 1)}


class PlayerView(Frozen, frozen=True):
    number: int
    site: int
    companions: int
    burdens: int
    resistance: int
    sam_bears: bool
    reshuffled: bool
    dead: tuple[Card, ...]
    out: str | None
    threats: int
    has_nine: bool


class SiteView(Frozen, frozen=True):
    number: int
    owner: int | None
    """None until somebody is called on to play it."""
    shadow: int | None
    arrow: str
    title: str
    sanctuary: bool
    pawns: tuple[int, ...]


class CardView(Frozen, frozen=True):
    """A character's numbers are current, with what it bears and the table's changes."""

    id: int
    owner: int
    card: Card
    active: bool
    on: int | None
    letter: str = ""
    """It tells namesakes apart."""
    bears: tuple[int, ...] = ()
    ring_bearer: bool = False
    wounds: int = 0
    exhausted: bool = False
    roaming: bool = False
    strength: int = 0
    vitality: int = 0
    damage: int = 0
    defender: int = 0
    ambush: int = 0
    site: int = 0
    archer: bool = False
    fierce: bool = False
    home: bool = False
    changes: tuple[Change, ...] = ()
    against: int | None = None
    hunter: int = 0
    enduring: bool = False
    lurker: bool = False
    overwhelm: int = OVERWHELM
    """How many times its strength it takes."""
    prevent: int = 0
    """Wounds that it will be spared."""
    unwoundable: bool = False

    @property
    def name(self) -> str:
        return f"{self.card.title} {self.letter}".strip()


class Assignment(Frozen, frozen=True):
    defender: int
    minions: tuple[int, ...]
    is_ready: bool
    """False while a lurker makes it wait."""


class TableView(Frozen, frozen=True):
    depth: str
    stops_at_maneuver: bool
    step: StepName
    turn: int
    phase: str | None
    fierce: bool
    fierce_is_due: bool
    active: int
    actor: int
    shadow_players: tuple[int, ...]
    pool: int
    players: tuple[PlayerView, ...]
    path: tuple[SiteView, ...]
    site_due: int | None
    arrow_due: bool
    next_site_player: int | None
    """Who plays the site that the fellowship's next move lacks."""
    moves: int
    move_limit: int
    move_cost: int | None
    """Of the next move, once its site is known."""
    ring_on: bool
    heals: int
    cards: tuple[CardView, ...]
    volleys: tuple[Volley, ...]
    """The minions' archery, then the fellowship's, until they fire."""
    arrows: int
    bearer_wounds: int
    threat_wounds: int
    ambush: int | None
    ambush_due: int
    skippable: tuple[str, ...]
    assignments: tuple[Assignment, ...]
    defender: int | None
    skirmish: Skirmish | None
    resolved: bool
    """False while `skirmish` is only how the fight would end now."""
    counters: dict[str, int]
    playable: tuple[str, ...]
    actions: tuple[Action, ...]
    """The listed actions, without the example cards."""
    winner: int | None
    reason: str | None

    def player(self, number: int) -> PlayerView:
        return self.players[number - 1]

    @property
    def free(self) -> PlayerView:
        return self.player(self.active)

    def is_in_play(self, card_id: int) -> bool:
        return any(held.id == card_id for held in self.cards)

    def card(self, card_id: int | None) -> CardView:
        return {held.id: held for held in self.cards}[card_id or 0]


def table_view(state: State) -> TableView:
    over = state.winner is not None
    step, actor = ("over", state.active) if over else asked(state)
    due = None if over else state.awaited
    forecast = None if over else skirmishes.forecast(state)
    at_end = state.turn and not over and state.free.site == len(state.path) < LAST_SITE
    at_fellowship = state.step == "archery-fellowship"
    offers = () if over else steps.current(state).offers(state)
    open_counters = () if over else corrections.open_counters(state)
    return TableView(
        depth=state.depth,
        stops_at_maneuver=state.stops_at_maneuver,
        step=cast("StepName", step),
        turn=state.turn,
        phase=None if over else turn.phase(state),
        fierce=state.fierce,
        fierce_is_due=skirmishes.fierce_is_due(state),
        active=state.active,
        actor=actor,
        shadow_players=tuple(to_the_right(state, state.active)),
        pool=state.pool,
        players=tuple(_player(state, player) for player in state.players),
        path=tuple(_site(state, number) for number in range(1, LAST_SITE + 1)),
        site_due=due.number if due else None,
        arrow_due=bool(due and path.needs_arrow(state, due.number)),
        next_site_player=path.next_site_player(state) if at_end else None,
        moves=state.moves,
        move_limit=state.move_limit,
        move_cost=_move_cost(state),
        ring_on=state.ring_on,
        heals=state.heals,
        cards=tuple(_card(state, held) for held in state.cards),
        volleys=archery.volleys(state) if state.depth == FULL and step == "archery" else (),
        arrows=state.arrows_at_fellowship if at_fellowship else state.arrows_at_minions,
        bearer_wounds=state.bearer_wounds,
        threat_wounds=state.threat_wounds,
        ambush=state.ambush,
        ambush_due=assignment.ambush_due(state),
        skippable=() if over else tuple(turn.skippable(state)),
        assignments=tuple(_assignment(state, defender) for defender in skirmishes.waiting(state)),
        defender=state.defender,
        skirmish=forecast or state.latest,
        resolved=not forecast and state.latest is not None,
        counters={n: getattr(state, corrections.TABLE_COUNTERS[n][0]) for n in open_counters},
        playable=() if over else playing.playable_types(state),
        actions=tuple(action for action in offers if action.verb != "play"),
        winner=state.winner,
        reason=state.reason,
    )


def _player(state: State, player: Player) -> PlayerView:
    return PlayerView(
        player.number,
        player.site,
        in_play.companion_count(state, player),
        player.burdens,
        in_play.resistance(state, player),
        player.sam_bears,
        player.reshuffled,
        player.dead,
        player.out,
        player.threats,
        in_play.has_nine(state, player),
    )


def _site(state: State, number: int) -> SiteView:
    site = state.path[number - 1] if number <= len(state.path) else Site(number, 0, awaited=True)
    pawns = tuple(n for n in state.living if state.player(n).site == number)
    shadow = None if site.awaited else site.shadow
    return SiteView(
        number, site.owner or None, shadow, site.arrow, site.title, site.sanctuary, pawns
    )


def _move_cost(state: State) -> int | None:
    ahead = state.path[state.free.site : state.free.site + 1]
    if not ahead or ahead[0].awaited:
        return None
    region = path.for_the_region(state, ahead[0].number)
    return ahead[0].shadow + region + in_play.companion_count(state, state.free)


def _assignment(state: State, defender: int) -> Assignment:
    minions = tuple(held.id for held in in_play.attackers(state, defender))
    return Assignment(defender, minions, defender in skirmishes.ready(state))


def _letter(state: State, held: InPlay) -> str:
    namesakes = in_play.namesakes(state, held)
    if len(namesakes) == 1 and not held.copy:
        return ""
    # Saves from before copies were numbered have 0 for them all.
    are_numbered = len({other.copy for other in namesakes}) == len(namesakes)
    number = held.copy if are_numbered else namesakes.index(held)
    return ascii_uppercase[number % len(ascii_uppercase)]


def _card(state: State, held: InPlay) -> CardView:
    is_active = in_play.is_active(state, held)
    known = (held.id, held.owner, held.card, is_active, held.on, _letter(state, held))
    if held.card.type not in CHARACTERS:
        return CardView(*known)
    now = {name: in_play.stat(state, held, name) for name in in_play.STATS}
    return CardView(
        *known,
        bears=tuple(item.id for item in in_play.borne(state, held)),
        ring_bearer=in_play.is_bearer(state, held),
        wounds=held.wounds,
        exhausted=now["vitality"] - held.wounds == 1,
        roaming=held.card.type == "minion" and now["site"] > state.free.site,
        strength=now["strength"],
        vitality=now["vitality"],
        damage=now["damage"],
        defender=now["defender"],
        ambush=now["ambush"],
        site=now["site"],
        archer=bool(now["archer"]),
        fierce=bool(now["fierce"]),
        home=bool(now["home"]),
        changes=held.changes,
        against=held.against,
        hunter=now["hunter"],
        enduring=bool(now["enduring"]),
        lurker=bool(now["lurker"]),
        overwhelm=now["overwhelm"],
        prevent=now["prevent"],
        unwoundable=bool(now["unwoundable"]),
    )


def lights(table: TableView) -> Lights:
    if table.step in ("first", "over"):
        return Lights()
    side: Side = "light" if table.actor == table.active else "shadow"
    return Lights(_LIGHT_OF.get(table.phase or "", 0), side, "on" if table.ring_on else "off")
