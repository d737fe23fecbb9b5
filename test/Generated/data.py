"""The rows that a program reads, and the ways in which it makes a reduction's elements from them."""

import ctypes
import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from compose import FLOAT, MAX_LENGTH, Type

# A program gets one array, x. Its second half holds a weight for each value in the first.
WEIGHT = f"x[{MAX_LENGTH} + i]"


@dataclass(frozen=True)
class Row:
    values: list[float]
    weights: list[float]

    def padded(self) -> list[float]:
        padding = [1.0] * (MAX_LENGTH - len(self.values))
        return [*self.values, *padding, *self.weights, *padding]


@dataclass(frozen=True)
class Formula:
    """A function of a value and its weight, in C++ and in Python."""

    code: str
    apply: Callable[[float, float], float]


def divide(a: float, b: float) -> float:
    return a / b if b else a * math.copysign(math.inf, b)


def log(a: float) -> float:
    return math.log(a) if a > 0 else -math.inf if a == 0 else math.nan


VALUE = Formula("x[i]", lambda x, _: x)
ELEMENTS = [
    Formula("std::fabs(x[i])", lambda x, _: abs(x)),
    Formula("0.5f * x[i]", lambda x, _: x / 2),
    Formula(f"x[i] * {WEIGHT}", lambda x, w: x * w),
    Formula(f"std::fabs(x[i] - {WEIGHT})", lambda x, w: abs(x - w)),
    Formula(f"x[i] / {WEIGHT}", divide),
    Formula(f"std::fabs(x[i]) / std::fabs({WEIGHT})", lambda x, w: divide(abs(x), abs(w))),
    Formula("0.5f / std::fabs(x[i])", lambda x, _: divide(0.5, abs(x))),
    Formula("std::log(x[i])", lambda x, _: log(x)),
    Formula("std::log(std::fabs(x[i]))", lambda x, _: log(abs(x))),
    Formula("std::sqrt(x[i])", lambda x, _: math.sqrt(x) if x >= 0 else math.nan),
]

EVERYTHING = Formula("", lambda x, w: True)
FILTERS = [
    Formula(f"{WEIGHT} > 0", lambda _, w: w > 0),
    Formula(f"{WEIGHT} != 0", lambda _, w: w != 0),
    Formula("x[i] > 0", lambda x, _: x > 0),
    Formula("x[i] != 0", lambda x, _: x != 0),
]


def elements(row: Row, element: Formula, keep: Formula, precision: Type) -> list[float]:
    made = [element.apply(x, w) for x, w in zip(row.values, row.weights, strict=True) if keep.apply(x, w)]
    return [ctypes.c_float(value).value for value in made] if precision is FLOAT else made


def masked(is_max: bool) -> Row:
    return Row([-math.inf if is_max else math.inf] * 3, [1.0] * 3)


def rows(rng: random.Random) -> list[Row]:
    """The empty row, ties, zeros, masks and NaN in each place, and then random rows."""
    inf, nan, large = math.inf, math.nan, 2.0**33
    series: list[list[float]] = [[value] * length for value in (0, 3, -3, inf, -inf) for length in (1, MAX_LENGTH)]
    series += [[0.0, -0.0], [-0.0, 0.0], [1, 3, 2], [3, 2, 1], [-3, -1, -2], [0, 0.5, 7], [7, 0.5, 0]]
    series += [[-inf, 2, -inf], [inf, 2, inf], [nan]]
    for outlier in (large, -large, 0, 1):
        series += [[nan, 1, outlier], [1, nan, outlier], [1, outlier, nan]]
    result = [Row([], []), masked(True), masked(False)]
    result += [Row(values, [weight] * len(values)) for values in series for weight in (1, 0)]
    for pool in ([0.5, 1, 2, 7], [0, 1, -1, 0.5, -7, large], [0, 0, 2]):
        for _ in range(6):
            length = rng.randint(2, MAX_LENGTH)
            result.append(Row(rng.choices(pool, k=length), rng.choices([0, 1, 2, -1], k=length)))
    return result
