"""Starting Firefox or WebKit through WebDriver, since Playwright drives only its own builds."""

import os
import shutil
import sys

try:
    from selenium import webdriver
except ImportError:
    sys.exit("This check needs Selenium: .venv/bin/python -m pip install selenium")


def _program(advice, *names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"{names[0]} is not on the PATH. {advice}"
    )


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("Install Firefox.", "firefox", "firefox-esr")
    options.set_preference("focusmanager.testmode", False)  # which keeps the input method away
    driver = _program("Install it from Mozilla or conda-forge.", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    driver = _program("On Debian: apt install webkit2gtk-driver", "WebKitWebDriver")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


BROWSERS = {"firefox": firefox, "webkit": webkit}


def start(name):
    """In a window, since an input method needs one."""
    _program("On Debian: apt install xdotool", "xdotool")
    if not os.environ.get("DISPLAY"):
        sys.exit("This check needs an X display. Install xvfb and put xvfb-run before the command.")
    os.environ.update(GDK_BACKEND="x11", GTK_IM_MODULE="gtk-im-context-simple")
    return BROWSERS[name]()
