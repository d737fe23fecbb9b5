#include "Checks/Assess.h"

namespace infimum {

std::vector<Assessment> assess(clang::ASTContext &, clang::Preprocessor &,
                               llvm::ArrayRef<clang::SourceLocation>, NanPolicy) {
  return {};
}

} // namespace infimum
