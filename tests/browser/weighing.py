"""What a first visit downloads, in each language."""

import gzip
import re

VIEWS = ("solve", "create", "play", "print", "library")


def compressed_size(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def files_of(site, names):
    return {site / (re.sub(r"[?#].*", "", name) or "index.html") for name in names}


def before_python(context, host, fragment):
    """The files that a page asks for before it is touched, while Python's worker is withheld."""
    page, names = context.new_page(), []
    page.route("**/assets/worker-*", lambda route: route.abort())
    page.on("request", lambda request: names.append(request.url.removeprefix(host.url)))
    page.goto(host.url + fragment)
    page.locator("main :is(textarea, button):visible").first.wait_for()
    page.wait_for_load_state("networkidle")
    page.close()
    return files_of(host.folder, [name for name in names if "assets/worker-" not in name])


def in_each_language(site, english):
    """For each language, the same files with its own texts and example in place of English."""
    homes = {home.name.partition("-")[0]: home for home in site.glob("assets/texts/*")}

    def translated(file, language):
        if file.parent == homes["en"]:
            return homes[language] / file.name.replace("-en.", f"-{language}.")
        if file.match("assets/en-*.js"):
            return next(site.glob(f"assets/{language}-*.js"))
        return file

    return {language: {translated(file, language) for file in english} for language in homes}


def heaviest(site, english):
    """The size and the language of the largest translation of these files."""
    translations = in_each_language(site, english)
    common = set.intersection(*translations.values())
    size, language = max((compressed_size(x - common), name) for name, x in translations.items())
    return size + compressed_size(common), language
