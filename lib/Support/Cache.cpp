#include "Support/Cache.h"
#include "Support/Hash.h"
#include "Support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace infimum {

static constexpr StringRef Separator("\0", 1);

std::string cacheKey(ArrayRef<std::string> Parts) { return contentHash(join(Parts, Separator)); }

static std::string userCacheDir() {
  if (const auto Chosen = sys::Process::GetEnv("INFIMUM_CACHE_DIR"); Chosen && !Chosen->empty())
    return realPath(*Chosen);
  SmallString<128> Caches;
  return sys::path::cache_directory(Caches) ? joinPath(Caches, "infimum") : "";
}

static Expected<uint64_t> byteLimit() {
  const std::string Given = sys::Process::GetEnv("INFIMUM_CACHE_MEGABYTES").value_or("");
  uint32_t Megabytes = 2048;
  if (!Given.empty() && !to_integer(Given, Megabytes, 10))
    return createStringError("INFIMUM_CACHE_MEGABYTES must be a whole number of megabytes, not '" +
                             Given + "'");
  // To pruneCache(), zero means no limit.
  return std::max<uint64_t>(uint64_t{Megabytes} << 20, 1);
}

Error checkCacheSettings() { return byteLimit().takeError(); }

namespace {

// All stages of a run share these. A worker ends without running their destructors.

struct UserFolder {
  UserFolder() {
    if (!Path.empty() && (sys::fs::create_directories(Path) || !sys::fs::is_directory(Path) ||
                          !sys::fs::can_write(Path)))
      Path.clear();
  }
  ~UserFolder() {
    const std::optional<uint64_t> Limit = expectedToOptional(byteLimit());
    if (!Limit || !sys::fs::is_directory(Path))
      return;
    CachePruningPolicy Policy;
    Policy.Interval = std::chrono::seconds(0);
    Policy.Expiration = std::chrono::days(30);
    Policy.MaxSizeBytes = *Limit;
    pruneCache(Path, Policy);
  }
  std::string Path = userCacheDir();
};

struct TemporaryFolder {
  TemporaryFolder() {
    if (sys::fs::createUniqueDirectory("infimum", Path))
      Path.clear();
  }
  ~TemporaryFolder() {
    if (!Path.empty())
      std::ignore = sys::fs::remove_directories(Path);
  }
  SmallString<128> Path;
};

} // namespace

Cache::Cache(bool Wanted) {
  if (Wanted) {
    static const UserFolder Own;
    Directory = Own.Path;
  }
  Persistent = !Directory.empty();
  if (!Persistent) {
    static const TemporaryFolder StandIn;
    Directory = StandIn.Path.str();
  }
}

std::string Cache::path(StringRef Key) const {
  // pruneCache() touches only files with this prefix, whatever folder the user names.
  return Directory.empty() ? "" : (Directory + "/llvmcache-" + Key).str();
}

/// Reads a file and marks it as used, which most file systems no longer do.
static std::unique_ptr<MemoryBuffer> use(const std::string &Path) {
  int File = -1;
  if (sys::fs::openFileForRead(Path, File))
    return nullptr;
  std::ignore = sys::fs::setLastAccessAndModificationTime(File, std::chrono::system_clock::now());
  auto Buffer = MemoryBuffer::getOpenFile(File, Path, -1, /*RequiresNullTerminator=*/false);
  std::ignore = sys::fs::closeFile(File);
  return Buffer ? std::move(*Buffer) : nullptr;
}

static void replace(const std::string &Path, StringRef Bytes) {
  if (Path.empty())
    return;
  int File = -1;
  SmallString<128> Temporary;
  if (sys::fs::createUniqueFile(Path + ".%%%%%%%%", File, Temporary))
    return;
  raw_fd_ostream Out(File, /*shouldClose=*/true);
  Out << Bytes;
  Out.close();
  if (Out.has_error() || sys::fs::rename(Temporary, Path))
    std::ignore = sys::fs::remove(Temporary);
  Out.clear_error();
}

