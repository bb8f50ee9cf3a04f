import csv
import io
import json
import re
import zipfile
from pathlib import Path

import docx
import lxml.etree
import lxml.html
import pytest
from export_samples import SENTENCES, report, summary_of
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from skimlight import Block, Cancelled, Document, ExportError, Role, render
from skimlight.exporting.wording import plain

FORMATS = ("text", "markdown", "html", "docx", "csv", "json")
WORD = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
ARABIC = "Python هي اللغة التي يستعملها فريق NASA JPL في المختبر."
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def markdown_tree(summary, **options):
    return lxml.html.fragment_fromstring(
        MARKDOWN.render(render(summary, "markdown", **options).decode()), "div"
    )


def html_tree(summary, **options):
    return lxml.html.document_fromstring(render(summary, "html", **options).decode())


def word_paragraphs(summary, **options):
    file = docx.Document(io.BytesIO(render(summary, "docx", **options)))
    return [(paragraph.style.name, paragraph.text) for paragraph in file.paragraphs]


def word_xml(summary):
    with zipfile.ZipFile(io.BytesIO(render(summary, "docx"))) as archive:
        return lxml.etree.fromstring(archive.read("word/document.xml"))


def csv_rows(summary):
    return list(csv.DictReader(io.StringIO(render(summary, "csv").decode("utf-8-sig"), newline="")))


def texts(tree, path):
    return [element.text_content().strip() for element in tree.xpath(path)]


def test_text_cites_the_section_and_the_printed_page():
    assert render(summary_of(picks=[1, 4])).decode() == (
        "The Weir Report\nweir.pdf · 2 of 6 sentences\n\n"
        f"• {SENTENCES[1]} (Background · p. iv)\n\n"
        f"• {SENTENCES[4]} (Counts · p. 2)\n\n"
        "Key phrases: fish ladder · weir\n"
    )


def test_grouping_shows_only_the_headings_that_lead_to_a_sentence():
    tree = markdown_tree(summary_of(picks=[3, 4, 5]), grouped=True)
    assert [(h.tag, h.text) for h in tree.xpath("h1|h2|h3")] == [
        ("h1", "The Weir Report"),
        ("h2", "Findings"),
        ("h3", "Counts"),
        ("h2", "Plans"),
    ]
    assert texts(tree, "ul[1]/li") == [f"{SENTENCES[3]} (p. 1)", f"{SENTENCES[4]} (p. 2)"]


def test_paragraphs_join_a_sections_sentences():
    tree = markdown_tree(summary_of(picks=[0, 3, 4]), paragraphs=True)
    assert not tree.xpath("//li")
    assert f"{SENTENCES[3]} {SENTENCES[4]} (Counts · pp. 1, 2)" in texts(tree, "p")


def test_chinese_paragraphs_have_no_spaces():
    text = "鱼梯共有十二个水池。鲑鱼每年秋天游过鱼梯。"
    summary = summary_of(Document((Block(text),)), language="zh")
    assert text in render(summary, paragraphs=True).decode()
    assert texts(html_tree(summary), "//article[@lang='zh']/p") == [text]
    assert word_xml(summary).xpath("//w:lang[@w:eastAsia='zh-CN']", namespaces=WORD)


def test_a_heading_that_recurs_is_cited_with_its_part():
    blocks = []
    for part, sentence in zip(("Part One", "Part Two"), SENTENCES, strict=False):
        blocks += [Block(part, Role.HEADING, 1), Block("Chapter 1", Role.HEADING, 2), Block(sentence)]
    assert f"{SENTENCES[1]} (Part Two › Chapter 1)" in render(summary_of(Document(tuple(blocks)))).decode()


def test_several_sources_are_credited_and_told_apart():
    both = summary_of(report(path=Path("east/weir.pdf")), report(path=Path("west/weir.pdf")), picks=[0, 11])
    text = render(both).decode()
    assert text.startswith("Summary of 2 documents\n")
    assert f"{SENTENCES[0]} (weir.pdf · Background · p. iv)" in text
    assert f"{SENTENCES[5]} (west/weir.pdf · Plans · p. 2)" in text
    assert texts(markdown_tree(both, grouped=True), "h2|h3") == [
        *("The Weir Report", "Background"),
        *("The Weir Report", "Plans"),
    ]


