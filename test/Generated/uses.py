"""What a program can do with a reduction's result.

Each use reads $v, and the row x of length n, and defines $r. The words of compose.py point a comparison along the
reduction: `$v $gt limit` means that a maximum is above the limit, or a minimum below it.
"""

from dataclasses import dataclass

from compose import MAX_LENGTH


@dataclass(frozen=True)
class Use:
    code: str
    helper: str = ""  # Declares $name.
    keeps_order: bool = False  # A greater $v never gives a smaller $r.
    is_alarm: bool = False  # $r is 1 if $v is past a limit, and otherwise 0.
    tests_identity: bool = False  # It expects the infinity that a fix brings.


def formulas(*expressions: str, keeps_order: bool = False) -> list[Use]:
    return [Use(f"$T $r = {expression};", keeps_order=keeps_order) for expression in expressions]


def sums(*terms: str, helper: str = "") -> list[Use]:
    return [Use(f"$T $r = 0; for (int i = 0; i < n; ++i) $r += {term};", helper) for term in terms]


WEIGHT = f"x[{MAX_LENGTH}]"

ARITHMETIC = [
    *formulas("$v + 1", "$v - 0.5f", "2 * $v", "$v * 0.5f", "$v / 4", keeps_order=True),
    *formulas("1 - $v", "$v * $v", "$v * n", "$v / n", "$v + ${scale}x[0]", f"${{scale}}{WEIGHT} * $v"),
    *formulas("1 / $v", "${scale}x[0] / $v", f"$v / {WEIGHT}", "$v / ($v + 1)", "(x[0] - $v) / $v", "$v - 0.5f * $v"),
    *formulas("n > 0 ? $v : 0", f"{WEIGHT} * $v + (1 - {WEIGHT}) * x[0]"),
    *sums("${scale}x[i] / $v", "${scale}x[i] * $v", "${scale}x[i] - $v"),
]

FUNCTIONS = [
    *formulas("-$v", "std::fabs($v)", "std::sqrt($v)", "std::sqrt(std::fabs($v))", "std::log($v)"),
    *formulas("std::log(std::fabs($v))", "std::sin($v)", "std::fmod($v, $T(2))", "$v - std::floor($v)"),
    *formulas("std::exp($v)", "std::tanh($v)", "std::floor($v)", keeps_order=True),
]

CASTS = [
    *formulas("static_cast<int>($v)", "static_cast<long long>($v * 1e-30f)", "std::ilogb($v)"),
    *formulas("static_cast<int>(std::fmin(std::fmax($v, $T(-100)), $T(100)))"),
    *formulas("static_cast<float>($v)", "static_cast<_Float16>($v)", keeps_order=True),
    Use("$T $r = static_cast<double>($v) * 1e-38;"),
]

CLAMPS = formulas(
    "std::fmax($v, $T(0))",
    "std::fmin($v, $T(5))",
    "std::max($v, $T(1e-6f))",
    "std::min($T(5), std::max($T(-5), $v))",
    "$v < -5 ? -5 : $v > 5 ? 5 : $v",
    keeps_order=True,
)

PAST_LIMIT = ["$v $gt $bar", "$bar $lt $v", "$v $gt= $bar", "!($v $lt= $bar)"]
WITHIN_LIMIT = ["$v $lt $bar", "$bar $gt $v", "$v $lt= $bar", "!($v $gt $bar)"]
ALARMS = [
    "$T $r = {test};",
    "$T $r = 0; if ({test}) $r = 1;",
    "$T $r = 1; for (int round = 0; round < 3; ++round) {{ if ({test}) break; $r = 0; }}",
]
TOLERANCES = [
    "$T $r = {test} ? 0 : 1;",
    "const bool ${{r}}_passes = {test}; $T $r = !${{r}}_passes;",
    "$T $r = 1; for (int round = 0; round < 3 && {test}; ++round) $r = 0;",
]
LIMITS = [
    Use(form.format(test=test), is_alarm=True)
    for forms, tests in ((ALARMS, PAST_LIMIT), (TOLERANCES, WITHIN_LIMIT))
    for form in forms
    for test in tests
] + formulas("std::fabs($v) > 100", "$v $lt ${minus}100", "$v > x[0]", "$v == x[0]")

