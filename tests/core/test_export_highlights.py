"""pypdf writes the copies, so PDFium reads them back."""

import ctypes
import io
import math
from contextlib import closing
from dataclasses import replace

import pypdf
import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from export_samples import SENTENCES, summary_of, write_pdf
from pypdf.annotations import Link
from pypdf.generic import ArrayObject, BooleanObject, DictionaryObject, NameObject, NumberObject

from skimlight import Cancelled, ExportError, SkimlightError, Stage, export, read, render
from skimlight.exporting import export_into
from skimlight.exporting.pdf_copy import highlighted_copy
from skimlight.reading.pdf.source import Source


def annotations(content, password=None):
    """For each page, the subtype of each annotation and the text under its quadrilaterals."""
    with closing(pypdfium2.PdfDocument(content, password)) as pdf:
        return [[_annotation(page, n) for n in range(pdfium.FPDFPage_GetAnnotCount(page))] for page in pdf]


def _annotation(page, index):
    annotation, quad, lines = pdfium.FPDFPage_GetAnnot(page, index), pdfium.FS_QUADPOINTSF(), []
    for line in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
        pdfium.FPDFAnnot_GetAttachmentPoints(annotation, line, ctypes.byref(quad))
        assert math.dist((quad.x1, quad.y1), (quad.x2, quad.y2)) > 50, "the first edge runs along the line"
        xs, ys = (quad.x1, quad.x4), (quad.y1, quad.y4)
        lines.append(page.get_textpage().get_text_bounded(min(xs), min(ys), max(xs), max(ys)))
    subtype = pdfium.FPDFAnnot_GetSubtype(annotation)
    pdfium.FPDFPage_CloseAnnot(annotation)
    return subtype, " ".join(" ".join(lines).split())


def highlights(content, password=None):
    pages = annotations(content, password)
    return [[text for kind, text in page if kind == pdfium.FPDF_ANNOT_HIGHLIGHT] for page in pages]


def copied(path):
    return highlighted_copy(Source(path, None), []).read()


def rewritten(path, change):
    writer = pypdf.PdfWriter(clone_from=path)
    change(writer)
    writer.write(path)
    return path


@pytest.fixture
def source(tmp_path):
    return write_pdf(tmp_path / "weir.pdf")


@pytest.mark.parametrize("turned", [False, True])
def test_each_highlight_lies_on_its_sentence(tmp_path, turned):
    source = write_pdf(tmp_path / "weir.pdf", turned=turned)
    content = render(summary_of(read(source), picks=[1, 3, 5]), "highlighted-pdf")
    assert highlights(content) == [[SENTENCES[1]], [SENTENCES[3], SENTENCES[5]]]


def test_a_sentence_across_pages_has_one_annotation_on_each(tmp_path):
    ends = "The keepers count the salmon that climb through the", "upper pools of the ladder each autumn."
    source = write_pdf(tmp_path / "weir.pdf", [(SENTENCES[0], ends[0]), (ends[1], SENTENCES[1])])
    assert highlights(render(summary_of(read(source), picks=[1]), "highlighted-pdf")) == [
        [ends[0]],
        [ends[1]],
    ]


