"""The sensing board, on screen: what it has followed, and what to put where."""

from companion.core.action import Action
from companion.core.words import N_, _
from companion.games.confrontation import names
from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.content import TILE_OF
from companion.games.confrontation.state import DEAD
from companion.table import solo
from companion.table.sensing import Follower, Proposal, Stray, Verdict
from companion.table.settling import Settler
from companion.ui.game_screen import GameScreen
from hardware.ports import ReaderEvent

_PROPOSALS = {
    "move": (N_("From {origin} to {region}. It stands once the other side moves."), N_("Confirm")),
    "attack": (N_("An attack from {origin} on {region}?"), N_("Attack")),
    "tunnel": (N_("From {origin} to {region}, under the mountains?"), N_("Confirm")),
    "goal": (N_("From {origin} into {region}?"), N_("Confirm")),
    "unusual": (N_("From {origin} to {region}?"), N_("Confirm")),
    "retreat": (N_("A retreat to {region}?"), N_("Confirm")),
    "swap": (N_("A change of places with {region}?"), N_("Confirm")),
    "pick": (N_("The tile that was lifted in {region}?"), N_("That one")),
    "setup": (N_("Both sides are set up."), N_("Begin")),
}
_INSTRUCTIONS = {
    None: N_("Move my piece from {origin} to {region}."),
    "none": N_("Lift my pieces in {origin}, one at a time."),
    "another": N_("Not that one. Put it back in {origin}."),
    "this": N_("That one. Move it to {region}."),
}


class SensedBoard:
    def __init__(self, screen: GameScreen) -> None:
        self.screen = screen
        self.settler = Settler(REGIONS, screen.shell.tags.regions)
        self.follower = Follower()
        self.verdict = Verdict()
        self.is_stale = False
        self.wanted: Action | None = None
        """The move that a bot is waiting for the player to make for it."""
        self._seen: dict[int, str] = {}
        tags = screen.shell.tags.of_game("confrontation")
        self._tiles = {uid: TILE_OF[tag.name] for uid, tag in tags.items() if tag.name in TILE_OF}

    @property
    def blind(self) -> frozenset[str]:
        return self.settler.settled.blind if self.settler.settled else frozenset()

    @property
    def proposal(self) -> Proposal | None:
        """A bot's pieces go where it says, whatever else would be legal."""
        proposal = self.verdict.proposal
        is_bots = self.screen.opponent.is_to_act and proposal and proposal.kind != "setup"
        return None if is_bots else proposal

    @property
    def wanted_way(self) -> tuple[str, str]:
        assert self.wanted
        return self.screen.match.state.where[TILE_OF[self.wanted.word(0)]], self.wanted.word(1)

    def instruction(self, edition: str) -> str:
        assert self.wanted
        origin, region = (names.region(place, edition) for place in self.wanted_way)
        held = solo.lifted(self.screen.match.state, self.wanted.word(0), self._seen)
        return _(_INSTRUCTIONS[held], origin=origin, region=region)

    def hear(self, event: ReaderEvent) -> None:
        self.is_stale |= self.settler.hear(event, self.screen.shell.clock())

    def judge(self) -> None:
        self.is_stale = False
        if not (position := self.settler.settled):
            return
        seen = {
            self._tiles[uid]: region
            for uid, region in position.places.items()
            if uid in self._tiles
        }
        self._seen = seen
        self.verdict = self.follower.judge(self.screen.match.state, seen, position.blind)

    def message(self, edition: str, owner: str | None) -> str:
        """Only an `owner`, behind the curtain, is told names."""
        verdict = self.verdict
        if self.proposal:
            return proposal_words(self.proposal, edition)[0]
        if verdict.strays:
            return " ".join(_put_right(stray, edition, owner) for stray in verdict.strays[:2])
        if verdict.miscounts:
            counts = (
                _(
                    "{side}, {region}: {found} of {due}.",
                    side=names.side(seat),
                    region=names.region(region, edition),
                    found=found,
                    due=due,
                )
                for seat, region, found, due in verdict.miscounts[:2]
            )
            return " ".join(counts)
        return _("Some regions cannot be read. Enter a move there by touch.") if self.blind else ""


def proposal_words(proposal: Proposal, edition: str) -> tuple[str, str]:
    sentence, label = _PROPOSALS[proposal.kind]
    origin, region = (
        names.region(name, edition) if name else "" for name in (proposal.origin, proposal.region)
    )
    return _(sentence, origin=origin, region=region), _(label)


def _put_right(stray: Stray, edition: str, owner: str | None) -> str:
    who = names.character(stray.face) if stray.seat == owner else names.side(stray.seat)
    if stray.found == DEAD:
        belongs = names.region(stray.belongs, edition)
        return _("{who}: stand the returning piece in {belongs}.", who=who, belongs=belongs)
    found = names.region(stray.found, edition)
    if stray.belongs == DEAD:
        return _("{who}: take the defeated piece off {found}.", who=who, found=found)
    belongs = names.region(stray.belongs, edition)
    return _(
        "{who}: the piece in {found} belongs in {belongs}.", who=who, found=found, belongs=belongs
    )
