"""What print-on-demand services ask of a paperback. docs/print.md gives the sources."""

FEWEST_PAGES, MOST_PAGES = 24, 828
LEAST_DPI = 300

# The most pages, and the least inside margin for them in inches.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))
_THICKEST_GUTTER = 0.875


def least_gutter(pages: int) -> float:
    return next((gutter for most, gutter in _GUTTERS if pages <= most), _THICKEST_GUTTER)
