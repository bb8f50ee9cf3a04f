import socket
import zipfile

import pytest

from skimlight import limits
from skimlight.errors import LimitError, ReadError
from skimlight.reading import read, read_text, web

FIRST = "The lighthouse keeper climbs the stairs at dusk, trims the wick, and writes the weather in his log."
SECOND = "Ships that pass in the night steer by his lamp, although few of their crews know that he is there."


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read(tmp_path / name)

    return save


def outline(document):
    return [f"{block.role}{block.level or ''}: {block.marker}{block.text}" for block in document.blocks]


def test_markdown_loses_its_markup(saved):
    text = """---
tags: [sea]
---
# The *Light*

A **bold** [link](https://example.org) with `code`,
a note[^1] and ~~no~~ $5-$10 ![picture](a.png)&amp; <kbd>keys</kbd>.

## Parts

3. Lamp
   - [x] wick
4. Lens

```python
lamp.light()
```

| Part | Age |
|------|-----|
| Lens | 90  |

$$E = mc^2$$

[^1]: It is short.
"""
    document = saved("notes.MD", text)
    assert (document.title, document.format) == ("The Light", "markdown")
    assert outline(document) == [
        "title: The Light", "body: A bold link with code, a note and $5-$10 & keys.", "heading1: Parts",
        "list_item1: 3.Lamp", "list_item2: •wick", "list_item1: 4.Lens", "code: lamp.light()",
        "table: Part | Age", "table: Lens | 90", "formula: E = mc^2", "footnote: It is short.",
    ]  # fmt: skip


def test_front_matter_gives_the_title(saved):
    document = saved("a.md", f'---\r\ntitle: "Night Work"\r\n---\r\n{FIRST}')
    assert (document.title, outline(document)) == ("Night Work", [f"body: {FIRST}"])


def test_markdown_keeps_prose_after_a_mentioned_tag_and_between_rules(saved):
    document = saved("a.md", f"Avoid the <script> tag.\n\n---\n{FIRST}\n\n---\n\n古老的\n石桥。")
    assert outline(document) == ["body: Avoid the <script> tag.", f"body: {FIRST}", "body: 古老的石桥。"]


def test_a_no_break_space_after_a_markdown_marker_counts_as_a_space(saved):
    text = f"{FIRST}\n\n## Dusk\n\n- He trims the wick.\n\n1. He writes the log."
    assert outline(saved("a.md", text.replace(" ", "\xa0"))) == outline(saved("b.md", text))


def test_markdown_keeps_words_in_angle_brackets(saved):
    document = saved("a.md", "Give <name> a List<String><img src=a.png>, <Badge /><B>now</b>.")
    assert outline(document) == ["body: Give <name> a List<String>, now."]


PAGE = f"""<!DOCTYPE html><html><head><meta charset="windows-1252"><title>Café Light | Coast News</title>
<script>var text = "Not this.";</script></head><body>
<div class="cookie-banner"><p>We use cookies to make this site work, and you may refuse them here.</p></div>
<div id="menu"><ul><li><a href="/">Home</a><li><a href="/sea">Sea</a></ul></div>
<article><h1>Café Light</h1>
<section><p>{FIRST}<sup><a href="#note">[1]</a></sup><p hidden>Hidden words.<p>{SECOND}
<figure><img src="a.png"><figcaption>The tower</figcaption></figure></section>
<section><h2>Costs</h2><ul><li>Oil for the lamp, bought by the barrel</ul>
<p>The lens covers 4 m<sup>2</sup> and must be polished by hand on every morning of the year.
</section></article>
<div class="comments"><p>What a lovely story this is, and thank you very much for writing it down!</div>
<footer><p>All rights are reserved by the publishers of Coast News and their partners.</footer>"""


def test_a_web_page_gives_its_article(saved):
    document = saved("page.HTM", PAGE, "cp1252")
    assert document.title == "Café Light"
    assert outline(document) == [
        "title: Café Light", f"body: {FIRST}", f"body: {SECOND}", "caption: The tower", "heading1: Costs",
        "list_item1: •Oil for the lamp, bought by the barrel",
        "body: The lens covers 4 m² and must be polished by hand on every morning of the year.",
    ]  # fmt: skip


def test_a_page_keeps_the_prose_that_the_extractor_passes_over(saved, monkeypatch):
    monkeypatch.setattr(web, "_extract", lambda html: SECOND)
    page = f"""<div><p>Welcome to the finest site on the whole of this coast.</div>
        <div class="has-sidebar"><h1>Dusk</h1><div>{FIRST}</div><div><p>{SECOND}</div>
        <div class="share"><h3>Tell a friend</h3></div>
        <table class="ambox"><tr><td>This page could do with a few more sources.</table>
        <h2>Dawn</h2><div>At sunrise he puts out the lamp and goes to bed.</div>
        <p><a href="/next">Read on to learn what the keeper has for breakfast.</a>
        <div id="userComments">What a lovely story this is, and thank you for writing it!</div></div>
        <div>Our offices are closed on Sundays and on public holidays.</div>"""
    assert outline(saved("a.html", page)) == [
        "title: Dusk", f"body: {FIRST}", f"body: {SECOND}", "heading1: Dawn",
        "body: At sunrise he puts out the lamp and goes to bed.",
    ]  # fmt: skip