@pytest.mark.parametrize("format", ["text", "markdown", "html", "docx", "json"])
def test_gaps_and_a_missed_focus_are_said(format):
    summary = summary_of(report(pages_without_text=(1,)), focus="zeppelin")
    content = str(word_paragraphs(summary)) if format == "docx" else render(summary, format).decode()
    assert "Page iv has no readable text" in content
    assert "Nothing matches the focus “zeppelin”" in content


def test_html_links_each_pick_to_its_highlight_and_back():
    tree = html_tree(summary_of(picks=[1, 4], pins=[4]))
    assert texts(tree, "//mark") == [SENTENCES[1], SENTENCES[4]]
    for link in tree.xpath("//a"):
        assert tree.get_element_by_id(link.get("href")[1:]).text_content() == link.text_content()
    assert len(tree.xpath("//li/span[@class='bar']/span[contains(@style, '%')]")) == 2
    assert texts(tree, "//cite") == ["Background · p. iv", "Counts · p. 2 · pinned"]
    (full_text,) = texts(tree, "//article")
    assert " ".join(SENTENCES[:3]) in full_text
    assert "Running head" not in full_text
    assert not tree.xpath("//script | //link | //*[@src]")


def test_docx_uses_words_own_styles():
    assert word_paragraphs(summary_of(picks=[3]), grouped=True) == [
        ("Title", "The Weir Report"),
        ("Subtitle", "weir.pdf · 1 of 6 sentences"),
        ("Heading 1", "Findings"),
        ("Heading 2", "Counts"),
        ("List Bullet", f"{SENTENCES[3]} (p. 1)"),
        ("Heading 1", "Key phrases"),
        ("Body Text", "fish ladder · weir"),
    ]


def test_arabic_runs_right_to_left_though_it_opens_with_a_latin_word():
    summary = summary_of(Document((Block(ARABIC),)), language="ar")
    assert texts(html_tree(summary), "//li[@dir='rtl']") == [ARABIC]
    (paragraph,) = word_xml(summary).xpath("//w:p[w:pPr/w:bidi]", namespaces=WORD)
    assert "".join(paragraph.itertext()) == ARABIC
    assert paragraph.xpath("w:r[not(w:rPr/w:rtl)]/w:t/text()", namespaces=WORD) == ["Python", "NASA JPL"]


def test_json_holds_every_sentence():
    summary = summary_of(picks=[4])
    (line,) = render(summary, "json").splitlines()
    record = json.loads(line)
    sentences = record.pop("sentences")
    assert record == {
        "sources": ["weir.pdf"],
        "language": "en",
        "method": "auto",
        "keyphrases": ["fish ladder", "weir"],
    }
    assert [s["text"] for s in sentences if s["score"] is not None] == list(SENTENCES)
    assert [s["role"] for s in sentences[:3]] == ["title", "furniture", "heading"]
    score = summary.ranking.scores[summary.numbers[0]]
    assert [s for s in sentences if s["selected"]] == [
        {"text": SENTENCES[4], "source": 0, "page": 3, "role": "body", "score": score, "selected": True}
    ]


def test_json_keeps_an_odd_path_exact_and_on_one_line():
    path = Path("é\x1b\x9b\u2028\udcff.txt")
    content = render(summary_of(report(path=path)), "json").decode()
    assert content.rstrip("\n").isprintable()
    assert json.loads(content)["sources"] == [str(path)]


def test_csv_opens_in_excel():
    summary = summary_of(picks=[2], pins=[2])
    assert render(summary, "csv").startswith(b"\xef\xbb\xbfsource,")
    rows = csv_rows(summary)
    assert len(rows) == len(summary.analysis.sentences)
    (chosen,) = (row for row in rows if row["selected"] == "TRUE")
    assert float(chosen.pop("score")) == pytest.approx(summary.ranking.scores[summary.numbers[0]], abs=1e-6)
    assert list(chosen.values()) == [
        "weir.pdf",
        "1",
        "iv",
        "Background",
        "body",
        "TRUE",
        "TRUE",
        SENTENCES[2],
    ]


