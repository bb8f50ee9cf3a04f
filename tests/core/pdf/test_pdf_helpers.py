"""PDFium's helper processes: crashes, hangs, cancelling, threads and ends."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from pdf_samples import book, prose, read, texts

from skimlight.errors import ReadError
from skimlight.helpers import pool as helpers
from skimlight.helpers.pool import Work
from skimlight.progress import Cancelled, Stage
from skimlight.reading import pdf
from skimlight.reading.pdf import jobs, render_page

HANG = partial(time.sleep, 600)


def run(job):
    with Work(job) as work:
        return list(work.results())


def test_a_crash_fails_one_job_only(tmp_path):
    with pytest.raises(ReadError, match="crashed"):
        run(partial(os._exit, 11))
    assert texts(read(book(tmp_path, 1))) == [prose(0, 6)]


def test_a_crash_on_the_bookmarks_does_not_cost_the_text(tmp_path, monkeypatch):
    def swap(job):
        return partial(os._exit, 11) if job.func is jobs.read_catalog else job

    monkeypatch.setattr(pdf, "Work", lambda *given: Work(*map(swap, given)))
    assert texts(read(book(tmp_path, 1))) == [prose(0, 6)]


def test_a_hang_is_ended(monkeypatch):
    monkeypatch.setattr(helpers, "PATIENCE", 0.2)
    with pytest.raises(ReadError, match="stuck"), Work(HANG) as work:
        (helper,) = helpers.page_pool.working
        list(work.results())
    assert helper.process.wait(10) != 0


def test_a_fault_in_a_helper_does_not_quote_the_document():
    with pytest.raises(RuntimeError, match="ValueError") as caught:
        run(partial(int, "private words"))
    assert "private" not in str(caught.value)


def test_progress_counts_pages_and_can_cancel(tmp_path):
    path, calls = book(tmp_path, 40), []

    def cancel_halfway(stage, done, total):
        calls.append((stage, done, total))
        if done == 20:
            raise Cancelled

    with pytest.raises(Cancelled):
        read(path, progress=cancel_halfway)
    assert calls[-1] == (Stage.PAGES, 20, 40)
    assert not helpers.page_pool.working
    assert texts(read(path)) == [prose(page, 6) for page in range(40)]


def test_a_hang_can_be_cancelled():
    ticks = iter(range(3))
    with pytest.raises(Cancelled), Work(HANG) as work:

        def cancel_soon():
            if next(ticks) == 2:
                raise Cancelled

        list(work.results(cancel_soon))


def test_a_page_is_drawn_while_every_core_is_taken(tmp_path):
    document = read(book(tmp_path, 1))
    with Work(*[HANG] * helpers.spare_cores()):
        assert render_page(document, 1, 0.1).width == 60


def test_threads_read_at_once(tmp_path):
    paths = [book(tmp_path, pages, f"{pages}.pdf") for pages in (1, 2, 17, 20)]
    with ThreadPoolExecutor(4) as threads:
        assert [len(texts(document)) for document in threads.map(read, paths)] == [1, 2, 17, 20]


def test_a_helper_that_died_while_idle_is_replaced(tmp_path):
    read(book(tmp_path, 1))
    for helper in helpers.page_pool.idle:
        helper.process.kill()
        helper.listener.join()
    assert read(book(tmp_path, 1)).page_count == 1


def test_a_plain_script_reads_without_loading_the_libraries_or_its_folders_modules(tmp_path):
    folder = tmp_path / "downloads"
    folder.mkdir()
    (folder / "pickle.py").write_text("raise SystemExit")
    script = tmp_path / "script.py"
    script.write_text(
        "import sys, skimlight.reading\n"
        "document = skimlight.reading.read('book.pdf')\n"
        "print(document.page_count, {'pypdf', 'pypdfium2', 'numpy'} & set(sys.modules))"
    )
    book(folder, 2)
    result = subprocess.run(
        [sys.executable, "-W", "error", script], cwd=folder, capture_output=True, text=True
    )
    assert (result.stdout, result.stderr) == ("2 set()\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="looks processes up in /proc")
def test_a_hung_helper_ends_when_its_parent_is_killed():
    program = (
        "import functools, time\n"
        "from skimlight.helpers.pool import Work, page_pool\n"
        "with Work(functools.partial(time.sleep, 600)):\n"
        "    print(*(helper.process.pid for helper in page_pool.working), flush=True)\n"
        "    time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        status = Path(f"/proc/{int(parent.stdout.readline())}/status")
        parent.send_signal(signal.SIGKILL)

    def is_running():
        try:
            return "zombie" not in status.read_text()
        except OSError:
            return False

    deadline = time.monotonic() + 20
    while is_running() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_running()


@pytest.mark.skipif(sys.platform == "win32", reason="asks for a Unix priority")
def test_warming_up_leaves_helpers_that_give_way():
    program = (
        "import os\n"
        "from skimlight.helpers import pool as helpers\n"
        "from skimlight.reading.pdf import warm_up\n"
        "warm_up()\n"
        "(helper,) = helpers.page_pool.idle\n"
        "print(os.getpriority(os.PRIO_PROCESS, helper.process.pid))"
    )
    niceness = int(subprocess.check_output([sys.executable, "-c", program]))
    assert niceness == min(19, os.nice(0) + 5)


def test_a_spare_helper_takes_the_first_job_with_its_module_loaded():
    program = (
        "import functools\n"
        "from skimlight.helpers.pool import Work, start_spare\n"
        "start_spare('wave')\n"
        "with Work(functools.partial(eval, '[*__import__(\"sys\").modules]')) as work:\n"
        "    print('wave' in list(work.results()))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "True\n"