def test_a_page_fetches_nothing(saved, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: attempts.append(address))
    monkeypatch.setattr(socket.socket, "connect", lambda *address: attempts.append(address))
    page = PAGE.replace("a.png", "http://pictures.invalid/a.png")
    assert (saved("a.html", page, "cp1252").title, attempts) == ("Café Light", [])


def test_pasted_markdown_is_known_by_two_of_its_signs():
    assert outline(read_text("## Dusk\n\nHe trims the **wick**."))[-1] == "body: He trims the wick."
    assert outline(read_text("Type **<name>** here.")) == ["body: Type **<name>** here."]


def test_a_page_is_known_by_its_source_when_piped_or_saved_as_text(saved):
    assert (
        read_text(PAGE).blocks
        == saved("page.txt", PAGE, "cp1252").blocks
        == saved("a.html", PAGE, "cp1252").blocks
    )


def test_an_old_page_laid_out_with_a_table_and_breaks(saved):
    cell = f"<b>Dusk</b><br><br>{FIRST} {FIRST}<br><br>{SECOND} {SECOND}"
    document = saved("old.html", f"<table><tr><td>{cell}</td></tr></table>")
    assert [block.text for block in document.blocks if block.role == "body"][-2:] == [
        f"{FIRST} {FIRST}",
        f"{SECOND} {SECOND}",
    ]


def test_a_heading_that_is_never_closed_takes_no_prose_with_it(saved):
    prose = " ".join([FIRST] * 4)
    document = saved("a.md", f"<h1>Dusk<table><tr><td>Oil<td>Wick</table><div>{prose}</div>")
    assert outline(document) == ["title: Dusk", "table: Oil | Wick", f"body: {prose}"]


def test_a_page_that_a_script_would_fill_has_no_text(saved):
    with pytest.raises(ReadError, match="no text"):
        saved("app.html", "<html><body><div id=root></div><script>start()</script>")


@pytest.mark.parametrize("name", ["deep.html", "deep.md"])
def test_nesting_has_a_limit(saved, name):
    assert outline(saved(name, "<div>" * 900 + FIRST)) == [f"body: {FIRST}"]
    with pytest.raises(LimitError, match=f"{limits.MAX_NESTING:,} levels"):
        saved(name, "<div>" * 100_000 + FIRST)


def make_epub(path, **other_parts):
    def page(body):
        return f'<?xml version="1.0"?><html><head><title/></head><body>{body}</body></html>'

    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
        "book/all.opf": """<package xmlns:dc="http://purl.org/dc/elements/1.1/">
            <dc:title>Night Work</dc:title>
            <item id="b" href="a.xhtml" media-type="application/xhtml+xml"/>
            <item id="a" href="text/z%201.xhtml" media-type="application/xhtml+xml"/>
            <item id="c" href="toc.ncx" media-type="application/x-dtbncx+xml"/>
            <itemref idref="a"/><itemref idref="b"/></package>""",
        "book/text/z 1.xhtml": page(
            f'<nav epub:type="toc"><ol><li>Dusk</li></ol></nav><h1>Dusk</h1><a id="x"/><script src="a.js"/>'
            f'<p>{FIRST}<a epub:type="noteref" href="#n">1</a></p>'
            '<aside epub:type="footnote">A note.</aside>'
        ),
        "book/a.xhtml": page(f"<p>Night</p><p>{SECOND}</p>"),
        "book/toc.ncx": '<ncx><navPoint><text>NIGHT</text><content src="a.xhtml#top"/></navPoint></ncx>',
    }
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in (parts | other_parts).items():
            archive.writestr(name, text)
    return path


def encrypted(name):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{name}"/></encryption>'}


def test_an_epub_follows_its_spine(tmp_path):
    document = read(make_epub(tmp_path / "a.epub", **encrypted("book/font.otf")))
    assert document.title == "Night Work"
    assert outline(document) == [
        "contents: Dusk", "heading1: Dusk", f"body: {FIRST}", "footnote: A note.", "heading1: Night",
        f"body: {SECOND}",
    ]  # fmt: skip


def test_drm_is_named(tmp_path):
    with pytest.raises(ReadError, match="DRM"):
        read(make_epub(tmp_path / "a.epub", **encrypted("book/a.xhtml")))