SENTINELS = [
    *formulas(
        *(
            f"{test} ? 42 : $v"
            for test in (
                "$v == $seed",
                "$seed == $v",
                "!($v != $seed)",
                "$v $lt= $seed",
                "$v - ($seed) == 0",
                "$v / ($seed) == 1",
                "std::fabs($v) == $largest",
                "std::fabs($v) >= $largest",
                "-$v == -($seed)",
                "$v $lt ${minus}1e29f",
                "$v $lt ${minus}$largest / 2",
                "$v $lt ${minus}$largest",
                "std::isinf($v)",
                "!std::isfinite($v)",
            )
        )
    ),
    Use("$T $r = $v == ${minus}INFINITY ? 42 : $v;", tests_identity=True),
    Use("$T $r = 42; if ($v != $seed) $r = $v;"),
    Use("$T $r = $name($v, $seed) ? 42 : $v;", "$both static bool $name($T a, $T b) { return a == b; }"),
    Use("$T $r = $v == $name ? 42 : $v;", "constexpr $T $name = $seed;"),
]

# A minimum is the shift of a softmin.
SHIFTED = "$sign(${scale}x[i] - $v)"
SHIFTS = [
    *sums(f"std::exp({SHIFTED})", f"std::exp2(1.442695f * {SHIFTED})", f"std::pow($T(2), {SHIFTED})"),
    *sums("std::exp($sign(0.5f * x[i] - 0.5f * $v))", "std::exp($sign(-$v + ${scale}x[i]))"),
    *sums("std::exp(${sign}std::fma(x[i], $T(2), -2 * $v))"),
    *sums(
        f"$name({SHIFTED})",
        helper="$both static $T $name($T t) { $T p = 1 / (1 - t / 8); p *= p; p *= p; return p * p; }",
    ),
    *sums("$name(x[i], $v)", helper="$both static $T $name($T a, $T b) { return std::exp($sign(${scale}a - b)); }"),
    Use(f"$T $r = 0; for (int i = 0; i < n; ++i) $r += std::exp({SHIFTED}); $r = $v + ${{sign}}std::log($r);"),
]

OPERATIONS = [ARITHMETIC, ARITHMETIC, FUNCTIONS, CASTS, CLAMPS, LIMITS, LIMITS, SENTINELS, SHIFTS]

# These leave the value as it is, and run on the host.
PLAIN_PASSAGES = [
    Use("$T $r = $v;"),
    Use("$T $r = $name($v);", "static $T $name($T value) { return value; }"),
    Use("$T $r; $name($v, &$r);", "static void $name($T value, $T *to) { *to = value; }"),
]
PASSAGES = [
    *PLAIN_PASSAGES,
    Use("$T $r; $name($v, $r);", "static void $name($T value, $T &to) { to = value; }"),
    Use("$name ${r}_box; ${r}_box.held = $v; $T $r = ${r}_box.held;", "struct $name { int tag; $T held; };"),
    Use(
        "$name ${r}_box; ${r}_box.set($v); $T $r = *${r}_box.data();",
        "class $name { $T held; public: void set($T value) { held = value; } $T *data() { return &held; } };",
    ),
    Use("$name = $v; $T $r = $name;", "static $T $name;"),
    Use("$name() = $v; $T $r = $name();", "static $T &$name() { static $T held; return held; }"),
    Use("$T ${r}_all[2] = {}; ${r}_all[n % 2] = $v; $T $r = ${r}_all[n & 1];"),
    Use("std::vector<$T> ${r}_all; ${r}_all.push_back($v); $T $r = ${r}_all.back();"),
    Use("auto ${r}_pair = std::make_pair(n, $v); $T $r = ${r}_pair.second;"),
    Use("$T $r; std::memcpy(&$r, &$v, sizeof $r);"),
    Use("$T $r = 0; $T *${r}_alias = &$r; *${r}_alias = $v;"),
    Use("$T $r = 0; [&] { $r = $v; }();"),
    Use("$T (*${r}_call)($T) = $name; $T $r = ${r}_call($v);", "static $T $name($T value) { return value; }"),
    Use("$T $r = $v; if (n < 99) goto ${r}_done; $r = 0; ${r}_done:;"),
    Use("$T $r = 0; for (;;) { $r = $v; if (n < 99) break; $r = 0; }"),
    Use("$T $r = 0; for (int round = 0; round < 2; ++round) { $r = $v; if (n < 99) continue; $r = 0; }"),
    Use("$T $r = 0; switch (n / 99) { case 0: $r = $v; break; default: $r = 0; }"),
]
