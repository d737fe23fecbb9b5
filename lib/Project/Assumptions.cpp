#include "Project/Assumptions.h"
#include "Project/Guesses.h"
#include "Project/Switches.h"
#include "Support/Definitions.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace infimum {

using FlagList = std::vector<std::string>;

static Cause assumed(const Twine &Need, FlagList Flags) {
  return {CauseKind::AssumedMacro,
          (Need + ", which was assumed (add the build's flags after --)").str(), std::move(Flags)};
}

/// Whether \p Name reads like USE_CUDA, WITH_GPU or GPU.
static bool isGpuSwitch(StringRef Name) {
  SmallVector<StringRef> Words;
  SplitString(Name, Words, "_");
  return (Name.ends_with("CUDA") || Name.ends_with("GPU")) && none_of(Words, [](StringRef Word) {
           return is_contained({"NO", "DISABLE", "WITHOUT", "MULTI"}, Word);
         });
}

/// The switches such as USE_CUDA that enclose GPU functions or CUDA's headers, in any file.
static FlagList namedSwitches(const IncludeGraph &Graph, const Switches &Macros) {
  std::set<std::string> Wanted;
  for (const IncludedFile &File : make_second_range(Graph.Files)) {
    const Outline &Text = *File.Text;
    for (const ConditionalGroup &Group : Text.Groups.groups()) {
      const Directive &Opening = Text.directiveAt(Group.Begin);
      const StringRef Macro =
          Opening.Macros.size() == 1 &&
                  Group.Arms.front().Directive == "# if " + Opening.Macros.front() + " == 1"
              ? StringRef(Opening.Macros.front())
              : requiredMacro(Opening);
      if (File.Vendored || !isGpuSwitch(Macro) || Macros.lookUp(Macro))
        continue;
      const unsigned End = Group.endOf(Group.Arms.front());
      const auto IsInFirstArm = [&](const auto &Each) {
        return Group.Begin < Each.Offset && Each.Offset < End;
      };
      const auto IsCudaInclude = [&](const Directive &Each) {
        return IsInFirstArm(Each) && Each.Kind == DirectiveKind::Include &&
               (Each.Header.starts_with("cuda") || Each.Header.starts_with("cublas")) &&
               (Text.Groups.innermost(Each.Offset) == &Group ||
                Macros.flagsToReach(Text, Each.Offset) ==
                    Macros.flagsToReach(Text, Group.Arms.front().Body));
      };
      if ((End != ConditionalGroup::Unclosed && any_of(Text.GpuFunctions, IsInFirstArm)) ||
          any_of(Text.Directives, IsCudaInclude))
        Wanted.insert(("-D" + Macro).str());
    }
  }
  return {Wanted.begin(), Wanted.end()};
}

/// The fewest flags that leave \p Text with a GPU function, whatever the macros are called.
static FlagList enclosingSwitches(const Outline &Text, const Switches &Macros) {
  std::optional<FlagList> Fewest;
  for (const GpuFunction &Function : Text.GpuFunctions) {
    const std::optional<FlagList> Flags = Macros.flagsToReach(Text, Function.Offset);
    if (Flags && (!Fewest || Flags->size() < Fewest->size()))
      Fewest = Flags;
    if (Fewest && Fewest->empty())
      break;
  }
  return Fewest.value_or(FlagList());
}

namespace {
struct AliasInFile {
  const Outline *Text;
  const TypeAlias *Alias;
};
} // namespace

/// The flags that pick one of \p Definitions, if they are alternatives and none is compiled.
static FlagList chooseAmong(ArrayRef<AliasInFile> Definitions, const Switches &Macros) {
  std::vector<std::pair<FlagList, unsigned>> Choices;
  for (const AliasInFile &Each : Definitions)
    if (std::optional<FlagList> Flags = Macros.flagsToReach(*Each.Text, Each.Alias->Offset))
      Choices.emplace_back(std::move(*Flags), Each.Alias->FloatBits);
  if (Choices.size() < 2 || any_of(Choices, [](const auto &Each) { return Each.first.empty(); }))
    return {};
  // Of a project's builds, that with double is the one least often left to rot.
  const FlagList &Best = llvm::max_element(Choices, less_second())->first;
  // A flag that all of them need turns on a feature, which is not compiled without it either.
  const bool IsOptional = any_of(Best, [&](const std::string &Flag) {
    return all_of(Choices, [&](const auto &Each) { return is_contained(Each.first, Flag); });
  });
  return IsOptional ? FlagList() : Best;
}

/// The files that no switch keeps from being included.
static SetVector<const IncludedFile *> liveFiles(const IncludeGraph &Graph,
                                                 const Switches &Macros) {
  SetVector<const IncludedFile *> Live;
  Live.insert(&Graph.Files.at(Graph.Main));
  for (size_t Next = 0; Next < Live.size(); ++Next)
    for (const Outline &Text = *Live[Next]->Text; const Directive &Each : Text.Directives)
      if (const auto Target = Graph.Targets.find(&Each); Target != Graph.Targets.end())
        if (const IncludedFile &File = Graph.Files.at(Target->second);
            !Live.contains(&File) &&
            (File.Certain || Macros.flagsToReach(Text, Each.Offset) == FlagList()))
          Live.insert(&File);
  return Live;
}

