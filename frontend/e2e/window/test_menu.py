"""The native menu, and the clipboard behind it."""

from case import BOARD, WindowTest
from desktop import PATIENCE, clipboard, copied, wait_for, xdotool
from game import LEFT, RIGHT


class Menu(WindowTest):
    def test_items_and_their_shortcuts_reach_the_game(self):
        self.game.open()
        self.game.choose_from_menu("Game", "Intermediate")
        self.game.expect_board(("." * 16 + " ") * 16)
        xdotool("key", "ctrl+1")
        self.game.expect_board("......... " * 9)
        self.game.places()
        self.game.choose_from_menu("View", "History")
        self.game.expect_button("Import files")

    def test_a_double_click_on_an_item_opens_no_cell_beneath_it(self):
        self.game.open_board("*******..\n" * 9)
        self.game.click((RIGHT, 9, 9))
        self.game.choose_from_menu("View", "Play", clicks=2)
        self.game.click((RIGHT, 8, 9))
        self.game.expect_board("......... " * 7 + "........F " * 2)

    def test_quitting_keeps_the_game_in_progress(self):
        self.start_playing()
        self.game.choose_from_menu("Game", "Quit")
        self.assertEqual(self.game.process.wait(PATIENCE), 0)
        self.game.kill()
        self.game.open()
        self.expect_paused_then_resume()


class Clipboard(WindowTest):
    def test_another_program_gets_the_copied_position(self):
        self.start_playing()
        self.game.choose_from_menu("Board", "Copy the position")
        self.assertEqual(wait_for("the clipboard", clipboard).split()[-3:], ["F1000", ".1111", "....."])

    def test_a_copied_share_code_pastes_as_the_same_board(self):
        self.game.open_board(BOARD)
        self.game.click((LEFT, 1, 5), (LEFT, 1, 1))
        self.game.expect_board("!1000 .1111 ...*.")
        self.game.choose_from_menu("Board", "Copy a share code")
        wait_for("the clipboard", clipboard)
        self.game.choose_from_menu("Board", "Paste")
        self.game.expect_board(".1000 .1111 .....")

    def test_text_from_another_program_is_pasted_and_no_text_is_explained(self):
        self.game.open()
        self.game.places()
        xdotool("key", "ctrl+v")
        self.game.expect_text("There is nothing to paste")
        with copied(b"*...\r\n....\r\n"):
            xdotool("key", "ctrl+v")
            self.game.expect_board(".... ....")

    def test_a_pasted_screenshot_is_read(self):
        self.game.open_board("*........ ......... ......... ...*..... " + "......... " * 4 + "*.*.*.*.*")
        self.game.click((LEFT, 1, 9))
        position = ".10000000 110000000 001110000 001.10000 001110000 000000000 000000000 121212121 ........."
        self.game.expect_board(position)
        xdotool("mousemove", 0, 0)
        self.game.places()
        with copied(self.game.screenshot(), "image/png"):
            self.game.choose_from_menu("Board", "Paste")
            wait_for("the Analyse tab", lambda: self.game.reader.find("heading", "Analyse"))
        self.game.expect_board(position)
