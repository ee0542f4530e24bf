"""Brings the French catalogues in line with the source: `python -m companion.locale.update`.

Each game has one in its own folder, and the rest is `app`. Name some as arguments to update those
alone.
"""

import sys
from collections import defaultdict
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parent.parent
APP = "app"
Sentence = str | tuple[str, ...]
_HEADER = r"""msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def sentences_by_catalogue() -> dict[str, list[Sentence]]:
    found: dict[str, dict[Sentence, None]] = defaultdict(dict)
    for path, _line, sentence, _comments, _context in extract_from_dir(SOURCE):
        found[_catalogue_name(Path(path).parts)][sentence] = None
    return {name: list(sentences) for name, sentences in found.items()}


def catalogue_names() -> list[str]:
    return [APP, *sorted(file.parent.name for file in SOURCE.glob("games/*/manifest.py"))]


def catalogue_file(name: str) -> Path:
    return (SOURCE if name == APP else SOURCE / "games" / name) / "locale" / "fr.po"


def read_catalogue(name: str) -> Catalog:
    path = catalogue_file(name)
    if not path.exists():
        return _empty_catalogue()
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(name: str, catalogue: Catalog) -> None:
    catalogue_file(name).parent.mkdir(exist_ok=True)
    with catalogue_file(name).open("wb") as file:
        file.write(_HEADER.encode())
        write_po(file, catalogue, width=0, omit_header=True, sort_output=True)


def is_translated(message: Message) -> bool:
    return bool(message.id and message.string and all(message.string))


def update(name: str, sentences: list[Sentence]) -> Catalog:
    """New sentences borrow their French from any catalogue that has it already."""
    names = [*catalogue_names(), name]
    known = {m.id: m.string for n in names for m in read_catalogue(n) if is_translated(m)}
    catalogue = _empty_catalogue()
    for sentence in sentences:
        catalogue.add(sentence, known.get(sentence)).flags.clear()
    write_catalogue(name, catalogue)
    return catalogue


def _empty_catalogue() -> Catalog:
    return read_po(_HEADER.splitlines())


def _catalogue_name(parts: tuple[str, ...]) -> str:
    return parts[1] if parts[0] == "games" and len(parts) > 2 else APP


if __name__ == "__main__":
    for catalogue_name, its_sentences in sentences_by_catalogue().items():
        if catalogue_name in sys.argv[1:] or len(sys.argv) == 1:
            update(catalogue_name, its_sentences)
