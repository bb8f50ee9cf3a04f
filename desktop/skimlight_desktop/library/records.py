"""An entry as the store holds it, in format version 1."""

import json
from pathlib import Path

from skimlight_desktop.library.entry import Entry, Mark, Overview, Stamp, State, Verdict
from skimlight_desktop.library.marks import concealed


def to_record(entry: Entry) -> str:
    # A fault is looked at anew at each start. A locked PDF's title, top sentence and marks are its text.
    state = entry.state if entry.state in (State.READY, State.STOPPED) else State.WAITING
    overview, marks = entry.overview, entry.marks
    if entry.password is not None:
        state, overview, marks = State.WAITING, None, concealed(marks)
    return json.dumps(
        {
            "name": entry.name,
            "path": entry.path and str(entry.path),
            "position": entry.position,
            "state": state,
            "overview": overview and overview._asdict(),
            "stamp": entry.stamp,
            "language": entry.language,
            "marks": [mark._asdict() for mark in marks],
            "place": entry.place,
        }
    )


def from_record(id: str, record: str) -> Entry:
    """Raises ValueError, KeyError or TypeError for a damaged record."""
    fields = json.loads(record)
    return Entry(
        id=id,
        name=fields["name"],
        path=fields["path"] and Path(fields["path"]),
        position=int(fields["position"]),
        state=State(fields["state"]),
        overview=fields["overview"] and Overview(**fields["overview"]),
        stamp=fields["stamp"] and Stamp(*fields["stamp"]),
        language=fields["language"],
        marks=tuple(Mark(**mark | {"verdict": Verdict(mark["verdict"])}) for mark in fields["marks"]),
        place=int(fields["place"]),
    )
