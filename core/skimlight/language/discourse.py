"""Words by which authors tie sentences together, state findings and name sections.

A language that is missing here is ranked on the other signals alone.
"""

import re
from functools import cache
from typing import NamedTuple


class Cues(NamedTuple):
    leaning: str = ""
    """Openers that lean on the sentence before, between commas. A space after their own comma is escaped."""
    pointing: str = ""
    """Words such as "this", which lean too, unless a word for the document itself follows."""
    itself: str = ""
    authors: str = ""
    finding: str = ""
    """Matched by stem."""
    figure: str = ""
    """What a cross-reference names before its number."""
    copula: str = ""
    personal: str = ""


_CUES = {
    "en": Cues(
        r"""he, she, they, his, her, their, its,
        it(?!(?: \S+){1,4} (?:that|whether)\b| is (?:\w+ )?\w+(?<!ed) to\b),
        as (?:\w+ ){1,2}(?:above|earlier), at the same time,
        that, those,
        such, both(?!.{1,60} and ), however, but, and, or, yet, so, then, thus, hence, therefore, also,
        moreover, furthermore, further(?=\W ), besides, additionally, instead, otherwise, nevertheless,
        nonetheless, consequently, accordingly, similarly, likewise, conversely, alternatively,
        meanwhile, again, indeed, still, specifically, more specifically, finally, lastly, next(?=\W ),
        second(?:ly)?(?=\W ), third(?:ly)?(?=\W ), particularly(?=\W ), another,
        the (?:latter|former|other|same),
        for (?:example|instance|this|these), in (?:addition|contrast|particular|comparison)(?! to| with),
        in (?:other words|fact|turn|that|such), by contrast, as a (?:result|consequence)(?! of),
        on the (?:other hand|contrary), to (?:this end|do so), to \w+ this(?=\W ),
        (?:because of|despite|after|with|from) (?:this|that), \w++ also,
        [^.]{1,40},\ (?:however|therefore|thus)(?=\W )""",
        "this these",
        "paper article study work report review chapter book thesis document act bill section guide essay",
        "we our",
        """show shown present propose introduce demonstrate describe find found suggest indicate reveal
        conclude identify outperform achieve improve novel recommend""",
        "fig figs figure table section subsection paragraph equation eq appendix page chapter see",
        "is are was were",
        "i me my you your",
    ),
    "de": Cues(
        """er, sie, ihre?[mnrs]?, seine?[mnrs]?, dies, das (?:ist|war|hat|heißt), aber, doch, und, oder,
        denn, auch, jedoch, allerdings, außerdem, zudem, ferner, daher, deshalb, deswegen, somit, damit,
        dabei, dazu, dafür, dadurch, danach, daraus, darauf, daraufhin, dagegen, daneben, darüber hinaus,
        davon, dann, dort, dennoch, trotzdem, hierbei, hierzu, ebenso, solche[mnrs]?, so, zum beispiel""",
        "diese dieser dieses diesem diesen vorliegende vorliegenden",
        "arbeit beitrag artikel aufsatz studie bericht kapitel buch untersuchung gesetz",
        "wir unser unsere unserer unseren",
        "zeigen gezeigt vorstellen vorgestellt untersucht ergebnis belegen nachgewiesen empfehlen",
        "abb abbildung tab tabelle abschnitt absatz abs gleichung kapitel seite",
        "ist sind war waren",
        "ich mir mich du",
    ),
    "fr": Cues(
        """il(?! (?:y|faut|s.agit|existe)), ils, elles?, cela, ceci, celui, celle, ceux, sa, son, ses,
        leurs?, mais, et, or, car, donc, puis, ainsi, cependant, toutefois, néanmoins, pourtant, ensuite,
        enfin, aussi, en (?:effet|outre|revanche), de (?:plus|même),
        par (?:exemple|ailleurs|conséquent|contre)""",
        "ce cet cette ces présent présente",
        "article étude travail rapport chapitre livre thèse document plan loi",
        "nous notre nos",
        "montrer montrons proposer proposons présenter présentons démontrer révéler conclure résultat",
        "fig figure tableau section chapitre annexe page équation",
        "est sont était",
        "je j moi vous tu",
    ),
    "es": Cues(
        """él, ella, ellos, ellas, esto, eso, ese, esa, sus?, pero, y, sin embargo, no obstante, además,
        también, asimismo, así, entonces, por (?:ejemplo|eso|ello|tanto|lo tanto|otro lado), en cambio,
        dich[oa]s?""",
        "este esta estos estas presente",
        "artículo estudio trabajo informe capítulo libro tesis documento ley",
        "nosotros nuestro nuestra nuestros",
        "muestra mostramos propone proponemos presenta demuestra revela concluye resultado",
        "fig figura tabla cuadro sección capítulo anexo página",
        "es son era fue",
        "yo me mi",
    ),
    "it": Cues(
        """egli, lui, lei, ess[aeio], ciò, ma, e, però, tuttavia, inoltre, anche, infatti, quindi,
        dunque, pertanto, invece, poi, (?:ad|per) esempio, tal[ei]""",
        "questo questa questi queste presente",
        "articolo studio lavoro rapporto capitolo libro tesi documento",
        "noi nostro nostra nostri",
        "mostra proponiamo propone presenta dimostra rivela risultato",
        "fig figura tabella sezione capitolo pagina",
        "è sono era",
        "io mi mio",
    ),
    "pt": Cues(
        """el[ea]s?, isso, isto, ess[ea]s?, seus?, suas?, mas, e, porém, contudo, no entanto, entretanto,
        além disso, também, assim, portanto, então, por (?:exemplo|isso|outro lado)""",
        "este esta estes estas neste nesta presente",
        "artigo estudo trabalho relatório capítulo livro tese documento",
        "nós nosso nossa nossos",
        "mostra propomos propõe apresenta demonstra revela conclui resultado",
        "fig figura tabela quadro seção capítulo página",
        "é são era foi",
        "eu meu minha você",
    ),
    "nl": Cues(
        """hij, zij, ze, hun, dat, maar, en, want, ook, echter, toch, dus, daarom, daarna, daarnaast,
        daardoor, daarbij, bovendien, hierdoor, bijvoorbeeld""",
        "dit deze",
        "artikel onderzoek studie rapport hoofdstuk boek",
        "wij we ons onze",
        "tonen blijkt presenteren concluderen resultaten",
        "fig figuur tabel paragraaf hoofdstuk pagina",
        "is zijn was waren",
        "ik mij jij je",
    ),
    "ru": Cues(
        """он, она, оно, они, его, е[её], их, это, так(?:ой|ая|ое|ие)?(?! как), но, а, и, однако, также,
        поэтому, тогда, затем, например, кроме того, при этом, в частности, тем не менее,
        с другой стороны, для этого""",
        "этот эта эти этой этом данный данная данной данном настоящая настоящей настоящем",
        "статья статье статьи работа работе работы исследование исследовании исследования доклад главе",
        "мы нами наш наши нашей нашего",
        """показано показали предложен предлагается рассмотрен рассматривается представлен установлено
        выявлено разработан цель вывод результаты позволяет""",
        "рис рисунок рисунке табл таблица таблице раздел разделе формула",
        "является являются",
        "я мне меня ты вы",
    ),
    "zh": Cues(
        "他, 她, 它, 这, 這, 那, 其中, 但, 然而, 不过, 因此, 所以, 此外, 另外, 而且, 同时, 例如, 于是",
        authors="本文 我们 我們",
        finding="提出 表明 发现 發現 证明 显示",
    ),
    "ja": Cues(
        """彼, これ, それ, その, そこで, しかし, だが, また, さらに, そして, したがって, ただし, 一方,
        例えば, つまり""",
        authors="本稿 我々",
        finding="提案 結果",
    ),
}

