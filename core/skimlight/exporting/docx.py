"""A Word document, in Word's own styles, so that it takes on the look of whatever it is pasted into."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from html import escape
from itertools import islice
from typing import TYPE_CHECKING

from skimlight.exporting.outline import Heading, Outline, outline
from skimlight.exporting.request import Request
from skimlight.exporting.scripts import directed_runs, is_right_to_left
from skimlight.exporting.wording import DIGEST_TITLE, KEY_PHRASES, SEPARATOR, SOURCES

if TYPE_CHECKING:
    from docx.document import Document as WordFile

    from skimlight.ranking.selection import Summary

_BATCH = 100
_MAX_PROPERTY_CHARS = 255
# Word picks Chinese, Japanese or Korean letter shapes by the region too.
_EAST_ASIAN = {"zh": "zh-CN", "ja": "ja-JP", "ko": "ko-KR"}


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    file = _blank_file()
    end = file.element.body.sectPr
    for summary in summaries:
        page = outline(summary, request)
        file.core_properties.title = DIGEST_TITLE if request.digest else page.title[:_MAX_PROPERTY_CHARS]
        # python-docx's add_paragraph searches the whole body on each call, so paragraphs arrive as XML.
        paragraphs = _paragraphs(page, request)
        while batch := "".join(islice(paragraphs, _BATCH)):
            for paragraph in list(parse_xml(f"<w:body {nsdecls('w')}>{batch}</w:body>")):
                end.addprevious(paragraph)
    buffer = io.BytesIO()
    file.save(buffer)
    yield buffer.getvalue()


def _blank_file() -> WordFile:
    import docx
    from docx.opc.constants import RELATIONSHIP_TYPE
    from docx.oxml import OxmlElement
    from docx.oxml.ns import qn
    from docx.shared import Pt, RGBColor

    file = docx.Document()
    about = file.core_properties
    about.author = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    # The library's template brings a preview of a blank page, and would open in compatibility mode.
    links = file.part.package.rels
    links.pop(next(key for key, link in links.items() if link.reltype == RELATIONSHIP_TYPE.THUMBNAIL))
    for setting in file.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")

    (section,) = file.sections
    section.left_margin = section.right_margin = Pt(72)
    styles = file.styles
    for name, points in (("Title", 20), ("Subtitle", 10), ("Subtle Emphasis", 9)):
        font = styles[name].font
        font.size, font.italic, font.cs_italic = Pt(points), False, False
        # Arabic goes by a size of its own, and letter spacing would tear its joins.
        for extra in font.element.xpath("w:rPr/w:szCs | w:rPr/w:spacing"):
            extra.getparent().remove(extra)
        font.element.rPr.sz.addnext(OxmlElement("w:szCs", {qn("w:val"): str(2 * points)}))
    styles["Title"].paragraph_format.space_after = Pt(6)
    styles["Subtitle"].font.color.rgb = styles["Subtle Emphasis"].font.color.rgb = RGBColor(0x5F, 0x66, 0x70)
    for name in ("Heading 1", "Heading 2", "Heading 3", "Heading 4", "Heading 5"):
        styles[name].paragraph_format.space_before = Pt(14)
        styles[name].paragraph_format.space_after = Pt(4)
    for tight in styles["List Bullet"].element.xpath(".//w:contextualSpacing"):
        tight.getparent().remove(tight)
    return file


def _paragraphs(page: Outline, request: Request) -> Iterator[str]:
    # In a digest the titles are headings, so that Word's navigation pane lists the documents.
    top = int(request.digest)
    yield _paragraph("Heading1" if top else "Title", page.title, page.language)
    yield _paragraph("Subtitle", SEPARATOR.join(page.byline), beside=page.title)
    yield from (_paragraph("Quote", note) for note in page.notes)
    style = "BodyText" if request.paragraphs else "ListBullet"
    for item in page.body:
        if isinstance(item, Heading):
            yield _paragraph(f"Heading{top + item.depth}", item.text, item.language)
        else:
            yield _paragraph(style, item.text, item.language, SEPARATOR.join(item.citation))
    if page.keyphrases:
        phrases = SEPARATOR.join(page.keyphrases)
        yield _paragraph(f"Heading{top + 1}", KEY_PHRASES, beside=phrases)
        yield _paragraph("BodyText", phrases, page.language)
    if page.sources:
        yield _paragraph(f"Heading{top + 1}", SOURCES)
        yield from (_paragraph("BodyText", SEPARATOR.join(source)) for source in page.sources)


def _paragraph(style: str, text: str, language: str = "en", citation: str = "", *, beside: str = "") -> str:
    """A label stands on the same side as the text that it is `beside`."""
    right_to_left = is_right_to_left(text)
    side = "<w:bidi/>" if right_to_left else '<w:jc w:val="right"/>' * is_right_to_left(beside)
    runs = _runs(text, right_to_left, language)
    if citation:
        runs += _runs(f" ({citation})", right_to_left, language, '<w:rStyle w:val="SubtleEmphasis"/>')
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{side}</w:pPr>{runs}</w:p>'


def _runs(text: str, right_to_left: bool, language: str, style: str = "") -> str:
    """Word orders text by each run's own direction, so a run must hold only one."""
    if language in _EAST_ASIAN:
        spoken = f'w:eastAsia="{_EAST_ASIAN[language]}"'
    else:
        spoken = f'w:{"bidi" if right_to_left else "val"}="{escape(language)}"'
    return "".join(
        f"<w:r><w:rPr>{style}{'<w:rtl/>' * backwards}<w:lang {spoken}/></w:rPr>"
        f'<w:t xml:space="preserve">{escape(run, quote=False)}</w:t></w:r>'
        for run, backwards in directed_runs(text, right_to_left)
    )
