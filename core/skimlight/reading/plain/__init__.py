"""Plain text, whose structure shows only in its lines, spacing and wording."""

from skimlight.document import Document
from skimlight.progress import Progress
from skimlight.reading.plain.pages import split_pages
from skimlight.reading.plain.paragraphs import find_paragraphs
from skimlight.reading.plain.roles import assign_roles


def read_plain(text: str, progress: Progress) -> Document:
    pages = split_pages(text, progress)
    blocks = assign_roles(find_paragraphs(pages, progress), progress)
    labels = tuple(str(page.number) for page in pages if page.number)
    return Document(tuple(blocks), page_labels=labels)
