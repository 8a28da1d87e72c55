"""Usage: merge_fonts.py FONTS_FOLDER

Writes the four fallback fonts as BDF files, in the current folder. Each takes every character from
the first source that has it, and fits it to Spleen's cells and baseline.
"""

import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import freetype

Pixels = set[tuple[int, int]]  # Each is (x, y), from the top left of the cell.


class Source(NamedTuple):
    path: str
    size: int  # The height that it is drawn at.
    baseline: int  # How many rows of the cell are above its baseline.
    characters: range = range(0xA0, 0xFFFD)
    thickened: bool = False  # Its letters' stems are doubled, to be as heavy as Spleen's.


class Font(NamedTuple):
    name: str
    width: int
    height: int
    sources: list[Source]

    @property
    def is_wide(self) -> bool:
        return self.width == self.height


UNIFONT = "opentype/unifont/unifont.otf"
HANGUL = range(0xAC00, 0xD7A4)

FONTS = [
    Font("narrow-12", 6, 12, [
        Source("X11/misc/ter-u12n_unicode.pcf.gz", 12, 9),
        Source("X11/misc/6x12.pcf.gz", 12, 9),
        Source("X11/misc/6x13.pcf.gz", 13, 9),
        Source(UNIFONT, 16, 9),
    ]),
    Font("narrow-16", 8, 16, [
        Source("X11/misc/ter-u16b_unicode.pcf.gz", 16, 12),
        Source(UNIFONT, 16, 12, thickened=True),
    ]),
    Font("wide-12", 12, 12, [
        Source("X11/misc/b12.pcf.gz", 12, 9),
        Source("truetype/baekmuk/gulim.ttf", 12, 9, HANGUL),
        Source(UNIFONT, 16, 10),
    ]),
    Font("wide-16", 16, 16, [Source(UNIFONT, 16, 14)]),
]


def belongs(character: str, font: Font) -> bool:
    """Unifont has pictures for the characters that are not meant to be seen."""
    category = unicodedata.category(character)
    if category[0] in "CZ" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return False
    wide = unicodedata.east_asian_width(character) in "WF" and category != "Mn"
    return wide == font.is_wide


def is_alphabetic(character: str) -> bool:
    scripts = ("LATIN", "GREEK", "CYRILLIC")
    return character.isalpha() and unicodedata.name(character, "").startswith(scripts)


def flipped(pixels: Pixels) -> Pixels:
    return {(y, x) for x, y in pixels}


def fit_rows(pixels: Pixels, height: int) -> Pixels:
    """While ink is outside the cell, merges the two neighbouring rows that are most alike."""
    while True:
        top, bottom = min(y for _, y in pixels), max(y for _, y in pixels)
        if top >= 0 and bottom < height:
            return pixels
        if top == bottom:
            return {(x, 0 if top < 0 else height - 1) for x, _ in pixels}
        rows = {row: {x for x, y in pixels if y == row} for row in range(top, bottom + 1)}

        def loss(row: int) -> tuple[bool, int]:
            closes_a_gap = bool(rows[row]) != bool(rows[row + 1])
            return closes_a_gap, len(rows[row] ^ rows[row + 1])

        seam = min(range(top, bottom), key=loss)
        if top < 0:
            pixels = {(x, y + (y <= seam)) for x, y in pixels}
        else:
            pixels = {(x, y - (y > seam)) for x, y in pixels}


def ink(glyph: freetype.GlyphSlot, baseline: int) -> Pixels:
    bitmap = glyph.bitmap
    data, pitch = bitmap.buffer, bitmap.pitch
    left, top = glyph.bitmap_left, baseline - glyph.bitmap_top
    return {(left + x, top + y) for y in range(bitmap.rows) for x in range(bitmap.width)
            if data[y * pitch + x // 8] & 0x80 >> x % 8}


def glyphs(folder: Path, source: Source, font: Font, taken: set[int]) -> Iterator[tuple[int, Pixels]]:
    face = freetype.Face(str(folder / source.path))
    face.set_pixel_sizes(0, source.size)
    for code, index in face.get_chars():
        if not index or code in taken or code not in source.characters or not belongs(chr(code), font):
            continue
        face.load_glyph(index, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO)
        pixels = ink(face.glyph, source.baseline)
        if not pixels:
            continue
        if face.glyph.advance.x == 0 and min(x for x, _ in pixels) < 0:
            pixels = {(x + source.size // 2, y) for x, y in pixels}  # A mark that reaches back.
        spread = max(x for x, _ in pixels) - min(x for x, _ in pixels)
        if spread >= source.size * font.width / font.height + 1 and not is_alphabetic(chr(code)):
            continue  # Half of its width could not be read.
        if font.is_wide:  # These fill their cells, and so can leave the baseline.
            drop = max(0, -min(y for _, y in pixels))
            pixels = {(x, y + drop) for x, y in pixels}
        if source.thickened and is_alphabetic(chr(code)):
            # But not so as to fill a gap of one pixel.
            pixels |= {(x - 1, y) for x, y in pixels if x > 0 and (x - 2, y) not in pixels}
        yield code, flipped(fit_rows(flipped(fit_rows(pixels, font.height)), font.width))


def write(font: Font, merged: dict[int, Pixels]) -> None:
    """The baseline is at the foot of the cell, so that the program needs no metrics."""
    box = f"{font.width} {font.height} 0 0"
    row_bits = -(-font.width // 8) * 8
    properties = [
        f'FAMILY_NAME "Ringside {font.name}"',
        'COPYRIGHT "Under the SIL Open Font License 1.1. See the notice that came with Ringside."',
        f"PIXEL_SIZE {font.height}", f"FONT_ASCENT {font.height}", "FONT_DESCENT 0",
        'CHARSET_REGISTRY "ISO10646"', 'CHARSET_ENCODING "1"',
    ]
    lines = ["STARTFONT 2.1", f"FONT {font.name}", f"SIZE {font.height} 72 72",
             f"FONTBOUNDINGBOX {box}", f"STARTPROPERTIES {len(properties)}", *properties,
             "ENDPROPERTIES", f"CHARS {len(merged)}"]
    for code, pixels in sorted(merged.items()):
        rows = [0] * font.height
        for x, y in pixels:
            rows[y] |= 1 << (row_bits - 1 - x)
        lines += [f"STARTCHAR U+{code:04X}", f"ENCODING {code}",
                  f"SWIDTH {1000 * font.width // font.height} 0", f"DWIDTH {font.width} 0",
                  f"BBX {box}", "BITMAP", *(f"{row:0{row_bits // 4}X}" for row in rows), "ENDCHAR"]
    Path(f"{font.name}.bdf").write_text("\n".join([*lines, "ENDFONT", ""]), encoding="ascii")


def main() -> None:
    for font in FONTS:
        merged: dict[int, Pixels] = {}
        for source in font.sources:
            found = dict(glyphs(Path(sys.argv[1]), source, font, set(merged)))
            print(f"{font.name}: {len(found)} from {source.path}")
            merged |= found
        write(font, merged)


main()
