// Finds the names in the source that the AST does not have: those in code that did not compile,
// that this build leaves out, or that an empty macro swallowed.
//
//   `missing::exp(x - m)` leaves no trace of m, but its tokens are still there.
#ifndef INFIMUM_MODEL_DROPPEDCODE_H
#define INFIMUM_MODEL_DROPPEDCODE_H

#include "Flow/Inventory.h"
#include "Model/Reduction.h"
#include "Model/SourceMap.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace infimum {

struct RawText;
struct SkippedCode;

struct DroppedName : HiddenUse {
  bool ByError = false; ///< Its function has a compile error. Otherwise this build leaves it out.
  std::vector<std::pair<unsigned, unsigned>>
      Rivals; ///< The bytes that are never built along with it.

  bool isBuiltWith(const Place &Other) const;
};

using DroppedNames = llvm::StringMap<std::vector<DroppedName>>;

class DroppedCode {
public:
  /// \p Errors are where compile errors are.
  DroppedCode(const SourceMap &Code, const Inventory &Contents,
              llvm::ArrayRef<clang::SourceLocation> Errors)
      : Code(Code), Contents(Contents), Errors(Errors) {}

  /// The dropped names in the body of \p Function, other than harmless ones in code that is left
  /// out.
  const DroppedNames &namesIn(const clang::FunctionDecl *Function);
  /// The names in \p Skipped, other than harmless ones.
  const DroppedNames &namesIn(const SkippedCode &Skipped);
  /// The dropped names in the main file that may be functions or global variables.
  std::vector<Note> symbols() const;
  /// A mention of the accumulator that a compile error dropped.
  std::optional<HiddenUse> useOf(const Reduction &TheReduction);
  bool hasError(const clang::FunctionDecl *Function);

private:
  /// Calls \p Visit with the file's text and the index of each dropped name in \p Bytes.
  void forEachName(const Span &Bytes,
                   llvm::function_ref<void(const RawText &, size_t)> Visit) const;

  DroppedName mentionAt(const Span &Name) const;

  const SourceMap &Code;
  const Inventory &Contents;
  llvm::ArrayRef<clang::SourceLocation> Errors;
  std::map<clang::SourceLocation, DroppedNames> ByBody;
  std::map<const clang::Stmt *, DroppedNames> ByBranch;
  llvm::DenseMap<const clang::FunctionDecl *, bool> WithError;
};

} // namespace infimum

#endif
