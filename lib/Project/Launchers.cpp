#include "Project/Launchers.h"
#include "Support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace infimum {

/// It may have a target before its name and a version after it: x86_64-linux-gnu-g++-12.
static bool isCompiler(StringRef Word) {
  const StringRef Name = sys::path::filename(Word).rtrim("0123456789.-");
  return !Word.contains('=') && !Word.starts_with("-") &&
         (Name.contains("nvcc") || Name.ends_with("++") || Name.ends_with("clang") ||
          Name.ends_with("cxx") ||
          (Name.ends_with_insensitive("cc") && !Name.contains('.') &&
           !is_contained({"distcc", "icecc"}, Name)) ||
          is_contained({"icpx", "icpc"}, Name)) &&
         !Name.ends_with(".cxx") && !Name.ends_with(".c++");
}

/// The programs whose own options may come before the compiler.
static bool isLauncher(StringRef Word) {
  return Word.contains('=') ||
         is_contained({"bash", "buildcache", "ccache", "cd", "cmake", "ctest", "distcc", "env",
                       "icecc", "ionice", "nice", "python", "python3", "sccache", "sh", "srun",
                       "taskset", "time", "timeout"},
                      sys::path::stem(Word));
}

std::vector<std::string> withoutLaunchers(ArrayRef<std::string> Command, std::string &Directory) {
  if (Command.size() == 3 && is_contained({"sh", "bash"}, sys::path::stem(Command[0])) &&
      Command[1] == "-c") {
    BumpPtrAllocator Storage;
    StringSaver Saver(Storage);
    SmallVector<const char *> Inner;
    cl::TokenizeGNUCommandLine(Command[2], Saver, Inner);
    return withoutLaunchers(std::vector<std::string>(Inner.begin(), Inner.end()), Directory);
  }
  // After any other program, an option is a compiler's flag, as in `wrapper -ccbin g++`.
  const bool PassesOptions = !Command.empty() && isLauncher(Command.front());
  std::string Folder = Directory;
  for (auto [Index, Word] : enumerate(Command)) {
    const StringRef Text = Word;
    if (Index > 0 && is_contained({"cd", "chdir", "-C"}, Command[Index - 1])) {
      Folder = joinPath(Folder, Word);
    } else if (isCompiler(Word)) {
      Directory = Folder;
      return Command.drop_front(Index);
    } else if (Text.starts_with("-") && (!PassesOptions || Text.starts_with("-D") ||
                                         Text.starts_with("-I") || Text == "-ccbin")) {
      break;
    }
  }
  // A compiler of an unknown name is the first word that is no launcher.
  while (Command.size() > 1 &&
         (isLauncher(Command.front()) || is_contained({"-E", "--"}, Command.front())))
    Command = Command.drop_front();
  return Command;
}

} // namespace infimum
