import random
from itertools import pairwise

import pytest

from skimlight.language.sentences import split_sentences
from skimlight.reading.cleaning import clean_text


def sentences(text, language="en"):
    return [text[start:end] for start, end in split_sentences(text, language)]


# A bar marks each place where a sentence ends.
@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "We thank Dr. Quill and Mrs. Oak. |They read the draft."),
        ("en", "Quill et al. (2019) disagree. |So do Oak et al. |The matter is open."),
        ("en", "Insert Eq. (7) into Eqs. 8 and 9, as in Fig. S2 and App. A. |Nothing cancels."),
        ("en", "Tall grasses, e.g. Miscanthus, beat wheat vs. Barley trials. |Cows avoid them."),
        ("en", "J. R. Oak joined the U.S. Navy. |He left the U.S. |The reason is unknown."),
        ("en", "Carrots supply vitamin A. |Rabbits know this."),
        ("en", "We spun it for 5 min. |Cells of E. coli sank."),
        ("en", "She said no. |Tom tried room no. 5 instead."),
        ("en", "It melts at 40 °C. |Wax does too."),
        ("en", "The gene was silenced. |mRNA levels then fell."),
        ("en", "Moss holds water.[4] |Lichen does not.[5][6] |Ferns vary.¹² |Algae float.3,4 |Reeds stand."),
        ("en", "See Fig.3 Top for the curve. |It is flat."),
        ("en", "It cost 3.50 in 1999. |2000 was dearer."),
        ("en", "Do this: 1. Open the valve. |2. Wait a minute."),
        ("en", "Open www.Example.Com or call System.Console.Write now. |Then wait."),
        ("en", 'The shop shut at noon.|Nobody came.|"We are ruined," he said.'),
        ("en", "“Who goes there?” Marta asked. |“A friend!” |The gate opened."),
        ("en", 'He has a 12" ruler. |It is bent. |Hers says "straight" on it.'),
        ("en", "“It began badly. |The rain came. |Nobody closed the quotation."),
        ("en", "The sign read “Stop. Look. Listen.” |We stopped."),
        ("en", "The seal (it was new. We checked) leaked. |Oil ran out."),
        ("en", "Well... maybe not. |Wait... |There it is."),
        ("en", "nice hotel. |the beds were soft!! |would go again"),
        ("en", "Purpose.--|This part funds the ferry."),
        (
            "de",
            "Im 17. Jahrhundert wuchs Ulm bzw. Kiel. |1702 brannte es. |Er wurde 80. |Dann starb er.",
        ),
        ("de", "Ludwig XIV. ließ bauen. |„Warum?“ fragte sie. |„Darum.“ |Er ging."),
        ("fr", "M. Roux naît en 52 av. J.-C. à Lyon. |« Vraiment ? » dit-elle. |Oui !"),
        ("es", "La Sra. Vega vive en EE. UU. desde mayo. |¿Volverá? |¡Claro!"),
        ("ru", "А. С. Иванов жил на ул. Мира в г. Туле, т. е. дома. |Он уехал в 1990 г. |Потом вернулся."),
        ("ru", "В 1990 г. Иванов продал книги, ноты и т. д. |Деньги пропали."),
        ("ru", "Каменный мост через реку был достроен купцами только в 1890 г. |Движение открыли весной."),
        ("en", "Congress passed Pub. L. No. 12-34 in May. |No funds followed."),
        ("en", "Act now. |The board should hire a pilot. (Recommendation 2)"),
        ("en", "The trial starts in May. |Volunteers will staff it."),
        ("en", "Banks blame the Fed. |Traders cite 12 Fed. Reg. 345 instead."),
        ("sv", "Hunden sprang ut. |Kalle hämtade dr. Berg."),
        ("cs", "Narodil se 5. května v Brně. |Zemřel mladý."),
        ("el", "Πού πάμε; |Στο λιμάνι."),
        ("zh", "桥修好了。|2020年通车！|他说：“很好。”|大家都笑了"),
        ("zh", '他说："好。"|大家走了。'),
        ("ja", "母は「もう寝なさい。」と言った。|3時だった。"),
        ("ko", "비가 왔다. |길이 젖었다."),
        ("hi", "डॉ. राम घर आए। |सब खुश हुए।"),
        ("ar", "بني عام 300 ق.م على التل. |هل زرته؟ |نعم."),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(language, marked):
    assert sentences(marked.replace("|", ""), language) == [part.strip() for part in marked.split("|")]


def test_a_long_quotation_is_split():
    said = [f"The {name} came down to the shore and waited there." for name in ("cook", "mate", "boy") * 3]
    assert len(sentences(f"She wrote: “{' '.join(said)}”")) == len(said)


def test_a_transcript_is_cut_before_its_turning_words():
    pieces = sentences(
        " ".join(["so the kiln gets hot enough to melt the glaze on each of the pots inside"] * 40)
    )
    assert len(pieces) > 10
    assert all(piece.startswith("so the kiln") and len(piece) < 250 for piece in pieces)


def test_a_long_sentence_with_commas_stays_whole():
    text = "They packed " + "ropes and lamps, " * 45 + "and left."
    assert sentences(text) == [text]


def test_thai_is_cut_at_its_spaces():
    clause = "แมวนอนอยู่บนหลังคาบ้านทั้งวันเพราะอากาศเย็นสบาย"
    pieces = sentences(" ".join([clause] * 20), "th")
    assert len(pieces) > 3
    assert {part for piece in pieces for part in piece.split()} == {clause}


def assert_covered(text, language):
    spans = list(split_sentences(text, language))
    edges = [(0, 0), *spans, (len(text), len(text))]
    assert all(start < end and text[start] != " " != text[end - 1] for start, end in spans)
    assert all(end <= start and not text[end:start].strip() for (_, end), (start, _) in pairwise(edges))
    return spans


@pytest.mark.parametrize(
    "unit", ["word ", "x", "字", "It rains. ", "a. ", '"', "(", ". ", "1.", "?!", "“No. "]
)
def test_an_endless_line_is_covered_by_short_pieces(unit):
    spans = assert_covered(clean_text(unit * (70_000 // len(unit))), "en")
    assert max(end - start for start, end in spans) <= 1000


def test_a_window_edge_changes_no_sentence():
    one = "Dr. Oak said “Go. Now.” and left."
    assert set(sentences(" ".join([one] * 3000))) == {one}


def test_sentences_cover_any_text():
    parts = [
        *".!?…。\"'“”«»()[]「」;|,1Aa字",
        " ",
        " ",
        ". ",
        "Dr",
        "The",
        "word",
        "[1]",
        "--",
        " :)",
        "ก",
        "।",
    ]
    chance = random.Random(3)
    for _ in range(3000):
        text = clean_text("".join(chance.choices(parts, k=chance.choice((3, 12, 200)))))
        assert_covered(text, chance.choice(["en", "de", "el", "hi", "zh", "xx"]))
