"""Words and marks that tell what a line is, in many languages."""

import re

from skimlight.document import Role

BULLETS = "•◦‣⁃∙·▪▫■□●○◆◇►▶▸➢➤➔→✓✔☐☑☒❖★・\uf0b7\uf0a7\uf0d8\uf076\uf0fc"
_ROMAN = r"(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
_COUNTER = rf"(?:\d{{1,3}}|[a-zа-я]|{_ROMAN})"
_MARKER = re.compile(
    rf"(?:[{BULLETS}①-⑳]|（\w{{1,3}}）|[\d一二三四五六七八九十]{{1,3}}[、．）](?!\d))\s*"
    rf"|(?:[-*+–]|(?i:(?:\({_COUNTER}\))+|{_COUNTER}\))|{_COUNTER}\.)\s+"
)


def _names(names: str) -> frozenset[str]:
    return frozenset(name.strip().replace(" ", "") for name in names.casefold().split(","))


_REFERENCES = _names(
    """references, reference list, list of references, references cited, cited references, bibliography,
    selected bibliography, select bibliography, works cited, literature cited, references and notes,
    notes and references, normative references, informative references, external links,
    literatur, literaturverzeichnis, quellenverzeichnis, einzelnachweise, weblinks, referenzen,
    bibliographie, bibliografie, références, références bibliographiques, notes et références,
    liens externes, referencias, referencias bibliográficas, bibliografía, enlaces externos, referências,
    referências bibliográficas, bibliografia, riferimenti bibliografici, referenties, literatuur,
    literatuurlijst, referenser, litteratur, referencer, referanser, lähteet, piśmiennictwo, literatura,
    irodalomjegyzék, kaynakça, kaynaklar, daftar pustaka, tài liệu tham khảo, литература,
    список литературы, библиография, библиографический список, список использованной литературы,
    список использованных источников, список источников, література, список літератури, βιβλιογραφία,
    المراجع, المصادر والمراجع, منابع, ביבליוגרפיה, संदर्भ, सन्दर्भ, เอกสารอ้างอิง, บรรณานุกรม, 参考文献,
    參考文獻, 参考资料, 引用文献, 참고문헌"""
)
_CONTENTS = _names(
    """contents, table of contents, brief contents, list of figures, list of tables, list of illustrations,
    index, subject index, author index, inhalt, inhaltsverzeichnis, abbildungsverzeichnis,
    stichwortverzeichnis, sachregister,
    tabellenverzeichnis, table des matières, sommaire, índice, índice general, contenido, sumário, indice,
    sommario, inhoud, inhoudsopgave, innehåll, innehållsförteckning, indhold, innhold, sisällys,
    spis treści, obsah, tartalomjegyzék, cuprins, içindekiler, İçindekiler, daftar isi, mục lục, содержание,
    оглавление, зміст, περιεχόμενα, المحتويات, الفهرس, فهرست, תוכן עניינים, विषय-सूची, สารบัญ, 目录, 目錄,
    目次, 목차, 차례"""
)
_SECTIONS = _names(
    """abstract, summary, executive summary, introduction, background, methods, method, methodology,
    materials and methods, results, discussion, results and discussion, conclusion, conclusions,
    related work, acknowledgements, acknowledgments, appendix, preface, foreword, prologue, epilogue,
    overview, findings, recommendations, zusammenfassung, einleitung, ergebnisse, diskussion, fazit, vorwort,
    résumé, résultats, resumen, introducción, resultados, discusión, conclusiones, resumo, introdução,
    conclusão, introduzione, conclusioni, inleiding, samenvatting, conclusie, аннотация, введение,
    результаты, обсуждение, заключение, выводы, مقدمة, المقدمة, الخاتمة, प्रस्तावना, निष्कर्ष, บทนำ, สรุป,
    บทคัดย่อ, 摘要, 引言, 前言, 结论, 結論, はじめに, おわりに, まとめ, 서론, 결론"""
)
# A heading's number, and the count of words that a manuscript may give after it.
_AROUND_NAME = re.compile(
    r"^(?:[\d.]+|[IVX]+\.?(?= )|[A-Z]\.|[一二三四五六七八九十]+、)| \(\d{2,4}(?: words)?\)$"
)
_LONGEST_NAME = 60
_LONGEST_LINE = 300

