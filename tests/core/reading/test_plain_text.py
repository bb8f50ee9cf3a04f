import random
import textwrap

import pytest

from skimlight.errors import ReadError
from skimlight.reading import read_text
from skimlight.reading.cleaning import clean_text

PROSE = (
    "The café on the quay opens before the boats come in. Its owner buys whatever the crews cannot sell, "
    "and cooks it at noon. Nobody has ever seen a menu there, and few would want one."
)


def wrapped(text=PROSE, width=60):
    return textwrap.fill(text, width)


def outline(text):
    """Each block as "role level: text", with the usual prose cut short."""
    return [
        f"{block.role}{block.level or ''}: {block.text.replace(PROSE, '…')}"
        for block in read_text(text).blocks
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    text = f"The Quay\n\n{wrapped()}\n\n{wrapped()}\n".replace("\n", line_end)
    assert outline(text.encode(encoding)) == ["title: The Quay", "body: …", "body: …"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Паром не ходит с января, и жители острова ждут, когда починят причал.", "cp1251"),
        ("フェリーは一月から止まっていて、島の人々は桟橋の修理を待っています。", "shift_jis"),
        ("渡轮从一月起停运，岛上的居民都在等待码头修好。", "gb18030"),
    ],
)
def test_national_encodings(text, encoding):
    assert outline(text.encode(encoding)) == [f"body: {text}"]


def test_an_accent_far_into_the_file_is_decoded():
    text = "Plain words fill this line.\n\n" * 10_000 + PROSE
    assert read_text(text.encode("cp1252")).blocks[-1].text == PROSE


@pytest.mark.parametrize(
    "text",
    [
        f"{PROSE}\n{PROSE}",
        f"{wrapped(width=72)}\n{wrapped(width=72)}",
        f"{wrapped('    ' + PROSE, 50)}\n{wrapped('    ' + PROSE, 50)}",
        f"{wrapped(width=40)}\n\n{wrapped(width=40)}".replace("\n", "\n\n"),
        f"{PROSE}\u2029{PROSE}",
    ],
    ids=["a line each", "short last line", "indented", "double spaced", "separator"],
)
def test_paragraphs_are_found_however_they_are_set_off(text):
    assert outline(text) == ["body: …", "body: …"]


def test_numbered_headings_nest():
    parts = [
        "Life on the Quay",
        "1 Boats",
        PROSE,
        "1.1 Small boats",
        PROSE,
        "Oars",
        PROSE,
        "Conclusion",
        PROSE,
    ]
    document = read_text("\n\n".join(parts))
    assert document.title == "Life on the Quay"
    assert [block.level for block in document.blocks if block.role == "heading"] == [1, 2, 3, 1]


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("SEC. 4. FERRY GRANTS.", None),
        ("THE LONG WINTER", None),
        ("Abstract (250 words)", None),
        ("Chapter Two: Why Stay?", None),
        ("第三章 码头", None),
        ("Tides\n-----", "Tides"),
        ("## Tides", "Tides"),
        ("CHAPTER IV\n\nThe Thaw", "CHAPTER IV: The Thaw"),
    ],
)
def test_kinds_of_heading(heading, text):
    assert outline(f"{PROSE}\n\n{heading}\n\n{PROSE}") == [
        "body: …",
        f"heading1: {text or heading}",
        "body: …",
    ]


