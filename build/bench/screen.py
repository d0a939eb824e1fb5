"""Times the screen from outside: XTest input goes in, and pixels are read back until they change."""

import time

from Xlib import X, XK, display, error
from Xlib.ext import xtest

from desktop import wait_for

POLL = 0.001


class Screen:
    def __init__(self):
        self._x = display.Display()
        self._root = self._x.screen().root

    def pixels(self, area):
        return self._root.get_image(*area, X.ZPixmap, 0xFFFFFFFF).data

    def move(self, x, y):
        self._send(X.MotionNotify, x=x, y=y)

    def press(self, button):
        return self._send(X.ButtonPress, button)

    def release(self, button):
        return self._send(X.ButtonRelease, button)

    def click(self, button):
        self.press(button)
        return self.release(button)

    def keys(self, *names):
        """Presses the keys together, and returns when the last went down."""
        codes = [self._x.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
        pressed = [self._send(X.KeyPress, code) for code in codes]
        for code in reversed(codes):
            self._send(X.KeyRelease, code)
        return pressed[-1]

    def first_unlike(self, area, *looks):
        """Returns when the area first shows something other than these looks."""
        wait_for("a repaint", lambda: self.pixels(area) not in looks, POLL)
        return time.monotonic()

    def settle(self, area, quiet=0.08):
        """Waits until the area has stood still for quiet seconds. Returns its look, and since when."""
        look, since = self.pixels(area), time.monotonic()

        def still():
            nonlocal look, since
            if (now := self.pixels(area)) != look:
                look, since = now, time.monotonic()
            return time.monotonic() - since > quiet

        wait_for("the screen to stand still", still, 4 * POLL)
        return look, since

    def window(self):
        """Returns the area of the window on top, or None."""
        listed = self._root.get_full_property(self._x.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
        if not listed or not len(listed.value):
            return None
        window = self._x.create_resource_object("window", listed.value[-1])
        try:
            if window.get_attributes().map_state != X.IsViewable:
                return None
            size, corner = window.get_geometry(), self._root.translate_coords(window, 0, 0)
        except error.XError:  # it has just closed
            return None
        return corner.x, corner.y, size.width, size.height

    def band(self, height=24):
        """Returns a strip across the middle of the window, which is quick to read."""
        x, y, width, full = self.window()
        return max(x, 0), y + full // 2, min(width, self._x.screen().width_in_pixels - max(x, 0)), height

    def is_painted(self):
        """Reports whether a window is up, with more than a blank down its middle."""
        if not (area := self.window()):
            return False
        x, y, width, height = area
        strip = self.pixels((x + width * 2 // 5, y + height // 4, 80, height // 4))
        return len(set(memoryview(strip).cast("I"))) > 2

    def _send(self, *event, **where):
        sent = time.monotonic()
        xtest.fake_input(self._x, *event, **where)
        self._x.sync()
        return sent
