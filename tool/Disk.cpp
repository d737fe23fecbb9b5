#include "Disk.h"
#include "Support/Paths.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <unistd.h>

using namespace llvm;
namespace fs = sys::fs;

namespace infimum {
namespace {

/// Holds back Ctrl-C and the like, so that a set of files is replaced as a whole.
class SignalsDeferred {
public:
  SignalsDeferred() {
    sigset_t All;
    sigfillset(&All);
    sigprocmask(SIG_BLOCK, &All, &Before);
  }
  ~SignalsDeferred() { sigprocmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before{};
};

/// Puts \p Text safely on disk in a new file beside \p Path, and stores its name in \p Staged.
std::error_code stage(const std::string &Path, StringRef Text, SmallVectorImpl<char> &Staged) {
  if (std::error_code Problem = fs::create_directories(sys::path::parent_path(Path),
                                                       /*IgnoreExisting=*/true, fs::all_all))
    return Problem;
  // Each % in createUniqueFile's model is replaced, even in the name of a folder.
  SmallString<32> Suffix;
  fs::createUniquePath(".infimum-%%%%%%%%", Suffix, /*MakeAbsolute=*/false);
  int Descriptor = -1;
  if (std::error_code Problem = fs::openFileForWrite(Path + Suffix, Descriptor, fs::CD_CreateNew))
    return Problem;
  (Path + Suffix).toVector(Staged);

  raw_fd_ostream Out(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  std::error_code Problem;
  if (fs::file_status Old; !fs::status(Path, Old)) {
    // Only root may give a file away, and others need not.
    std::ignore = fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup());
    Problem = fs::setPermissions(Descriptor, Old.permissions());
  }
  Out << Text;
  if (fsync(Descriptor) != 0)
    Problem = errnoAsErrorCode();
  Out.close();
  if (Out.has_error())
    Problem = Out.error();
  Out.clear_error();
  return Problem;
}

bool stillHolds(const std::string &Path, StringRef Text) {
  auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer ? (*Buffer)->getBuffer() == Text : Text.empty();
}

} // namespace

Error writeText(StringRef Path, StringRef Text) {
  // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
  if (fs::exists(Path) && !fs::is_regular_file(Path)) {
    std::error_code Problem;
    raw_fd_ostream Out(Path, Problem);
    if (!Problem) {
      (Out << Text).flush();
      Problem = Out.error();
      Out.clear_error();
    }
    return Problem ? createFileError(Path, Problem) : Error::success();
  }
  SignalsDeferred Deferred;
  SmallString<256> Staged;
  std::string Real = realPath(Path);
  std::error_code Problem = stage(Real, Text, Staged);
  if (!Problem)
    Problem = fs::rename(Staged, Real);
  if (!Problem)
    return Error::success();
  std::ignore = fs::remove(Staged);
  return createFileError(Path, Problem);
}

Error createText(StringRef Path, StringRef Text) {
  SignalsDeferred Deferred;
  std::error_code Problem;
  raw_fd_ostream Out(Path, Problem, fs::CD_CreateNew);
  if (Problem)
    return createFileError(Path, Problem);
  Out << Text;
  Out.close();
  Problem = Out.error();
  Out.clear_error();
  if (!Problem)
    return Error::success();
  std::ignore = fs::remove(Path);
  return createFileError(Path, Problem);
}

bool isReadOnly(const std::string &Path) {
  // Root may write to anything, but a mode with no write bit still says what the user wants.
  ErrorOr<fs::perms> Mode = fs::getPermissions(Path);
  return !Mode || !(*Mode & fs::all_write) || !fs::can_write(Path) ||
         !fs::can_write(sys::path::parent_path(Path));
}

Error writeChanges(const Changes &Changed, const Sources &Files) {
  SignalsDeferred Deferred;
  std::map<std::string, SmallString<256>> Staged;
  scope_exit RemoveStaged([&] {
    for (const auto &[Path, Temporary] : Staged)
      std::ignore = fs::remove(Temporary);
  });
  std::vector<std::string> Written;
  auto Failure = [&](StringRef Path, const Twine &Cause) {
    return createStringError("cannot write " + Files.name(Path) + ": " + Cause + "; " +
                             (Written.empty() ? "no file was changed"
                                              : "a fix may be half applied, since these were "
                                                "written: " +
                                                    join(Written, ", ")));
  };

  for (const auto &[Path, Change] : Changed)
    if (std::error_code Problem = stage(Path, Change.NewText, Staged[Path]))
      return Failure(Path, Problem.message());
  for (const auto &[Path, Change] : Changed)
    if (!stillHolds(Path, Change.OldText))
      return Failure(Path, "it has changed since it was parsed");
  // New files go first, so that no include is ever left without its header.
  for (bool IsNew : {true, false})
    for (const auto &[Path, Change] : Changed) {
      if (Change.OldText.empty() != IsNew)
        continue;
      if (std::error_code Problem = fs::rename(Staged[Path], Path))
        return Failure(Path, Problem.message());
      Written.push_back(Files.name(Path));
    }
  return Error::success();
}

} // namespace infimum
