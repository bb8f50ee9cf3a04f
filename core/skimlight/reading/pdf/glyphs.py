"""A page's characters, with the place and font of each, as PDFium gives them."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from pypdfium2 import PdfPage, raw

from skimlight.reading.pdf.model import Font

LINE_END_HYPHEN = "\ufffe"
_SAMPLES = 24
_IDEOGRAPH_PAIR = re.compile(r"[\u3041-\u30ff\u4e00-\u9fff](?=(\s*)[\u3041-\u30ff\u4e00-\u9fff])")

_SUBSET_TAG = re.compile(r"^[A-Z]{6}\+")
_BOLD = re.compile(r"(?i:bold|black|heavy|demi|-medi|-bd|cmb|sfbx|sfsx|cmssbx)|[-.+]BI?(?:\+\w+)?$|T[BZ]I?$")
_ITALIC = re.compile(r"(?i:ital|obli|slant|cmti|cmsl|sfti|cmbxti)|It$|[-.+]B?I(?:\+\w+)?$|TI$")
_MONO = re.compile(
    r"(?i:mono(?!type)|courier|consol|menlo|typewriter|nimbusmon|cm\w?tt|sftt|txtt|cursor|code)"
)
_MATH = re.compile(
    r"(?i:math|cmmi|cmb?sy|cmex|msam|msbm|[tp]xmi|[tp]xsy|[tp]xex|mtmi|mtsy|mtex|symbol|eu[fs]m)"
    r"|MthSy|AdvP4C4E74"
)


def _unchecked(function: Any, result: Any) -> Any:
    """The same function without ctypes' conversion of arguments, which would double the time of a call."""
    quick = ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)
    quick.argtypes = None  # type: ignore[assignment]
    return quick


_get_box = _unchecked(raw.FPDFText_GetLooseCharBox, ctypes.c_int)
_get_object = _unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p)
_get_matrix = _unchecked(raw.FPDFText_GetMatrix, ctypes.c_int)
_get_origin = _unchecked(raw.FPDFText_GetCharOrigin, ctypes.c_int)
_get_size = _unchecked(raw.FPDFText_GetFontSize, ctypes.c_double)
_get_font = _unchecked(raw.FPDFTextObj_GetFont, ctypes.c_void_p)
_get_render_mode = _unchecked(raw.FPDFTextObj_GetTextRenderMode, ctypes.c_int)


class Setting(NamedTuple):
    """How a character is set."""

    base: float
    size: float
    font: Font
    upright: bool


