#include "Project/Nvcc.h"
#include "Project/NvccOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace infimum {
using nvcc::Action;
using nvcc::Option;

namespace {

/// An option as it was written, or a word that is not one.
struct Argument {
  const Option *Known = nullptr;
  StringRef Value;
  size_t Words = 1;
};

} // namespace

static const Option *findOption(StringRef Spelled) {
  static const StringMap<Option> Table = [] {
    StringMap<Option> Options;
    const auto Add = [&](const Option &Each) {
      Options.try_emplace(("--" + Each.Name.Long).str(), Each);
      Options.try_emplace(("-" + Each.Name.Short).str(), Each);
    };
    for_each(nvcc::Translated, Add);
    for (const nvcc::Spelling &Name : nvcc::Switches)
      Add({Name, Action::Drop});
    for (const nvcc::Spelling &Name : nvcc::Settings)
      Add({Name, Action::DropValue});
    return Options;
  }();
  const auto Found = Table.find(Spelled);
  return Found == Table.end() ? nullptr : &Found->second;
}

static bool takesValue(const Option &Known) {
  return Known.Handling != Action::Drop && Known.Handling != Action::Emit;
}

/// Wrappers of nvcc take these options in the host compiler's sense too, with no value: -Werror -DX
static bool accepts(const Option &Known, StringRef Value) {
  return !Value.starts_with("-") || !is_contained({"Werror", "O", "time"}, Known.Name.Short);
}

/// Reads `-name value`, `-name=value` or, for a few short names, `-Nvalue`.
static Argument readArgument(ArrayRef<std::string> Words) {
  const StringRef Word = Words.front();
  const auto [Name, Value] = Word.split('=');
  if (const Option *Known = findOption(Name)) {
    if (takesValue(*Known) && Name == Word && Words.size() > 1 && accepts(*Known, Words[1]))
      return {Known, Words[1], 2};
    return {Known, Value};
  }
  for (const StringRef Short : {"-D", "-U", "-I", "-isystem", "-L", "-l"})
    if (Word.starts_with(Short))
      return {findOption(Short), Word.drop_front(Short.size())};
  if (Word.starts_with("-t") && all_of(Word.drop_front(2), isDigit))
    return {findOption("-t"), Word.drop_front(2)};
  return {};
}

/// Splits at the commas that are neither escaped nor quoted: -DA=1,B="x,y",C=f(1\,2)
static std::vector<std::string> splitList(StringRef List) {
  std::vector<std::string> Items(1);
  bool Quoted = false;
  for (; !List.empty(); List = List.drop_front()) {
    Quoted ^= List.front() == '"';
    if (List.starts_with("\\,")) {
      List = List.drop_front();
      Items.back() += ',';
    } else if (List.front() == ',' && !Quoted) {
      Items.emplace_back();
    } else {
      Items.back() += List.front();
    }
  }
  llvm::erase(Items, "");
  return Items;
}

/// nvcc runs its steps through a shell, which takes off the quotes of -I'"my include"'.
static StringRef unquoted(StringRef Value) {
  const bool Quoted = Value.starts_with('"') && Value.find('"', 1) == Value.size() - 1;
  return Quoted ? Value.drop_front().drop_back() : Value;
}

/// -gencode arch=compute_80,code=[sm_80,sm_86] and -arch=sm_90a. "native" and "all" name nothing.
static void addArchitectures(StringRef Value, std::vector<std::string> &Out) {
  SmallVector<StringRef> Names;
  SplitString(Value, Names, "=,[]\"\\ ");
  for (StringRef Name : Names)
    if (Name.consume_front("compute_") || Name.consume_front("sm_") || Name.consume_front("lto_"))
      Out.push_back(("--offload-arch=sm_" + Name).str());
}

/// nvcc hands these to a shell, so spaces separate them too: -Xcompiler "-Wall -DX",-fPIC
static void addHostOptions(StringRef Value, std::vector<std::string> &Out) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  for (const std::string &Item : splitList(unquoted(Value))) {
    SmallVector<const char *> Words;
    cl::TokenizeGNUCommandLine(Item, Saver, Words);
    append_range(Out, Words);
  }
}

static void translate(const Option &Known, StringRef Value, std::vector<std::string> &Out) {
  switch (Known.Handling) {
  case Action::Drop:
  case Action::DropValue:
  case Action::OptionsFile:
    return;
  case Action::Emit:
    return Out.push_back(Known.Clang.str());
  case Action::Join:
    return Out.push_back((Known.Clang + Value).str());
  case Action::JoinEach:
    for (const std::string &Item : splitList(Value))
      Out.push_back((Known.Clang + unquoted(Item)).str());
    return;
  case Action::Language:
    return Out.push_back(("--language=" + (Value == "cu" ? "cuda" : Value)).str());
  case Action::Architecture:
    return addArchitectures(Value, Out);
  case Action::HostOptions:
    return addHostOptions(Value, Out);
  case Action::Relocatable:
  case Action::Stream:
    if (Value == "true" || Value == "per-thread")
      Out.push_back(Known.Clang.str());
    return;
  }
}

bool isNvccOnly(StringRef Word) {
  // nvcc's names that mean the same to Clang.
  static constexpr StringLiteral Shared[] = {"-D",
                                             "-U",
                                             "-I",
                                             "-isystem",
                                             "-include",
                                             "-std",
                                             "--std",
                                             "-x",
                                             "-c",
                                             "-o",
                                             "-g",
                                             "-O",
                                             "-w",
                                             "-v",
                                             "-l",
                                             "-L",
                                             "-E",
                                             "-M",
                                             "-MM",
                                             "-MD",
                                             "-MF",
                                             "-MMD",
                                             "-MT",
                                             "-MP",
                                             "-m64",
                                             "-pg",
                                             "-shared",
                                             "-Werror",
                                             "-Wreorder",
                                             "-ftemplate-depth",
                                             "-ftemplate-backtrace-limit",
                                             "-Wno-deprecated-declarations",
                                             "-Xlinker"};
  const StringRef Name = Word.split('=').first;
  return Word == "-x=cu" || Word.starts_with("-isystem=") ||
         (findOption(Name) && !is_contained(Shared, Name));
}

std::vector<std::string> translateNvcc(ArrayRef<std::string> Words) {
  std::vector<std::string> Out;
  while (!Words.empty()) {
    const Argument Next = readArgument(Words);
    if (Next.Known)
      translate(*Next.Known, Next.Value, Out);
    else
      Out.push_back(Words.front());
    Words = Words.drop_front(Next.Words);
  }
  return Out;
}

std::vector<std::string> optionFilesAsResponseFiles(ArrayRef<std::string> Words) {
  std::vector<std::string> Out;
  while (!Words.empty()) {
    const Argument Next = readArgument(Words);
    if (Next.Known && Next.Known->Handling == Action::OptionsFile)
      for (const std::string &File : splitList(Next.Value))
        Out.push_back("@" + File);
    else
      append_range(Out, Words.take_front(Next.Words));
    Words = Words.drop_front(Next.Words);
  }
  return Out;
}

} // namespace infimum