std::optional<std::string> Cache::read(StringRef Key) const {
  const auto Buffer = use(path(Key));
  if (!Buffer)
    return std::nullopt;
  const auto [Hash, Bytes] = Buffer->getBuffer().split('\n');
  return Hash == contentHash(Bytes) ? std::optional(Bytes.str()) : std::nullopt;
}

void Cache::write(StringRef Key, StringRef Bytes) const {
  replace(path(Key), (contentHash(Bytes) + "\n" + Bytes).str());
}

std::string Cache::writeBlob(StringRef Bytes) const {
  std::string Key = contentHash(Bytes);
  replace(path(Key), Bytes);
  return Key;
}

bool Cache::hasBlob(StringRef Key) {
  if (Verified.contains(Key))
    return true;
  const auto Buffer = use(path(Key));
  return Buffer && contentHash(Buffer->getBuffer()) == Key && Verified.insert(Key).second;
}

void Cache::exclusively(StringRef Key, function_ref<void()> Work) const {
  // The lock only saves work, so go on without it if need be. The system frees it after a crash.
  int File = -1;
  const bool Opened = !sys::fs::openFileForWrite(path(Key) + ".lock", File, sys::fs::CD_OpenAlways);
  if (Opened)
    std::ignore = sys::fs::lockFile(File);
  Work();
  if (Opened)
    std::ignore = sys::fs::closeFile(File);
}

static constexpr StringLiteral Absent = "absent";
static constexpr StringLiteral Unsettled = "unsettled";

static std::string dateStamp(const ErrorOr<vfs::Status> &Found) {
  if (!Found)
    return Absent.str();
  if (Found->isDirectory())
    return "folder";
  return (Twine(Found->getSize()) + "@" +
          Twine(Found->getLastModificationTime().time_since_epoch().count()) + ":" +
          Twine(Found->getPermissions()))
      .str();
}

void Lookups::note(const std::string &Path, const ErrorOr<vfs::Status> &Found) {
  const std::string Stamp = dateStamp(Found);
  if (Stamps.try_emplace(Path, Stamp).first->second != Stamp)
    noteUnsettled(Path);
}

void Lookups::noteUnsettled(const std::string &Path) { Stamps[Path] = Unsettled; }

static std::string contentStamp(StringRef Path, StringRef Hash) {
  return "#" + cacheKey({realPath(Path), Hash.str()});
}

std::string Cache::writeManifest(const Lookups &Paths,
                                 const std::map<std::string, std::string> &Hashes) const {
  const auto Hashed = to_vector_of<std::string>(make_first_range(Hashes));
  std::string Lines;
  for (auto [Path, Stamp] : Paths.Stamps) {
    if (!Directory.empty() && Path.starts_with(path("")))
      continue;
    if (isDigit(Stamp.front()) && leadsToOneOf(Path, Hashed))
      Stamp = contentStamp(Path, Hashes.at(realPath(Path)));
    Lines += (Stamp + " " + Path + Separator).str();
  }
  return writeBlob(Lines);
}

bool Cache::isCurrent(StringRef Manifest) {
  if (Verified.contains(Manifest))
    return true;
  const auto Lines = use(path(Manifest));
  if (!Lines || contentHash(Lines->getBuffer()) != Manifest)
    return false;
  const IntrusiveRefCntPtr<vfs::FileSystem> Disk = vfs::getRealFileSystem();
  for (const StringRef Line : split(Lines->getBuffer(), Separator)) {
    if (Line.empty() || Verified.contains(Line))
      continue;
    const auto [Stamp, Path] = Line.split(' ');
    if (Stamp.starts_with("#")) {
      const auto Buffer = MemoryBuffer::getFile(Path);
      if (!Buffer || leadsToOneOf(Path, Changed) ||
          contentStamp(Path, contentHash((*Buffer)->getBuffer())) != Stamp)
        return false;
    } else if (leadsToOneOf(Path, Changed) || dateStamp(Disk->status(Path)) != Stamp) {
      return false;
    }
    Verified.insert(Line);
  }
  Verified.insert(Manifest);
  return true;
}

} // namespace infimum
