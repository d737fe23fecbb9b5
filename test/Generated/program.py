"""Compose a whole program: data, a reduction of them, a chain of uses, and a driver that prints what comes out."""

import random
from dataclasses import dataclass
from string import Template

import data
import uses
from compose import DOUBLE, FLOAT, MAX_LENGTH, PRELUDE, Case, Composer
from uses import Use

SCALE = "0.125f * "
BOTH_SIDES = "__host__ __device__"

# The tool reads CUDA. With ON_HOST, each kernel is a plain function, which is right for one thread.
COMMON_HEADER = f"""\
#pragma once
{PRELUDE}#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>
#ifdef ON_HOST
#define __global__
#define __host__
#define __device__
#define LAUNCH(kernel, ...) kernel(__VA_ARGS__)
#define cudaMalloc(pointer, size) (*reinterpret_cast<void **>(pointer) = std::malloc(size))
#define cudaMemcpy(to, from, size, kind) std::memcpy(to, from, size)
#define cudaFree std::free
#else
#include <cuda_runtime.h>
#define LAUNCH(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)
#endif
"""

# Results leave only by a print, so that no program can be taken for a consumer of another's.
DRIVER = f"""\
void drive_$number(const char *path) {{
  FILE *rows = std::fopen(path, "rb");
  int n;
  $T x[{2 * MAX_LENGTH}];
  while (std::fread(&n, sizeof n, 1, rows) && std::fread(x, sizeof x, 1, rows)) run_$number(x, n);
  std::fclose(rows);
}}"""


@dataclass(frozen=True)
class Program:
    """For each row it prints the reduction's result, the end of the chain of uses, and the seed's other use."""

    case: Case
    element: data.Formula
    keep: data.Formula
    is_plain: bool  # The result is only stored, returned and printed.
    has_alarm: bool  # The chain ends in 1 if the result is past a limit.
    has_clamp: bool
    tests_identity: bool
    parts: str  # What the reduction needs: constants, macros and steps.
    kernel: str  # Holds the reduction, if the launcher does not.
    helpers: str  # What the uses need.
    elsewhere: str  # Belongs in a second source file.
    launch: str  # The launcher's statement that starts the kernel.
    launcher: str  # With the driver.

    @property
    def source(self) -> str:
        return self.parts + self.kernel + self.helpers + self.launcher


