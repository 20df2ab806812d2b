"""Bring every catalogue in assets/languages up to date with the game, and compile it.

    python scripts/translations.py [--add CODE]

It names what is still to translate or to mend, and then exits with 1. See docs/languages.md.
"""

import argparse
import ast
import io
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.core.languages import FOLDER
from game.core.text import CARD_NAME

_NOTE = re.compile(r"# Translators: (.*\n(?: *#.*\n)*).*\n?\Z")
_NOTE_LINES = 5


def _calls(path: Path) -> Iterator[Message]:
    """Babel's own reader of Python cannot take a context from a keyword."""
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines(keepends=True)
    calls = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
    ]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.args[0], ast.Attribute | ast.Name):
            continue  # a name from a data file
        context = next((each.value for each in call.keywords if each.arg == "context"), None)
        if not all(isinstance(part, ast.Constant) for part in (*call.args, context) if part):
            sys.exit(f"{path}:{call.lineno}: tr takes only whole, literal sentences")
        forms = tuple(each.value for each in call.args)
        note = _NOTE.search("".join(lines[max(0, call.lineno - _NOTE_LINES) : call.lineno]))
        yield Message(
            forms if len(forms) > 1 else forms[0],
            context=context and context.value,
            auto_comments=[" ".join(note[1].replace("#", "").split())] if note else [],
        )


def _names(path: Path) -> Iterator[Message]:
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    yield from (Message(table[key]) for key in ("name", "title", "about") if key in table)
    cards = [*table.get("card", ()), *table.get("scenario", {}).get("cards", ())]
    orders = [card["name"] for card in cards if isinstance(card, dict) and "name" in card]
    kittens = [name for litter in table.get("kittens", {}).values() for name in litter]
    yield from (Message(name, context=CARD_NAME) for name in (*orders, *kittens))


def extract() -> Catalog:
    """All that the game can say."""
    template = Catalog(project="Blend Night")
    for pattern, read in (("game/**/*.py", _calls), ("levels/**/*.toml", _names)):
        for path in sorted(ROOT.glob(pattern), key=Path.as_posix):
            for message in read(path):
                message.locations = [(path.relative_to(ROOT).as_posix(), None)]
                template[message.id] = message
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def forms(words: str | tuple[str, ...] | list[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def _placeholders(sentence: str) -> set[tuple[str, str]]:
    """Each with its format. A translation may do without the English thousands' comma."""
    return {
        (name, (conversion or "") + spec.replace(",", ""))
        for _, name, spec, conversion in Formatter().parse(sentence)
        if name is not None
    }


def fault_of(message: Message) -> str | None:
    if not all(forms(message.string or "")):
        return "not translated"
    if message.fuzzy:
        return "marked fuzzy"
    try:
        wanted = set().union(*map(_placeholders, forms(message.id)))
        given = list(map(_placeholders, forms(message.string)))
    except ValueError:
        return "a brace is not closed"
    # One form of several may spell its number out, or leave it unsaid.
    spare = {each for each in wanted if each[0] == "count" and message.pluralizable}
    if set().union(*given) != wanted or any(each | spare != wanted for each in given):
        return "its placeholders differ from the English"
    return None


def faults(catalogue: Catalog) -> list[str]:
    found = ((message, fault_of(message)) for message in catalogue if message.id)
    return [f"{fault}: {forms(message.id)[0]!r}" for message, fault in found if fault]


def _update(path: Path, catalogue: Catalog, template: Catalog) -> list[str]:
    catalogue.update(template, update_creation_date=False, keep_user_comments=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    usable = read(path)
    for message in [each for each in usable if each.id and fault_of(each)]:
        usable.delete(message.id, message.context)  # English is shown in its place
    path.with_suffix(".mo").write_bytes(compiled(usable))
    return faults(catalogue)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", metavar="CODE", help="start a language, such as it or pt_BR")
    code = parser.parse_args().add
    catalogues = {path: read(path) for path in sorted(FOLDER.glob("*.po"))}
    if code:
        new = Catalog(code.replace("-", "_"), header_comment="", project="Blend Night", fuzzy=False)
        if new.locale is None:
            raise UnknownLocaleError(code)
        catalogues.setdefault(FOLDER / f"{new.locale}.po", new)
    template, complete = extract(), True
    for path, catalogue in catalogues.items():
        found = _update(path, catalogue, template)
        print(*(f"{path.name}: {fault}" for fault in found), sep="\n", end="\n" * bool(found))
        print(f"{path.name}: {len(catalogue) - len(found)} of {len(catalogue)} messages are ready")
        complete &= not found
    return 0 if complete else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (UnknownLocaleError, ValueError) as fault:
        sys.exit(f"translations: {fault}")
