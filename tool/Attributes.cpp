#include "Attributes.h"
#include "llvm/ADT/StringExtras.h"
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

using namespace llvm;

namespace infimum {

#ifdef __linux__
/// What \p Query writes, which takes a buffer and its size as getxattr() does.
static std::optional<std::string> sized(function_ref<ssize_t(char *, size_t)> Query) {
  std::string Bytes(XATTR_SIZE_MAX, '\0');
  const ssize_t Size = Query(Bytes.data(), Bytes.size());
  return Size < 0 ? std::nullopt : std::optional(Bytes.substr(0, Size));
}

static void copyExtended(const std::string &Path, int Descriptor, std::vector<std::string> &Lost) {
  // A new file takes the folder's default list of access rights, which the old one may not have.
  fremovexattr(Descriptor, "system.posix_acl_access");
  const std::string Names = sized([&](char *Into, size_t Size) {
                              return listxattr(Path.c_str(), Into, Size);
                            }).value_or("");
  for (const StringRef Listed : split(Names, '\0')) {
    const std::string Name = Listed.str();
    // These two vouch for the old contents.
    if (is_contained({"", "security.ima", "security.evm"}, Name))
      continue;
    const auto Old = sized(
        [&](char *Into, size_t Size) { return getxattr(Path.c_str(), Name.c_str(), Into, Size); });
    const auto New = sized(
        [&](char *Into, size_t Size) { return fgetxattr(Descriptor, Name.c_str(), Into, Size); });
    if (!Old ||
        (Old != New && fsetxattr(Descriptor, Name.c_str(), Old->data(), Old->size(), 0) != 0))
      Lost.push_back("its attribute " + Name);
  }
}
#else
static void copyExtended(const std::string &, int, std::vector<std::string> &) {}
#endif

std::vector<std::string> copyAttributes(const std::string &Path, int Descriptor) {
  struct stat Old{}, New{};
  if (stat(Path.c_str(), &Old) != 0)
    return {};
  std::vector<std::string> Lost;
  copyExtended(Path, Descriptor, Lost);
  // Whoever may not give a file away may still choose its group. Either can clear bits of the mode,
  // which cannot be set once the file is another's.
  std::ignore = fchown(Descriptor, -1, Old.st_gid);
  fchmod(Descriptor, Old.st_mode);
  std::ignore = fchown(Descriptor, Old.st_uid, -1);
  fchmod(Descriptor, Old.st_mode);
  fstat(Descriptor, &New);
  for (const auto &[IsLost, What] : {std::pair(New.st_uid != Old.st_uid, "its owner"),
                                     {New.st_gid != Old.st_gid, "its group"},
                                     {New.st_mode != Old.st_mode, "its mode"},
                                     {Old.st_nlink > 1, "its hard links, which have the old text"}})
    if (IsLost)
      Lost.emplace_back(What);
  return Lost;
}

} // namespace infimum
