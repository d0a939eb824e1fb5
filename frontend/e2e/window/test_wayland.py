"""The window under Wayland, with no X server to fall back on."""

from case import BOARD, WindowTest
from desktop import wait_for, wayland, xdotool
from game import Game
from reader import ACTIVE


class Wayland(WindowTest):
    def test_the_clock_runs_beside_another_window_and_stops_when_minimised(self):
        session = self.enterContext(wayland())
        self.addCleanup(self.game.kill)  # before Weston ends
        self.game.launch(self.game.file(BOARD.split()), env=session)
        self.game.expect_board("..... " * 3)
        wait_for("the keyboard", lambda: self.game.reader.find("frame", state=ACTIVE))
        xdotool("key", "Up", "End", "space")
        self.game.expect_board(".1000 .1111 .....")

        other = Game()
        self.addCleanup(other.kill)
        other.launch(env=session)
        wait_for("the other window to take the keyboard", lambda: other.reader.find("frame", state=ACTIVE))
        played = self.seconds()
        wait_for("the clock to run on", lambda: self.seconds() >= played + 3)

        self.game.press("Minimize")
        self.game.expect_button("Resume")
