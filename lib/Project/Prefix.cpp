#include "Project/Prefix.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace infimum {

namespace {

/// Lists a header's own leading includes before the header. Then a.cu and b.cu share a prefix even
/// if they start with "a.h" and "b.h", as long as those start with "common.h".
class PrefixBuilder {
public:
  explicit PrefixBuilder(const IncludeGraph &Graph) : Graph(Graph) {}

  std::vector<PrefixDirective> build() {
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
      Prefix.push_back({Kind, Each.Text, Each.Macros, 0, ""});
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
           systemCost(Include.Header),
           ""},
          Certain);
      return true;
    }
    const std::string &Path = Target->second;
    const std::string Text = "#include \"" + Path + "\"";
    const IncludedFile &Header = Graph.Files.at(Path);
    // A macro that a precompiled header expands would have its place in the copy, not in the file.
    if (DefinesMacros ||
        (!Header.Text->Guarded && (Header.Inclusions > 1 || Graph.ComputesIncludes)) ||
        Path.find_first_of("\"\n") != std::string::npos)
      return false;
    if (Done.contains(Text))
      return true;
    if (Certain && !Header.Cyclic)
      for (const Directive &Each : Header.Text->Directives)
        if (!Each.Leading || (Each.Kind != DirectiveKind::Inert &&
                              (Each.Kind != DirectiveKind::Include || !addInclude(Each, true))))
          break;
    add({PrefixKind::UserInclude, Text, {}, userCost(Path), Header.Text->Guarded ? "" : Path},
        Certain);
    return true;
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
    if (!Charged.insert(Name.str()).second)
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
  std::vector<PrefixDirective> Prefix;
  std::set<std::string> Done;
  std::set<std::string> Charged;
  bool DefinesMacros = false;
};

} // namespace

std::vector<PrefixDirective> leadingDirectives(const IncludeGraph &Graph) {
  return PrefixBuilder(Graph).build();
}

} // namespace infimum
