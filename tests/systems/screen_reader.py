"""Types on the page with real keys, and checks what a screen reader is told. It needs a display and a session bus."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import pyatspi
from gi.repository import GLib


def wait_for(description: str, find: Callable[[], Any]) -> Any:
    for _ in range(100):
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.1)
    sys.exit(f"Through AT-SPI, {description} was not seen.")


def find_page() -> Any:
    for program in pyatspi.Registry.getDesktop(0):
        page = pyatspi.findDescendant(
            program, lambda part: part.name == "Page" and part.getState().contains(pyatspi.STATE_EDITABLE)
        )
        if page:
            return page
    return None


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True)


def check() -> None:
    events: list[tuple[str, int, Any]] = []
    pyatspi.Registry.registerEventListener(
        lambda event: events.append((str(event.type), event.detail1, event.any_data)),
        "object:text-changed",
        "object:text-caret-moved",
    )
    xdotool("search", "--sync", "--onlyvisible", "--name", "Boardmark", "windowfocus", "sleep", "1", "key", "F5")
    text = wait_for("the page", find_page).queryText()
    xdotool("type", "Black is ")
    xdotool("key", "ctrl+b", "type", "alive")
    wait_for("the typed text", lambda: text.getText(0, -1).startswith("Black is alive\nGo diagram"))
    wait_for("the caret after it", lambda: text.caretOffset == 14)
    wait_for("an insertion", lambda: ("object:text-changed:insert", 13, "e") in events)
    wait_for("the bold word", lambda: "weight:bold" in text.getAttributes(10)[0])
    xdotool("key", "ctrl+shift+Left")
    wait_for("the selection", lambda: text.getNSelections() == 1 and tuple(text.getSelection(0)) == (9, 14))
    wait_for("a move of the caret", lambda: any(event[:2] == ("object:text-caret-moved", 9) for event in events))
    wait_for("the word", lambda: text.getTextAtOffset(2, pyatspi.TEXT_BOUNDARY_WORD_START)[0].strip() == "Black")
    text.setCaretOffset(5)
    xdotool("type", "!")
    wait_for("typing at a caret that the reader has set", lambda: text.getText(0, 9) == "Black! is")
    print("The page is text with a caret through AT-SPI.")


with tempfile.TemporaryDirectory() as home:
    environment = dict(os.environ, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
    # Asking for the desktop starts the accessibility bus, which the program looks for once.
    pyatspi.Registry.getDesktop(0).childCount
    with subprocess.Popen(sys.argv[1:], env=dict(environment, LANGUAGE="en")) as editor:
        try:
            check()
        finally:
            editor.kill()
