// Turns findings into clang-tidy's diagnostics.
#ifndef INFIMUM_TOOL_TIDY_REPORTER_H
#define INFIMUM_TOOL_TIDY_REPORTER_H

#include "Rewrite/Rewriter.h"

namespace clang {
class SourceManager;
namespace tidy {
class ClangTidyContext;
} // namespace tidy
} // namespace clang

namespace infimum {

/// What clang-tidy calls \p Kind, such as "infimum-finite-seed".
std::string tidyName(Check Kind);

/// Gives each of \p Findings a warning. All the edits of a reduction go with its first one, so that
/// no filter can split them: on the warning itself if they are safe, and otherwise on a note.
void reportFindings(llvm::ArrayRef<Finding> Findings, Rewriter &Includer, clang::SourceManager &SM,
                    clang::tidy::ClangTidyContext &Tidy);

} // namespace infimum

#endif
