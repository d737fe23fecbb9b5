#include "Project/IncludeGraph.h"
#include "Project/Flags.h"
#include "Project/SourceTree.h"
#include "Project/Toolkit.h"
#include "Project/VendorFolders.h"
#include "Support/Paths.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

bool IncludeGraph::any(function_ref<bool(const IncludedFile &)> Test) const {
  return any_of(make_second_range(Files),
                [&](const IncludedFile &File) { return !File.Vendored && Test(File); });
}

bool IncludeGraph::includesSystem(bool Certainly, function_ref<bool(StringRef)> IsWanted) const {
  return any([&](const IncludedFile &File) {
    return any_of(File.Text->Directives, [&](const Directive &Each) {
      return Each.Kind == DirectiveKind::Include && IsWanted(Each.Header) &&
             !Targets.contains(&Each) && (!Certainly || (File.Certain && Each.Depth == 0));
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
    IncludedFile &Entry = Graph.Files[File];
    Entry.Cyclic |= is_contained(Stack, &Entry);
    if (Entry.Text && (Entry.Certain || !Certain))
      return;
    const bool IsNew = !Entry.Text;
    Entry.Text = &Tree.outlineOf(File);
    Entry.Certain = Certain;
    Entry.Vendored = !vendorFolderOf(File, Root).empty();
    Stack.push_back(&Entry);
    for (const Directive &Each : Entry.Text->Directives) {
      if (Each.Kind != DirectiveKind::Include)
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
  std::vector<const IncludedFile *> Stack;
};

} // namespace

IncludeGraph followIncludes(const std::string &File, const BuildFlags &Flags, StringRef Root,
                            SourceTree &Tree, Toolkits &System) {
  return GraphBuilder(Flags, Root, Tree, System).build(File);
}

} // namespace infimum
