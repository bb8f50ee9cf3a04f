import zipfile

import docx
import pytest

from skimlight.errors import LimitError, ReadError
from skimlight.reading import read

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def outline(path):
    return [f"{block.role}{block.level or ''}: {block.marker}{block.text}" for block in read(path).blocks]


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.fixture
def make_word(tmp_path):
    def make(body, namespace=TRANSITIONAL, **parts):
        links = "<!-- A comment is no link. -->" + "".join(
            f'<Relationship Type="x/{kind}" Target="{kind}.xml"/>' for kind in parts
        )
        with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
            for kind, xml in {"document": f"<w:body>{body}</w:body>", **parts}.items():
                archive.writestr(f"word/{kind}.xml", f'<w:{kind} xmlns:w="{namespace}">{xml}</w:{kind}>')
        return tmp_path / "a.docx"

    return make


def test_styles_give_the_roles(tmp_path):
    document = docx.Document()
    document.add_heading("Bees", 0)
    document.add_heading("Hives", 2)
    document.add_paragraph("A hive hums\tall day.")
    for text, style in [
        ("Wax", "List Bullet"),
        ("Open", "List Number"),
        ("Smoke", "List Number"),
        ("A comb", "Caption"),
    ]:
        document.add_paragraph(text, style)
    document.add_paragraph().add_run("Winter care").bold = True
    document.add_paragraph("• Typed by hand")
    cells = document.add_table(2, 2).rows
    cells[0].cells[0].text, cells[0].cells[1].text = "Hive", "Kilos"
    cells[1].cells[0].merge(cells[1].cells[1]).text = "Boxed prose is still prose."
    document.save(tmp_path / "a.DOCX")
    assert read(tmp_path / "a.DOCX").title == "Bees"
    assert outline(tmp_path / "a.DOCX") == [
        "title: Bees", "heading2: Hives", "body: A hive hums all day.", "list_item1: •Wax",
        "list_item1: 1.Open", "list_item1: 2.Smoke", "caption: A comb", "heading6: Winter care",
        "list_item1: •Typed by hand", "table: Hive | Kilos", "body: Boxed prose is still prose.",
    ]  # fmt: skip


@pytest.mark.parametrize("namespace", [TRANSITIONAL, STRICT])
def test_changes_are_accepted_and_hidden_text_stays_hidden(make_word, namespace):
    superscript = '<w:vertAlign w:val="superscript"/>'
    body = (
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('We sold ')}<w:del>{run('no ')}</w:del></w:p>"
        f"<w:p><w:ins>{run('10')}{run('3', superscript)}</w:ins>{run(' secret', '<w:vanish/>')}"
        f"<w:moveFrom>{run(' moved')}</w:moveFrom><w:r><w:instrText>PAGE</w:instrText></w:r>"
        f"<w:hyperlink>{run(' jars.')}</w:hyperlink></w:p>"
    )
    assert outline(make_word(body, namespace)) == ["body: We sold 10³ jars."]


def test_controls_text_boxes_and_footnotes(make_word):
    def control(settings, text):
        return (
            f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent><w:p>{run(text)}</w:p></w:sdtContent></w:sdt>"
        )

    box = f"<w:txbxContent><w:p>{run('Boxed once.')}</w:p></w:txbxContent>"
    body = (
        control('<w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj>', "Hives 2")
        + control("<w:showingPlcHdr/>", "Type here.")
        + control("", "Filled in.")
        + f"<w:p>{run('Before ')}<w:r><Choice>{box}</Choice><Fallback>{box}</Fallback></w:r>"
        + f"{run('and after.')}</w:p>"
    )
    assert outline(make_word(body, footnotes=f"<w:footnote><w:p>{run('A note.')}</w:p></w:footnote>")) == [
        "contents: Hives 2", "body: Filled in.", "body: Before and after.", "body: Boxed once.",
        "footnote: A note.",
    ]  # fmt: skip


def test_a_style_inherits_even_in_a_loop(make_word):
    styles = (
        '<w:style w:styleId="Ü1"><w:name w:val="heading 1"/><w:basedOn w:val="Mine"/></w:style>'
        '<w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="Ü1"/></w:style>'
    )
    body = (
        f'<w:p><w:pPr><w:pStyle w:val="Mine"/></w:pPr>{run("Hives")}</w:p>' * 2
        + f"<w:p>{run('They hum.')}</w:p>"
    )
    assert outline(make_word(body, styles=styles)) == [
        "heading1: Hives",
        "heading1: Hives",
        "body: They hum.",
    ]


def test_a_file_of_nothing_but_a_table_is_still_summarized(make_word):
    row = f"<w:tr><w:tc><w:p>{run('Hive one')}</w:p></w:tc><w:tc><w:p>{run('Queen lost')}</w:p></w:tc></w:tr>"
    assert outline(make_word(f"<w:tbl>{row}</w:tbl>")) == ["body: Hive one | Queen lost"]


def test_a_small_file_that_unpacks_hugely_is_refused(make_word, monkeypatch):
    monkeypatch.setattr("skimlight.reading.archive.MAX_UNPACKED_BYTES", 2_000_000)
    with pytest.raises(LimitError, match="unpacked text of a Word file is 2 MB"):
        read(make_word(" " * 1_500_000, footnotes=" " * 1_500_000))


def test_damage_anywhere_is_a_read_error(make_word):
    path = make_word(f"<w:p>{run('They hum.')}</w:p>")
    whole, refused = path.read_bytes(), 0
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            assert outline(path) == ["body: They hum."]
        except (ReadError, LimitError):
            refused += 1
    assert refused > len(whole) / 3
