"""A PDF copied by pypdf, with its encryption and with highlights. This runs in a PDF helper process."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Highlight
from pypdf.generic import (
    ArrayObject,
    FloatObject,
    NameObject,
    NullObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from skimlight.document import Box
from skimlight.errors import ExportError
from skimlight.reading.pdf.source import Source

_YELLOW = "ffe066"
_FREE_GENERATION = 65535


def highlighted_copy(source: Source, passages: Iterable[tuple[str, Sequence[Box]]]) -> io.BytesIO:
    now, copy = TextStringObject(datetime.now(UTC).strftime("D:%Y%m%d%H%M%SZ")), io.BytesIO()
    with source.path.open("rb") as file:
        try:
            reader = PdfReader(file)
            # The empty password has been tried already. Older files may hold theirs in Latin-1 or UTF-8.
            if reader.is_encrypted and source.password and not reader.decrypt(source.password):
                reader.decrypt(source.password.encode())
            writer = _encrypted_copy(reader) if reader.is_encrypted else _copy(reader)
            writer.add_metadata({"/ModDate": now})
            for text, lines in passages:
                for page, boxes in groupby(sorted(lines, key=lambda box: box.page), lambda box: box.page):
                    # Pages may share one list of annotations, so this one gets its own.
                    target = writer.pages[page - 1]
                    target[NameObject("/Annots")] = ArrayObject(target.annotations or ())
                    writer.add_annotation(target, _highlight(text, list(boxes), now))
            writer.write(copy)
        except (MemoryError, ExportError):
            raise
        except Exception as error:  # on a damaged file, pypdf raises nearly every type
            raise ExportError("The PDF is too damaged to be copied. The other formats still work.") from error
    copy.seek(0)
    return copy


def _highlight(text: str, lines: Sequence[Box], date: TextStringObject) -> Highlight:
    _, lefts, bottoms, rights, tops = zip(*lines, strict=True)
    annotation = Highlight(
        rect=(min(lefts), min(bottoms), max(rights), max(tops)),
        quad_points=ArrayObject(FloatObject(round(number, 2)) for number in _corners(lines)),
        highlight_color=_YELLOW,
        printing=True,
        title_bar="Skimlight",
    )
    annotation[NameObject("/Contents")] = TextStringObject(text)
    annotation[NameObject("/M")] = date
    return annotation


def _corners(lines: Sequence[Box]) -> Iterator[float]:
    """Each line's two long edges, by which viewers tell the way that the text runs."""
    sideways = max(box.top - box.bottom for box in lines) > max(box.right - box.left for box in lines)
    for _, left, bottom, right, top in lines:
        if sideways:
            yield from (left, bottom, left, top, right, bottom, right, top)
        else:
            yield from (left, top, right, top, left, bottom, right, bottom)


def _copy(reader: PdfReader) -> PdfWriter:
    form = reader.root_object.get("/AcroForm", NullObject()).get_object()
    if isinstance(form, dict) and "/SigFlags" in form and not reader.is_encrypted:
        return PdfWriter(reader, incremental=True)  # a signature holds only while the signed bytes stay
    # `full` copies object by object. The default follows links, and overflows the stack where each page
    # links to the next; but only the default renumbers objects of a later generation rightly.
    return PdfWriter(reader, full=set(reader.xref) <= {0, _FREE_GENERATION}, keep_initial_header=True)


def _encrypted_copy(reader: PdfReader) -> PdfWriter:
    """pypdf's `encrypt` wants both passwords, of which we know one at most. With the source's own key
    and dictionary, both go on working, and the permissions stay as they are."""
    lock: Any = reader._encryption
    if not lock.encrypt_metadata:  # pypdf would run the open XMP stream through the cipher like any other
        lock.decrypt_object, lock.encrypt_object = map(
            _sparing_metadata, (lock.decrypt_object, lock.encrypt_object)
        )
    writer = _copy(reader)
    entry: Any = reader.trailer["/Encrypt"].clone(writer)
    writer._add_object(entry)
    # Were these to change their names in pypdf, setting them would quietly leave the copy open.
    if not {"_encryption", "_encrypt_entry"} <= set(dir(writer)):
        raise ExportError("This version of pypdf cannot keep the copy locked. The other formats still work.")
    writer._encryption, writer._encrypt_entry = lock, entry
    return writer


def _sparing_metadata(cipher: Callable[..., PdfObject]) -> Callable[..., PdfObject]:
    def apply(item: PdfObject, *place: int, **options: bool) -> PdfObject:
        is_metadata = isinstance(item, StreamObject) and item.get("/Type") == "/Metadata"
        return item if is_metadata else cipher(item, *place, **options)

    return apply
