"""The game's terms, marked for translation."""

from companion.common.words import N_, _, player_in
from companion.games.tcg.terms import seat_of

PHASES = {
    "fellowship": N_("Fellowship phase"),
    "shadow": N_("Shadow"),
    "maneuver": N_("Maneuver"),
    "archery": N_("Archery"),
    "assignment": N_("Assignment"),
    "skirmish": N_("Skirmish"),
    "regroup": N_("Regroup"),
}
SIDES = {"free": N_("Free Peoples"), "shadow": N_("Shadow")}
ARROWS = {"left": N_("Left"), "right": N_("Right")}
TYPES = {
    "companion": N_("Companion"),
    "ally": N_("Ally"),
    "minion": N_("Minion"),
    "possession": N_("Possession"),
    "artifact": N_("Artifact"),
    "condition": N_("Condition"),
    "event": N_("Event"),
    "follower": N_("Follower"),
    "site": N_("Site"),
    "ring": N_("The One Ring"),
}
KEYWORDS = {
    "archer": N_("Archer"),
    "fierce": N_("Fierce"),
    "damage": N_("Damage"),
    "defender": N_("Defender"),
    "ambush": N_("Ambush"),
    "sanctuary": N_("Sanctuary"),
    "support": N_("Support area"),
}
FIELDS = KEYWORDS | {
    "title": N_("Title"),
    "subtitle": N_("Subtitle"),
    "id": N_("Collector’s number"),
    "type": N_("Type"),
    "side": N_("Side"),
    "unique": N_("Unique"),
    "twilight": N_("Twilight cost"),
    "strength": N_("Strength"),
    "vitality": N_("Vitality"),
    "resistance": N_("Resistance"),
    "site": N_("Site number"),
    "direction": N_("Arrow"),
    "classes": N_("Class"),
    "homes": N_("Home site"),
    "home": N_("Takes part"),
    "phases": N_("Phase"),
    "keywords": N_("Keywords"),
    "wounds": N_("Wounds"),
    "hunter": N_("Hunter bonus"),
    "enduring": N_("Enduring"),
    "lurker": N_("Lurker"),
    "overwhelm": N_("Overwhelmed at ×"),
    "prevent": N_("Wounds to prevent"),
    "unwoundable": N_("Takes no wounds"),
}
CLASSES = {
    "hand weapon": N_("Hand weapon"),
    "ranged weapon": N_("Ranged weapon"),
    "armor": N_("Armor"),
    "helm": N_("Helm"),
    "shield": N_("Shield"),
    "cloak": N_("Cloak"),
    "staff": N_("Staff"),
    "mount": N_("Mount"),
    "ring": N_("Ring"),
}
DURATIONS = {
    "skirmish": N_("For this skirmish"),
    "regroup": N_("Until regroup"),
    "good": N_("For good"),
}
COUNTERS = {
    "pool": N_("Twilight pool"),
    "moves": N_("Moves made"),
    "limit": N_("Move limit this turn"),
    "heals": N_("Heals left"),
    "minion-archery": N_("Minion archery bonus"),
    "fellowship-archery": N_("Fellowship archery bonus"),
    "arrows-at-fellowship": N_("Arrows at the fellowship"),
    "arrows-at-minions": N_("Arrows at the minions"),
    "bearer-wounds": N_("Ring-bearer’s wounds due"),
    "companions": N_("Companions"),
    "burdens": N_("Burdens"),
    "resistance": N_("Resistance"),
    "site": N_("Site"),
    "threats": N_("Threats"),
    "reshuffled": N_("Reshuffles used"),
}
LOSSES = {
    "killed": N_("{player} is out: nobody is left to bear the Ring."),
    "corrupted": N_("{player} is out: the Ring-bearer is corrupted."),
    "conceded": N_("{player} leaves the game."),
}


def phase_name(phase: str) -> str:
    # “Fellowship” alone belongs to other games, whose French for it differs.
    return _(PHASES[phase]).removesuffix(" phase")


def player_name(number: int) -> str:
    return player_in(seat_of(number)) or _("Player {player}", player=number)


def class_name(name: str) -> str:
    return _(CLASSES[name]) if name in CLASSES else name.capitalize()


def victory(player: int, reason: str) -> str:
    if reason == "site-9":
        return _("{player} wins: the Ring-bearer has survived site 9.", player=player_name(player))
    return _("{player} wins, as the last one in the game.", player=player_name(player))
