"""Starting Chromium, and looking at the page as its users do."""

from playwright.sync_api import expect

from tools.browser import find_quickest_browser
from tools.environment import NODE_MODULES

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}


# Each new window would otherwise load two hidden pages for its address bar, for a second of CPU.
FLAGS = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_quickest_browser(), args=FLAGS)


CELL = """(cells, [row, column]) => {
    const size = parseFloat(cells.style.getPropertyValue("--cell"));
    const box = cells.getBoundingClientRect();
    const across = (column + 0.5) * size;
    const x = cells.dir === "rtl" ? box.right - across : box.left + across;
    return [x, box.top + (row + 0.5) * size, size];
}"""


def cell_centre(page, row, column):
    """Where a cell of the first board is in the window."""
    return tuple(page.locator(".board-cells").first.evaluate(CELL, [row, column])[:2])


def tinted_cells(page, rows, columns):
    """The cells of the first board whose canvas is coloured just beside the letter."""
    return {
        tuple(position)
        for position in page.locator(".board-cells").first.evaluate(
            f"""(cells, [rows, columns]) => {{
                const canvas = cells.parentElement.querySelector("canvas");
                const box = canvas.getBoundingClientRect();
                const scale = canvas.width / box.width;
                const pen = canvas.getContext("2d");
                const {{ data }} = pen.getImageData(0, 0, canvas.width, canvas.height);
                const tinted = [];
                for (let row = 0; row < rows; row++)
                    for (let column = 0; column < columns; column++) {{
                        const [x, y, size] = ({CELL})(cells, [row, column]);
                        const across = Math.round((x - box.left - size * 0.22) * scale);
                        const down = Math.round((y - box.top + size * 0.22) * scale);
                        const at = (down * canvas.width + across) * 4;
                        const colour = data.slice(at, at + 3);
                        if (Math.max(...colour) - Math.min(...colour) > 30)
                            tinted.push([row, column]);
                    }}
                return tinted;
            }}""",
            [rows, columns],
        )
    }


def downloaded(page, button):
    with page.expect_download() as pending:
        page.get_by_role("button", name=button, exact=True).click()
    return pending.value.path().read_bytes()


def accessibility_faults(page):
    """What axe reports on the page as it stands, and of its contrast in the other colour scheme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    run = "(rules) => axe.run({ preload: false, ...rules }).then((report) => report.violations)"
    violations = page.evaluate(run, {"resultTypes": ["violations"]})
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    page.emulate_media(color_scheme="light" if dark else "dark")
    violations += page.evaluate(run, {"resultTypes": ["violations"], "runOnly": ["color-contrast"]})
    page.emulate_media(color_scheme="dark" if dark else "light")
    return [f"{x['id']}: {[node['html'][:150] for node in x['nodes']]}" for x in violations]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
