"""The words that say nothing of a sentence's subject."""

import re
from functools import cache

import stopwordsiso

from skimlight.language.tokens import tokens
from skimlight.language.words import fold

# The library's English list holds content words such as "research", and it lacks the other four.
_OWN_LISTS = {
    "en": """a about above across after again against al all almost along already also although always am
        among an and another any anyone anything are aren around as at be because been before being below
        between both but by can cannot could couldn d did didn do does doesn doing don down during e each
        either else enough et etc even ever every few for from further g had hadn has hasn have haven having
        he hence her here hers herself him himself his how however i if in indeed instead into is isn it its
        itself just least less let ll m many may me might more moreover most much must my myself neither
        never no nor not nothing now of off often oh on once one ones only onto or other others otherwise
        ought our ours ourselves out over own per perhaps quite rather re s said same say says several shall
        she should shouldn since so some someone something still such t than that the their theirs them
        themselves then there thereby therefore thereof these they this those though through throughout thus
        to too toward towards under unless until up upon us ve very via was wasn we well were weren what
        whatever when where whereas whether which while who whom whose why will with within without would
        wouldn yes yet you your yours yourself""",
    "ne": """अनि अब अरू आफ्नो उनको उनले उनी उसको उहाँ एउटा एक का कि किन की कुनै के केही को गरी गरेका गरेको गरे गर्न
        गर्ने छ छन् छैन जुन जो त तथा तपाईं तर ती त्यस त्यो थिए थियो देखि नै पछि पनि बाट भएका भएको भने भन्ने म मा
        मात्र यस यसको यी यो र लाई लागि ले वा सबै सँग हामी हुन हुने हुन्छ हो""",
    "sr": """а ако али без би био била било бити већ да до док за и из или им их ја је јер још као
        када кад како која које који којима ли ми на над наш не него ни није о од он она они оно ова овај
        ово па по под пре при са само се сви све свој смо су та тај те ти то у уз што шта ће""",
    "ta": """அது அதன் அந்த அல்லது அவர் அவர்கள் அவள் அவன் ஆகிய ஆகும் ஆனால் இது இதன் இந்த இருந்த இருந்து இல்லை இவர்
        உள்ள உள்ளது என என்பது என்ற என்று என்ன ஒரு ஓர் கொண்டு சில தான் நாம் நான் நீ பல பற்றி பின்னர் போது போன்ற
        மட்டும் மற்றும் மிக மேலும் வரை வேண்டும்""",
    "yi": """אַ אַן אַז אַלע אָבער אָדער אויך אויף און אונדז איז איך אים אין איר ביי ביז דאָס דאָ די דו דעם דער האָבן
        האָט װאָס וואָס ווי ווען וועט זי זיי זיין זיך זענען זײַן זײַנען געווען מיט מיר מען ניט נישט נאָך נאָר עס
        ער פֿאַר פֿון פון צו צום שוין""",
}
_SHARED_LISTS = {"sr": "hr", "bs": "hr", "nb": "no", "nn": "no"}
_NO_ENGLISH_NOUN = re.compile(r"^(?:[Ss]ee|using) |\b(?:[a-z]{2,}[^e]ed|[a-z]+[^ip]ly|using|like)$")

CHINESE_PARTICLES = frozenset("的了于於是与與及或")
LINKING_WORDS = {
    "ca": ("de", "del", "d", "l", "'"),
    "es": ("de", "del", "la"),
    "fr": ("de", "du", "des", "la", "d", "l", "'"),
    "it": ("di", "del", "della", "dell", "'"),
    "pt": ("de", "do", "da", "dos", "das"),
}
"""Stop words that these languages need inside a compound, as in "pomme de terre"."""


def are_content_words(forms: list[str], language: str) -> list[bool]:
    stops = stop_words(language)
    # Japanese writes its particles and endings in hiragana, and its content in other scripts.
    return [form[0].isalnum() and form not in stops and not "ぁ" <= form[0] <= "ゟ" for form in forms]


def is_vague(phrase: str, language: str) -> bool:
    """Whether a phrase names no topic: it has only everyday words, or is no noun phrase."""
    words = tokens(phrase)
    if language == "en" and _NO_ENGLISH_NOUN.search(phrase):
        return True
    if language == "de" and phrase.islower():
        return True
    return all(word in _library_list(language) for word in words)


@cache
def stop_words(language: str) -> frozenset[str]:
    own = frozenset(map(fold, _OWN_LISTS.get(language, "").split()))
    if language == "en":
        return own
    words = own | _library_list(language)
    # Text in another script often quotes English, whose stop words can clash with none of its own.
    is_latin = 2 * sum(word[:1] < "\u0250" for word in words) >= len(words)
    return words if is_latin else words | stop_words("en")


@cache
def _library_list(language: str) -> frozenset[str]:
    return frozenset(map(fold, stopwordsiso.stopwords(_SHARED_LISTS.get(language, language))))
