import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.common.errors import Refusal
from companion.common.files import decode_text
from companion.common.zips import files_in_zip


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", ["Nazgûl •\nŒil", 'name = "Gâté"', "4 Éowyn\n", "é", "\n"])
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\ufeff")))
def test_valid_utf8_is_never_taken_for_anything_else(text):
    assert decode_text(text.encode()) == text


def test_utf16_with_no_mark_is_refused_with_the_remedy():
    with pytest.raises(Refusal, match="in UTF-8"):
        decode_text("4 Éowyn".encode("utf-16-le"))


@pytest.mark.parametrize(
    "raw",
    [
        "decks/Fore\u0302t d’e\u0301te\u0301.txt".encode(),
        "decks\\Forêt d’été.txt".encode(),
        "decks\\Forêt d'été.txt".encode("cp850"),
    ],
)
def test_a_name_in_a_zip_reads_as_its_maker_saw_it(raw):
    stand_in = "x" * len(raw)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in (stand_in, "__MACOSX/._deck.txt", "empty\\", "../outside.txt"):
            archive.writestr(name, "")

    found = files_in_zip(
        zipfile.ZipFile(io.BytesIO(file.getvalue().replace(stand_in.encode(), raw)))
    )

    assert [str(path).replace("'", "’") for path in found] == ["decks/Forêt d’été.txt"]
