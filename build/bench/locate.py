"""Prints where each cell of a board file is in the window, as JSON [row, column, x, y, size].

It asks through AT-SPI, on a desktop of its own, because a listening screen
reader would slow the window that is being timed.
"""

import json
import sys
from pathlib import Path

from game import Game
from screen import Screen

game = Game()
try:
    game.open_board(Path(sys.argv[1]).read_text())
    places = game.places()
    left, top, _, _ = Screen().window()
    print(json.dumps([[*at, x - left, y - top, size] for at, (x, y, size, _) in places.items()]))
finally:
    game.kill()
