#include "Project/Prefix.h"
#include "Project/Flags.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include <set>

using namespace llvm;

namespace infimum {

namespace {

/// Lists a header's own leading includes before the header. Then a.cu and b.cu share a prefix even
/// if they start with "a.h" and "b.h", as long as those start with "common.h".
class PrefixBuilder {
public:
  PrefixBuilder(const IncludeGraph &Graph, const BuildFlags &Flags,
                function_ref<bool(StringRef)> IsLoaded)
      : Graph(Graph), IsLoaded(IsLoaded) {
    for (const StringRef Flag : Flags.Macros)
      ++Mentions[Flag.drop_front(2).split('=').first];
    for (const IncludedFile &File : make_second_range(Graph.Files))
      for (const Directive &Each : File.Text->Directives)
        if (!Each.Macros.empty() &&
            (Each.Kind == DirectiveKind::Macro || Each.Kind == DirectiveKind::Inert))
          ++Mentions[Each.Macros.front()];
  }

  std::vector<PrefixDirective> build(ArrayRef<std::string> Opening) {
    for (const std::string &Header : Opening)
      add({PrefixKind::SystemInclude,
           "#include <" + Header + ">",
           {},
           Header.starts_with('/') ? 0 : systemCost(Header)},
          /*Certain=*/true);
    const IncludedFile &Main = Graph.Files.at(Graph.Main);
    for (const Directive &Each : Main.Text->Directives)
      if (Main.Cyclic || !Each.Leading || !addFromMain(Each))
        break;
    while (!Prefix.empty() && Prefix.back().Kind != PrefixKind::SystemInclude &&
           Prefix.back().Kind != PrefixKind::UserInclude)
      Prefix.pop_back();
    return std::move(Prefix);
  }

private:
  bool addFromMain(const Directive &Each) {
    const auto Copy = [&](PrefixKind Kind) {
      Prefix.push_back({Kind, Each.Text, Each.Macros, 0});
      // The operand would be looked up from the wrong folder.
      return !is_contained(Each.Macros, "__has_include") || !StringRef(Each.Text).contains('"');
    };
    switch (Each.Kind) {
    case DirectiveKind::Include:
      return addInclude(Each, Each.Depth == 0);
    case DirectiveKind::Macro:
      DefinesMacros = true;
      return Copy(PrefixKind::Macro);
    case DirectiveKind::If:
      return Copy(PrefixKind::If);
    case DirectiveKind::Else:
      return Copy(PrefixKind::Else);
    case DirectiveKind::Endif:
      return Copy(PrefixKind::Endif);
    case DirectiveKind::Inert:
      return true;
    case DirectiveKind::ComputedInclude:
    case DirectiveKind::Other:
      break;
    }
    return false;
  }

  /// Returns false if the prefix has to end before \p Include.
  bool addInclude(const Directive &Include, bool Certain) {
    const auto Target = Graph.Targets.find(&Include);
    if (Target == Graph.Targets.end()) {
      add({Graph.Generated.contains(Include.Header) ? PrefixKind::UserInclude
                                                    : PrefixKind::SystemInclude,
           "#include <" + Include.Header + ">",
           {},
           systemCost(Include.Header)},
          Certain);
      return true;
    }
    const std::string &Path = Target->second;
    const std::string Text = "#include \"" + Path + "\"";
    const IncludedFile &Header = Graph.Files.at(Path);
    // A macro that a precompiled header expands would have its place in the copy, not in the file.
    if (DefinesMacros || dependsOnRoute(Header) || Path.find_first_of("\"\n") != std::string::npos)
      return false;
    if (Done.contains(Text))
      return true;
    if (Certain && !Header.Cyclic && !Header.Vendored && !sharesGuard(Header))
      for (const Directive &Each : Header.Text->Directives)
        if (!Each.Leading || (Each.Kind != DirectiveKind::Inert &&
                              (Each.Kind != DirectiveKind::Include || !addInclude(Each, true))))
          break;
    if (Header.Text->Guarded)
      add({PrefixKind::UserInclude, Text, {}, userCost(Path)}, Certain);
    return Header.Text->Guarded;
  }

  /// Whether \p Header may include other files when it is named by its real path.
  static bool dependsOnRoute(const IncludedFile &Header) {
    return Header.Linked || any_of(Header.Text->Directives, [](const Directive &Each) {
             return StringRef(Each.Text).contains("include_next");
           });
  }

  /// Whether something else may define the guard of \p Header, which then includes nothing.
  bool sharesGuard(const IncludedFile &Header) const {
    const ArrayRef<Directive> All = Header.Text->Directives;
    constexpr unsigned InGuard = 2;
    return !All.empty() && All.front().Kind == DirectiveKind::Inert &&
           !All.front().Macros.empty() && Mentions.lookup(All.front().Macros.front()) > InGuard;
  }

  void add(PrefixDirective Line, bool Certain) {
    if (Done.contains(Line.Text))
      return;
    if (Certain)
      Done.insert(Line.Text);
    Prefix.push_back(std::move(Line));
  }

  /// Each header is charged once.
  unsigned systemCost(StringRef Name) {
    if (IsLoaded(Name) || !Charged.insert(Name.str()).second)
      return 0;
    if (Name.contains('/') && !Name.starts_with("sys/"))
      return 500; // A template library.
    if (Name.starts_with("cuda_") || Name.starts_with("cooperative_groups"))
      return Name.starts_with("cuda_runtime") ? 0 : 100;
    const bool IsC = Name.ends_with(".h") || Name.starts_with("cstd") ||
                     is_contained({"cmath", "cfloat", "climits", "cassert", "limits"}, Name);
    return IsC ? 5 : 100;
  }

  unsigned userCost(const std::string &Path) {
    if (!Charged.insert(Path).second)
      return 0;
    const Outline &Text = *Graph.Files.at(Path).Text;
    constexpr size_t BytesPerMillisecond = 2000;
    unsigned Cost = Text.Size / BytesPerMillisecond;
    for (const Directive &Each : Text.Directives)
      if (const auto Target = Graph.Targets.find(&Each); Target != Graph.Targets.end())
        Cost += userCost(Target->second);
      else if (Each.Kind == DirectiveKind::Include)
        Cost += systemCost(Each.Header);
    return Cost;
  }

  const IncludeGraph &Graph;
  function_ref<bool(StringRef)> IsLoaded;
  StringMap<unsigned> Mentions; ///< Of each macro, in flags, definitions and include guards.
  std::vector<PrefixDirective> Prefix;
  std::set<std::string> Done;
  std::set<std::string> Charged;
  bool DefinesMacros = false;
};

} // namespace

std::vector<PrefixDirective> leadingDirectives(ArrayRef<std::string> Opening,
                                               const IncludeGraph &Graph, const BuildFlags &Flags,
                                               function_ref<bool(StringRef)> IsLoaded) {
  return PrefixBuilder(Graph, Flags, IsLoaded).build(Opening);
}

} // namespace infimum