CONCLUDING_SECTION = re.compile(
    r"conclu[sdzí]|summary|abstract|key (?:findings|points)|takeaways|highlights|recommendations|in brief"
    r"|fazit|zusammenfassung|schlussfolgerung|résumé|synthèse|resum[eo]|samenvatting|заключение|выводы"
    r"|аннотация|结论|結論|总结|摘要|まとめ|おわりに|결론|요약|الخاتمة|خلاصة|निष्कर्ष",
    re.IGNORECASE,
)
DISCUSSING_SECTION = re.compile(
    r"dis[ck]us+i[oó]|discussão|r[eé]sult|risultati|ergebnisse|обсуждение|результаты|讨论|结果|考察|結果",
    re.IGNORECASE,
)
INTRODUCING_SECTION = re.compile(r"introdu[ckzç]|einleitung|inleiding|введение|引言|はじめに", re.IGNORECASE)
SIDE_SECTION = re.compile(
    r"acknowledg|funding|competing interest|conflicts? of interest|authors?\W* contributions?"
    r"|about the author"
    r"|(?:supporting|supplementary|additional) (?:information|material)|appendix|annex|glossary"
    r"|(?:related|previous|prior) work|materials? and methods|^\W*\d*\W*methods$"
    r"|definitions|^\W*copyright$|^\W*licen[sc]e$|disclaimer"
    r"|^sec\w*\.? \d+\. findings"  # in a statute, findings are the preamble
    r"|danksagung|anhang|übungsaufgaben|exercises|remerciements|agradecim"
    r"|благодарност|приложение|致谢|附录|謝辞",
    re.IGNORECASE,
)


def cues(language: str) -> Cues:
    return _CUES.get(language, Cues())


@cache
def leaning_opener(language: str) -> re.Pattern[str]:
    """Matches at the start of a lower-cased sentence that can't be understood without the one before."""
    words = cues(language)
    openers = [opener for opener in re.split(r",\s+", words.leaning) if opener]
    if words.pointing:
        pointing, itself = "|".join(words.pointing.split()), "|".join(words.itself.split())
        openers.append(rf"(?:{pointing})(?! (?:\w+ )?(?:{itself})\b)")
    word_end = "" if language in ("zh", "ja") else r"\b(?!-)"
    return re.compile(rf"\W{{0,3}}+(?:{'|'.join(openers) or '(?!)'}){word_end}")
