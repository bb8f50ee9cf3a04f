"""Layout step four: lines into stacks, and stacks into reading order."""

from collections.abc import Callable
from dataclasses import dataclass

from skimlight.reading.pdf.model import Line

_WIDEST_PITCH = 2.6  # in ems, which allows for double spacing
_DEEPEST_CUT = 40


@dataclass(slots=True, eq=False)
class Stack:
    """Lines of about one size, each directly below the last."""

    lines: list[Line]
    left: float = 0.0
    right: float = 0.0
    top: float = 0.0
    bottom: float = 0.0


def in_stacks(lines: list[Line]) -> list[Stack]:
    """`lines` are in the order of drawing, which decides where the layout does not."""
    drawn = {id(line): place for place, line in enumerate(lines)}
    stacks = _stack(lines)
    for stack in stacks:
        rights = sorted(line.right for line in stack.lines)
        # One line that sticks out must not close the gap to the next column.
        stack.left, stack.right = min(line.left for line in stack.lines), rights[-1 - (len(rights) > 4)]
        first, last = stack.lines[0], stack.lines[-1]
        stack.top, stack.bottom = first.base - 0.7 * first.size, last.base + 0.1 * last.size
    stacks.sort(key=lambda stack: drawn[id(stack.lines[0])])
    return _ordered(stacks, _DEEPEST_CUT)


def _stack(lines: list[Line]) -> list[Stack]:
    lines = sorted(lines, key=lambda line: line.base)
    above: list[list[int]] = []
    below: list[list[int]] = [[] for _ in lines]
    for index in range(len(lines)):
        above.append(_directly_above(lines, index))
        for other in above[index]:
            below[other].append(index)
    stacks: list[Stack] = []
    stack_of: dict[int, Stack] = {}
    for index, line in enumerate(lines):
        stack = None
        if len(above[index]) == 1:
            (upper,) = above[index]
            level = [i for i in below[upper] if lines[i].base - lines[below[upper][0]].base < 0.8 * line.size]
            sizes = line.size, lines[upper].size
            if level == [index] and max(sizes) < 1.15 * min(sizes):
                stack = stack_of[upper]
        if stack is None:
            stacks.append(stack := Stack([]))
        stack.lines.append(line)
        stack_of[index] = stack
    return stacks


def _directly_above(lines: list[Line], index: int) -> list[int]:
    """The nearest line above that overlaps this one, and any that stand level with that."""
    line = lines[index]
    highest = line.base - _WIDEST_PITCH * line.size
    found: list[int] = []
    for other in range(index - 1, max(-1, index - 200), -1):
        upper = lines[other]
        if upper.base < highest:
            break
        if upper.left < line.right and line.left < upper.right and line.base - upper.base > 0.5 * line.size:
            found.append(other)
            highest = max(highest, upper.base - 0.5 * line.size)
    return found


def _ordered(stacks: list[Stack], depth: int) -> list[Stack]:
    """Cut into columns where a gap runs all the way down, and otherwise into bands, again and again."""
    if len(stacks) < 2 or not depth:
        return stacks
    parts = _columns(stacks)
    if len(parts) == 1:
        parts = []
        # From the foot upwards, so that headings go with the columns below them.
        for band in reversed(_split(stacks, lambda stack: (stack.top, stack.bottom))):
            if parts and _share_columns(band, parts[0]):
                parts[0] = band + parts[0]
            else:
                parts.insert(0, band)
    if len(parts) == 1:
        return stacks
    return [stack for part in parts for stack in _ordered(part, depth - 1)]


def _share_columns(upper: list[Stack], lower: list[Stack]) -> bool:
    """Whether a gap across the page is there only by chance, with the columns running on below it."""
    if len(lower) > 200 or len(_columns(upper + lower)) == 1:
        return False
    return len(_columns(upper)) > 1 or len(_columns(lower)) > 1


def _columns(stacks: list[Stack]) -> list[list[Stack]]:
    return _split(stacks, lambda stack: (stack.left, stack.right - 1))


def _split(stacks: list[Stack], extent: Callable[[Stack], tuple[float, float]]) -> list[list[Stack]]:
    """Groups with a clear gap between them. Within each, the stacks keep their order."""
    group_of: dict[Stack, int] = {}
    count, reach = 0, float("-inf")
    for stack in sorted(stacks, key=extent):
        start, end = extent(stack)
        count += start > reach
        group_of[stack], reach = count - 1, max(reach, end)
    groups: list[list[Stack]] = [[] for _ in range(count)]
    for stack in stacks:
        groups[group_of[stack]].append(stack)
    return groups
