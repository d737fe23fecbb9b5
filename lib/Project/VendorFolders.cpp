#include "Project/VendorFolders.h"
#include "Support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

bool isVendorFolder(StringRef Name) {
  static constexpr StringLiteral Names[] = {
      "third_party",  "third-party",   "thirdparty",   "3rdparty",   "3rd_party",
      "3rd-party",    "external",      "externals",    "extern",     "vendor",
      "vendored",     "deps",          "_deps",        "submodules", "subprojects",
      "node_modules", "site-packages", "dist-packages"};
  return any_of(Names, [&](StringRef Each) { return Name.equals_insensitive(Each); });
}

StringRef vendorFolderOf(StringRef File, StringRef Root) {
  for (StringRef Folder = sys::path::parent_path(File); !Folder.empty() && !isUnder(Root, Folder);
       Folder = sys::path::parent_path(Folder))
    if (isVendorFolder(sys::path::filename(Folder)))
      return Folder;
  return {};
}

} // namespace infimum
