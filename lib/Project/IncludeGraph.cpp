#include "Project/IncludeGraph.h"
#include "Project/Flags.h"
#include "Support/Paths.h"
#include "Project/SourceTree.h"
#include "Project/Toolkit.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {
using Role = Directive::Role;

bool IncludeGraph::any(function_ref<bool(const Node &)> Test) const {
  return any_of(make_second_range(Files),
                [&](const Node &File) { return !File.Vendored && Test(File); });
}

bool IncludeGraph::includesSystem(bool Certainly, function_ref<bool(StringRef)> IsWanted) const {
  return any([&](const Node &File) {
    return any_of(File.Text->Directives, [&](const Directive &Each) {
      return Each.Kind == Role::Include && IsWanted(Each.Header) && !Targets.contains(&Each) &&
             (!Certainly || (File.Certain && Each.Depth == 0));
    });
  });
}

namespace {

class GraphBuilder {
public:
  GraphBuilder(const BuildFlags &Flags, StringRef Root, SourceTree &Tree, Toolkits &System)
      : Flags(Flags), Root(Root), Tree(Tree), System(System) {}

  IncludeGraph build(const std::string &File) {
    Graph.Main = File;
    for (const std::string &Forced : Flags.ForcedIncludes)
      if (const std::string Target = lookUp(Forced, /*Angled=*/false, File); !Target.empty())
        visit(Target, /*Certain=*/true);
    visit(File, /*Certain=*/true);
    return std::move(Graph);
  }

private:
  std::string search(ArrayRef<std::string> Dirs, StringRef Name) {
    for (const std::string &Dir : Dirs)
      if (const std::string &Found = Tree.resolve(joinPath(Dir, Name)); !Found.empty())
        return Found;
    return {};
  }

  bool isSystem(StringRef Name) {
    return !search(Flags.SystemDirs, Name).empty() || System.provides(Name);
  }

  std::string lookUp(StringRef Name, bool Angled, StringRef Includer) {
    std::string Found;
    if (!Angled)
      Found = search(sys::path::parent_path(Includer).str(), Name);
    if (!Angled && Found.empty())
      Found = search(Flags.QuoteDirs, Name);
    if (Found.empty())
      Found = search(Flags.Dirs, Name);
    if (!Found.empty() || isSystem(Name))
      return Found;
    Found = search(Graph.GuessedDirs, Name);
    if (!Found.empty())
      return Found;
    const std::optional<std::string> Folder = Tree.folderProviding(Name, Includer);
    if (!Folder)
      return {};
    Graph.GuessedDirs.push_back(*Folder);
    return search(*Folder, Name);
  }

  void visit(const std::string &File, bool Certain) {
    IncludeGraph::Node &Node = Graph.Files[File];
    Node.Cyclic |= is_contained(Stack, &Node);
    if (Node.Text && (Node.Certain || !Certain))
      return;
    const bool IsNew = !Node.Text;
    Node.Text = &Tree.outlineOf(File);
    Node.Certain = Certain;
    Node.Vendored = !vendorFolderOf(File, Root).empty();
    Stack.push_back(&Node);
    for (const Directive &Each : Node.Text->Directives) {
      if (Each.Kind != Role::Include)
        continue;
      const std::string Target = lookUp(Each.Header, Each.Angled, File);
      if (Target.empty()) {
        Graph.LacksHeaders |= Certain && Each.Depth == 0 && !isSystem(Each.Header);
        continue;
      }
      Graph.Targets[&Each] = Target;
      Graph.Files[Target].Inclusions += IsNew;
      Graph.Files[Target].Direct |= File == Graph.Main;
      visit(Target, Certain && Each.Depth == 0);
    }
    Stack.pop_back();
  }

