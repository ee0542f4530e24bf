"""Plain marks as SVG elements: a tag, its attributes, and its text or children."""

import hashlib
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

import msgspec

from companion.ui.browser import lettering
from companion.ui.kit import marks, theme
from companion.ui.kit.art import icon_file
from companion.ui.kit.box import Box
from companion.ui.kit.theme import Colour
from companion.ui.kit.wrapping import fitted

Shape = tuple[Any, ...]
Parts = Mapping[str, bytes]
_ANCHORS = {"left": ("start", 0), "center": ("middle", 0.5), "right": ("end", 1)}
_BLEED = 0.12
"""A backdrop reaches this far past its page, for a screen of another shape."""
_STOPS = {
    # Each is an offset, a share of the colour's brightness, and an opacity.
    "shade": ((0, 1, 1), (1, 0.74, 1)),
    "fade": ((0, 1, 0), (0.25, 1, 0.44), (0.5, 1, 0.75), (0.75, 1, 0.94), (1, 1, 1)),
    "glow": ((0, 1, 1), (0.25, 1, 0.56), (0.5, 1, 0.25), (0.75, 1, 0.06), (1, 1, 0)),
    "parchment": ((0.5, 0.99, 1), (1, 0.92, 1)),
}


class Painted(NamedTuple):
    """Both are JSON already."""

    shapes: tuple[msgspec.Raw, ...]
    parts: Parts


def painted(mark: marks.Plain) -> Painted:
    return (
        _paint_a_large_mark if isinstance(mark, marks.Layer | marks.Photo) else _paint_a_small_mark
    )(mark)


def area(box: Box) -> dict[str, float]:
    x, y, w, h = box
    return {"x": round(x, 1), "y": round(y, 1), "width": round(w, 1), "height": round(h, 1)}


def part(tag: str, attributes: Mapping[str, object], *content: object) -> tuple[str, Parts]:
    """It is named after what it holds, so that equal pages are equal to the byte."""
    shape = msgspec.json.encode((tag, attributes, *content))
    name = "p" + hashlib.sha256(shape).hexdigest()[:12]
    return name, {name: msgspec.json.encode((tag, {**attributes, "id": name}, *content))}


def _shapes_of(mark: marks.Plain) -> tuple[list[Shape], Parts]:
    shapes, parts = _PAINTERS[type(mark)](mark)
    if (alpha := mark.colour[3]) < 1:
        shapes = [(tag, {**style, "opacity": alpha}, *rest) for tag, style, *rest in shapes]
    return shapes, parts


def _paint(mark: marks.Plain) -> Painted:
    shapes, parts = _shapes_of(mark)
    return Painted(tuple(msgspec.Raw(msgspec.json.encode(shape)) for shape in shapes), parts)


_paint_a_small_mark = lru_cache(maxsize=2500)(_paint)
_paint_a_large_mark = lru_cache(maxsize=6)(_paint)


@lru_cache(maxsize=256)
def _code(colour: Colour, brightness: float = 1) -> str:
    return "#" + bytes(round(255 * brightness * level) for level in colour[:3]).hex()


@lru_cache(maxsize=256)
def _gradient(kind: str, colour: Colour) -> tuple[str, Parts]:
    stops = [
        ("stop", {"offset": offset, "stop-color": _code(colour, share), "stop-opacity": alpha})
        for offset, share, alpha in _STOPS[kind]
    ]
    if kind in ("shade", "fade"):
        name, parts = part("linearGradient", {"x2": 0, "y2": 1}, stops)
    else:
        name, parts = part("radialGradient", {"r": 0.5 if kind == "glow" else 0.7}, stops)
    return f"url(#{name})", parts


def _tinted(shape: Shape, colour: Colour, parts: Parts) -> tuple[list[Shape], Parts]:
    if colour[:3] == theme.WHITE[:3]:
        return [shape], parts
    values = "{:.2f} 0 0 0 0 0 {:.2f} 0 0 0 0 0 {:.2f} 0 0 0 0 0 1 0".format(*colour)
    style = {"color-interpolation-filters": "sRGB"}
    name, tint = part("filter", style, [("feColorMatrix", {"values": values})])
    return [(shape[0], {**shape[1], "filter": f"url(#{name})"})], {**parts, **tint}


def _rect(mark: marks.RoundedRect) -> tuple[list[Shape], Parts]:
    paint, parts = _code(mark.colour), {}
    if mark.shaded:
        paint, shade = _gradient("shade", mark.colour)
        parts = dict(shade)
    box = mark.box.inset(mark.stroke / 2)
    cut = max(0, min(mark.radius - mark.stroke / 2, box.w / 2, box.h / 2))
    style: dict[str, object] = {"fill": paint}
    if mark.stroke:
        style = {"fill": "none", "stroke": paint, "stroke-width": mark.stroke}
    if not mark.is_cut:
        return [("rect", {**area(box), "rx": round(cut, 1), **style})], parts
    (x, y), right, bottom = box[:2], box.right, box.bottom
    top_half = (x, y + cut, x + cut, y, right - cut, y, right, y + cut)
    rest = (right, bottom - cut, right - cut, bottom, x + cut, bottom, x, bottom - cut)
    return [("polygon", {"points": _points((*top_half, *rest)), **style})], parts


