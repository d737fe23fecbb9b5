#include "Rewrite/Vendor.h"
#include "Support/DataFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace infimum {

Expected<VendorCopy> planVendorCopy(const std::string &Folder, Sources &Files) {
  std::string Shipped = runtimeIncludeDir() + "/infimum";
  VendorCopy Result;
  std::error_code Problem;
  for (sys::fs::recursive_directory_iterator Entry(Shipped, Problem), End; !Problem && Entry != End;
       Entry.increment(Problem)) {
    if (sys::fs::is_directory(Entry->path()))
      continue;
    std::string Target = Folder + Entry->path().substr(Shipped.size());
    const std::string &Text = Files.get(Entry->path()).text();
    if (!sys::fs::exists(Target))
      Result.Missing[Target] = FileChange::creating(Text);
    else if (join(split(Files.get(Target).text(), '\r'), "") != Text)
      return VendorCopy{{}, true};
  }
  if (Problem)
    return createFileError(Shipped, Problem);
  return Result;
}

} // namespace infimum
