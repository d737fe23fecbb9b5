"""Compose the source of a random reduction from a type, seeds, steps and a shape."""

import math
import random
import sys
from dataclasses import dataclass, field
from string import Template

MAX_LENGTH = 8
PRELUDE = "".join(f"#include <{name}>\n" for name in ("algorithm", "cfloat", "cmath", "limits", "numeric"))


@dataclass(frozen=True)
class Type:
    name: str
    largest: float  # Of the values that are passed in, which are doubles.
    limit: str
    smallest: str = ""
    suffix: str = ""  # Of <cmath>'s functions.


FLOAT = Type("float", float.fromhex("0x1.fffffep127"), "FLT_MAX", "FLT_MIN", "f")
DOUBLE = Type("double", sys.float_info.max, "DBL_MAX", "DBL_MIN")
LONG_DOUBLE = Type("long double", sys.float_info.max, "LDBL_MAX", "LDBL_MIN", "l")
HALF = Type("_Float16", 65504.0, "65504.0f", suffix="f")
INT = Type("int", 2**31 - 1, "")

# Written for a maximum, of the accumulator $a and the element $b.
KEEPS_ON_NAN = ["$b $gt $a ? $b : $a", "$a $lt $b ? $b : $a", "$b $gt= $a ? $b : $a", "std::$max($a, $b)"]
TAKES_ON_NAN = ["$a $gt $b ? $a : $b", "$b $lt $a ? $a : $b", "$a $gt= $b ? $a : $b", "std::$max($b, $a)"]
SKIPS_NAN = ["$fmax($a, $b)", "$fmax($b, $a)"]
CONDITIONS = ["$b $gt $a", "$a $lt $b"]


@dataclass
class Case:
    """One reduction, and what its author would know about it."""

    number: int
    is_max: bool
    type: Type
    is_template: bool
    source: str = ""
    returns_index: bool = False
    starts_at_element: bool = False  # No constant takes part, so nothing but NaN gives NaN.
    is_padded: bool = False  # A constant takes part only in rows shorter than MAX_LENGTH.
    bound: float = math.inf  # The old code is right for finite data whose maximum exceeds -bound.
    needs_review: bool = False
    stages: list[str] = field(default_factory=list)  # For each: "keeps", "takes", "fmax" or "order".

    @property
    def types(self) -> list[Type]:
        return [self.type, INT] if self.is_template else [self.type]

    def entry(self, element: Type) -> str:
        return f"case_{self.number}" + "_int" * (element is INT)


