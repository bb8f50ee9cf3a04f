import pytest

from skimlight import log
from skimlight.errors import ReadError


@pytest.fixture(autouse=True)
def log_file(tmp_path, monkeypatch):
    path = tmp_path / "logs" / "skimlight.log"
    monkeypatch.setattr(log, "log_path", lambda: path)
    return path


def failure(secret):
    try:
        try:
            {}[secret]
        except KeyError as error:
            raise ValueError(secret) from error
    except ValueError as error:
        error.add_note(secret)
        return error


def test_the_log_holds_frames_and_types_but_no_messages(log_file):
    message = log.explain_failure(failure("the merger is off"))
    logged = log_file.read_text(encoding="utf-8")
    assert str(log_file) in message
    assert all(part in logged for part in ("ValueError", "Caused by builtins.KeyError", "in failure"))
    assert "merger" not in logged + message


def test_an_expected_failure_speaks_for_itself(log_file):
    assert log.explain_failure(ReadError("It is empty.")) == "It is empty."
    assert not log_file.exists()


def test_a_log_that_cannot_be_written_is_no_second_failure(log_file):
    log_file.parent.write_text("a file where the folder should be")
    assert log.explain_failure(failure("x")) == "Something went wrong (ValueError)."


def test_the_log_does_not_grow_for_ever(log_file):
    log_file.parent.mkdir()
    log_file.write_text("x" * 600_000)
    log.explain_failure(failure("x"))
    assert log_file.stat().st_size < 10_000
