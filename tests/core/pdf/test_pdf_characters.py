"""Hyphens, ligatures, accents, initials, raised marks and right-to-left scripts."""

import pytest
from pdf_samples import Sheet, prose, read, texts, with_meanings


def test_line_end_hyphens_go_and_real_ones_stay(tmp_path):
    sheet = Sheet()
    lines = [
        "A flood-proof barn stands by the river, and the embankment near it is old. The em-",
        "bankment was raised last year, after the council had asked for one more flood-",
        "proof building.",
    ]
    sheet.lines(60, 200, lines)
    (text,) = texts(sheet.read(tmp_path))
    assert text.endswith(
        "embankment was raised last year, after the council had asked for one more flood-proof building."
    )


def test_ligatures_are_spelt_out_even_where_the_font_has_no_name_for_them(tmp_path):
    sheet = Sheet()
    sheet.put(60, 200, "The @ood was di#cult to foresee, and no o#cer had warned the town of it.")
    path = with_meanings(sheet.save(tmp_path), {"@": "ﬂ", "#": "\ue003"})
    assert texts(read(path)) == [
        "The flood was difficult to foresee, and no officer had warned the town of it."
    ]


def test_an_accent_drawn_on_its_own_joins_its_letter(tmp_path):
    sheet = Sheet()
    x = sheet.put(60, 200, "They met at the caf")
    sheet.put(x + 0.6, 200, "´")
    x = sheet.put(x, 200, "e by the lock, near ")
    sheet.put(x + 2, 197.5, "¨")
    sheet.put(x, 200, "Uberlingen, and the miller´s son came too.")
    assert texts(sheet.read(tmp_path)) == [
        "They met at the café by the lock, near Überlingen, and the miller´s son came too."
    ]


def test_a_drop_cap_begins_its_word(tmp_path):
    sheet = Sheet()
    x = sheet.put(60, 212, "W", size=28)
    sheet.lines(
        x + 2,
        200,
        [
            "ater stood in the lanes for a week after the storm had passed",
            "over the hills, and the carts that came from the market could",
        ],
    )
    sheet.put(60, 224, "not get through to the farms on the far side of the river.")
    (text,) = texts(sheet.read(tmp_path))
    assert text.startswith("Water stood in the lanes")
    assert "market could not get" in text


@pytest.mark.parametrize(
    ("before", "raised", "after", "expected"),
    [
        ("rose.", "12", " It fell", "rose. It fell"),
        ("rose", "3,5–7", ", and fell", "rose, and fell"),
        ("rose in 1953", "4", " and fell", "rose in 1953 and fell"),
        ("covered 40 km", "2", " and fell", "covered 40 km² and fell"),
        ("carried 10", "6", " stones", "carried 10⁶ stones"),
        ("passed Ely ", "†", "Welney", "passed Ely Welney"),
        ("held ", "14", "C and fell", "held ¹⁴C and fell"),
        ("held ", "131", "I and fell", "held ¹³¹I and fell"),
        ("rose on the 2", "nd", " and fell", "rose on the 2nd and fell"),
    ],
)
def test_marks_go_and_exponents_stay(tmp_path, before, raised, after, expected):
    sheet = Sheet()
    x = sheet.put(60, 200, f"The water of the great river {before}")
    sheet.put(sheet.put(x, 196, raised, size=7), 200, f"{after} again before long.")
    assert texts(sheet.read(tmp_path)) == [f"The water of the great river {expected} again before long."]


def test_a_mark_drawn_after_its_page_goes_too(tmp_path):
    sheet = Sheet()
    x = sheet.put(60, 200, "The water of the great river rose in the night.")
    sheet.paragraph(60, 230, prose(1))
    sheet.put(x, 196, "1", size=7)
    document = sheet.read(tmp_path)
    assert [block.text for block in document.blocks] == [
        "The water of the great river rose in the night.",
        prose(1),
    ]


def test_arabic_keeps_its_ligatures_numbers_and_brackets(tmp_path):
    glyphs = [*"فاض النهر خ", "لا", *"ل عام ", "1953", *" )في الربيع( وغمر الحقول والقرى."]
    letters = sorted({glyph for glyph in glyphs if glyph.isalpha()})
    codes = dict(zip(letters, "abcdeghknopqrsuvxyz", strict=False))
    sheet = Sheet()
    sheet.put(200, 200, "".join(codes.get(glyph, glyph) for glyph in reversed(glyphs)))
    path = with_meanings(sheet.save(tmp_path), {code: letter for letter, code in codes.items()})
    assert texts(read(path)) == ["فاض النهر خلال عام 1953 (في الربيع) وغمر الحقول والقرى."]
