import re
from collections import defaultdict
from string import Formatter

import pytest

from companion.locale import update

CATALOGUES = update.catalogue_names()


@pytest.fixture(scope="module")
def sentences():
    return update.sentences_by_catalogue()


def placeholders(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name}


def last(forms):
    return forms if isinstance(forms, str) else forms[-1]


def test_every_part_of_the_source_has_a_catalogue(sentences):
    assert sorted(sentences) == CATALOGUES


@pytest.mark.parametrize("name", CATALOGUES)
def test_every_sentence_has_french_with_the_same_placeholders(name, sentences):
    french = {m.id: m for m in update.read_catalogue(name) if update.is_translated(m)}

    assert set(french) == set(sentences[name])
    for sentence, message in french.items():
        assert placeholders(last(message.string)) == placeholders(last(sentence)), sentence


def test_the_catalogues_agree_since_they_are_merged():
    versions = defaultdict(set)
    for name in CATALOGUES:
        for message in filter(update.is_translated, update.read_catalogue(name)):
            versions[message.id].add(message.string)

    assert {sentence: found for sentence, found in versions.items() if len(found) > 1} == {}


@pytest.mark.parametrize("name", CATALOGUES)
def test_no_french_line_can_begin_with_its_punctuation(name):
    sentences = [last(m.string) for m in update.read_catalogue(name) if update.is_translated(m)]

    assert [text for text in sentences if re.search(" [:;?!»]|« ", text)] == []
