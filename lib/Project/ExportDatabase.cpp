#include "Project/ExportDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

json::Array compilationDatabase(const Plan &Work) {
  const auto Text = [](StringRef Bytes) {
    return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
  };
  json::Array Entries;
  for (const Unit &Each : Work.Units) {
    if (Each.Excluded || Each.Standby || !Each.Refusal.empty())
      continue;
    const Command &Compile = Each.Compile;
    json::Array Words;
    Words.push_back("clang++");
    for (const std::string &Flag : driverFlags(Compile))
      Words.push_back(Text(Flag));
    // A later folder would make system headers of the project's own, and hide their findings.
    for (const std::string &Dir : Compile.GuessedDirs)
      Words.push_back(Text((sys::fs::exists(Dir + "/cuda.h") ? "-idirafter" : "-I") + Dir));
    Words.push_back("-c");
    Words.push_back(Text(Compile.File));
    Entries.push_back(json::Object{{"directory", Text(sys::path::parent_path(Compile.File))},
                                   {"file", Text(Compile.File)},
                                   {"arguments", std::move(Words)}});
  }
  return Entries;
}

} // namespace infimum
