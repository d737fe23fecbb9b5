#include "Project/BuildScripts.h"
#include "Support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

static bool isWord(StringRef Text) {
  return !Text.empty() && !isDigit(Text.front()) &&
         all_of(Text, [](char Each) { return isAlnum(Each) || Each == '_'; });
}

static void readScript(const std::string &Path, MacroValues &Macros) {
  if (!sys::fs::is_regular_file(Path))
    return;
  const auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return;
  for (const StringRef Line : split((*Buffer)->getBuffer(), '\n')) {
    SmallVector<StringRef> Words;
    SplitString(Line.split('#').first, Words, " \t\r\"'(),;:<>[]");
    for (StringRef Word : Words) {
      // CMake's lists of definitions need no -D. Elsewhere that would be a variable of the script.
      const bool IsFlag = Word.consume_front("-D");
      if (const auto [Name, Value] = Word.split('=');
          (IsFlag || Path.ends_with(".txt")) && isWord(Name) && isWord(Value))
        Macros.try_emplace(Name.str(), Value);
    }
  }
}

MacroValues BuildScripts::macrosFor(StringRef File, StringRef Root) {
  MacroValues All;
  for (StringRef Folder = sys::path::parent_path(File); !Folder.empty() && isUnder(Folder, Root);
       Folder = sys::path::parent_path(Folder)) {
    const auto [Entry, IsNew] = ByFolder.try_emplace(Folder);
    if (IsNew)
      for (const StringRef Name : {"Makefile", "makefile", "CMakeLists.txt", "setup.py"})
        readScript(joinPath(Folder, Name), Entry->second);
    All.insert(Entry->second.begin(), Entry->second.end());
  }
  return All;
}

} // namespace infimum
