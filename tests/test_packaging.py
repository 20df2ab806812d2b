import io
import os
import shutil
import struct
import subprocess
import sys
import tarfile
import tomllib

import pygame
import pytest

from scripts import build_exe
from scripts.build_exe import PACKAGING, ROOT, BuildFailed

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="runs a shell script")


def test_constraints_agree_with_every_pin_in_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = (pin for extra in project["optional-dependencies"].values() for pin in extra)
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert {*project["dependencies"], *extras} <= {line.split(" ;")[0] for line in lines}


def test_every_licence_that_ships_is_in_the_list_of_licences(tmp_path, monkeypatch):
    # PyInstaller is installed only for building.
    monkeypatch.setattr(build_exe, "_LICENSED_PACKAGES", build_exe._LICENSED_PACKAGES[:-1])
    build_exe.add_papers(tmp_path)
    listed = (tmp_path / "licences" / "README.txt").read_text(encoding="utf-8")
    shipped = {path.stem for path in (tmp_path / "licences").iterdir()} - {"README"}
    assert {"Python", "SDL", "pymunk", "Baloo-2", "sounds"} <= shipped
    assert [name for name in shipped if name not in listed] == []


def test_each_picture_in_the_windows_icon_has_the_size_that_its_table_gives():
    icon = build_exe.windows_icon()
    (count,) = struct.unpack_from("<H", icon, 4)
    rows = list(struct.iter_unpack("<2B6x2I", icon[6 : 6 + 16 * count]))
    assert rows
    for width, height, length, offset in rows:
        picture = pygame.image.load(io.BytesIO(icon[offset : offset + length]))
        assert picture.size == (width or 256, height or 256)


def test_an_archive_over_the_limit_fails_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(build_exe, "MOST_BYTES", 1000)
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "noise").write_bytes(os.urandom(2000))
    with pytest.raises(BuildFailed, match="limit"):
        build_exe.pack(tmp_path / "game")


@linux_only
def test_a_failed_self_test_fails_the_build_and_is_quoted(tmp_path):
    program = tmp_path / "program"
    program.write_text('#!/bin/sh\necho "FAIL in $0"\nexit 1\n')
    program.chmod(0o755)
    with tarfile.open(tmp_path / "game.tar", "w") as archive:
        archive.add(program, program.name)
    with pytest.raises(BuildFailed, match=r"self-test .*exited with 1:\nFAIL in .*Spiele f"):
        build_exe.try_out(tmp_path / "game.tar", program.name)


@linux_only
def test_the_menu_entry_names_the_game_by_its_escaped_path(tmp_path):
    folder = shutil.copytree(PACKAGING, tmp_path / 'für "Zoë" $5 100%')
    shutil.copy(ROOT / "assets" / "icon.png", folder / "blend-night.png")
    data = tmp_path / "data"
    settings = os.environ | {"XDG_DATA_HOME": str(data)}
    subprocess.run([folder / "add-to-menu.sh"], env=settings, check=True)
    entry = (data / "applications" / "blend-night.desktop").read_text(encoding="utf-8")
    assert rf'"{tmp_path}/für \\"Zoë\\" \\$5 100%%/blend-night"' in entry
    assert entry.count("Exec=") == 1
    assert (data / "icons/hicolor/256x256/apps/blend-night.png").exists()
