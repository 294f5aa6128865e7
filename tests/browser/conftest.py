import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import DESKTOP, PATIENCE_MS, PHONE, launch
from tests.browser.hosting import Host
from tests.browser.warm import WarmPython
from tools.site import current_site


@pytest.fixture(scope="session")
def site():
    return current_site()


@pytest.fixture(scope="session")
def warm_python(site):
    python = WarmPython(site)
    yield python
    python.stop()


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, host, request):
    """Opens the page in a fresh profile: visit("#create", phone=True, color_scheme="dark").

    Python is already running, unless the page is `cold` or keeps an `offline_copy`.
    The test fails if the page throws, breaks its security policy or asks another host for anything.
    """
    contexts, faults = [], []
    ours = (host.url, "blob:", "data:")

    def open_page(
        fragment="", *, phone=False, cold=False, offline_copy=False, before=None, **options
    ):
        if not (cold or offline_copy):
            host.warm_python = request.getfixturevalue("warm_python")
        context = browser.new_context(
            **{
                **(PHONE if phone else DESKTOP),
                "locale": "en-GB",
                "service_workers": "allow" if offline_copy else "block",
                "permissions": ["clipboard-read", "clipboard-write"],
                **options,
            }
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda x: x.url.startswith(ours) or faults.append(x.url))
        context.on("weberror", lambda x: faults.append(x.error.stack or x.error.message))
        context.on("console", lambda x: "Security Policy" in x.text and faults.append(x.text))
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.goto(host.url + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
