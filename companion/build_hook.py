"""Compiles the translations and cuts the fonts at each build. As a script it does the first."""

from pathlib import Path
from shutil import copyfile
from typing import Any

import fontpkg_alegreya_sans
import fontpkg_cinzel
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = Path(__file__).parent
FONTS = PACKAGE / "art" / "fonts"
_BODY_STYLES = {"body": "Medium", "bold": "Bold", "italic": "MediumItalic"}
_RARE_LETTERS = range(0x100, 0x2000)
_WIDER_SPACE = 70
"""In thousandths of the size. On a small display the words would run together."""
_SPACES = (0xA0, 0x202F)
"""No-break ones, which French sets before some punctuation."""


def compile_catalogues() -> None:
    for source in PACKAGE.rglob("locale/*.po"):
        with source.open("rb") as po:
            catalogue = read_po(po)
        with source.with_suffix(".mo").open("wb") as mo:
            write_mo(mo, catalogue)


def cut_fonts() -> None:
    """SDL can neither choose a weight nor switch a feature on, so each font comes ready set."""
    FONTS.mkdir(exist_ok=True)
    cinzel = TTFont(fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf")
    fonts = {"title": instantiateVariableFont(cinzel, {"wght": 700})}
    for name, style in _BODY_STYLES.items():
        fonts[name] = TTFont(fontpkg_alegreya_sans.ROOT / "files" / f"AlegreyaSans-{style}.ttf")
        _use_lining_digits(fonts[name])
        width, bearing = fonts[name]["hmtx"]["space"]
        fonts[name]["hmtx"]["space"] = (width + _WIDER_SPACE, bearing)
    for package in (fontpkg_cinzel, fontpkg_alegreya_sans):
        copyfile(package.ROOT / "LICENSE", FONTS / f"{package.__name__}.LICENSE")
    for name, font in fonts.items():
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap = dict.fromkeys(_SPACES, table.cmap[ord(" ")]) | table.cmap
        font.save(FONTS / f"{name}.ttf")
        letters = "".join(map(chr, font.getBestCmap()))
        (FONTS / f"{name}.letters").write_text(letters, encoding="utf-8")
        _save_for_browsers(FONTS / f"{name}.ttf")


def _save_for_browsers(path: Path) -> None:
    """Less the letters that `page.css` fetches the whole font for: a tenth of its size."""
    font, cutter = TTFont(path), Subsetter(Options(hinting=False, layout_features=["kern"]))
    usual = (code for code in font.getBestCmap() if code not in _RARE_LETTERS or chr(code) in "ŒœŸ")
    cutter.populate(unicodes=usual)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(path.with_suffix(".woff"))


def _use_lining_digits(font: Any) -> None:
    substitutions, lining = font["GSUB"].table, dict[str, str]()
    for record in substitutions.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "lnum" else ():
            for rule in substitutions.LookupList.Lookup[index].SubTable:
                lining |= getattr(rule, "ExtSubTable", rule).mapping
    for table in font["cmap"].tables:
        table.cmap = {code: lining.get(glyph, glyph) for code, glyph in table.cmap.items()}


class Prepare(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues()
        cut_fonts()


if __name__ == "__main__":
    compile_catalogues()
