"""Each part of the page is sent only its own texts."""

from tests.browser.solving import box


def test_the_first_load_has_no_texts_of_other_views_or_of_python(visit, host):
    host.missing = {"worker"}
    box(visit(cold=True), "Grid").wait_for()
    scripts = [host.folder / name for name in set(host.requests) if name.endswith((".js", ".json"))]
    loaded = "".join(file.read_text("utf-8") for file in scripts if "worker" not in file.name)
    assert "Too long to edit here" in loaded
    for text in ("Drag over a word", "Pupils may use", "no letter in common"):
        assert text not in loaded
        assert any(
            text in file.read_text("utf-8") for file in host.folder.glob("assets/texts/en-*/*")
        )
