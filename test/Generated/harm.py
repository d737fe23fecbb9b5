"""Whether a safe fix did harm, judged from a program's input and its outputs before and after."""

import math
from typing import NamedTuple

import data
from program import Program

# Above all that the rows can give, and below the square root of FLT_MAX.
ASTRONOMICAL = 1e15


class Outputs(NamedTuple):
    result: float
    used: float
    aside: float


def equal(old: float, new: float) -> bool:
    return old == new or (math.isnan(old) and math.isnan(new))


def stood_for_infinity(old: float, new: float) -> bool:
    return abs(old) > ASTRONOMICAL and new == math.copysign(math.inf, old)


def became_nan(old: float, new: float) -> bool:
    return math.isnan(new) and not math.isnan(old)


def is_near(a: float, b: float) -> bool:
    """Python's logarithm need not round as the program's does."""
    return math.isclose(a, b, rel_tol=1e-6)


def identity(program: Program) -> float:
    return -math.inf if program.case.is_max else math.inf


def harm_to_alarm(program: Program, elements: list[float], old: Outputs, new: Outputs) -> str:
    was_seed = not math.isnan(old.result) and not any(is_near(old.result, value) for value in elements)
    went_quiet = program.has_alarm and old.used == 1 and new.used != 1
    return "a limit test went quiet on a row with a NaN" if went_quiet and not was_seed else ""


def harm_to_aside(row: data.Row, old: float, new: float) -> str:
    if not all(map(math.isfinite, row.values)):
        return "another use of the seed became NaN on a masked row" if became_nan(old, new) else ""
    has_both_zeros = len({math.copysign(1, value) for value in row.values if value == 0}) == 2
    return (
        "" if equal(old, new) or stood_for_infinity(old, new) or has_both_zeros else "another use of the seed changed"
    )


def harm_to_result(program: Program, numbers: list[float], is_finite_row: bool, old: Outputs, new: Outputs) -> str:
    """The numbers are the elements that are not NaN."""
    pairs = [(old.result, new.result), (old.used, new.used)]
    if math.isnan(old.result):
        return ""  # It depended on where the NaN stood.
    if program.tests_identity and new.result == identity(program) != old.result:
        pairs.pop()  # The test is there for this very value.
    if not numbers and not is_finite_row:
        # A comparison of the old seed with an infinite value gave no right answer to begin with.
        return "a use of an empty reduction became NaN" if any(became_nan(*pair) for pair in pairs) else ""
    if not numbers:
        for before, after in pairs:
            is_result_itself = before == old.result and after == identity(program)
            if not (equal(before, after) or is_result_itself or stood_for_infinity(before, after)):
                return "a use of an empty reduction changed"
        return ""
    right = max(numbers) if program.case.is_max else min(numbers)
    if is_near(old.result, right):
        flipped_zero = old.result == new.result and math.copysign(1, old.result) != math.copysign(1, new.result)
        return "" if flipped_zero or all(equal(*pair) for pair in pairs) else "a right result changed"
    # The old result was wrong, so outputs may change. But in two cases the wrong seed was what protected its uses.
    if right == identity(program) and any(became_nan(*pair) for pair in pairs):
        return "an output became NaN when every element was infinite"
    if right == 0 and 0 < old.result < 1 / ASTRONOMICAL and math.isfinite(old.used) and not math.isfinite(new.used):
        return "an output is no longer finite on a row whose maximum is zero"
    return ""


def harm(program: Program, policy: str, row: data.Row, old: Outputs, new: Outputs) -> str:
    """What went wrong on this row, or nothing."""
    elements = data.elements(row, program.element, program.keep, program.case.type)
    numbers = [value for value in elements if not math.isnan(value)]
    if any(map(math.isnan, row.values)):
        return harm_to_alarm(program, elements, old, new)
    if len(numbers) < len(elements):
        # Only a NaN that is made from finite data has to be skipped, and only if the user has not asked otherwise.
        if not all(map(math.isfinite, row.values)):
            return ""
        if old.result == 0 < new.result < 1 / ASTRONOMICAL:
            return ""  # A floor that is kept on purpose. The old code lost it to a NaN.
        if policy == "propagate" and math.isnan(new.result):
            return harm_to_alarm(program, elements, old, new)
    if policy == "propagate" and program.has_clamp and equal(old.result, new.result) and math.isnan(new.used):
        new = new._replace(used=old.used)  # The user asked that a clamp hand on the NaN that it is given.
    is_finite_row = all(map(math.isfinite, row.values))
    return harm_to_aside(row, old.aside, new.aside) or harm_to_result(program, numbers, is_finite_row, old, new)
