// Finds the headers of an installed PyTorch, without running Python.
//
//   With VIRTUAL_ENV=/env, they are in /env/lib/python3.12/site-packages/torch/include.
#ifndef INFIMUM_PROJECT_TORCH_H
#define INFIMUM_PROJECT_TORCH_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace infimum {

/// The include folders that an extension is built with, Python's among them, or none. They are
/// those of the active environment, or else of an environment in the folder \p Root.
std::vector<std::string> findTorch(llvm::StringRef Root);

/// The macros that PyTorch defines for an extension, less those that the setup.py or CMakeLists.txt
/// in \p Root names. A project names one only to take it back.
std::vector<std::string> extensionMacros(llvm::StringRef Root);

/// Whether \p Directory is one of the include folders of an installed PyTorch.
bool isTorchIncludeDir(llvm::StringRef Directory);

/// Whether \p Directory is the include folder of Python.
bool holdsPython(llvm::StringRef Directory);

/// Whether \p Name is that of one of PyTorch's headers.
bool isTorchHeader(llvm::StringRef Name);

/// The folder of our own declarations of PyTorch.
std::string torchStandInDir();

} // namespace infimum

#endif
