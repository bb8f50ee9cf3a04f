"""Plain text, whose structure shows only in its lines, spacing and wording."""

from skimlight.document import Document
from skimlight.progress import Progress
from skimlight.reading.plain.blocks import make_blocks
from skimlight.reading.plain.pages import split_pages
from skimlight.reading.plain.roles import assign_roles
from skimlight.reading.plain.splitting import find_paragraphs


def read_plain(text: str, progress: Progress) -> Document:
    pages = split_pages(text, progress)
    paragraphs = find_paragraphs(pages, progress)
    assign_roles(paragraphs, progress)
    labels = tuple(str(page.number) for page in pages if page.number)
    return Document(tuple(make_blocks(paragraphs, progress)), page_labels=labels)