def _points(points: tuple[float, ...]) -> str:
    return " ".join([f"{at:.1f}" for at in points])


def _wash(mark: marks.Gradient) -> tuple[list[Shape], Parts]:
    paint, parts = _gradient(mark.kind, mark.colour)
    return [("rect", {**area(mark.box), "fill": paint})], parts


def _stroke(mark: marks.Stroke) -> tuple[list[Shape], Parts]:
    style = {"fill": "none", "stroke": _code(mark.colour), "stroke-width": mark.width}
    ends = {"stroke-linecap": "round", "stroke-linejoin": "round"}
    return [("polyline", {"points": _points(mark.points), **style, **ends})], {}


def _patch(mark: marks.Patch) -> tuple[list[Shape], Parts]:
    return [("polygon", {"points": _points(mark.points), "fill": _code(mark.colour)})], {}


def _copied(element: ElementTree.Element) -> Shape:
    return element.tag.rpartition("}")[2], element.attrib, list(map(_copied, element))


@cache
def _symbol(icon: str) -> tuple[str, Parts] | None:
    """None for one that has colours of its own."""
    drawing = icon_file(icon).read_text(encoding="utf-8")
    if "url(#" in drawing or "currentColor" not in drawing:
        return None
    _tag, style, shapes = _copied(ElementTree.fromstring(drawing))
    return part(
        "symbol", {k: style[k] for k in style if k not in ("width", "height", "color")}, shapes
    )


def _icon(mark: marks.Icon) -> tuple[list[Shape], Parts]:
    place: dict[str, object] = {**area(mark.box)}
    if mark.angle:
        place["transform"] = "rotate({:.1f} {:.1f} {:.1f})".format(mark.angle, *mark.box.centre)
    if symbol := _symbol(mark.name):
        return [("use", {"href": f"#{symbol[0]}", "color": _code(mark.colour), **place})], symbol[1]
    folder, slash, stem = mark.name.rpartition("/")
    image = ("image", {"href": f"art/{folder}{slash}icons/{stem}.svg", **place})
    return _tinted(image, mark.colour, {})


def _picture(mark: marks.Picture) -> tuple[list[Shape], Parts]:
    box, fit = mark.box, "none"
    if mark.is_backdrop:
        box, fit = box.inset(0, -box.h * _BLEED if box.h > box.w else 0), "xMidYMid slice"
    style = {"href": f"art/{mark.name}.svg", "preserveAspectRatio": fit}
    return _tinted(("image", {**area(box), **style}), mark.colour, {})


def _photo(mark: marks.Photo) -> tuple[list[Shape], Parts]:
    """Bare parchment, until the browser has fetched it."""
    source = {"data-photo": photo_name(mark.jpeg), "data-bytes": len(mark.jpeg)}
    image = ("image", {**area(mark.box), "preserveAspectRatio": "none", **source})
    tinted, parts = _tinted(image, mark.colour, {})
    return [("rect", {**area(mark.box), "fill": _code(theme.PARCHMENT)}), *tinted], parts


@lru_cache(maxsize=2)
def photo_name(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:16]


def _layer(mark: marks.Layer) -> tuple[list[Shape], Parts]:
    shapes: list[Shape] = []
    inner: dict[str, bytes] = {}
    for its_shapes, its_parts in map(_shapes_of, mark.marks()):
        shapes += its_shapes
        inner |= its_parts
    frame = {**area(mark.box), "viewBox": _points(mark.box), "overflow": "hidden"}
    name, parts = part("svg", frame, shapes)
    return _tinted(("use", {"href": f"#{name}"}), mark.colour, {**inner, **parts})


def _text(mark: marks.Text) -> tuple[list[Shape], Parts]:
    (anchor, share), box = _ANCHORS[mark.align], mark.box
    measure = lettering.measure_for(mark.font, mark.text)
    size, lines, _is_cut = fitted(mark.text, mark.size, (box.w, box.h), measure)
    rise, pitch = size * lettering.rise(mark.font, mark.text), measure(" ", size)[1]
    top = box.y if mark.top else box.centre[1] - len(lines) * pitch / 2
    style: dict[str, object] = {"class": mark.font, "font-size": size, "text-anchor": anchor}
    style |= {"x": round(box.x + share * box.w, 1), "fill": _code(mark.colour)}
    if mark.is_outlined:
        style |= {"stroke": "#000", "stroke-width": 4}
    rows = ((round(top + rise + n * pitch, 1), line) for n, line in enumerate(lines))
    return [("text", {**style, "y": y}, line) for y, line in rows], {}


_PAINTERS: dict[type, Any] = {
    marks.RoundedRect: _rect,
    marks.Gradient: _wash,
    marks.Stroke: _stroke,
    marks.Patch: _patch,
    marks.Icon: _icon,
    marks.Picture: _picture,
    marks.Photo: _photo,
    marks.Layer: _layer,
    marks.Text: _text,
}
