"""From SVG to pixels, lettered in the bundled Roboto."""

from importlib.resources import files

from resvg_py import svg_to_bytes

REGULAR, BOLD = (str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf") for weight in ("Regular", "Bold"))


def rasterised(svg: str, width: int) -> bytes:
    """Return an SVG as a PNG. The computer's fonts, which are slow to load, fill in letters beyond Latin-1."""
    return bytes(
        svg_to_bytes(
            svg,
            width=width,
            font_files=[REGULAR, BOLD],
            font_family="Roboto",
            style_sheet="text { font-family: Roboto }",
            skip_system_fonts=max(svg) <= "\xff",
        )
    )