class Composer:
    def __init__(self, case: Case, rng: random.Random) -> None:
        self.rng = rng
        self.case = case
        element = case.type
        self.folds = ["index", "index", "copy", "pointer", "accumulate"]
        self.declarations: list[str] = []
        is_max, is_template = self.case.is_max, self.case.is_template
        word = "max" if is_max else "min"
        self.words = {
            "T": "T" if is_template else element.name,
            "template": "template <typename T> " * is_template,
            "device": "",
            "args": "<T>" * is_template,
            "max": word,
            "fmax": f"std::f{word}" if is_template else f"f{word}{element.suffix}",
            "gt": ">" if is_max else "<",
            "lt": "<" if is_max else ">",
            "minus": "-" * is_max,
        }

    def declare(self, stem: str, text: str) -> str:
        """Add a declaration of $name above the reduction, and return the name."""
        name = f"{stem}_{self.case.number}_{len(self.declarations)}"
        self.declarations.append(Template(text).safe_substitute(name=name))
        return name

    def constant(self) -> str:
        case = self.case
        element, limits = case.type, "std::numeric_limits<$T>::"
        finite: list[str] = []
        infinite: list[str] = []
        if element is not HALF:
            finite += [limits + ("lowest()" if case.is_max else "max()"), f"${{minus}}{limits}max()"]
        if not case.is_template:
            finite += ["${minus}" + element.limit]
            infinite += ["${minus}INFINITY", "${minus}HUGE_VALF"]
            infinite += [f"${{minus}}{limits}infinity()"] * (element is not HALF)
        # Each with its bound, and whether it could be meant.
        wrong = [("0", 0.0, True)]
        if case.is_max and element is not HALF:
            wrong.append((limits + "min()" if case.is_template else element.smallest, -1.0, False))
        if element is not HALF and not case.is_template:
            wrong.append(("${minus}1e30f", 9e29, True))
            wrong += [("${minus}FLT_MAX", FLOAT.largest, False)] * (element is not FLOAT)
        choices = [(text, element.largest, False) for text in finite * 3]
        choices += [(text, math.inf, False) for text in infinite]
        # A search that starts from zero has a threshold, and is no fault.
        text, bound, doubtful = self.rng.choice(choices + [each for each in wrong if not case.returns_index or each[1]])
        case.bound = min(case.bound, bound)
        case.needs_review |= doubtful
        return text

    def seed(self) -> str:
        value = self.constant()
        match self.rng.choice(["plain", "plain", "cast", "constant", "macro", "trait"]):
            case "cast":
                return f"static_cast<$T>({value})"
            case "constant":
                return self.declare("start", f"${{template}}constexpr $T $name = {value};") + "$args"
            case "macro":
                return self.declare("START", f"#define $name ({value})")
            case "trait":
                text = f"${{template}}struct $name {{ ${{device}}static $T identity() {{ return {value}; }} }};"
                return self.declare("Traits", text) + "$args::identity()"
        return value

    def start(self) -> str:
        """The initial value of a single accumulator."""
        self.case.starts_at_element = self.rng.random() < 0.15
        return "x[0]" if self.case.starts_at_element else self.seed()

    def combination(self, a: str, b: str) -> str:
        kind, forms = self.rng.choice([("keeps", KEEPS_ON_NAN), ("takes", TAKES_ON_NAN)] * 2 + [("fmax", SKIPS_NAN)])
        self.case.stages.append(kind)
        return Template(self.rng.choice(forms)).safe_substitute(a=a, b=b)

    def condition(self, a: str, b: str) -> str:
        self.case.stages.append("keeps")
        return Template(self.rng.choice(CONDITIONS)).safe_substitute(a=a, b=b)

    def callable(self) -> str:
        signature = self.rng.choice(["($T a, $T b)", "(const $T &a, const $T &b)"])
        body = f"{{ return {self.combination('a', 'b')}; }}"
        match self.rng.choice(["helper", "functor", "lambda"]):
            case "helper":
                return self.declare("pick", f"${{template}}${{device}}static $T $name{signature} {body}") + "$args"
            case "functor":
                text = f"${{template}}struct $name {{ ${{device}}$T operator(){signature} const {body} }};"
                return self.declare("Pick", text) + "$args{}"
        return f"[]{signature} -> $T {body}"

    def step(self, a: str, b: str) -> str:
        match self.rng.choice(["inline", "inline", "if", "else", "negated", "reference", "macro", "call", "call"]):
            case "else":
                return f"{{ $T next; if ({self.condition(a, b)}) next = {b}; else next = {a}; {a} = next; }}"
            case "negated":
                self.case.stages.append("takes")
                return f"if (!({a} $gt= {b})) {a} = {b};"
            case "reference":
                body = self.step("best", "value")
                text = f"${{template}}${{device}}static void $name($T &best, $T value) {{ {body} }}"
                return f"{self.declare('update', text)}$args({a}, {b});"
            case "if":
                return f"if ({self.condition(a, b)}) {a} = {b};"
            case "macro":
                name = self.declare("PICK", f"#define $name(a, b) ({self.combination('(a)', '(b)')})")
                return f"{a} = {name}({a}, {b});"
            case "call":
                function = self.callable()
                if function.startswith("["):
                    return f"{{ auto pick = {function}; {a} = pick({a}, {b}); }}"
                return f"{a} = {function}({a}, {b});"
        return f"{a} = {self.combination(a, b)};"

    def fold(self, a: str, array: str, length: str) -> str:
        match self.rng.choice(self.folds):
            case "copy":
                return f"for (int i = 0; i < {length}; ++i) {{ const $T v = {array}[i]; {self.step(a, 'v')} }}"
            case "pointer":
                return f"for (const $T *p = {array}; p != {array} + {length}; ++p) {self.step(a, '*p')}"
            case "accumulate":
                return f"{a} = std::accumulate({array}, {array} + {length}, {a}, {self.callable()});"
        return f"for (int i = 0; i < {length}; ++i) {self.step(a, array + '[i]')}"

    def loop(self) -> list[str]:
        return [f"$T m = {self.start()};", self.fold("m", "x", "n"), "return m;"]

    def member(self) -> list[str]:
        if self.rng.random() < 0.5:
            state = self.declare("State", f"${{template}}struct $name {{ int count = 0; $T best = {self.seed()}; }};")
            start = f"{state}$args s;"
        else:
            state = self.declare("State", "${template}struct $name { int count; $T best; };")
            start = f"{state}$args s = {{n, {self.start()}}};"
        return [start, self.fold("s.best", "x", "n"), "return s.best;"]

    def through_pointer(self) -> list[str]:
        body = f"*out = {self.start()}; {self.fold('*out', 'x', 'n')}"
        text = f"${{template}}${{device}}static void $name(const $T *x, int n, $T *out) {{ {body} }}"
        name = self.declare("into", text)
        return ["$T m;", f"{name}(x, n, &m);", "return m;"]

    def seed_as_argument(self) -> list[str]:
        body = f"{self.fold('m', 'x', 'n')} return m;"
        text = f"${{template}}${{device}}static $T $name(const $T *x, int n, $T m) {{ {body} }}"
        name = self.declare("from", text)
        return [f"return {name}$args(x, n, {self.start()});"]

    def two_stages(self) -> list[str]:
        return [
            "$T partial[3];",
            "for (int lane = 0; lane < 3; ++lane) {",
            f"  $T own = {self.seed()};",
            f"  for (int i = lane; i < n; i += 3) {self.step('own', 'x[i]')}",
            "  partial[lane] = own;",
            "}",
            f"$T m = {self.seed() if self.rng.random() < 0.7 else 'partial[0]'};",
            self.fold("m", "partial", "3"),
            "return m;",
        ]

    def tree(self) -> list[str]:
        lines = [
            f"$T s[{MAX_LENGTH}];",
            f"for (int i = 0; i < {MAX_LENGTH}; ++i) if (i < n) s[i] = x[i]; else s[i] = {self.seed()};",
            f"for (int half = {MAX_LENGTH // 2}; half > 0; half /= 2)",
            f"  for (int i = 0; i < half; ++i) {self.step('s[i]', 's[i + half]')}",
            "return s[0];",
        ]
        self.case.is_padded = True
        # Both operands are data here, so either can be NaN.
        self.case.stages = [kind if kind == "fmax" else "order" for kind in self.case.stages]
        return lines

    def search(self) -> list[str]:
        self.case.returns_index = self.case.needs_review = True
        test = self.condition("m", "x[i]")
        update = self.rng.choice(
            [
                f"if ({test}) {{ m = x[i]; where = i; }}",
                f"if ({test}) {{ where = i; m = x[i]; }}",
                f"{{ const bool wins = {test}; m = wins ? x[i] : m; where = wins ? i : where; }}",
            ]
        )
        return [f"$T m = {self.seed()};", "int where = -1;", f"for (int i = 0; i < n; ++i) {update}", "return where;"]

    def finish(self) -> Case:
        case = self.case
        loops = [self.loop, self.member, self.through_pointer, self.seed_as_argument]
        body = self.rng.choice([*loops, self.two_stages, self.tree, self.search])()
        result = "int" if case.returns_index else "$T"
        lines = [*self.declarations, f"${{template}}{result} reduce_{case.number}(const $T *x, int n) {{"]
        lines += [f"  {line}" for line in body] + ["}"]
        for element in case.types:
            signature = f'extern "C" double {case.entry(element)}(const {element.name} *x, int n)'
            lines.append(f"{signature} {{ return reduce_{case.number}(x, n); }}")
        case.source = Template("\n".join(lines) + "\n").substitute(self.words)
        return case


def compose(number: int, rng: random.Random) -> Case:
    element = rng.choice([FLOAT, FLOAT, DOUBLE, DOUBLE, LONG_DOUBLE, HALF])
    case = Case(number, rng.random() < 0.5, element, element is not HALF and rng.random() < 0.25)
    return Composer(case, rng).finish()
