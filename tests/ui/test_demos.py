from functools import cache

import pytest
from fontTools.ttLib import TTFont

from companion.engine.catalogue import TITLES
from companion.ui.app.demo import demo_taps


@cache
def characters_of(font):
    from companion.ui.kit.fonts import FONTS

    return {chr(code) for code in TTFont(FONTS / f"{font}.ttf").getBestCmap()} | {"\n"}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TITLES)
def test_a_demo_plays_to_the_end_with_nothing_clipped_and_no_glyph_missing(table, game, language):
    table.shell.run(lambda: table.shell.change_settings(language=language))
    if language == "fr":
        table.start_painting()

    for name in demo_taps(table.shell, game, 3, lambda sentence: None):
        table.tap(name)

    assert table.match.result
    assert not {glyph for font, glyph in table.glyphs if glyph not in characters_of(font)}
    assert not {glyph for font, glyph in table.glyphs if font == "title" and glyph.isdigit()}
