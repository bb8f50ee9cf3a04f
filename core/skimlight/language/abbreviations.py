"""Which words take a full stop of their own, and which words tend to open a sentence."""

import re
from enum import Enum, auto
from functools import lru_cache

import sentencex


class Dotted(Enum):
    """What a word before a full stop is."""

    WORD = auto()
    NUMBER = auto()
    LEADING = auto()
    """Such as "Dr." or "e.g.", which never ends a sentence."""
    NUMBERING = auto()
    """Such as "no." or "min.", which ends a sentence before a capital, but not before a number."""
    SHORTENED = auto()
    """Such as "Inc." or an initial, which ends a sentence only before a word that usually opens one."""


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


_LEADING = _words(
    """Mr Mrs Ms Dr Drs Prof Messrs Mme Mlle MM Mgr Rev Hon Capt Lt Sgt mr mrs dr prof sra
    e.g i.e E.g I.e cf Cf vs viz f.eks t.ex bl.a"""
)
_LEADING_IN = {
    "de": _words("bzw ca vgl Vgl sog z.B d.h u.a inkl ggf evtl insb bspw Hl hl Hr Fr St geb gem lt engl lat"),
    "en": _words("v eg ie approx incl esp Gov Sen Rep Gen Col Mt"),
    "es": _words("Sr Sra Srta Sres Dra Dña ej Lic Ing EE"),
    "fr": _words("M Me Pr av apr env St Ste"),
    "hi": _words("डॉ डा प्रो पं श्री"),
    "it": _words("Sig sig Dott dott avv ing cfr"),
    "nl": _words("dhr mevr ir drs bijv bv o.a d.w.z"),
    "pl": _words("np tzw tj tzn m.in ul św gen im ks inż"),
    "pt": _words("Sr Sra Dra Profa Exmo Av"),
    "ru": _words("ул им проф акад св напр англ лат т.е т.к т.н тов"),
}
_NUMBERING = _words(
    """fig figs eq eqs eqn eqns sec secs sect ch chap tab tbl ref refs no nos nr vol vols pp art para pt app
    alg thm def prop lem cor ex suppl supp ca ver est ext tel abb abs kap bd anm núm pág pag
    jan feb mar apr jun jul aug sep sept oct okt nov dec dez рис табл стр гл"""
)
_SHORTENED = _words("al inc ltd corp co bros jr sr dept univ assoc ave blvd chr jh pub stat cir supp")
_CLOSING = _words(
    """etc usw ecc enz itd osv spp sp resp var subsp min ibid др пр руб
    Fed Ken Ida Cal Calif Ariz Colo Conn Fla Mich Minn Okla Ore Tenn"""
)
# Here an abbreviation in small letters seldom stands before a name, and many are ordinary words as well.
_CAPITALIZES_TITLES = _words("en es ca pt fr it ro nl sv da no")
_VOWELLESS = re.compile(r"[b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]+", re.IGNORECASE)
_DOTTED_LETTERS = re.compile(r"(?:[^\W\d]{1,2}\.-?)+[^\W\d]{1,2}")
_LONGEST_ABBREVIATION = 7
_WHOLE_WORDS = _words("May है हैं था थे थी थीं गा गे गी हो की दी ली")

