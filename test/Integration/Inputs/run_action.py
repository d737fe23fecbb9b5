"""Run action.yml's steps as a runner would, with the inputs that an example workflow gives it.

Usage: run_action.py REPOSITORY WORKFLOW FOLDER [INPUT=VALUE...]
Each of the action's outputs is copied to a file of that name in FOLDER.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml


def expand(text: str, context: dict[str, str]) -> str:
    return re.sub(r"\$\{\{ (\S+) }}", lambda match: context[match[1]], text)


def main() -> int:
    root, workflow, folder = (Path(name).resolve() for name in sys.argv[1:4])
    action = yaml.safe_load((root / "action.yml").read_text())
    (job,) = yaml.safe_load(workflow.read_text())["jobs"].values()
    (given,) = (step["with"] for step in job["steps"] if step.get("id") == "infimum")
    given |= dict(each.split("=", 1) for each in sys.argv[4:])
    assert given.keys() <= action["inputs"].keys()
    context = {
        f"inputs.{name}": expand(given.get(name, declared["default"]), {"github.base_ref": "main"})
        for name, declared in action["inputs"].items()
    }

    folder.mkdir()
    files = {name: folder / name for name in ("GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY")}
    for file in files.values():
        file.touch()
    status = 0
    for step in action["runs"]["steps"]:
        env = os.environ | {name: str(file) for name, file in files.items()}
        env |= {name: expand(value, context) for name, value in step["env"].items()}
        env |= {"GITHUB_ACTION_PATH": str(root), "RUNNER_TEMP": str(folder)}
        env["PATH"] = os.pathsep.join([*files["GITHUB_PATH"].read_text().splitlines(), env["PATH"]])
        status = status or subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], env=env).returncode

    for line in files["GITHUB_OUTPUT"].read_text().splitlines():
        name, path = line.split("=", 1)
        assert action["outputs"][name]["value"] == f"${{{{ steps.run.outputs.{name} }}}}"
        shutil.copyfile(path, folder / name)
    return status


if __name__ == "__main__":
    sys.exit(main())