_CAPTION = re.compile(
    r"(?i:(?:supplementary |supplemental |appendix |extended data )?"
    r"(?:figure|fig\.?|table|tab\.|chart|box|exhibit|plate|scheme|algorithm|listing|abbildung|abb\.|tabelle"
    r"|tableau|graphique|figura|tabla|cuadro|gráfico|tabela|tabella|figuur|tabel|figur|tabell|kuva|taulukko"
    r"|rysunek|rys\.|obrázek|tabulka|şekil|tablo|gambar|рисунок|рис\.|таблица|табл\.|таблиця|εικόνα|πίνακας"
    r"|(?:ال)?شكل|(?:ال)?جدول|איור|טבלה|चित्र|तालिका|รูปที่|ภาพที่|ตารางที่|图|圖|図|表|그림|표))"
    r"\s*(?:[A-Z]?[-.]?\d+(?>(?:[-.–]\d+)*)[a-z]?|[IVX]+\b)"
    r"(?:\s*[.:：|–—-]|\s*$|\s+(?P<next>\w))"
)
_SENTENCE_END = re.compile(
    r"[.!?…。！？．｡؟۔।॥։።။។](?: ?[\"'“”‘’«»)\]」』）*_])*"
    r"(?:\[[\d, –-]+\]|(?<=[^\W\d]{2}\.)\d{1,3}|(?<=[^\W\d]{4}\.) \([^()]{1,30}\))?$"
)
KEYWORDS_LABEL = (
    r"key ?words?|index terms|schlüsselwörter|schlagwörter|mots[- ]cl[ée]s|palabras clave|palavras-chave"
    r"|parole chiave|trefwoorden|słowa kluczowe|ключевые слова|ключові слова|关键词|關鍵詞|キーワード"
    r"|anahtar (?:sözcükler|kelimeler)|kata kunci|nyckelord|klíčová slova|주제어"
)
"""A pattern for what stands before a paper's keywords, in small letters."""
_CATALOGUE_LINE = re.compile(rf"(?i:{KEYWORDS_LABEL}) ?[:：—]|(?:УДК|UDC|ББК|DOI|ISSN|ISBN):? [\d(]")
_CODE = re.compile(r"\$ [a-z./]|(?=[!-~]+$).*?(?:\w@\w|://|\w_\w|\[\[|/\w+[/.]\w)")
_CONTENTS_ENTRY = re.compile(r"(?:[.·…_] ?){4}\s*(?:\d{1,4}|[ivxlc]{1,7})$")
_PAGE_NUMBER = re.compile(
    rf"[-–—\[(\s]*(?:(?:page|p\.|seite|página|pagina|strona|sida|стр\.|страница|第)\s*)?(?:\d{{1,4}}|{_ROMAN})"
    r"(?:\s*(?:of|/|von|sur|de|di|van|z|av|из)\s*\d{1,4})?\s*[页頁]?[-–—\])\s]*",
    re.IGNORECASE,
)


def split_marker(line: str) -> tuple[str, str]:
    """A list item's bullet or number, or "" if there is none, and the text after it."""
    found = _MARKER.match(line)
    if not found or found.end() == len(line):
        return "", line
    return found[0].rstrip(), line[found.end() :]


def ends_sentence(text: str) -> bool:
    """Whether it ends in a full stop or the like, with any closing quotes or footnote mark after that."""
    last = text[-1:]
    return last == "." or (not last.isalpha() and bool(_SENTENCE_END.search(text[-40:])))


def is_references_heading(text: str) -> bool:
    return _bare_name(text) in _REFERENCES


def is_contents_heading(text: str) -> bool:
    """Whether it names a table of contents, a list of figures or an index."""
    return _bare_name(text) in _CONTENTS


def is_section_name(text: str) -> bool:
    """Whether it is a heading that many documents have, such as "2. Results" or "References"."""
    name = _bare_name(text)
    return name in _SECTIONS or name in _REFERENCES or name in _CONTENTS


def opens_caption(text: str) -> bool:
    """True of "Figure 2: Yields" and "Table 3 Yields", but not of "Figure 2 shows the yields"."""
    found = _CAPTION.match(text)
    return bool(found and not (found["next"] or "").islower())


def is_contents_entry(line: str) -> bool:
    """Whether it ends in a row of dots and a page number."""
    return line[-1:].isalnum() and bool(_CONTENTS_ENTRY.search(line[-30:]))


def role_by_wording(text: str) -> Role | None:
    """For a paragraph that has no style to go by, its role if that is plainly not prose."""
    if opens_caption(text):
        return Role.CAPTION
    if len(text) > _LONGEST_LINE:
        return None
    if not any(map(str.isalnum, text)):  # a rule, or a row of stars
        return Role.FURNITURE
    if _CATALOGUE_LINE.match(text):
        return Role.AUTHORS
    return Role.CODE if _CODE.match(text) else None  # a command, or an address or a path on its own


def is_page_number(line: str) -> bool:
    """True of "12", "- iv -" and "Page 3 of 9"."""
    return len(line) < _LONGEST_NAME and bool(_PAGE_NUMBER.fullmatch(line))


def _bare_name(text: str) -> str:
    if len(text) > _LONGEST_NAME:
        return ""
    return "".join(_AROUND_NAME.sub("", text).casefold().split()).rstrip(".:：")