def test_csv_cuts_what_no_cell_can_hold():
    table = "1 2 3 4 5 " * 5000 + "6"
    rows = csv_rows(summary_of(Document((Block(SENTENCES[0]), Block(table, Role.TABLE)))))
    assert max(len(row["text"]) for row in rows) < 32_767
    assert "".join(row["text"] for row in rows[1:]) == table


def test_a_digest_holds_each_summary_once():
    digest = [summary_of(picks=[0]), summary_of(report(title="Second"), picks=[5])]
    assert texts(markdown_tree(digest), "h1") == ["The Weir Report", "Second"]
    assert [text for style, text in word_paragraphs(digest) if style == "Heading 1"] == [
        "The Weir Report",
        "Second",
    ]
    assert len([json.loads(line) for line in render(digest, "json").splitlines()]) == 2
    assert {row["source"] for row in csv_rows(digest)} == {"weir.pdf", "weir.pdf (2)"}
    tree = html_tree(iter(digest))
    assert [part.tag for part in tree.body] == ["section", "section", "article", "article"]
    assert len(set(tree.xpath("//@id"))) == len(tree.xpath("//@id"))
    with pytest.raises(ExportError, match="no summary"):
        render([])


@pytest.mark.parametrize("format", FORMATS)
def test_a_long_export_is_whole_and_can_be_cancelled(format):
    summary = summary_of(Document(tuple(Block(f"Pool {n} holds salmon number {n}.") for n in range(450))))
    content = str(word_paragraphs(summary)) if format == "docx" else render(summary, format).decode()
    assert {int(n) for n in re.findall(r"salmon number (\d+)", content)} == set(range(450))
    if format == "json":
        assert len(json.loads(content)["sentences"]) == 450

    def stop_halfway(stage, done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        render(summary, format, progress=stop_halfway)


MARKUP = [
    "<b>",
    "</title>",
    "&amp;",
    "*",
    "_",
    "`",
    "[a](b)",
    "![",
    "#",
    "1.",
    "-",
    "+",
    "=",
    "@",
    ">",
    "|",
    "~~",
]
CONTROLS = ["\x1b[2J", "\x9b", "\0", "\n", "\r", "\t", "\u202e", "\udc80", "\uffff", "\\", '"', " ", "\xa0"]
awkward = st.lists(st.sampled_from(MARKUP + CONTROLS) | st.text(max_size=3), max_size=6).map("".join)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(awkward)
@example("1. <script>alert(1)</script> *a* #")
@example("=HYPERLINK(A1)")
def test_text_stays_text(words):
    read = words.encode(errors="ignore").decode()  # only a name can hold a lone surrogate
    blocks = (Block(read + "x", Role.HEADING, 1, page=1), Block(read + " salmon", page=1))
    summary = summary_of(Document(blocks, words + "x", words + "y", page_labels=(words + "z",)))
    title, sentence = (" ".join(plain(text).split()) for text in (words + "x", summary.sentences[0].text))

    for format in set(FORMATS) - {"docx"}:
        assert not re.search("[\0-\t\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]", render(summary, format).decode())
    for grouped in (False, True):
        tree = markdown_tree(summary, grouped=grouped)
        assert {element.tag for element in tree.iter()} <= {
            "div",
            "h1",
            "h2",
            "p",
            "em",
            "strong",
            "ul",
            "li",
        }
        assert texts(tree, "h1")[0].split() == title.split()
        assert " ".join(texts(tree, "//li")[0].split()).startswith(sentence)
    tree = html_tree(summary)
    assert not tree.xpath("//b | //script")
    assert texts(tree, "//title")[0].split() == texts(tree, "//h1")[0].split() == title.split()
    assert word_paragraphs(summary)[0][1].split() == title.split()
    assert not any(
        cell.lstrip().startswith(tuple("=+-@")) for row in csv_rows(summary) for cell in row.values()
    )
