"""Made-up complete boards of the box's size, so that the bots are not tuned to one map."""

from random import Random

from companion.games.hunt.boards.model import DECK_SIZE, TOKEN_COUNTS
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.notation import DOT, SECTIONS, is_exit
from companion.games.hunt.terms import JOURNEY_STEPS

COLUMNS, ROWS = 9, {1: 5, 2: 4}
STEPS_TO_BREE = range(11, 14)
"""From each start. It leaves Frodo a few steps to spare."""
TILES = """[tiles]
beige = "0 0 1 1 1 1 1 2 2 2 3 eye eye eye eye"
grey = "1 2 eye"
red = "2 3"
"""


def generated_board(seed):
    """The text of its file."""
    random = Random(seed)
    while True:
        text = f'name = "Generated {seed}"\n' + _part(1, random) + _part(2, random) + TILES
        one, two = parse_board(text).maps
        if all(one.moves_to_exit(s, 0) in STEPS_TO_BREE for s in one.of_kind("frodo-start")):
            decks = {length: _deck(two, steps, random) for length, steps in JOURNEY_STEPS.items()}
            if all(decks.values()):
                return text + "[journeys]\n" + "".join(_lines(*deck) for deck in decks.items())


def _lines(key, rows):
    return f'{key} = """\n' + "".join(f"{row}\n" for row in rows) + '"""\n'


def _part(part, random):
    rows = ROWS[part]
    grid = [[str(1 + x * rows + y) for y in range(rows)] for x in range(COLUMNS)]
    kinds = dict.fromkeys(random.sample(grid[0], 3), "frodo-start") if part == 1 else {}
    east = [place for column in grid[4:8] for place in column]
    kinds |= dict.fromkeys(random.sample(east, 6 if part == 1 else 2), "nazgul-start")
    plain = [place for column in grid for place in column if place not in kinds]
    tokens = random.sample(plain, TOKEN_COUNTS[part])
    kinds |= dict.fromkeys(random.sample(plain, 5), "dark") | dict.fromkeys(tokens, "ally")
    roads, paths = _ways(grid, random)
    text = f"[part{part}]\ncomplete = true\n"
    text += f"{'information' if part == 1 else 'deeds'} = [{', '.join(tokens)}]\n"
    text += _lines("roads", roads) + _lines("paths", paths) + f"[part{part}.locations]\n"
    for x, column in enumerate(grid):
        for y, place in enumerate(column):
            area = f"{SECTIONS[part][x // 3]}-{'ABC'[y * 3 // rows]}"
            kind = f', kind = "{kinds[place]}"' if place in kinds else ""
            text += f'{place} = {{ area = "{area}"{kind} }}\n'
    last = SECTIONS[part][-1]
    return text + f'A = {{ area = "{last}-A" }}\nB = {{ area = "{last}-C" }}\n'


def _ways(grid, random):
    """One road runs from west to east. Every place has a way east, so none is cut off."""

    def way(one, other):
        return " ".join([one, *[DOT] * random.choices((0, 1, 2), (9, 10, 1))[0], other])

    rows, roads, paths = len(grid[0]), [], []
    road = random.randrange(1, rows - 1)
    for x, column in enumerate(grid):
        is_last = x == COLUMNS - 1
        for y, place in enumerate(column):
            east = min(rows - 1, max(0, y + random.choice((-1, 0, 0, 0, 1)) * (y != road)))
            if not is_last:
                (roads if y == road else paths).append(way(place, grid[x + 1][east]))
            if y and (is_last or random.random() < 0.45):
                (roads if random.random() < 0.3 else paths).append(way(column[y - 1], place))
    return roads, [*paths, way(grid[-1][1], "A"), way(grid[-1][-2], "B")]


def _deck(chart, steps, random):
    """Walks from the west that come to an exit on the last step. Empty if there are too few."""
    cards = {}
    for _attempt in range(4000):
        rows = [random.choice(chart.numbered[: 2 * ROWS[2]])]
        while not is_exit(rows[-1]):
            ways = [
                [*[DOT] * dots, place]
                for place, dots in chart.connections[rows[-1]].items()
                if place not in rows and len(rows) + dots + chart.moves_to_exit(place, 0) <= steps
            ]
            if not ways:
                break
            rows += random.choice(ways)
        if len(rows) == steps + 1 and is_exit(rows[-1]):
            cards[" ".join(rows)] = None
        if len(cards) == DECK_SIZE:
            return list(cards)
    return []
