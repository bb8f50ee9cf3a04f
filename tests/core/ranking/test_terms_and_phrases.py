import math

import pytest
import Stemmer

import skimlight
from skimlight.language.detection import LANGUAGES
from skimlight.language.stems import stem_words
from skimlight.language.stop_words import stop_words
from skimlight.language.terms import terms_of
from skimlight.language.words import count_words
from skimlight.ranking.vectors import inverse_frequencies, stem_columns


@pytest.mark.parametrize(
    ("language", "text", "terms"),
    [
        ("en", "The world's research SYSTEMS aren’t running.", ["world", "research", "system", "run"]),
        ("fr", "L’écluse des canaux", ["éclus", "canal"]),
        ("de", "die STRASSE, die Straße", ["strass", "strass"]),
        ("ru", "шлюзы of the canal", ["шлюз", "canal"]),
        ("hi", "किताब और", ["किताब"]),
        ("zh", "运河船闸LED", ["运河", "河船", "船闸", "led"]),
        ("ja", "運河のボートは", ["運河", "ボー", "ート"]),
        ("ko", "운하에서", ["운하", "하에"]),
        ("th", "ห้องน้ำ", ["ห้อ", "อง", "งน้", "น้ํา"]),
        ("cy", "Camlas hir", ["camlas", "hir"]),
    ],
)
def test_terms(language, text, terms):
    assert terms_of(text, language) == terms
    found = skimlight.analyze(skimlight.Document((skimlight.Block(text),)), language=language).terms
    assert [found.stems[found.stem_of[form]] for form in found.tokens if found.is_term[form]] == terms


def test_every_snowball_language_has_stop_words_and_stems(monkeypatch):
    made = []
    stemmer = Stemmer.Stemmer
    monkeypatch.setattr(Stemmer, "Stemmer", lambda *args: (stemmer(*args), made.append(args[0]))[0])
    for code in LANGUAGES:
        stem_words(["word"], code)
    assert len(made) >= len([name for name in Stemmer.algorithms() if "porter" not in name])
    assert [code for code in made if len(stop_words(code)) < 25] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Two plain words.", 3),
        ("运河上有九座船闸。", 5),
        ("ห้องสมุดเปิดทุกวัน", 4),
        ("운하 갑문", 2),
    ],
)
def test_word_counts(text, words):
    assert count_words(text) == words


def test_documents_keep_their_own_languages():
    texts = ["Die Schleusen sind alt.", "Ships die in locks."]
    analysis = skimlight.analyze([skimlight.read_text(text) for text in texts], language=["de", "en"])
    terms = analysis.terms
    assert [terms.is_term[form] for form in terms.tokens if terms.forms[form] == "die"] == [False, True]


def test_key_phrases_are_whole_and_distinct():
    text = """The Grand Union Canal has a side-pond lock. Boats on the Grand Union Canal use a lock gate.
    A side-pond lock saves water. Oak makes the best lock gates. Keepers painted the lock gates in May.
    Walkers follow the Grand Union Canal to the side-pond lock. Volunteers painted it."""
    phrases = skimlight.summarize(text).keyphrases
    assert set(phrases) == {"Grand Union Canal", "side-pond lock", "lock gates"}


@pytest.mark.parametrize(
    ("language", "text", "phrase"),
    [
        ("fr", "Le chemin de halage est long. On marche sur le chemin de halage.", "chemin de halage"),
        ("zh", "京杭大运河很长。游客喜欢京杭大运河。", "京杭大运河"),
    ],
)
def test_key_phrases_in_other_languages(language, text, phrase):
    assert skimlight.summarize(text, language=language).keyphrases == (phrase,)


def test_key_phrases_of_several_documents_come_from_each():
    topics = ["lock gates", "coal barges", "towpath walks", "weir pools", "swing bridges", "brick tunnels"]
    long = " ".join(
        f"The {a} of {n} are by the {n % 9}th {a.split()[0]}side inn." for n in range(90) for a in topics
    )
    short = "The honey bees swarm. Most honey bees sting. Few honey bees sleep."
    assert "honey bees" in skimlight.summarize([long, short]).keyphrases[:3]


def test_a_chinese_key_phrase_has_no_particle_at_either_end():
    text = "支付的现金流量增加。收到的现金流量减少。"
    assert skimlight.summarize(text, language="zh").keyphrases == ("现金流量",)


def test_a_sentence_may_start_with_a_combining_mark():
    blocks = (skimlight.Block("Oak rots."), skimlight.Block("\u0301Tar lasts."))
    assert skimlight.analyze(skimlight.Document(blocks)).terms.offsets.tolist() == [0, 3, 6]


def test_background_idf_counts_readable_documents(tmp_path):
    for name, text in {
        "a": "Barges float. Barges sink.",
        "b": "Barges rust.",
        "c": "Oak rots.",
        "d": "",
    }.items():
        (tmp_path / f"{name}.txt").write_text(text)
    background = skimlight.read_background(tmp_path, language="en")
    analysis = skimlight.analyze(skimlight.read_text("Barges need oak and tar."), language="en")
    idf, columns = inverse_frequencies(analysis, background), stem_columns(analysis)
    expected = [math.log(3 / 2), math.log(3), math.log(4)]
    assert [idf[columns[stem]] for stem in ("barg", "oak", "tar")] == pytest.approx(expected)


def test_an_empty_background_is_refused(tmp_path):
    with pytest.raises(skimlight.ReadError, match="two readable documents"):
        skimlight.read_background(tmp_path)
