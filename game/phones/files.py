"""The page's files, read once. No request ever names a path on disk."""

from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS

_PAGE = Path(__file__).parent / "page"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class File(NamedTuple):
    type: str
    body: bytes


def read_files() -> dict[str, File]:
    """By the path that a browser asks for."""
    paths = (*_PAGE.iterdir(), ASSETS / "art" / "icon.svg")
    files = {
        f"/{path.name}": File(_TYPES[path.suffix], path.read_bytes())
        for path in paths
        if path.suffix in _TYPES
    }
    files["/"] = files.pop("/index.html")
    return files
