"""Readable colours from whichever one the shop chose, by WCAG's measure of contrast."""

WHITE, BLACK = "#ffffff", "#000000"
READABLE = 4.5
# Of the backgrounds in tokens.css that a link can stand on, each theme's hardest to read against.
LIGHT_BACKGROUND, DARK_BACKGROUND = "#f0f2f5", "#222834"


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink(background: str) -> str:
    """One of the two is readable on any colour."""
    return WHITE if contrast(background, WHITE) >= READABLE else BLACK


def palette(colour: str) -> dict[str, str]:
    """Values for the accent tokens of tokens.css."""
    links = (_readable(colour, on=background) for background in (LIGHT_BACKGROUND, DARK_BACKGROUND))
    return {
        "accent": colour,
        "on-accent": ink(colour),
        "accent-hover": _mix(colour, BLACK if ink(colour) == WHITE else WHITE, 0.15),
        "accent-soft": "var(--rd-sunken)",
        "link": "light-dark({}, {})".format(*links),
    }


def _readable(colour: str, *, on: str) -> str:
    shades = (_mix(colour, ink(on), step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, on) >= READABLE)


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
