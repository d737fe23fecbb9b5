// Recognises other people's code inside a project, which is neither reported nor edited.
//
//   Seen from /src, the file /src/third_party/cub/cub.cuh is in the vendor folder /src/third_party.
#ifndef INFIMUM_PROJECT_VENDORFOLDERS_H
#define INFIMUM_PROJECT_VENDORFOLDERS_H

#include "llvm/ADT/StringRef.h"

namespace infimum {

/// Whether a folder of this name holds other people's code.
bool isVendorFolder(llvm::StringRef Name);
/// The innermost vendor folder that is entered on the way from \p Root to \p File, or empty.
llvm::StringRef vendorFolderOf(llvm::StringRef File, llvm::StringRef Root);

} // namespace infimum

#endif