def test_links_and_the_outline_survive(source):
    content = render(summary_of(read(source), picks=[0]), "highlighted-pdf")
    assert [[kind for kind, _ in page] for page in annotations(content)] == [
        [pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_HIGHLIGHT],
        [pdfium.FPDF_ANNOT_LINK],
    ]
    with closing(pypdfium2.PdfDocument(content)) as pdf:
        outline = [(mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc()]
    assert outline == [("Part 1", 0), ("Part 2", 1)]


def test_pages_that_share_their_annotations_do_not_share_highlights(source):
    def share(writer):
        shared = writer._add_object(ArrayObject())
        for page in writer.pages:
            page[NameObject("/Annots")] = shared

    summary = summary_of(read(rewritten(source, share)), picks=[0])
    assert highlights(render(summary, "highlighted-pdf")) == [[SENTENCES[0]], []]


@pytest.mark.parametrize("algorithm", ["RC4-40", "RC4-128", "AES-128", "AES-256"])
@pytest.mark.parametrize("known", ["reader", "owner"])
def test_both_passwords_go_on_working(source, algorithm, known):
    rewritten(source, lambda writer: writer.encrypt("reader", "owner", algorithm=algorithm))
    content = render(summary_of(read(source, password=known), picks=[1]), "highlighted-pdf", password=known)
    assert highlights(content, "reader") == highlights(content, "owner") == [[SENTENCES[1]], []]
    assert b"Salmon" not in content
    with pytest.raises(pypdfium2.PdfiumError, match="password"):
        highlights(content)


def test_no_open_copy_is_made_if_pypdfs_private_names_change(source, monkeypatch):
    rewritten(source, lambda writer: writer.encrypt("", "owner"))
    monkeypatch.setattr(pypdf.PdfWriter, "__dir__", lambda writer: ["_encryption"])
    with pytest.raises(ExportError, match="locked"):
        copied(source)


def test_a_file_with_only_an_owner_keeps_its_permissions(source):
    printing = pypdf.constants.UserAccessPermissions.PRINT
    rewritten(source, lambda writer: writer.encrypt("", "owner", permissions_flag=printing))
    content = render(summary_of(read(source), picks=[1]), "highlighted-pdf")
    assert highlights(content) == [[SENTENCES[1]], []]
    assert pypdf.PdfReader(io.BytesIO(content)).user_access_permissions == printing


def test_a_signed_file_is_only_appended_to(source):
    form = DictionaryObject({NameObject("/SigFlags"): NumberObject(3), NameObject("/Fields"): ArrayObject()})
    rewritten(source, lambda writer: writer.root_object.update({NameObject("/AcroForm"): form}))
    content = render(summary_of(read(source), picks=[1]), "highlighted-pdf")
    assert content.startswith(source.read_bytes())
    assert highlights(content) == [[SENTENCES[1]], []]


def test_a_long_chain_of_links_is_copied(tmp_path):
    writer = pypdf.PdfWriter()
    pages = [writer.add_blank_page(100, 100) for _ in range(400)]
    for number, page in enumerate(pages[:-1]):
        writer.add_annotation(page, Link(rect=(0, 0, 9, 9), target_page_index=number + 1))
    writer.write(tmp_path / "chain.pdf")
    assert sum(map(len, annotations(copied(tmp_path / "chain.pdf")))) == 399


def test_objects_of_a_later_generation_stay_connected(tmp_path):
    objects = {
        (1, 0): b"<</Type/Catalog/Pages 2 0 R>>",
        (2, 0): b"<</Type/Pages/Count 1/Kids[3 1 R]>>",
        (3, 1): b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]>>",
    }
    body, table = b"%PDF-1.4\n", b"xref\n0 4\n0000000000 65535 f \n"
    for (number, generation), content in objects.items():
        table += b"%010d %05d n \n" % (len(body), generation)
        body += b"%d %d obj\n%s\nendobj\n" % (number, generation, content)
    path = tmp_path / "old.pdf"
    path.write_bytes(body + table + b"trailer<</Size 4/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % len(body))
    copy = copied(path)
    assert b"3 0 R" in copy
    assert b"3 1 R" not in copy


def test_copying_can_be_cancelled(source):
    def cancel(stage, done, total):
        if stage is Stage.EXPORTING:
            raise Cancelled

    with pytest.raises(Cancelled):
        render(summary_of(read(source)), "highlighted-pdf", progress=cancel)


def test_a_file_that_pypdf_cannot_follow_is_named_as_damaged(source):
    source.write_bytes(source.read_bytes()[:300])
    with pytest.raises(ExportError, match="damaged"):
        copied(source)


def test_metadata_that_is_left_open_in_a_locked_file_stays_readable(source):
    def lock(writer):
        writer.xmp_metadata = b"<x>open to search engines</x>"
        stream = writer.root_object["/Metadata"]
        stream[NameObject("/Type")] = NameObject("/Metadata")
        writer.encrypt("", "owner", algorithm="AES-256")
        writer._encrypt_entry[NameObject("/EncryptMetadata")] = BooleanObject(False)
        encrypt = writer._encryption.encrypt_object
        writer._encryption.encrypt_object = lambda item, *place: (
            item if item is stream else encrypt(item, *place)
        )

    assert b"<x>open to search engines</x>" in copied(rewritten(source, lock))


def test_a_source_that_has_changed_is_refused(source, tmp_path):
    summary = summary_of(read(source))
    write_pdf(source, [SENTENCES[3:], SENTENCES[:3]])
    with pytest.raises(SkimlightError, match="changed"):
        export(summary, tmp_path / "copy.pdf")
    assert list(tmp_path.iterdir()) == [source]


def test_documents_ranked_together_get_a_copy_each(source, tmp_path):
    other = rewritten(write_pdf(tmp_path / "other.pdf"), lambda writer: writer.encrypt("reader"))
    notes = replace(read(source), format="text")
    summary = summary_of(read(source), notes, read(other, password="reader"), picks=[0, 7, 17])
    with pytest.raises(ExportError, match="folder"):
        render(summary, "highlighted-pdf")
    first, second = export_into(summary, tmp_path, "highlighted-pdf", password={2: "reader"})
    assert (first.name, second.name) == ("weir-highlighted.pdf", "other-highlighted.pdf")
    assert highlights(first.read_bytes()) == [[SENTENCES[0]], []]
    assert highlights(second.read_bytes(), "reader") == [[], [SENTENCES[5]]]


def test_only_a_pdf_can_be_highlighted():
    with pytest.raises(ExportError, match="Only a PDF"):
        render(summary_of(), "highlighted-pdf")
