"""Most tests look at pages and not at pixels, and painting would take a fifth of their time."""

from functools import cache

from companion.ui.display.lettering import setting_of
from companion.ui.display.stage import Stage
from companion.ui.kit.art import icon_file, picture_file
from companion.ui.kit.marks import Group, Icon, Picture, Text


@cache
def check_drawn(kind, name):
    assert (icon_file(name) if kind is Icon else picture_file(name)).is_file(), name


@cache
def is_cut(text, font, size, room, scale):
    return setting_of(text, font, size, room, scale).is_cut


class IdleStage(Stage):
    """Until it is told to paint, it only checks that the art exists and that the texts fit."""

    paints = False

    def start_painting(self):
        if not self.paints:
            self.paints = True
            self._repaint()

    def pixels(self):
        self.start_painting()
        return super().pixels()

    def _paint(self):
        groups = dict(self._checked(self._page.marks, ()))
        if self.paints:
            super()._paint()
        else:
            self.motion.follow(groups, self._clock())

    def _checked(self, marks, path):
        """Yields each group, after its path."""
        for mark in marks:
            kind = type(mark)
            if kind is Group:
                yield (*path, mark.key), mark
                yield from self._checked(mark.marks, (*path, mark.key))
            elif kind is Icon or kind is Picture:
                check_drawn(kind, mark.name)
            elif kind is Text and not mark.may_cut:
                self._check_fit(mark)

    def _check_fit(self, mark):
        if is_cut(mark.text, mark.font, mark.size, mark.box[2:], self.painter.scale):
            self.painter.cut_texts.add(mark.text)
