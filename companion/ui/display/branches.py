"""A page's marks as a tree of instructions, remade only where it has changed."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from kivy.graphics import (
    Canvas,
    InstructionGroup,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    Scale,
    StencilPop,
    StencilPush,
    StencilUnUse,
    StencilUse,
    Translate,
)

from companion.ui.display.painter import Painter
from companion.ui.display.still import Still
from companion.ui.kit.marks import Group, Layer, Mark, Photo, Picture, Plain, Pose

Path = tuple[Hashable, ...]
"""A group's key, after those of the groups that it is in."""


class Spares:
    """The instructions of marks that have left the page. A curtain swaps hundreds at once.

    A group and its members refer to each other, so one that is dropped is emptied first.
    """

    MOST = 600

    def __init__(self) -> None:
        self._parts: dict[Plain, Any] = {}

    def take(self, mark: Plain) -> Any:
        return self._parts.pop(mark, None)

    def keep(self, parts: Iterable[tuple[Plain, Any]]) -> None:
        for mark, part in parts:
            if isinstance(mark, Picture | Photo | Layer) or mark in self._parts:
                part.clear()
            else:
                self._parts[mark] = part
        for oldest in list(islice(self._parts, max(0, len(self._parts) - self.MOST))):
            self._parts.pop(oldest).clear()


class Branch:
    held = 0
    """How many of its lowest marks a still draws in its place."""

    def __init__(self, painter: Painter, spares: Spares, *, is_clipped: bool = False) -> None:
        self.instructions, self._is_clipped = InstructionGroup(), is_clipped
        self._painter, self._spares = painter, spares
        self.marks: Sequence[Mark] = ()
        self._parts: list[Any] = []
        self._limbs: dict[Hashable, Limb] = {}

    def show(self, marks: Sequence[Mark]) -> None:
        if marks == self.marks:
            return
        pairs = zip(self.marks, self._parts, strict=True)
        kept = {mark: part for mark, part in pairs if not isinstance(mark, Group)}
        limbs, self._limbs, parts = self._limbs, {}, []
        for mark in marks:
            if not isinstance(mark, Group):
                parts.append(
                    kept.pop(mark, None) or self._spares.take(mark) or self._painter.paint(mark)
                )
                continue
            limb = limbs.pop(mark.key, None)
            if not limb or (limb.group.clip, limb.group.pivot) != (mark.clip, mark.pivot):
                is_clipped = self._is_clipped or bool(mark.clip)
                branch = Branch(self._painter, self._spares, is_clipped=is_clipped)
                limb = Limb(branch, self._painter, mark, is_in_a_clip=self._is_clipped)
            limb.show(mark)
            self._limbs[mark.key] = limb
            parts.append(limb.canvas)
        if parts != self._parts:
            self._parts = parts
            self._arrange()
        self.marks = marks
        self._spares.keep(kept.items())
        for limb in limbs.values():
            limb.branch.show(())
            limb.canvas.clear()

    def limbs(self, path: Path = ()) -> Iterator[tuple[Path, "Limb"]]:
        for key, limb in self._limbs.items():
            yield (*path, key), limb
            yield from limb.branch.limbs((*path, key))

    def _arrange(self) -> None:
        self.instructions.clear()
        for part in self._parts[self.held :]:
            self.instructions.add(part)


class Trunk(Branch):
    """The whole page. Its lowest marks can be handed to a still, until one of them changes."""

    def __init__(self, painter: Painter, still: Still) -> None:
        super().__init__(painter, Spares())
        self._still = still
        still.let_go()

    def show(self, marks: Sequence[Mark]) -> None:
        if marks[: self.held] != self.marks[: self.held]:
            self.hold_still(0)
        super().show(marks)

    def hold_still(self, count: int) -> None:
        self.held = count
        self._still.let_go()
        self._arrange()
        if count:
            self._still.hold(self._parts[:count])


class Limb:
    """A group. Moving it changes three transforms, and none of its marks."""

    def __init__(
        self, branch: Branch, painter: Painter, group: Group, *, is_in_a_clip: bool
    ) -> None:
        self.group, self.branch, self.canvas = group, branch, Canvas()
        self._scale, self._pose = painter.scale, Pose()
        pivot = painter.to_window(*group.pivot)
        self._shift, self._size = Translate(), Scale(origin=pivot)
        self._turn = Rotate(origin=pivot)
        transforms = (self._shift, self._size, self._turn)
        parts = [PushMatrix(), *transforms, self.branch.instructions, PopMatrix()]
        if group.clip:
            left, bottom, w, h = painter.pixels(group.clip)
            hole = partial(Rectangle, pos=(left, bottom), size=(w, h))
            # Each outermost clip begins with a clean stencil, so it need not fill its hole again.
            closing = [StencilUnUse(), hole()] if is_in_a_clip else []
            parts = [StencilPush(), hole(), StencilUse(), *parts, *closing, StencilPop()]
        for part in parts:
            self.canvas.add(part)

    def show(self, group: Group) -> None:
        self.group = group
        self.branch.show(group.marks)

    def place(self, pose: Pose) -> None:
        """On whole pixels, so that its text stays sharp."""
        if pose != self._pose:
            self._pose = pose
            self._shift.xy = round(pose.x * self._scale), -round(pose.y * self._scale)
            self._size.xyz = pose.scale, pose.scale, 1
            self._turn.angle = -pose.angle
            self.canvas.opacity = pose.opacity
