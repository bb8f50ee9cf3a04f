"""The formats that the window offers: the engine's, and a typeset PDF, which takes Qt."""

from PySide6.QtCore import QCoreApplication

from skimlight.exporting import formats
from skimlight.exporting.formats import Format
from skimlight_desktop.sharing.typesetting import write_pdf

TYPESET_PDF = Format("pdf", "PDF summary", (".pdf",), write_pdf, binary=True)
FORMATS = {TYPESET_PDF.name: TYPESET_PDF, **formats.FORMATS}


def label(format: Format) -> str:
    return {
        "pdf": QCoreApplication.translate("Format", "PDF summary"),
        "text": QCoreApplication.translate("Format", "Plain text"),
        "html": QCoreApplication.translate("Format", "Web page"),
        "docx": QCoreApplication.translate("Format", "Word document"),
        "highlighted-pdf": QCoreApplication.translate("Format", "Highlighted PDF"),
        "csv": QCoreApplication.translate("Format", "CSV table"),
    }.get(format.name, format.label)  # Markdown and JSON are names
