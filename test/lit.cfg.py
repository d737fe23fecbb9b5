import os
import shutil
import subprocess

import lit.formats

config.name = "infimum"
config.test_format = lit.formats.ShTest()
config.suffixes = [".cu", ".hip", ".cpp", ".test"]
config.excludes = ["Inputs", "bench"]
config.test_source_root = os.path.join(config.source_root, "test")
config.test_exec_root = os.path.join(config.build_root, "test")

config.environment["PATH"] = os.pathsep.join([config.llvm_tools, os.environ["PATH"]])
config.environment["INFIMUM_CACHE_DIR"] = os.path.join(config.test_exec_root, "cache")

config.substitutions += [
    ("%infimum", os.path.join(config.build_root, "bin", "infimum")),
    ("%runtime", os.path.join(config.source_root, "runtime", "include")),
    ("%clangxx", os.path.join(config.llvm_tools, "clang++")),
]

for compiler in ("nvcc", "hipcc"):
    if path := shutil.which(compiler):
        config.available_features.add(compiler)
        config.substitutions.append((f"%{compiler}", path))

if shutil.which("nvidia-smi") and subprocess.run(["nvidia-smi", "-L"], capture_output=True).returncode == 0:
    config.available_features.add("gpu")
