"""A keyboard on screen, for names and searches."""

from collections.abc import Callable
from functools import partial

from companion.common.words import language
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import ERASE
from companion.ui.kit.page import QUIET, Page

_LETTERS = {"en": "qwertyuiopasdfghjkl’zxcvbnm,-", "fr": "azertyuiopqsdfghjklmwxcvbn’,-"}
_LAYERS = {
    "signs": "1234567890" + "€£$¥%&@#+=" + "()[]:/?!_",
    "accents": "àáâãäåæçèé" + "êëìíîïñòóô" + "õöøœùúûüß",
}
_BESIDE_THE_SPACE = {"": "é.", "signs": '".', "accents": "ýÿ"}
_LAYER_LABELS = {"signs": "123", "accents": "àéñ"}
_FOR_PASSWORDS = "'*;<>\\^`{|}~" + "àâçèêëîïôùûüäöñßá"
"""In place of the accents: the rest of ASCII, and the usual ones."""
_IN_ORDER = "abcdefghijklmnopqrstuvwxyzé’,-."
_GAP = 4
UPRIGHT_HEIGHT = 300


class Keyboard:
    """Keep it from page to page. It needs a box of at least 520 by 204, or upright 480 by 300."""

    def __init__(self, on_key: Callable[[str], object], *, is_for_a_password: bool = False) -> None:
        self._on_key = on_key
        self._layers, self._labels = _LAYERS, _LAYER_LABELS
        if is_for_a_password:
            self._layers = _LAYERS | {"accents": _FOR_PASSWORDS}
            self._labels = _LAYER_LABELS | {"accents": "*<à"}
        self.layer, self.is_shifted = "", False

    def draw(self, page: Page, box: Box) -> None:
        letters = (self._layers.get(self.layer) or _LETTERS[language()]) + _BESIDE_THE_SPACE[
            self.layer
        ]
        if page.is_upright:
            # Ten keys across are too narrow for a thumb, and eight have no familiar order.
            letters = letters if self.layer else _IN_ORDER
            cells = box.grid(8, 5, 0)
            *lettered, erase, shift, signs, accents, space = [c.inset(1) for c in cells[:36]]
            space_end = cells[-1].inset(1)
        else:
            cells = box.grid(10, 4, _GAP)
            *lettered, erase, shift, signs, accents, space = cells[:34]
            space_end, lettered = cells[-3], [*lettered, *cells[-2:]]
        for letter, cell in zip(letters, lettered, strict=True):
            key = letter.upper() if self.is_shifted and letter != "ß" else letter
            page.button(
                f"key-{key}", cell, key, partial(self._press, key), size=theme.HEADING, repeats=True
            )
        page.button("key-erase", erase, "", partial(self._on_key, ERASE), icon=ERASE, repeats=True)
        bar = space._replace(w=space_end.right - space.x)
        page.button("key-space", bar, "", partial(self._press, " "), repeats=True)
        page.button("capitals", shift, "", self._shift, QUIET, icon="shift", chosen=self.is_shifted)
        for (layer, label), cell in zip(self._labels.items(), (signs, accents), strict=True):
            switch = partial(self._switch, layer)
            page.button(
                layer, cell, label, switch, QUIET, size=theme.BODY, chosen=layer == self.layer
            )

    def _press(self, key: str) -> None:
        self.is_shifted = False
        self.layer = "" if self.layer == "accents" else self.layer
        self._on_key(key)

    def _shift(self) -> None:
        self.is_shifted = not self.is_shifted

    def _switch(self, layer: str) -> None:
        self.layer = "" if layer == self.layer else layer
