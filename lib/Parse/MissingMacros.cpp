#include "Parse/MissingMacros.h"
#include "Project/SourceTree.h"
#include "Support/Definitions.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace infimum {

Switches switchesOf(const Command &Compile, const Observations &Seen, SourceTree &Tree) {
  Switches Macros(Compile.Lang, Compile.Flags);
  for (const std::string &File : make_first_range(Seen.Inputs))
    Macros.addCode(Tree.outlineOf(File));
  return Macros;
}

/// The name that the error \p Message says is not declared, or nothing.
static StringRef unknownName(StringRef Message) {
  for (const StringRef Start : {"unknown type name '", "use of undeclared identifier '",
                                "no member named '", "no template named '", "no type named '"})
    if (Message.consume_front(Start))
      return Message.split('\'').first;
  return {};
}

/// Calls \p Visit with each word of \p Text that seems to be declared there, outside all functions.
static void forEachDeclared(const RawText &Text, function_ref<void(const Word &)> Visit) {
  ArrayRef<FunctionText> Functions = Text.Functions;
  int Brackets = 0;
  for (size_t At = 1; At + 1 < Text.Words.size(); ++At) {
    const Word &Before = Text.Words[At - 1];
    const Word &Name = Text.Words[At];
    if (Name.InDirective) {
      if (Before.Text == "define")
        Visit(Name);
      continue;
    }
    Functions = Functions.drop_while([&](const auto &Each) { return Each.End < Name.Offset; });
    Brackets = Name.Text == ";" ? 0 : Brackets + (Name.Text == "(") - (Name.Text == ")");
    if (Brackets == 0 && (Functions.empty() || Name.Offset < Functions.front().Begin) &&
        (Before.isName() || is_contained({"*", "&", ">", ",", "{"}, Before.Text)) &&
        Before.Text != "typename" &&
        is_contained({";", "(", "=", "[", "{", ":", ","}, Text.Words[At + 1].Text))
      Visit(Name);
  }
}

std::vector<Cause> missingMacros(ArrayRef<const CompileError *> Errors, const Observations &Seen,
                                 const Switches &Macros, SourceTree &Tree) {
  using FlagList = std::vector<std::string>;
  // A name that is also declared in compiled code ends up with no flags.
  MapVector<StringRef, std::optional<FlagList>> FlagsByName;
  for (const CompileError *Error : Errors)
    if (const StringRef Name = unknownName(Error->Outermost.Message); !Name.empty())
      FlagsByName[Name];
  if (FlagsByName.empty())
    return {};

  for (const std::string &File : make_first_range(Seen.Inputs)) {
    const Outline &Directives = Tree.outlineOf(File);
    const auto Buffer = MemoryBuffer::getFile(File);
    if (!Buffer)
      continue;
    forEachDeclared(RawText((*Buffer)->getBuffer()), [&](const Word &Name) {
      if (auto *const Wanted = FlagsByName.find(Name.Text); Wanted != FlagsByName.end())
        if (std::optional<FlagList> Flags = Macros.flagsToReach(Directives, Name.Offset);
            Flags && (!Wanted->second || Flags->size() < Wanted->second->size()))
          Wanted->second = std::move(Flags);
    });
  }

  // A later name may be unknown only because an earlier one is.
  constexpr size_t MaxCauses = 3;
  std::vector<Cause> Causes;
  for (const auto &[Name, Found] : FlagsByName)
    if (const FlagList Flags = Found.value_or(FlagList());
        !Flags.empty() && Causes.size() < MaxCauses &&
        none_of(Causes, [&](const Cause &Each) { return Each.Flags == Flags; }))
      Causes.push_back(
          {CauseKind::MissingMacro,
           ("'" + Name + "' is defined only under " + join(Flags, " ") + " (add it after --)")
               .str(),
           Flags});
  return Causes;
}

} // namespace infimum
