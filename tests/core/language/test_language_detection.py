import pytest

from skimlight.document import Block, Document, Role
from skimlight.language.detection import LANGUAGES, checked_language, detect_language

GERMAN = "Der Hafen wird im Frühjahr ausgebaggert, damit die großen Schiffe wieder einlaufen können."
ENGLISH = "The harbour will be dredged in the spring, so that the large ships can come in again."


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (GERMAN, "de"),
        (ENGLISH, "en"),
        ("הנמל ייסגר באביב כדי שהאוניות הגדולות יוכלו לחזור אליו בקיץ.", "he"),
        ("這個港口將在春天關閉，讓大型船隻能夠再次進入。", "zh"),
        ("港は春に閉鎖され、大きな船がまた入れるようになります。", "ja"),
        ("Гавань закроют весной, чтобы большие корабли снова могли в неё заходить.", "ru"),
        ("12 34 56", "en"),
        (f"\U0010ffff\x01{GERMAN}", "de"),
    ],
)
def test_a_language_gets_its_current_code(text, code):
    assert detect_language(Document((Block(text),))) == code


def test_the_bulk_of_the_prose_decides():
    blocks = [Block(ENGLISH)] * 200 + [Block(GERMAN)] * 900 + [Block(ENGLISH, Role.REFERENCE)] * 2000
    assert detect_language(Document(tuple(blocks))) == "de"


@pytest.mark.parametrize(("given", "code"), [("EN", "en"), ("pt-BR", "pt"), ("zh_Hant", "zh"), ("nb", "no")])
def test_an_override_is_normalized(given, code):
    assert checked_language(given) == code


@pytest.mark.parametrize("given", ["", "english", "e", "12"])
def test_what_is_no_code_is_refused(given):
    with pytest.raises(ValueError, match="language code"):
        checked_language(given)


def test_the_menu_is_in_order_of_name():
    assert list(LANGUAGES.values()) == sorted(LANGUAGES.values())