static void assumeScalarTypes(const IncludeGraph &Graph, Switches &Macros,
                              std::vector<Cause> &Assumed) {
  std::map<StringRef, SmallVector<AliasInFile>> ByName;
  for (const IncludedFile *File : liveFiles(Graph, Macros))
    for (const TypeAlias &Alias : File->Text->Aliases)
      if (Alias.FloatBits && !File->Vendored)
        ByName[Alias.Name];
  for (const IncludedFile &File : make_second_range(Graph.Files))
    for (const TypeAlias &Alias : File.Text->Aliases)
      if (const auto Found = ByName.find(Alias.Name); Found != ByName.end())
        Found->second.push_back({File.Text, &Alias});
  for (const auto &[Name, Definitions] : ByName) {
    const FlagList Flags = Macros.lookUp(Name).value_or(Switches::Macro()).IsDefined == true
                               ? FlagList()
                               : chooseAmong(Definitions, Macros);
    if (Flags.empty())
      continue;
    Macros.addFlags(Flags);
    Assumed.push_back(
        assumed("'" + Name + "' is defined only under a flag such as " + join(Flags, " "), Flags));
  }
}

/// Whether the code that is compiled uses \p Name, and no file declares it as a type.
static bool lacksType(StringRef Name, const IncludeGraph &Graph, const Switches &Macros) {
  const auto Live = liveFiles(Graph, Macros);
  bool IsUsed = false;
  bool IsDeclared = false;
  for (const auto &[Path, File] : Graph.Files) {
    if (File.Text->Size == 0)
      continue; // It may be too large to read.
    const auto Buffer = MemoryBuffer::getFile(Path);
    if (!Buffer || !(*Buffer)->getBuffer().contains(Name))
      continue;
    const RawText Text((*Buffer)->getBuffer());
    IsDeclared |= any_of(File.Text->Aliases, [&](const auto &Each) { return Each.Name == Name; });
    for (size_t At = 1; At + 1 < Text.Words.size(); ++At)
      if (const Word &Each = Text.Words[At]; Each.Text == Name && !Each.InDirective) {
        IsDeclared |= is_contained({"typename", "class", "struct"}, Text.Words[At - 1].Text);
        // Only a type comes right before a name.
        IsUsed |= (Text.Words[At + 1].isName() || Text.Words[At + 1].Text == "*") &&
                  Live.contains(&File) &&
                  Macros.flagsToReach(*File.Text, Each.Offset) == FlagList();
      }
  }
  return IsUsed && !IsDeclared;
}

/// Of all that the scripts pass, takes what stands for a floating-point type.
static void assumeScripted(const IncludeGraph &Graph, const Switches &Macros,
                           const MacroValues &Scripted, std::vector<Cause> &Assumed) {
  for (const auto &[Name, Value] : Scripted)
    if (const std::string Flag = "-D" + Name + "=" + Value;
        (Value == "float" || Value == "double") && !Macros.lookUp(Name) &&
        lacksType(Name, Graph, Macros))
      Assumed.push_back(assumed("a build script passes " + Flag, {Flag}));
}

/// A build can have Thrust and CUB put in a namespace of its own, through which code names them.
static void assumeWrapper(const IncludeGraph &Graph, const Switches &Macros,
                          std::vector<Cause> &Assumed) {
  std::map<std::string, std::string> Wrappers;
  for (const IncludedFile *File : liveFiles(Graph, Macros))
    Wrappers.insert(File->Text->Wrappers.begin(), File->Text->Wrappers.end());
  const auto IsSet = [&](StringRef Name) { return Macros.lookUp(Name).has_value(); };
  if (Wrappers.empty() ||
      any_of(make_second_range(Graph.Files),
             [](const IncludedFile &File) { return File.Text->RenamesLibrary; }) ||
      any_of(std::array{"THRUST_CUB_WRAPPED_NAMESPACE", "THRUST_WRAPPED_NAMESPACE",
                        "CUB_WRAPPED_NAMESPACE", "CUB_NS_PREFIX", "THRUST_NS_PREFIX"},
             IsSet))
    return;
  // Thrust is built on CUB, and takes it along.
  const auto &[Library, Wrapper] = *Wrappers.rbegin();
  const std::string Flag =
      (Library == "cub" ? "-D" : "-DTHRUST_") + ("CUB_WRAPPED_NAMESPACE=" + Wrapper);
  Assumed.push_back(
      assumed("'" + Wrapper + "::" + Library + "' exists only under " + Flag, {Flag}));
}

std::vector<Cause> assumeMacros(const IncludeGraph &Graph, const BuildFlags &Flags,
                                const MacroValues &Scripted) {
  Switches Macros(chooseLanguage(Graph, Flags), Flags.Macros);
  for (const IncludedFile &File : make_second_range(Graph.Files))
    Macros.addCode(*File.Text);
  std::vector<Cause> Assumed;
  if (Flags.Macros.empty()) {
    FlagList Wanted = namedSwitches(Graph, Macros);
    Macros.addFlags(Wanted);
    append_range(Wanted, enclosingSwitches(*Graph.Files.at(Graph.Main).Text, Macros));
    Macros.addFlags(Wanted);
    if (!Wanted.empty())
      Assumed.push_back(
          assumed("its GPU code is compiled out without " + join(Wanted, " "), Wanted));
  }
  assumeScalarTypes(Graph, Macros, Assumed);
  assumeScripted(Graph, Macros, Scripted, Assumed);
  assumeWrapper(Graph, Macros, Assumed);
  return Assumed;
}

} // namespace infimum
