# Stands in for the project's lit configuration in a bundle.
import os
import shutil
import subprocess

root = os.path.dirname(os.path.dirname(__file__))
config.name = "infimum"
config.suffixes = [".cu", ".test"]
config.excludes = ["Inputs", "bench"]
config.test_source_root = os.path.join(root, "test")
config.test_exec_root = lit_config.params["output"]
config.environment.update(os.environ)
config.environment["PATH"] = os.pathsep.join([os.path.join(root, "bin"), os.environ["PATH"]])
config.substitutions.append(("%runtime", os.path.join(root, "runtime", "include")))

if shutil.which("nvidia-smi") and subprocess.call(["nvidia-smi", "-L"]) == 0:
    config.available_features.add("gpu")
