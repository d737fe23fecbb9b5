// However an nvcc command is spelled, and whatever else is in it, its meaning comes through.
// RUN: %{binary}/test/Flags/flag-properties | FileCheck %s
// CHECK: 2000 commands, 0 misread
#include "Project/Flags.h"
#include "Project/NvccOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <random>

using namespace infimum;
using namespace llvm;

namespace {

/// Makes up a command, and what it should be read as.
class Generator {
public:
  explicit Generator(unsigned Seed) : Random(Seed) {
    if (below(2))
      Words.emplace_back(below(2) ? "ccache" : "/usr/bin/sccache");
    Words.emplace_back("nvcc");
    for (size_t Left = below(12); Left > 0; --Left)
      addOption();
  }

  std::vector<std::string> Words;
  BuildFlags Meaning;

private:
  size_t below(size_t Limit) { return Random() % Limit; }
  std::string name(StringRef Stem) { return Stem.str() + std::to_string(below(1000)); }

  void spell(StringRef Long, StringRef Short, const std::string &Value) {
    const std::string Name = (below(2) ? "--" + Long : "-" + Short).str();
    if (is_contained({"-D", "-U", "-I"}, Name) && below(2))
      Words.push_back(Name + Value);
    else if (below(2))
      Words.push_back(Name + "=" + Value);
    else
      append_values(Words, Name, Value);
  }

  void spellList(StringRef Long, StringRef Short, StringRef Stem, StringRef ReadAs,
                 std::vector<std::string> &Expected) {
    std::vector<std::string> Items(1 + below(3));
    for (std::string &Item : Items) {
      Item = name(Stem);
      Expected.push_back(ReadAs.str() + Item);
    }
    spell(Long, Short, join(Items, ","));
  }

  void addOption() {
    switch (below(9)) {
    case 0:
      return spellList("define-macro", "D", below(2) ? "ON" : "SIZE=", "-D", Meaning.Macros);
    case 1:
      return spellList("undefine-macro", "U", "OFF", "-U", Meaning.Macros);
    case 2:
      return spellList("include-path", "I", "my include", "/build/", Meaning.Dirs);
    case 3:
      return spellList("system-include", "isystem", "/sys", "", Meaning.SystemDirs);
    case 4:
      Meaning.Standard = below(2) ? "c++14" : "c++20";
      return spell("std", "std", Meaning.Standard);
    case 5: {
      const std::string Number = std::array{"75", "80", "86", "90"}[below(4)];
      Meaning.NvidiaGpu = std::max(Meaning.NvidiaGpu, "sm_" + Number);
      return spell("generate-code", "gencode",
                   "arch=compute_" + Number + ",code=[sm_" + Number + "]");
    }
    case 6:
      Meaning.Macros.push_back(name("-DHOST"));
      return spell("compiler-options", "Xcompiler",
                   (below(2) ? "-fPIC," : "-Wall ") + Meaning.Macros.back());
    case 7: {
      const nvcc::Spelling &Switch = nvcc::Switches[below(std::size(nvcc::Switches))];
      return Words.push_back((below(2) ? "--" + Switch.Long : "-" + Switch.Short).str());
    }
    default:
      // The value of an option that does not matter must go with it, even if it looks like a flag.
      const nvcc::Spelling &Setting = nvcc::Settings[below(std::size(nvcc::Settings))];
      // These also come with no value, for the host compiler.
      if (is_contained({"Werror", "O", "time"}, Setting.Short)) {
        append_values(Words, ("-" + Setting.Short).str(), name("-DNEXT"));
        return Meaning.Macros.push_back(Words.back());
      }
      return spell(Setting.Long, Setting.Short, below(2) ? "-DSTRAY" : "-ffast-math");
    }
  }

  std::mt19937 Random;
};

auto essence(const BuildFlags &Flags) {
  return std::tie(Flags.Macros, Flags.Dirs, Flags.SystemDirs, Flags.Standard, Flags.NvidiaGpu,
                  Flags.Other, Flags.Problems);
}

} // namespace

int main() {
  constexpr unsigned Commands = 2000;
  unsigned Misread = 0;
  for (unsigned Seed = 0; Seed < Commands; ++Seed) {
    const Generator Made(Seed);
    BuildFlags Read;
    Read.addCommand(Made.Words, "/build");
    if (essence(Read) != essence(Made.Meaning) && ++Misread < 10)
      outs() << "seed " << Seed << ": " << join(Made.Words, " ") << "\n";
  }
  outs() << Commands << " commands, " << Misread << " misread\n";
}
