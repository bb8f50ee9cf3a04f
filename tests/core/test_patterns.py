import re
from pathlib import Path

import skimlight

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\w,{}]+\})\+")


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5 matches that wrongly. An atomic group around the repeat means the same."""
    assert POSSESSIVE_GROUP.search("(?:ab)*+") and POSSESSIVE_GROUP.search("(?:ab){0,8}+")
    sources = list(Path(skimlight.__file__).parent.rglob("*.py"))
    assert sources
    assert [path.name for path in sources if POSSESSIVE_GROUP.search(path.read_text("utf-8"))] == []