class Glyphs:
    """`text` has one character for each of PDFium's indices. Lengths are as `model` describes them."""

    def __init__(self, page: PdfPage) -> None:
        self._rect, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._rect_out, self._matrix_out, self._x_out, self._y_out = map(
            ctypes.byref, (self._rect, self._matrix, self._x, self._y)
        )
        self._sides = memoryview(self._rect).cast("B").cast("f")
        self._fonts: dict[tuple[int, bool], Font] = {}
        self._load(page)
        turns = Counter(self._turn_and_size(index)[0] for index in self.sample())
        self._glyph_turn = max(turns, key=turns.__getitem__, default=0) or 0
        if page.get_rotation() != 90 * self._glyph_turn:
            # PDFium finds lines and spaces only in text that is upright as the page is shown.
            self.close()
            page.set_rotation(90 * self._glyph_turn)
            self._load(page)
        self.vertical = self._is_vertical()
        self._turn = (self._glyph_turn + 3 * self.vertical) % 4
        left, bottom, right, top = page.get_bbox()
        (x0, y0), (x1, y1) = self._upright(left, bottom), self._upright(right, top)
        self._left, self._top = min(x0, x1), min(y0, y1)
        self.width, self.height = abs(x1 - x0), abs(y1 - y0)

    def _load(self, page: PdfPage) -> None:
        self._page = page.get_textpage()
        self._handle = ctypes.cast(self._page.raw, ctypes.c_void_p)
        count = self._page.count_chars()
        self.text: str = self._page.get_text_range(errors="replace") if count > 0 else ""
        if len(self.text) != count:  # PDFium's text leaves out some characters that it counts
            codes = (raw.FPDFText_GetUnicode(self._page.raw, index) for index in range(count))
            self.text = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes)
            self.text = re.sub("\x02", self._hyphen_or_control, self.text)

    def _hyphen_or_control(self, found: re.Match[str]) -> str:
        return LINE_END_HYPHEN if raw.FPDFText_IsHyphen(self._page.raw, found.start()) == 1 else found[0]

    def close(self) -> None:
        self._page.close()

    def sample(self) -> list[int]:
        indices = range(0, len(self.text), len(self.text) // _SAMPLES + 1)
        return [index for index in indices if not self.text[index].isspace()]

    def is_unmapped(self, index: int) -> bool:
        """Whether the font fails to say which character this is."""
        return bool(raw.FPDFText_HasUnicodeMapError(self._page.raw, index))

    def box(self, index: int) -> tuple[float, float, float, float]:
        """Left, bottom, right and top, in the page's own space."""
        _get_box(self._handle, index, self._rect_out)
        return self._rect.left, self._rect.bottom, self._rect.right, self._rect.top

    def extent(self, index: int) -> tuple[float, float]:
        """Where a character begins and ends along its line."""
        _get_box(self._handle, index, self._rect_out)
        rect, origin = self._rect, self._left
        if self._turn == 0:
            return rect.left - origin, rect.right - origin
        if self._turn == 1:
            return rect.bottom - origin, rect.top - origin
        if self._turn == 2:
            return -rect.right - origin, -rect.left - origin
        return -rect.top - origin, -rect.bottom - origin

    def odd_gaps(
        self, spaces: Iterable[tuple[int, int]], narrowest: float, widest: float
    ) -> Iterator[tuple[int, int, float]]:
        """Those runs of spaces that are narrower or wider. This is the reader's innermost loop."""
        handle, out, sides = self._handle, self._rect_out, self._sides
        begin, end, sign = ((0, 2, 1), (3, 1, 1), (2, 0, -1), (1, 3, -1))[self._turn]
        for before, after in spaces:
            _get_box(handle, before - 1, out)
            reach = sides[end]
            _get_box(handle, after, out)
            if not narrowest < (width := (sides[begin] - reach) * sign) <= widest:
                yield before, after, width

    def text_object(self, index: int) -> int | None:
        """The same number for all characters that were drawn in one go, and so share a setting."""
        drawn: int | None = _get_object(self._handle, index)
        return drawn

    def setting(self, index: int) -> Setting:
        turn, size = self._turn_and_size(index)
        _get_origin(self._handle, index, self._x_out, self._y_out)
        base = self._upright(self._x.value, self._y.value)[1] - self._top
        return Setting(base, size, self._font_at(index), turn == self._glyph_turn)

    def _font_at(self, index: int) -> Font:
        drawn = ctypes.c_void_p(self.text_object(index))
        handle = _get_font(drawn)
        key = handle, _get_render_mode(drawn) == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        if key not in self._fonts:
            name = ctypes.create_string_buffer(256)
            raw.FPDFFont_GetBaseFontName(ctypes.cast(handle, raw.FPDF_FONT), name, len(name))
            self._fonts[key] = _font(name.value.decode("latin-1"), stroked=key[1])
        return self._fonts[key]

    def _turn_and_size(self, index: int) -> tuple[int | None, float]:
        _get_matrix(self._handle, index, self._matrix_out)
        matrix = self._matrix
        return _as_shown(matrix.a, matrix.b, matrix.c, matrix.d, _get_size(self._handle, index))

    def _upright(self, x: float, y: float) -> tuple[float, float]:
        return ((x, -y), (y, x), (-x, y), (-y, -x))[self._turn]

    def _is_vertical(self) -> bool:
        """Whether Chinese or Japanese characters mostly stand below one another."""
        pairs = [] if self.text.isascii() else list(_IDEOGRAPH_PAIR.finditer(self.text))
        votes = 0
        for pair in pairs[:: len(pairs) // _SAMPLES + 1]:
            (x0, y0, *_), (x1, y1, *_) = self.box(pair.start()), self.box(pair.end(1))
            votes += 1 if (abs(y1 - y0) > abs(x1 - x0)) != self._glyph_turn % 2 else -1
        return votes > 0


@lru_cache(maxsize=1000)
def _as_shown(a: float, b: float, c: float, d: float, size: float) -> tuple[int | None, float]:
    """Under that matrix, the type's quarter turns against the clock (None at a slant) and its size."""
    turns = math.atan2(b, a) * 2 / math.pi
    slanted = math.isnan(turns) or abs(turns - round(turns)) > 0.1
    shown = abs(size * (a * d - b * c)) / (math.hypot(a, b) or 1)
    return None if slanted else (round(turns) + 2 * (size < 0)) % 4, round(shown, 1) if shown > 0.1 else 0.1


@lru_cache(maxsize=1000)
def _font(name: str, *, stroked: bool) -> Font:
    name = _SUBSET_TAG.sub("", name)
    bold, italic, mono, formula = (bool(style.search(name)) for style in (_BOLD, _ITALIC, _MONO, _MATH))
    return Font(name, bold or stroked, italic, mono and "unicode" not in name.lower(), formula)
