"""How the GPU tests and benchmarks call nvcc."""

import importlib.util
from pathlib import Path

INPUTS = Path(__file__).resolve().parent / "Inputs"


def cudnn_flags(nvcc: str) -> list[str] | None:
    """The flags that find cuDNN in the toolkit, the system or NVIDIA's wheel, if it is there."""
    toolkit = Path(nvcc).resolve().parents[1]
    wheels = importlib.util.find_spec("nvidia")
    folders = wheels.submodule_search_locations if wheels else None
    for root in [toolkit, Path("/usr"), *(Path(folder, "cudnn") for folder in folders or [])]:
        libraries = [*root.glob("lib*/libcudnn.so.?"), *root.glob("lib/*-gnu/libcudnn.so.?")]
        if libraries and (root / "include" / "cudnn.h").exists():
            folder, name = libraries[0].parent, libraries[0].name
            return [f"-I{root}/include", f"-L{folder}", f"-l:{name}", f"-Xlinker=-rpath={folder}"]
    return None
