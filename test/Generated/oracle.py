"""What a rewritten reduction has to give, worked out without the runtime."""

import math
import random

from compose import INT, MAX_LENGTH, Case, Type


def inputs(element: Type, rng: random.Random) -> list[list[float]]:
    """Each special value alone, repeated and paired with every other, and then random rows."""
    finite: list[float] = [0, 1, -1, 7, -7, element.largest, -element.largest]
    values = finite if element is INT else [*finite, 0.5, -0.5, -0.0, math.inf, -math.inf, math.nan]
    rows = [[a] * length for a in values for length in (1, MAX_LENGTH)] + [[a, b] for a in values for b in values]
    for pool in [finite, values, *(rng.sample(values, 3) for _ in range(18))]:
        rows += [rng.choices(pool, k=rng.randint(3, MAX_LENGTH)) for _ in range(8)]
    return rows


def nan_rules(case: Case, policy: str) -> list[bool]:
    """The rules that the policy allows: True if NaN wins, and False if it is skipped."""
    if policy != "auto":
        return [policy == "propagate"]
    if "fmax" in case.stages or (case.stages[0] == "keeps" and not case.starts_at_element):
        return [False]
    # A second stage that skips NaN after a first that depends on order has no defined rule to keep.
    return [True, False] if "keeps" in case.stages[1:] else [True]


def allowed(case: Case, row: list[float], nan_wins: bool) -> list[float]:
    """The right results for this row."""
    sign = 1 if case.is_max else -1
    numbers = [value for value in row if not math.isnan(value)]
    if case.returns_index:
        if not numbers or (nan_wins and len(numbers) < len(row)):
            return [[math.isnan(value) for value in row].index(True)]
        return [row.index(sign * max(sign * value for value in numbers))]
    if nan_wins and len(numbers) < len(row):
        return [math.nan]
    if not numbers:
        is_unseeded = case.starts_at_element or (case.is_padded and len(row) == MAX_LENGTH)
        return [math.nan if is_unseeded else -sign * math.inf]
    best = max(numbers, key=lambda value: (sign * value, sign * math.copysign(1, value)))
    # fmax is not rewritten where NaN is skipped. It orders the zeros on a GPU, but need not on the host.
    if "fmax" in case.stages and not nan_wins:
        return [value for value in numbers if value == best]
    return [best]


def was_right(case: Case, element: Type, row: list[float]) -> bool:
    """Whether the row is finite and beats the old seeds, so that a fix must not change its result."""
    sign = 1 if case.is_max else -1
    bound = min(case.bound, INT.largest) if element is INT else case.bound
    return all(map(math.isfinite, row)) and max(sign * value for value in row) > -bound


def same(a: float, b: float) -> bool:
    return float(a).hex() == float(b).hex()
