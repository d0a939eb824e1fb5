"""A private desktop: an X server, a session bus and a window manager.

Creating one points this process, and all that it starts, at that desktop, so
nothing here can reach the developer's own screen, pointer or running game.
"""

import atexit
import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 60  # seconds; only a failure waits this long
XCLIP = ("xclip", "-selection", "clipboard")


def wait_for(what, condition, interval=0.05):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {PATIENCE} s for {what}")
        time.sleep(interval)
    return value


def output(*command, **options):
    """Runs a program and returns what it printed, which is nothing if it found nothing."""
    words = list(map(str, command))
    return subprocess.run(words, capture_output=True, text=True, timeout=PATIENCE, **options).stdout.strip()


def xdotool(*args):
    return output("xdotool", *args)


def start(*command, **options):
    """Starts a program in a process group of its own, for stop()."""
    return subprocess.Popen(command, start_new_session=True, **options)


def stop(process, how=signal.SIGKILL):
    """Ends a program from start(), with all its children."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, how)
    process.wait()


def open_desktop(screen="1366x768"):
    """Starts the desktop, which lasts until this process ends, and returns its home folder."""
    home = tempfile.mkdtemp(prefix="minesweeper-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    _forget_real_desktop(home)
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{screen}x24"]
    os.environ["DISPLAY"] = ":" + _serve(*server).readline().strip()
    bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = _serve(*bus).readline().strip()
    _serve("openbox", "--config-file", os.path.join(os.path.dirname(__file__), "openbox.xml"))
    wait_for("the window manager", lambda: xdotool("get_num_desktops"))
    return home


@contextlib.contextmanager
def wayland():
    """Runs Weston in a window of the desktop, from which it takes the pointer and the keys.

    Yields the environment of a program that has only Wayland to draw on.
    """
    home = Path(os.environ["HOME"])
    settings = home / ".config/glib-2.0/settings/keyfile"  # for a title bar with a button to minimise
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("[org/gnome/desktop/wm/preferences]\nbutton-layout=':minimize,close'\n")
    command = ["weston", "--no-config", "--backend=x11-backend.so", "--use-pixman", "--width=1280", "--height=740"]
    weston = start(*command, "--socket=weston", "--idle-time=0", stderr=subprocess.DEVNULL)
    try:
        wait_for("Weston", (home / "weston").exists)
        kept = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "GDK_BACKEND")}
        yield kept | {"WAYLAND_DISPLAY": "weston", "GSETTINGS_BACKEND": "keyfile"}
    finally:
        stop(weston, signal.SIGTERM)


def clipboard():
    """Returns the text on the clipboard, as another program gets it."""
    return output(*XCLIP, "-o")


@contextlib.contextmanager
def copied(content, kind="UTF8_STRING"):
    """Keeps bytes on the clipboard, as another program does."""
    owner = start(*XCLIP, "-target", kind, "-quiet", stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        with owner.stdin:
            owner.stdin.write(content)
        wait_for("the clipboard", lambda: kind in output(*XCLIP, "-target", "TARGETS", "-o"))
        yield
    finally:
        stop(owner)


def _forget_real_desktop(home):
    inherited = ("XDG_", "LC_", "GTK_", "GDK_", "AT_SPI", "NO_AT_BRIDGE", "WAYLAND_", "SESSION_MANAGER")
    for name in [name for name in os.environ if name.startswith(inherited)]:
        del os.environ[name]
    os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, LANG="C.UTF-8", LANGUAGE="en")
    os.environ.update(GDK_BACKEND="x11", GSETTINGS_BACKEND="memory", GIO_USE_VFS="local")


def _serve(*command):
    process = start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(stop, process, signal.SIGTERM)
    return process.stdout
