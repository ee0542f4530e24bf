"""Plain scripted players, so that the bots are not measured only against themselves."""

from collections import Counter
from random import Random

from companion.engine.action import act
from companion.engine.bots import choose
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.bots.ringbearer import EasyBearer
from companion.games.hunt.bots.terrain import terrain_of
from companion.games.hunt.notation import is_exit


def chokepoints(terrain):
    """The four places past halfway through which the most shortest routes lead."""
    chart, passes = terrain.chart, Counter()
    starts = chart.of_kind("frodo-start") or chart.numbered[:4]
    halfway = max(terrain.to_exit((start, 0)) for start in starts) / 2

    def follow(standing, share):
        if is_exit(standing[0]):
            return
        if not standing[1] and terrain.to_exit(standing) <= halfway:
            passes[standing[0]] += share
        nexts = [terrain.after(standing, entry) for entry in terrain.entries(standing)]
        nearer = [after for after in nexts if terrain.to_exit(after) < terrain.to_exit(standing)]
        for after in nearer:
            follow(after, share / len(nearer))

    for start in starts:
        follow((start, 0), 1)
    return [place for place, _share in passes.most_common(4)]


def camper(request):
    """Each Nazgûl rides to a chokepoint and stays there. It Hunts when it can, or else Searches."""
    view = request.view
    if view.step != "ringwraiths":
        return Random(request.seed).choice(request.actions)
    terrain = terrain_of(board_of(request.options).map(view.part))
    posts = chokepoints(terrain)
    for number in view.figure_order:
        post = posts[(number - 1) % len(posts)]
        own = [action for action in request.actions if action.words[:1] == (str(number),)]
        moves = [action for action in own if action.word(1) == "move"]
        if view.nazgul[number - 1].space != post:
            if moves:
                return min(moves, key=lambda move: terrain.turns_to(post)[move.word(2)])
        elif asks := [a for verb in ("hunt", "search") for a in own if a.word(1) == verb]:
            return asks[0]
    return act("end")


class _Dodger(EasyBearer):
    """The shortest route, and of two such the one farther from the Nazgûl."""

    def frodos_move(self):
        if self.view.part == 2 or act("rest") in self.actions:
            return super().frodos_move()

        def cost(action):
            after = self.after(action)
            nearest = min(self.terrain.turns_to(after[0])[n.space] for n in self.view.nazgul)
            return self.terrain.to_exit(after) - min(3, nearest) / 4

        return self.best(self.moves(), cost)


def dodger(request):
    return _Dodger(request, board_of(request.options), Random(request.seed)).choose()


def script_or_level(request):
    script = {"camper": camper, "dodger": dodger}.get(request.level)
    return script(request) if script and len(request.actions) > 1 else choose(request)
