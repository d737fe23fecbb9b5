// Runs clang-format on the edited ranges of a file, in time that grows in step with its size.
//
//   clang-format compares each token with each range, so 4,000 ranges go to it 50 at a time, each
//   time with only the code that they are in.
#ifndef INFIMUM_REWRITE_REFORMAT_H
#define INFIMUM_REWRITE_REFORMAT_H

#include "clang/Format/Format.h"

namespace infimum {

/// What clang::format::reformat() does. \p Ranges are in order, and apart.
clang::tooling::Replacements reformatRanges(const clang::format::FormatStyle &Style,
                                            const std::string &Text,
                                            llvm::ArrayRef<clang::tooling::Range> Ranges,
                                            llvm::StringRef Path);

} // namespace infimum

#endif
