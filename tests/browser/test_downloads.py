"""The budgets for a first visit, from a host that compresses."""

from tests.browser.weighing import VIEWS, before_python, heaviest, in_each_language


def test_every_view_takes_typing_within_100_kb_in_every_language(visit, host, site):
    context = visit("#library", cold=True).context
    english = {view: before_python(context, host, f"#{view}") for view in VIEWS}
    arabic = before_python(context, host, "?lang=ar#solve")
    assert in_each_language(site, english["solve"])["ar"] == arabic
    sizes = {view: heaviest(site, files) for view, files in english.items()}
    assert {view: found for view, found in sizes.items() if found[0] >= 100_000} == {}
