"""Files that come through the native dialogs, or from a double click."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from case import BOARD, WindowTest
from desktop import output, wait_for, xdotool
from game import BINARY, LEFT, Game, click_on
from reader import SHOWING, first

LINUX = Path(__file__).resolve().parents[3] / "build/linux"


class Dialogs(WindowTest):
    def lose(self):
        self.game.open_board(BOARD)
        self.game.click((LEFT, 1, 5), (LEFT, 1, 1))
        self.expect_stored(games=1, won=0)

    def replays(self, count):
        """Returns a folder with that many copies of one replay."""
        folder = self.game.folder / "录像 replays"
        folder.mkdir()
        other = Game()
        other.run("play", "--board", other.file(BOARD.split()), "--save", folder / "0.evf", input="0 4\n0 0\n")
        for number in range(1, count):
            shutil.copy(folder / "0.evf", folder / f"{number}.evf")
        return folder

    def test_a_board_is_opened_and_cancelling_changes_nothing(self):
        self.game.open()
        self.game.choose_from_menu("Board", "Open")
        first(self.game.expect_dialog("Open"), "button", "Cancel").queryAction().doAction(0)
        self.game.activate()
        self.game.expect_board("......... " * 9)
        (self.game.folder / "棋盘 1.txt").write_text("*...\n....\n")
        xdotool("key", "ctrl+o")
        self.game.answer_dialog("Open", self.game.folder / "棋盘 1.txt")
        self.game.expect_board(".... ....")

    def test_a_replay_is_saved_under_the_suggested_name(self):
        self.lose()
        for called in ("Review", "Save replay", "Save as RAWVF"):
            self.game.press(called)
        self.game.answer_dialog("Save replay")
        saved = wait_for("the file", lambda: next(self.game.folder.glob("minesweeper-*.rawvf"), None))
        self.assertEqual(json.loads(self.game.run("inspect", "--json", saved).stdout)["result"], "lost")

    def test_an_export_gets_its_extension(self):
        self.lose()
        self.game.press("History")
        self.game.press("Export all")
        self.game.answer_dialog("Export", self.game.folder / "backup")
        self.game.expect_text("backup.zip")
        self.assertTrue(zipfile.is_zipfile(self.game.folder / "backup.zip"))

    def test_a_folder_is_imported(self):
        folder = self.replays(1)
        self.game.open()
        self.game.press("History")
        self.game.press("Import folder")
        self.game.answer_dialog("Import", folder)
        self.game.expect_text("Import report")
        self.assertEqual(json.loads(self.game.run("import", "--json", folder).stdout)["duplicates"], 1)

    def test_every_one_of_many_chosen_files_is_imported(self):
        folder = self.replays(1100)  # Wails' own dialog stops at 1,024
        self.game.open(cwd=folder)
        self.game.press("History")
        self.game.press("Import files")
        dialog = self.game.expect_dialog("Import")
        click_on(wait_for("the working folder", lambda: first(dialog, "label", folder.name, SHOWING)))
        files = first(dialog, "table", "Files")
        wait_for("its files", lambda: files.queryTable().nRows == 1100)
        files.queryComponent().grabFocus()
        xdotool("key", "ctrl+a")
        wait_for("all to be selected", lambda: files.queryTable().isRowSelected(1099))
        self.game.answer_dialog("Import")
        self.game.expect_text("1,?099")  # the copies


class DoubleClick(WindowTest):
    def test_a_bad_file_is_explained_in_the_window(self):
        for file in ("first.avf", "second.avf"):
            (self.game.folder / file).write_text("no replay")
        self.game.open("first.avf")
        self.game.expect_text("first.avf")
        self.game.run("second.avf", stderr=subprocess.DEVNULL)
        self.game.expect_text("second.avf")

    def test_each_kind_of_file_belongs_to_the_game(self):
        share = self.game.folder / "share"
        for source, target in ("minesweeper.mime.xml", "mime/packages"), ("minesweeper.desktop", "applications"):
            (share / target).mkdir(parents=True)
            shutil.copy(LINUX / source, share / target)
        # A package's types share one database with the system's, which gives .avf to video.
        shutil.copy("/usr/share/mime/packages/freedesktop.org.xml", share / "mime/packages")
        path = os.pathsep.join([os.path.dirname(BINARY), os.environ["PATH"]])
        system = os.environ | {"XDG_DATA_DIRS": str(share), "PATH": path, "PKGSYSTEM_ENABLE_FSYNC": "0"}
        output("update-mime-database", share / "mime", env=system)
        output("update-desktop-database", share / "applications")
        for extension in "avf rmv mvf evf evfs rawvf mbf abf".split():
            file = self.game.folder / f"game.{extension}"
            file.write_bytes(bytes(range(64)))
            kind = output("gio", "info", "-a", "standard::content-type", file, env=system).split()[-1]
            self.assertRegex(output("gio", "mime", kind, env=system), "^Default.*minesweeper.desktop", extension)
