// Tells what a folder is for, and where a project starts.
//
//   The project of src/a.cu is the repository around it. That of build/a.cu is the folder build.
#ifndef INFIMUM_PROJECT_FOLDERS_H
#define INFIMUM_PROJECT_FOLDERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace infimum {

/// Whether \p Folder is build output, a virtual environment, or hidden.
bool isGeneratedFolder(llvm::StringRef Folder);
/// Whether \p Folder is the top of a Git repository.
bool isRepository(llvm::StringRef Folder);
/// Whether it is the top of a submodule or of a linked work tree, whose .git is a file.
bool isSubmodule(llvm::StringRef Folder);
/// The top of the innermost repository that is or holds the absolute path \p Path, or empty.
llvm::StringRef repositoryOf(llvm::StringRef Path);

/// The top folder of the project around the real paths \p Paths: their repository, or else the
/// current folder if it holds them, or else their own folder.
std::string projectRoot(llvm::ArrayRef<std::string> Paths);

/// Visits the entries below \p Folder in order of name. \p Visit learns whether each is a folder,
/// and says whether to enter it. Links to folders are not followed, since they can lead in circles
/// or out of the project. \p Fail hears of each folder that cannot be listed.
void visitTree(llvm::StringRef Folder, llvm::function_ref<bool(const std::string &, bool)> Visit,
               llvm::function_ref<void(llvm::StringRef, std::error_code)> Fail = nullptr);

} // namespace infimum

#endif
