// Copies the runtime into a project.
#ifndef INFIMUM_TOOL_VENDOR_H
#define INFIMUM_TOOL_VENDOR_H

#include "Rewrite/Rewriter.h"

namespace infimum {

struct VendorCopy {
  Changes Missing;      ///< The files to create.
  bool Differs = false; ///< The folder holds another release or an edited copy. Nothing is created.
};

/// What it takes to have the runtime's headers in the absolute folder \p Folder.
llvm::Expected<VendorCopy> planVendorCopy(const std::string &Folder, Sources &Files);

} // namespace infimum

#endif
