"""What the tests of the real window share."""

import json
import unittest

from desktop import wait_for, xdotool
from game import LEFT, RIGHT, Game
from reader import name

BOARD = """
    *....
    .....
    ...*.
"""


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.game = Game()
        self.addCleanup(self.game.kill)

    def expect_stored(self, games, won):
        def totals():
            stats = json.loads(self.game.run("stats", "--json").stdout)
            return stats["games"], stats["won"]

        wait_for(f"{games} stored games, {won} of them won", lambda: totals() == (games, won))

    def start_playing(self):
        self.game.open_board(BOARD)
        self.game.click((LEFT, 1, 5), (RIGHT, 1, 1))
        self.game.expect_board("F1000 .1111 .....")

    def expect_paused_then_resume(self):
        self.game.expect_button("Resume")
        self.assertNotIn("1", "".join(self.game.board()), "a paused board is hidden")
        xdotool("key", "p")
        self.game.expect_board("F1000 .1111 .....")

    def seconds(self):
        """Returns the time on the clock."""
        return int(name(wait_for("the clock", lambda: self.game.reader.find("image", r"\d+ second"))).split()[0])
