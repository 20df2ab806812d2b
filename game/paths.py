"""Where the shipped files are, in a checkout, a wheel or a standalone build."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"

asset_folders = [ASSETS]
"""Where art and sounds are looked for, in order. The registry adds each box's own."""