class ProgramComposer(Composer):
    def __init__(self, number: int, rng: random.Random, in_kernel: bool, is_scaled: bool) -> None:
        super().__init__(Case(number, rng.random() < 0.6, rng.choice([FLOAT, FLOAT, DOUBLE]), False), rng)
        self.in_kernel = in_kernel
        self.element, self.keep = data.VALUE, data.EVERYTHING
        self.makes_elements_in_loop = False
        self.last_constant = "${minus}$largest"
        self.helpers: list[str] = []
        self.elsewhere: list[str] = []
        self.lines: list[str] = []
        self.depth = 0  # The latest value is r<depth>.
        self.device_copy = ""  # A device buffer that holds it.
        self.buffers: list[str] = []
        if in_kernel:
            self.folds.remove("accumulate")
        self.words |= {
            "number": str(number),
            "device": f"{BOTH_SIDES} " * in_kernel,
            "both": BOTH_SIDES,
            "largest": self.case.type.limit,
            "sign": "" if self.case.is_max else "-",
            "bar": rng.choice(["100", "1.5f"] if self.case.is_max else ["-100", "0.25f"]),
            "scale": SCALE * is_scaled,
        }

    def constant(self) -> str:
        self.last_constant = super().constant()
        return self.last_constant

    def start(self) -> str:
        return self.seed() if self.makes_elements_in_loop else super().start()

    def element_loop(self, body: str) -> str:
        if self.keep is not data.EVERYTHING:
            forms = [f"if (!({self.keep.code})) continue; {body}", f"if ({self.keep.code}) {{ {body} }}"]
            body = self.rng.choice(forms)
        return f"for (int i = 0; i < n; ++i) {{ {body} }}"

    def fold(self, a: str, array: str, length: str) -> str:
        if not self.makes_elements_in_loop:
            return super().fold(a, array, length)
        element = "${scale}" + self.element.code
        if self.rng.random() < 0.3:
            return self.element_loop(self.step(a, f"({element})"))
        return self.element_loop(f"const $T v = {element}; {self.step(a, 'v')}")

    def padding_in_sum(self) -> list[str]:
        term = self.rng.choice(["(i < n) * v", "v", "i < n ? v : 0", "v * 1e-30f", "std::exp(${sign}v)", "1 / v"])
        return [
            "$T m = ${minus}$largest;",
            f"for (int i = 0; i < {MAX_LENGTH}; ++i) {{",
            "  const $T v = i < n ? x[i] : ${minus}$largest;",
            f"  {self.step('m', 'v')}",
            f"  aside += {term};",
            "}",
            "return m;",
        ]

    def read_before_step(self) -> list[str]:
        terms = ["(m - x[i]) / m > 0.01f", "x[i] $gt m", "m * i", "x[i] / m", "m == ${minus}$largest"]
        term = self.rng.choice([*terms, "std::exp($sign(m - ${scale}x[i]))"])
        return [
            "$T m = ${minus}$largest;",
            f"for (int i = 0; i < n; ++i) {{ aside += {term}; {self.step('m', 'x[i]')} }}",
            "return m;",
        ]

    def choose_data(self) -> None:
        if self.rng.random() < 0.45:
            self.element = self.rng.choice(data.ELEMENTS)
        if self.rng.random() < 0.25:
            self.keep = self.rng.choice(data.FILTERS)

    def reduction(self, is_plain: bool) -> list[str]:
        """Statements that define r0, and may add to `aside`."""
        if not is_plain and self.rng.random() < 0.12:
            return in_place(self.rng.choice([self.padding_in_sum, self.read_before_step])())
        if not is_plain:
            self.choose_data()
        shapes = [self.loop, self.member, self.through_pointer, self.seed_as_argument]
        self.makes_elements_in_loop = self.rng.random() < 0.6
        if not self.makes_elements_in_loop:
            shapes += [self.two_stages, self.tree]
        body = self.rng.choice(shapes)()
        is_raw = self.element is data.VALUE and self.keep is data.EVERYTHING
        needs_array = not is_raw and not self.makes_elements_in_loop
        if not needs_array and self.rng.random() < 0.5:
            return in_place(body)
        name = self.declare("reduce", f"${{device}}static $T $name(const $T *x, int n) {{\n{indented(body)}}}")
        if not needs_array:
            return [f"$T r0 = {name}(x, n);"]
        return [
            f"$T made[{MAX_LENGTH}] = {{}}; int count = 0;",
            self.element_loop(f"made[count++] = ${{scale}}{self.element.code};"),
            f"$T r0 = {name}(made, count);",
        ]

    def allocate(self) -> str:
        name = f"buffer{len(self.buffers)}"
        self.buffers.append(name)
        self.lines.append(f"$T *{name}; cudaMalloc(&{name}, sizeof($T));")
        return name

    def copy_to_host(self, variable: str, buffer: str) -> None:
        self.lines.append(f"$T {variable}; cudaMemcpy(&{variable}, {buffer}, sizeof($T), cudaMemcpyDeviceToHost);")

    def add(self, use: Use, place: str) -> None:
        """Apply the use to the latest value."""
        value, result = f"r{self.depth}", f"r{self.depth + 1}"
        self.depth += 1
        suffix = f"{self.case.number}_{self.depth}"
        function, shared = f"consume_{suffix}", f"shared_{suffix}"
        words = {"name": f"helper_{suffix}", "seed": self.last_constant, "r": result, "v": value}
        code = Template(use.code).safe_substitute(words)
        is_elsewhere = place.endswith("elsewhere")
        home = self.elsewhere if is_elsewhere else self.helpers
        home += [Template(use.helper).safe_substitute(words)] * bool(use.helper)
        source, self.device_copy = self.device_copy, ""

        def define(signature: str, body: str) -> None:
            home.append(f"{'' if is_elsewhere else 'static '}{signature} {{ {body} }}")
            self.helpers += [f"{signature};"] * is_elsewhere

        match place:
            case "inline":
                self.lines.append(code)
            case "function" | "function elsewhere":
                define(f"$T {function}($T {value}, const $T *x, int n)", f"{code} return {result};")
                self.lines.append(f"$T {result} = {function}({value}, x, n);")
            case "global elsewhere":
                home.append(f"$T {shared};")
                self.helpers.append(f"extern $T {shared};")
                define(f"$T {function}(const $T *x, int n)", f"$T {value} = {shared}; {code} return {result};")
                self.lines.append(f"{shared} = {value}; $T {result} = {function}(x, n);")
            case "kernel" | "kernel elsewhere":
                parameters = "(const $T *from, const $T *x, int n, $T *to)"
                home.append(
                    f"__global__ void stage_{suffix}{parameters} {{ $T {value} = *from; {code} *to = {result}; }}"
                )
                define(f"void {function}{parameters}", f"LAUNCH(stage_{suffix}, from, x, n, to);")
                if not source:
                    source = self.allocate()
                    self.lines.append(f"cudaMemcpy({source}, &{value}, sizeof($T), cudaMemcpyHostToDevice);")
                self.device_copy = self.allocate()
                self.lines.append(f"{function}({source}, x, n, {self.device_copy});")
                self.copy_to_host(result, self.device_copy)

    def chain(self) -> list[Use]:
        """Add up to three operations, with passages between them, and return the operations."""
        places = ["inline"] * 4 + ["function", "function elsewhere", "global elsewhere"]
        places += ["kernel", "kernel elsewhere"] * (3 if self.in_kernel else 1)
        operations: list[Use] = []
        for _ in range(self.rng.choice([0, 1, 1, 1, 1, 2, 2, 2, 3, 3])):
            if self.rng.random() < 0.4:
                self.add(self.rng.choice(uses.PASSAGES), "inline")
            operations.append(self.rng.choice(self.rng.choice(uses.OPERATIONS)))
            self.add(operations[-1], self.rng.choice(places))
            if operations[-1].is_alarm:
                break
        if not operations:
            self.add(self.rng.choice(uses.PASSAGES), "inline")
        return operations

    def text(self, lines: list[str]) -> str:
        return Template("".join(f"{line}\n" for line in lines)).substitute(self.words)

    def program(self) -> Program:
        is_plain = self.rng.random() < 0.2
        reduction = ["$T aside = 0;", *self.reduction(is_plain)]
        kernel, launch = [], ""
        if self.in_kernel:
            body = indented([*reduction, "*top = r0;", "*side = aside;"])
            kernel = [f"__global__ void kernel_$number(const $T *x, int n, $T *top, $T *side) {{\n{body}}}"]
            self.device_copy, side = self.allocate(), self.allocate()
            launch = f"LAUNCH(kernel_{self.case.number}, x, n, {self.device_copy}, {side});"
            self.lines.append(launch)
            self.copy_to_host("r0", self.device_copy)
            self.copy_to_host("aside", side)
        else:
            self.lines += reduction
        if is_plain:
            self.add(self.rng.choice(uses.PLAIN_PASSAGES), "inline")
        operations = [] if is_plain else self.chain()
        self.lines.append(f'std::printf("%a %a %a\\n", r0, r{self.depth}, aside);')
        self.lines += [f"cudaFree({buffer});" for buffer in self.buffers]
        return Program(
            self.case,
            self.element,
            self.keep,
            is_plain,
            has_alarm=bool(operations) and operations[-1].is_alarm and all(use.keeps_order for use in operations[:-1]),
            has_clamp=any(use in uses.CLAMPS or "fmin" in use.code for use in operations),
            tests_identity=any(use.tests_identity for use in operations),
            parts=self.text(self.declarations),
            kernel=self.text(kernel),
            helpers=self.text(self.helpers),
            elsewhere=self.text(self.elsewhere),
            launch=launch,
            launcher=self.text([f"static void run_$number(const $T *x, int n) {{\n{indented(self.lines)}}}", DRIVER]),
        )


def indented(lines: list[str]) -> str:
    return "".join(f"  {line}\n" for line in lines)


def in_place(body: list[str]) -> list[str]:
    """A shape's statements, changed to define r0 where they returned."""
    return [*body[:-1], body[-1].replace("return ", "$T r0 = ")]


def compose_program(seed: int, number: int, *, in_kernel: bool, is_scaled: bool = False) -> Program:
    return ProgramComposer(number, random.Random(f"{seed} {number}"), in_kernel, is_scaled).program()


def main_function(programs: list[Program]) -> str:
    """Runs each program on the file of rows for its type."""
    calls = [f'drive_{each.case.number}("{each.case.type.name}.rows");' for each in programs]
    return f"int main() {{\n{indented(calls)}}}\n"