def test_a_heading_needs_no_blank_line():
    assert outline(f"The Quay\n{wrapped()}\nNext steps\n{wrapped()}") == [
        "title: The Quay", "body: …", "heading1: Next steps", "body: …",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "lines",
    [
        ["Great view", *["the bed was soft ."] * 8, "Friendly staff", *["Breakfast was cold ."] * 8],
        ["Ann: Are we late", "Bo: No", "Ann: The tide turns at six.", "Bo: Then we go"],
        ["แมวนอนบนหลังคา", "สุนัขวิ่งอยู่ในสวนหลังบ้าน", "นกร้องเพลงตอนเช้า"],
        ["Buy rope", "Mend the sail", "Paint the hull", "Ring the harbour master"],
        ["THE PUMP HAS FAILED.", "SEND A NEW ONE.", "WE ARE TAKING WATER."],
        ["Only a title"],
        ["3. Oktober war ein Sonntag."],
    ],
    ids=["reviews", "chat", "thai", "to do", "capitals", "one line", "date"],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_lines_that_only_look_like_headings_stay_prose(lines, between):
    assert outline(between.join(lines)) == [f"body: {line}" for line in lines]


def test_lists_keep_their_markers_apart():
    text = f"Bring these:\n1. Rope\n   a) thick\n   b) thin\n2. {wrapped()}\n\n{PROSE}"
    items = [(block.marker, block.level, block.text) for block in read_text(text).blocks[1:-1]]
    assert items == [("1.", 1, "Rope"), ("a)", 2, "thick"), ("b)", 2, "thin"), ("2.", 1, PROSE)]


def test_a_number_that_wraps_to_the_start_of_a_line_is_no_item():
    text = "They counted the boats and came to\n12. Nobody believed it, so they met\nat dawn."
    assert outline(text) == [f"body: {clean_text(text)}"]


def test_a_sentence_runs_on_past_running_heads():
    pages = ["The nets were dry. The crew", "went out at five.", "They came back at noon."]
    document = read_text("\f".join(f"Quay Notes\n\n{page}\n\n- {at} -\n" for at, page in enumerate(pages, 1)))
    first, second = (block for block in document.blocks if block.role != "furniture")
    assert first.text == "The nets were dry. The crew went out at five."
    assert (first.page, first.page_at(first.text.index("went")), second.page) == (1, 2, 3)
    assert (document.page_count, len(document.blocks)) == (3, 8)


def test_a_book_has_its_front_matter_set_aside():
    text = (
        "Licence words stand here.\n*** START OF THE PROJECT GUTENBERG EBOOK QUAY ***\n\n"
        "THE QUAY\n\nby A. Oak\n\n"
        f"CONTENTS\n\nPART ONE\n\nChapter 1\n\nChapter 2\n\nPART ONE\n\nChapter 1\n\n{PROSE}\n\n* * *\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK QUAY ***\nMore licence words stand here."
    )
    assert [line.split(":")[0] for line in outline(text)] == [
        *["furniture"] * 2, "title", "authors", "heading1", *["contents"] * 3, "heading1", "heading2", "body",
        *["furniture"] * 3,
    ]  # fmt: skip


def test_references_are_told_from_prose_about_literature():
    entry = "Oak, A. (2001). Tides. Quay Press, pp. 1-9."
    assert outline(f"{PROSE}\n\nReferences\n\n{entry}\n\nAppendix\n\n{PROSE}")[2::2] == [
        f"reference: {entry}",
        "body: …",
    ]
    assert outline(f"{PROSE}\n\nLiteratur\n\n{PROSE}")[-1] == "body: …"


def test_tables_and_captions_are_no_prose():
    text = f"{PROSE}\n\nTable 1: Catch\n\nFish     May    June\nCod      12     14\n\n{PROSE}"
    assert outline(text)[1:4] == ["caption: Table 1: Catch", "table: Fish May June", "table: Cod 12 14"]


def test_any_text_gives_clean_blocks_and_loses_no_letter():
    parts = [
        *"\n\n\n\f\r\t -•|.:1#=\xad\x00\ud800字", "\n\n", "word ", "Word", "CHAPTER I", "Contents",
        "References", "1. ", "(a) ", "---", "    ", "by ", "ends here.", "....... 4", "Table 1", wrapped(),
        "From: Ann\n", "Subject: ", "\n> ", "\n0:01\n", "Keywords: ", "?",
    ]  # fmt: skip
    chance = random.Random(5)
    for _ in range(1500):
        text = "".join(chance.choices(parts, k=chance.choice((2, 8, 60))))
        try:
            blocks = read_text(text).blocks
        except ReadError:
            blocks = ()
        assert all(block.text and block.text == clean_text(block.text) for block in blocks), repr(text)
        kept = "".join(block.marker + block.text for block in blocks)
        assert sorted(filter(str.isalnum, kept)) == sorted(filter(str.isalnum, text)), repr(text)


def test_a_short_item_among_long_ones_is_no_heading():
    assert outline(f"1. {PROSE}\n2. Rope\n3. {PROSE}") == [
        "list_item1: …",
        "list_item1: Rope",
        "list_item1: …",
    ]


def test_a_quoted_message_loses_its_marks():
    quoted = textwrap.indent(f"{wrapped()}\n\n{wrapped()}", "> ", lambda line: True)
    assert outline(quoted) == ["body: …", "body: …"]


@pytest.mark.parametrize("headline", ["Will the ferry run again?", "'Never again,' says the ferryman"])
def test_a_headline_may_ask_or_quote(headline):
    assert outline(f"{headline}\n{PROSE}\n{PROSE}") == [f"title: {headline}", "body: …", "body: …"]


def test_the_first_of_many_questions_is_no_title():
    assert read_text(f"Where do we eat?\n{PROSE}\nIs it dear?\n{PROSE}").title == ""


def test_a_papers_catalogue_number_names_and_keywords_are_set_aside():
    lines = ["УДК 656.6", "ПАРОМЫ СЕВЕРА", "А. Б. Дубов, В. Г. Липов", "Ключевые слова: паром, лёд.", PROSE]
    assert [block.role for block in read_text("\n".join(lines)).blocks] == [
        "authors", "title", "authors", "authors", "body",
    ]  # fmt: skip


def test_a_tag_after_the_full_stop_makes_no_heading():
    advice = "The board should hire a pilot. (Recommendation 1)"
    assert outline(f"{PROSE}\n{advice}\n{PROSE}")[1] == f"body: {advice}"


def test_a_contracts_clauses_are_headings_despite_their_stops():
    text = f"{PROSE}\n\n1. Mooring Fees.\n\n{PROSE}\n\n2. Notice.\n\n{PROSE}"
    assert outline(text)[1::2] == ["heading1: 1. Mooring Fees.", "heading1: 2. Notice."]


@pytest.mark.parametrize(
    "line", ["$ tides --port quay", "<ann@example.org>", "https://example.org", "[[a-b]]"]
)
def test_a_command_or_an_address_on_its_own_is_no_prose(line):
    assert outline(f"{PROSE}\n\n{line}\n\n{PROSE}")[1] == f"code: {line}"


def test_a_command_above_a_rule_is_no_heading_but_a_path_is():
    assert outline(f"{PROSE}\n\n$ tides now\n-----\n\n{PROSE}")[1] == "code: $ tides now"
    assert outline(f"{PROSE}\n\n/etc/tides.conf\n-----\n\n{PROSE}")[1] == "heading1: /etc/tides.conf"


def test_the_headers_of_an_email_are_no_prose():
    text = f"From: Ann\nSubject: Lunch\nTo: Bo\n\n{PROSE}\n\nBo wrote:\n> {PROSE}\n\nPlace: quay\nTime: noon"
    assert outline(text) == [
        "authors: From: Ann", "title: Subject: Lunch", "authors: To: Bo", "body: …", "body: Bo wrote:",
        "body: …", "body: Place: quay", "body: Time: noon",
    ]  # fmt: skip


@pytest.mark.parametrize("cue", ["{0}\n00:00:0{0},000 --> 00:00:0{0},900\n<i>{1}</i>\n\n", "0:0{0}\n{1}\n"])
def test_a_transcript_runs_on_past_its_times(cue):
    text = "".join(cue.format(*numbered) for numbered in enumerate(wrapped(width=30).splitlines()))
    assert [line for line in outline(text) if not line.startswith("furniture")] == ["body: …"]


def test_an_agenda_keeps_its_times():
    assert outline("9:00\nCoffee is served.\n9:30\nThe boats leave.")[2].endswith(": 9:30")
