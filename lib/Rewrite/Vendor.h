// Works out which files a copy of the runtime in a project lacks.
//
//   For an empty third_party/infimum, the result is minmax.h and the other headers, as new files.
#ifndef INFIMUM_REWRITE_VENDOR_H
#define INFIMUM_REWRITE_VENDOR_H

#include "Results/Changes.h"
#include "Results/Sources.h"
#include "llvm/Support/Error.h"

namespace infimum {

/// The state of one copy of the runtime.
struct VendorCopy {
  Changes Missing;      ///< The files to create.
  bool Differs = false; ///< The folder holds another release or an edited copy. Nothing is created.
};

/// What it takes to have the runtime's headers in the absolute folder \p Folder.
llvm::Expected<VendorCopy> planVendorCopy(const std::string &Folder, Sources &Files);

} // namespace infimum

#endif
