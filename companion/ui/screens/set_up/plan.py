"""What has been chosen for a new game, and what follows from it."""

from collections.abc import Mapping, Sequence

from companion.engine.catalogue import find_game
from companion.engine.game import Role
from companion.engine.memory import memory_of
from companion.engine.seat import BOT
from companion.referee.archive import TEACHES
from companion.referee.cast import name_key, names_in
from companion.referee.match import Match
from companion.referee.players import pin_choice, token_choice
from companion.saves.roster import NAME_KEY, put_first
from companion.saves.setups import last_setup, remember_setup
from companion.ui.game.choices import Choice, RoleCard
from companion.ui.game.pack import find_pack
from companion.ui.shell.shell import Shell


class Plan:
    def __init__(self, shell: Shell, game: str, like: Mapping[str, str] | None = None) -> None:
        """It starts as the last game was set up, or `like` that."""
        self.game, self.pack = find_game(game), find_pack(game)
        self.host, self._services = shell.host_for(game), shell.services
        last = last_setup(shell.services.store, game)
        if like is not None:
            last = {key: v for key, v in last.items() if not key.startswith(NAME_KEY)} | dict(like)
        self._defaults = {option.key: option.default for option in self.game.options}
        self.chosen = self._defaults | last
        self._met = set(last)
        self._counts = next(
            (o.values for o in self.game.options if o.key == self.game.people_option), ()
        )
        self.choices: Sequence[Choice] = ()
        self.settings: dict[str, str] = {}
        """What counts: a choice that others have hidden does not."""
        self.refresh()
        named = names_in(self.game.roles(self.options), self.chosen)
        self.chosen |= {name_key(role): name for role, name in named.items()}

    @property
    def options(self) -> dict[str, str]:
        return {key: self.settings.get(key, usual) for key, usual in self._defaults.items()}

    def choose(self, changes: Mapping[str, str]) -> None:
        self.chosen |= changes
        self.refresh()

    def refresh(self) -> None:
        """Boards and decks may have come or gone meanwhile."""
        settled: dict[str, str] = {}
        while (now := self._follow(settled)) != settled:
            settled = now
        counted = {self.game.people_option} & self.chosen.keys()
        shown = {choice.key for choice in self.choices} | counted
        self.settings = {key: self.chosen[key] for key in shown} | settled
        for role in self.roles:
            self.settings |= card.settles if (card := self.card_of(role)) else {}

    def is_usual(self, choice: Choice) -> bool:
        first = next(iter(choice.values))
        usual = first if choice.presets else self._defaults.get(choice.key, first)
        return self.chosen[choice.key] == (usual if usual in choice.values else first)

    # The people.

    @property
    def roles(self) -> Sequence[Role]:
        return self.game.roles(self.options)

    def is_the_apps(self, role: Role) -> bool:
        return role.seat == self.settings.get(BOT)

    def card_of(self, role: Role) -> RoleCard | None:
        return self.pack.role_card and self.pack.role_card(role, self.chosen | self.settings)

    def name_of(self, role: Role) -> str:
        return "" if self.is_the_apps(role) else self.chosen.get(name_key(role.key), "")

    def seat(self, role: Role, name: str) -> None:
        """Someone who had another role changes places with whoever had this one."""
        theirs = [k for k, v in self.chosen.items() if k.startswith(NAME_KEY) and v == name]
        swap = dict.fromkeys(theirs if name else (), self.name_of(role))
        self.choose(swap | {name_key(role.key): name})

    def pass_the_roles_on(self) -> None:
        roles = [role for role in self.roles if not self.is_the_apps(role)]
        names = [self.name_of(role) for role in roles]
        self._seat_in_order(roles, [*names[1:], *names[:1]])

    def count_with(self, more: int) -> str | None:
        """The option's value for that many more people, if the game can have them."""
        key = self.game.people_option
        if not self._counts or any(
            key in c.presets.get(self.chosen[c.key], {}) for c in self.choices
        ):
            return None
        at = self._counts.index(self.chosen[key]) + more
        return self._counts[at] if 0 <= at < len(self._counts) else None

    def add_a_person(self) -> Role:
        before = {role.key for role in self.roles}
        self.choose({self.game.people_option: self.count_with(1) or ""})
        return next(role for role in self.roles if role.key not in before)

    def remove(self, role: Role) -> None:
        """Those after it move up."""
        names = [self.name_of(other) for other in self.roles if other != role]
        self._seat_in_order(self.roles, [*names, ""])
        self.choose({self.game.people_option: self.count_with(-1) or ""})

    def start(self, pins: Mapping[str, str]) -> int:
        services, options, locks = self._services, self.options, {TEACHES: "yes"}
        names = {name_key(role.key): name for role in self.roles if (name := self.name_of(role))}
        for seat, pin in pins.items():
            locks |= pin_choice(seat, pin)
        tags = services.tags.of_game(self.game.id).items()
        for seat in self.pack.secret_seats if self.settings.get("lock") == "token" else ():
            locks |= token_choice(seat, [uid for uid, tag in tags if tag.name == seat])
        choices = {key: value for key, value in self.settings.items() if key not in options}
        asked = {choice.key: self.chosen[choice.key] for choice in self.choices}
        settled = {key for c in self.choices for key in c.presets.get(asked[c.key], {})}
        free = {key: value for key, value in self.settings.items() if key not in settled}
        with services.store.transaction():
            match = Match.start(
                self.game,
                services.store,
                options,
                seed=services.seed,
                memory=memory_of(services.store, self.game.id),
                choices=choices | names | locks,
            )
            remember_setup(services.store, self.game.id, free | asked | names)
            put_first(services.store, names.values())
        return match.id

    def _seat_in_order(self, roles: Sequence[Role], names: Sequence[str]) -> None:
        self.choose({name_key(role.key): name for role, name in zip(roles, names, strict=True)})

    def _follow(self, settled: Mapping[str, str]) -> dict[str, str]:
        """Lists the choices, given what others settle, and returns what those now settle."""
        found: dict[str, str] = {}
        choices = []
        for choice in self.pack.choices(self.host, self.chosen | dict(settled)):
            if choice.key in found or choice.key == self.game.people_option:
                continue
            is_new = choice.key not in self._met
            self._met.add(choice.key)
            value = None if is_new and choice.presets else self.chosen.get(choice.key)
            if value not in choice.values:
                followed = [now for now in choice.values if value and now == choice.renamed(value)]
                self.chosen[choice.key] = next(iter(followed or choice.values))
                return self._follow({})
            choices.append(choice)
            found |= choice.presets.get(self.chosen[choice.key], {})
        self.choices = choices
        return found