_OPENERS = {
    "en": """The This That These Those There It Its He She We They You I His Her Our Their My Your A An In
        On At As If For From To With By But And Or So Yet However Thus Then Therefore Hence Moreover Also
        Here Now When While Where What Why How Who Which Although Though Because Since After Before During
        Both Each All Some Most Many Such Not No One Let Do Does Did Is Are Was Please Finally Furthermore
        Instead Despite Meanwhile Nevertheless Similarly Consequently Additionally According Given Using
        Note Other Another""",
    "de": """Der Die Das Den Dem Des Ein Eine Einer Einen Einem Er Sie Es Wir Ich Man Dies Diese Dieser
        Dieses Diesen Sein Seine Ihr Ihre In Im Am An Auf Aus Bei Beim Mit Nach Von Vom Vor Zu Zum Zur Für
        Um Unter Über Durch Seit Bis Ab Als Wenn Da Dann Danach Dabei Damit Daher Dort Doch Aber Und Auch So
        Nur Noch Hier Heute Später Während Wie Was Wer Nicht Viele Alle Außerdem Zudem Deshalb Allerdings
        Erst Nun""",
    "fr": """Le La Les L Un Une Des Il Ils Elle Elles On Nous Je Ce Cet Cette Ces C Cela Son Sa Ses En Dans
        Au Aux À Pour Par Sur Avec Mais Et Si Puis Après Depuis Cependant Ainsi Alors Quand Selon""",
    "es": """El La Los Las Un Una Él Ella Este Esta Estos Estas Esto Su Sus Se En Al Por Para Con Sin Pero Y
        Si No Es Tras Desde Cuando Como Aunque Según Además Después Durante""",
    "it": """Il Lo La I Gli Le L Un Una Questo Questa Si In Nel Nella Per Con Ma E Se Non Dopo Quando Come
        Anche""",
    "pt": """O A Os As Um Uma Ele Ela Este Esta Isso Seu Sua Em No Na Por Para Com Mas E Se Não Após Quando
        Como""",
    "nl": """De Het Een Hij Zij Ze We Ik Dit Dat Deze Die Er In Op Na Bij Met Voor Maar En Als Toen Ook
        Daarna""",
    "sv": "Den Det De En Ett Han Hon Vi Jag Detta I På För Med Men Och Om När Efter Under",
    "da": "Den Det De Der En Et Han Hun Vi Jeg Dette I På For Med Men Og Hvis Da Efter",
    "no": "Den Det De En Et Han Hun Vi Jeg Dette I På For Med Men Og Hvis Da Etter",
    "pl": "W Na Po Od Do Z To Ten Ta Te On Ona Jego Jej Nie Jest Ale Jednak Gdy Jak Według Był Była",
    "cs": "V Ve Na Po Od Do Z To Ten Ta Tento Jeho Její Je Ale Když Jak Podle Byl Byla",
    "tr": "Bu O Şu Bir Ama Ancak Fakat Ve Daha Sonra Ayrıca Her",
    "ru": """В Во На По При С Со К Из За Для От До После Он Она Оно Они Мы Я Это Этот Эта Эти Его Её Ее Их
        Но А И Не Однако Если Когда Как Так Также Таким Тогда Затем Потом Кроме Поэтому Здесь Все Согласно""",
    "uk": """У В На По При З Із За Для Від До Після Він Вона Вони Ми Це Цей Його Її Але А І Не Однак Якщо
        Коли Як""",
}
_OPENERS_IN = {language: _words(words) for language, words in _OPENERS.items()}


def opens_sentences(word: str, language: str) -> bool:
    return word in _OPENERS_IN.get(language, _OPENERS_IN["en"])


@lru_cache(maxsize=20_000)
def classify(word: str, language: str) -> Dotted:
    """`word` comes without its last full stop."""
    folded = word.lower()
    if word in _LEADING or word in _LEADING_IN.get(language, ()):
        return Dotted.LEADING
    if word.isdigit():
        return Dotted.NUMBER
    if folded in _NUMBERING or word in _CLOSING:
        return Dotted.NUMBERING
    if (folded in _SHORTENED and not word.isupper()) or _DOTTED_LETTERS.fullmatch(word):
        return Dotted.SHORTENED
    if not word[:1].isalpha() or len(word) > _LONGEST_ABBREVIATION or word in _WHOLE_WORDS:
        return Dotted.WORD
    if word.isupper():
        return Dotted.SHORTENED if len(word) == 1 else Dotted.WORD
    if "\u0900" <= word[0] < "\u0e00" and len(word) <= 2:
        return Dotted.SHORTENED  # an initial is spelled as a syllable in the scripts of India
    if (len(word) == 1 and word < "\u1100") or _VOWELLESS.fullmatch(word) or _is_listed(word, language):
        is_minor = word.islower() and language in _CAPITALIZES_TITLES
        return Dotted.NUMBERING if is_minor else Dotted.SHORTENED
    return Dotted.WORD


def _is_listed(word: str, language: str) -> bool:
    """Whether sentencex has it as an abbreviation. It shows its lists only by how it splits."""
    return len(sentencex.segment(language, f"Xyzzy and {word}. Xyzzy ends.")) == 1
