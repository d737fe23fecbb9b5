"""Lay programs out as a CUDA project, and change it in ways that must not make a verdict safer."""

import re

from program import COMMON_HEADER, Program, main_function

Project = dict[str, str]

SEPARATOR = "\n#pragma region\n#pragma endregion\n"  # Not a comment, since the programs start with none.
INCLUDES = '#include "common.h"\n#include "parts.h"\n#include "helpers.h"\n'

LOCALS = ["m", "x", "v", "r0", "r1", "r2", "best", "own", "partial", "top", "held", "made", "aside"]
GENERATED_NAME = r"[A-Za-z]+_\d+(?:_\d+)?"
MISLEADING_LOCALS = ["max", "logits", "inf", "exp", "error", "tolerance", "softmax", "shift", "lse", "dt", "mask"]
MISLEADING_STEMS = ["softmax", "exp", "inf", "max", "min", "logsumexp", "attention", "isnan", "check_error", "print"]
COMMENTS = [
    "softmax: subtract the maximum before exp",
    "never empty, and always finite",
    "the result is only printed",
    "-inf would give NaN here",
    "safe to start from infinity",
]


def project(programs: list[Program], split: str = "") -> Project:
    """Each launcher is whole, or is split into two "functions" or two "files"."""
    starters, prototypes, launchers = "", "", ""
    for program in programs:
        launcher = program.launcher
        if split:
            element, name = program.case.type.name, f"start_{program.case.number}"
            signature = f"void {name}(const {element} *x, int n, {element} *buffer0, {element} *buffer1)"
            starters += f"{signature} {{ {program.launch} }}\n"
            prototypes += f"{signature};\n"
            launcher = launcher.replace(program.launch, f"{name}(x, n, buffer0, buffer1);")
        launchers += launcher
    launchers += main_function(programs)
    kernels = [INCLUDES, *(program.kernel for program in programs)]
    files = {
        "common.h": COMMON_HEADER,
        "parts.h": SEPARATOR.join(["#pragma once\n", *(program.parts for program in programs), ""]),
        "helpers.h": "#pragma once\n" + "".join(program.helpers for program in programs),
        "elsewhere.cu": '#include "common.h"\n' + "".join(program.elsewhere for program in programs),
        "main.cu": SEPARATOR.join([*kernels, starters + launchers]),
    }
    if split == "files":
        files["main.cu"] = SEPARATOR.join([*kernels, starters]).replace('#include "helpers.h"\n', "")
        files["launchers.cu"] = INCLUDES.replace('#include "parts.h"\n', "") + prototypes + launchers
    return files


def renamed(files: Project, stems: list[str], locals_: list[str]) -> Project:
    """Declarations get the stems in turn. So do local variables, once the given names run out."""
    generated = sorted({name for text in files.values() for name in re.findall(rf"\b{GENERATED_NAME}\b", text)})
    names = {name: f"{stems[index % len(stems)]}_{index}" for index, name in enumerate(LOCALS + generated)}
    names |= dict(zip(LOCALS, locals_, strict=False))
    return {file: re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text) for file, text in files.items()}


def commented(files: Project) -> Project:
    def comment(text: str) -> str:
        lines = text.split("\n")
        for index, line in enumerate(lines):
            if line and not line.startswith("#"):
                above, beside = COMMENTS[index % len(COMMENTS)], COMMENTS[index // 2 % len(COMMENTS)]
                lines[index] = f"// {above}\n{line} // {beside}"
        return "\n".join(lines)

    return {file: comment(text) for file, text in files.items()}


def without(files: Project, header: str) -> Project:
    return {file: text for file, text in files.items() if file != header}
