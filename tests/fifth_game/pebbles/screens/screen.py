from companion.common.words import _
from companion.ui.game.ending import Ending
from companion.ui.game.screen import GameScreen, Lamps
from companion.ui.kit import theme
from companion.ui.parts import bar

KEYS_HEIGHT = 80


class PebblesScreen(GameScreen):
    has_upright = True

    def draw(self, page):
        page.backdrop("pebbles/scenery")
        prompt, keys = bar.below(page).split_bottom(KEYS_HEIGHT)
        page.text(prompt, self.seat.prompt(), theme.TITLE)
        self.draw_items(page, keys.columns(2), self.items("choice"))

    def scene(self):
        return "pebbles"

    def sides(self):
        return {seat: self.seat.player(seat) for seat in ("west", "east")}

    def lamps(self):
        return Lamps((), *self.sides().values(), eye="")

    def ending(self):
        return Ending("pebbles/scenery", _("Pebbles"), "answer")
