// Analyses one translation unit that another program, such as clang-tidy, has parsed.
//
//   A safe fix in a header comes out as unsafe here, since the header's other includers are unseen.
#ifndef INFIMUM_PIPELINE_PARSEDUNIT_H
#define INFIMUM_PIPELINE_PARSEDUNIT_H

#include "Pipeline/Workspace.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace infimum {

/// A finished parse.
struct ParsedUnit {
  std::string File; ///< The real path of the main file.
  clang::ASTContext &AST;
  clang::Preprocessor &PP;
  llvm::ArrayRef<clang::SourceLocation> Errors; ///< The compile errors in the user's code.
};

/// Analyses \p Parsed in this process, and leaves its AST as it was. A fix that needs more than
/// this unit can tell or do is demoted. Fails on a faulty configuration.
llvm::Expected<RunResult> runParsedUnit(const ParsedUnit &Parsed, Workspace &Space);

} // namespace infimum

#endif
