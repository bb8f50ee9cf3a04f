"""Puts the window into the user's language, if there is a catalogue for it."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from skimlight_resources import TRANSLATIONS


def translate(app: QCoreApplication) -> None:
    """Qt's own words follow only if ours do, so that no dialog speaks two languages."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("skimlight", str(TRANSLATIONS)), ("qtbase", qt_folder)):
        translator = QTranslator(app)
        if not translator.load(QLocale(), name, "_", folder):
            return
        app.installTranslator(translator)