  const BuildFlags &Flags;
  StringRef Root;
  SourceTree &Tree;
  Toolkits &System;
  IncludeGraph Graph;
  std::vector<const IncludeGraph::Node *> Stack;
};

/// Lists a header's own leading includes before the header. Then a.cu and b.cu share a prefix even
/// if they start with "a.h" and "b.h", as long as those start with "common.h".
class PrefixBuilder {
public:
  explicit PrefixBuilder(const IncludeGraph &Graph) : Graph(Graph) {}

  std::vector<PrefixStep> build() {
    const IncludeGraph::Node &Main = Graph.Files.at(Graph.Main);
    for (const Directive &Each : Main.Text->Directives)
      if (Main.Cyclic || !Each.Leading || !addFromMain(Each))
        break;
    while (!Steps.empty() && Steps.back().Kind != PrefixStep::Role::SystemInclude &&
           Steps.back().Kind != PrefixStep::Role::UserInclude)
      Steps.pop_back();
    return std::move(Steps);
  }

private:
  bool addFromMain(const Directive &Each) {
    const auto Copy = [&](PrefixStep::Role Kind) {
      Steps.push_back({Kind, Each.Text, Each.Macros, 0, ""});
      // The operand would be looked up from the wrong folder.
      return !is_contained(Each.Macros, "__has_include") || !StringRef(Each.Text).contains('"');
    };
    switch (Each.Kind) {
    case Role::Include:
      return addInclude(Each, Each.Depth == 0);
    case Role::Macro:
      DefinesMacros = true;
      return Copy(PrefixStep::Role::Macro);
    case Role::If:
      return Copy(PrefixStep::Role::If);
    case Role::Else:
      return Copy(PrefixStep::Role::Else);
    case Role::Endif:
      return Copy(PrefixStep::Role::Endif);
    case Role::Inert:
      return true;
    case Role::Other:
      break;
    }
    return false;
  }

  /// Returns false if the prefix has to end before \p Include.
  bool addInclude(const Directive &Include, bool Certain) {
    const auto Target = Graph.Targets.find(&Include);
    if (Target == Graph.Targets.end()) {
      add({PrefixStep::Role::SystemInclude,
           "#include <" + Include.Header + ">",
           {},
           systemCost(Include.Header),
           ""},
          Certain);
      return true;
    }
    const std::string &Path = Target->second;
    const std::string Text = "#include \"" + Path + "\"";
    const IncludeGraph::Node &Header = Graph.Files.at(Path);
    // A macro that a precompiled header expands would have its place in the copy, not in the file.
    if (DefinesMacros || (!Header.Text->Guarded && Header.Inclusions > 1) ||
        Path.find_first_of("\"\n") != std::string::npos)
      return false;
    if (Done.contains(Text))
      return true;
    if (Certain && !Header.Cyclic)
      for (const Directive &Each : Header.Text->Directives)
        if (!Each.Leading ||
            (Each.Kind != Role::Inert && (Each.Kind != Role::Include || !addInclude(Each, true))))
          break;
    add({PrefixStep::Role::UserInclude, Text, {}, userCost(Path), Header.Text->Guarded ? "" : Path},
        Certain);
    return true;
  }

  void add(PrefixStep Step, bool Certain) {
    if (Done.contains(Step.Text))
      return;
    if (Certain)
      Done.insert(Step.Text);
    Steps.push_back(std::move(Step));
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
      else if (Each.Kind == Role::Include)
        Cost += systemCost(Each.Header);
    return Cost;
  }

  const IncludeGraph &Graph;
  std::vector<PrefixStep> Steps;
  std::set<std::string> Done;
  std::set<std::string> Charged;
  bool DefinesMacros = false;
};

} // namespace

IncludeGraph followIncludes(const std::string &File, const BuildFlags &Flags, StringRef Root,
                            SourceTree &Tree, Toolkits &System) {
  return GraphBuilder(Flags, Root, Tree, System).build(File);
}

std::vector<PrefixStep> leadingSteps(const IncludeGraph &Graph) {
  return PrefixBuilder(Graph).build();
}

} // namespace infimum
