// libFuzzer's entry to the nvcc translator. Each line of the input is one word of a command.
#include "Project/Flags.h"
#include "Project/Nvcc.h"
#include "llvm/ADT/StringExtras.h"

using namespace infimum;
using namespace llvm;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::vector<std::string> Words = {"nvcc"};
  for (const StringRef Word : split(toStringRef(ArrayRef(Data, Size)), '\n'))
    Words.push_back(Word.str());
  translateNvcc(Words);
  // A response file would make the run depend on the disk.
  if (any_of(optionFilesAsResponseFiles(ArrayRef(Words).drop_front()),
             [](StringRef Word) { return Word.starts_with('@'); }))
    return 0;

  BuildFlags Flags;
  Flags.addCommand(Words, "/build");
  Flags.addFlags(ArrayRef(Words).drop_front(), "/build");
  // Whatever comes in, only flags that affect parsing may reach Clang, and paths are absolute.
  const auto AllStartWith = [](ArrayRef<std::string> Items, ArrayRef<StringRef> Prefixes) {
    return all_of(Items, [&](StringRef Item) {
      return any_of(Prefixes, [&](StringRef Prefix) { return Item.starts_with(Prefix); });
    });
  };
  if (!AllStartWith(Flags.Macros, {"-D", "-U"}) || !AllStartWith(Flags.Dirs, {"/"}) ||
      !AllStartWith(Flags.SystemDirs, {"/"}) || !AllStartWith(Flags.Other, {"-f", "--gcc-"}) ||
      is_contained(Flags.Macros, "-D"))
    abort();
  return 0;
}
