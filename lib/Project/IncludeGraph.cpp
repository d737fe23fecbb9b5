#include "Project/IncludeGraph.h"
#include "Project/Flags.h"
#include "Project/Generated.h"
#include "Project/SourceTree.h"
#include "Project/Toolkit.h"
#include "Project/VendorFolders.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "llvm/Support/FileSystem.h"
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
    followComputedIncludes();
    if (Graph.TooDeep) {
      Leading.clear();
      IncludeGraph Alone;
      Alone.Main = File;
      Alone.Files[File].Text = &Tree.outlineOf(File);
      Alone.TooDeep = true;
      return Alone;
    }
    for (const auto &[Name, Includer] : Missing)
      generate(Name, Includer);
    return std::move(Graph);
  }

  /// A folder that has to go before the system's, if build() came upon one.
  std::string Leading;

private:
  std::string search(ArrayRef<std::string> Dirs, StringRef Name) {
    for (const std::string &Dir : Dirs)
      if (const std::string &Found = Tree.resolve(joinPath(Dir, Name)); !Found.empty()) {
        if (const std::string Path = joinPath(Dir, Name);
            Path != Found && sys::fs::is_symlink_file(Path))
          Links.insert(Found);
        return Found;
      }
    return {};
  }

  bool isSystem(StringRef Name) {
    return !search(Flags.SystemDirs, Name).empty() || System.provides(Name) != Provision::None;
  }

  /// Notes the folder of the project's own header \p Name, if it is safe to search that first.
  void preferOwn(StringRef Name, StringRef Includer) {
    if (!Leading.empty() || System.provides(Name) != Provision::Weak ||
        !search(Flags.SystemDirs, Name).empty() || !vendorFolderOf(Includer, Root).empty())
      return;
    const std::optional<std::string> Folder = Tree.folderProviding(Name, Includer);
    if (Folder && !is_contained(Flags.Dirs, *Folder) &&
        vendorFolderOf(joinPath(*Folder, Name), Root).empty() &&
        none_of(children(*Folder), [&](StringRef Path) {
          return System.provides(sys::path::filename(Path)) == Provision::Firm;
        }))
      Leading = *Folder;
  }

  std::string lookUp(StringRef Name, bool Angled, StringRef Includer) {
    std::string Found;
    if (!Angled)
      Found = search(sys::path::parent_path(Includer).str(), Name);
    if (!Angled && Found.empty())
      Found = search(Flags.QuoteDirs, Name);
    if (Found.empty())
      Found = search(Flags.Dirs, Name);
    if (!Found.empty())
      return Found;
    if (isSystem(Name)) {
      preferOwn(Name, Includer);
      return {};
    }
    Found = search(Graph.GuessedDirs, Name);
    if (!Found.empty())
      return Found;
    const std::optional<std::string> Folder = Tree.folderProviding(Name, Includer);
    if (!Folder)
      return {};
    Graph.GuessedDirs.push_back(*Folder);
    return search(*Folder, Name);
  }

  /// `#include BODY` may lead to any name that BODY is ever defined as.
  void followComputedIncludes() {
    for (size_t Known = 0; Known < Graph.Files.size();) {
      Known = Graph.Files.size();
      for (const auto &[Macro, Includer] : std::vector(Computed))
        for (const StringRef Name : std::vector(NamesByMacro[Macro]))
          if (const std::string Target = lookUp(Name, /*Angled=*/false, Includer); !Target.empty())
            visit(Target, /*Certain=*/false);
    }
  }

  /// Makes up the missing header \p Name, if the project's own build writes it, or if we have a
  /// stand-in that must give way to any copy in the project.
  void generate(StringRef Name, StringRef Includer) {
    if (const std::string Own = joinPath(shippedHeadersDir(), ("common/if_missing/" + Name).str());
        !Name.contains('/') && sys::fs::is_regular_file(Own)) {
      Graph.Generated[Name.str()] = "#include \"" + Own + "\"\n";
      return;
    }
    // lib/config.h is another project's, unless this one has a folder of that name.
    const std::string Folder = ("/" + Name.split('/').first + "/").str();
    if (Name.starts_with(".") || Name.starts_with("/") ||
        (Name.contains('/') && none_of(make_first_range(Graph.Files), [&](StringRef File) {
           return isUnder(File, Root) && File.drop_front(Root.size()).contains(Folder);
         })))
      return;
    const std::optional<std::string> Template = Tree.templateFor(Name, Includer);
    if (!Template && !isExportHeader(Name))
      return;
    std::string Text = fillTemplate(Template.value_or(""));
    // It counts as a system header, and so would any file of the user's that it brought in.
    if (all_of(outline(Text).Directives, [&](const Directive &Each) {
          return Each.Kind != DirectiveKind::Include || isSystem(Each.Header) ||
                 !Tree.folderProviding(Each.Header, Includer);
        }))
      Graph.Generated[Name.str()] = std::move(Text);
  }

  void visit(const std::string &File, bool Certain) {
    // Whatever the conditions are, the stack of this process must hold.
    constexpr size_t MaxUncertainDepth = 2000;
    Graph.TooDeep |= Stack.size() > (Certain ? MaxIncludeDepth : MaxUncertainDepth);
    if (Graph.TooDeep)
      return;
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
      if (IsNew && Each.Kind == DirectiveKind::Macro && !Each.Header.empty())
        NamesByMacro[Each.Macros.front()].push_back(Each.Header);
      if (IsNew && Each.Kind == DirectiveKind::ComputedInclude)
        Computed.emplace_back(Each.Macros.front(), File);
      if (Each.Kind != DirectiveKind::Include)
        continue;
      const std::string Target = lookUp(Each.Header, Each.Angled, File);
      if (Target.empty()) {
        if (!isSystem(Each.Header)) {
          Graph.LacksHeaders |= Certain && Each.Depth == 0;
          Entry.MissingIncludes.push_back(Each.Offset);
          Missing.try_emplace(Each.Header, File);
        }
        continue;
      }
      Graph.Targets[&Each] = Target;
      Graph.HoldsTorch |= Each.Header.starts_with("c10/");
      Graph.Files[Target].Linked |= Links.contains(Target);
      Graph.Files[Target].Direct |= File == Graph.Main;
      visit(Target, Certain && Each.Depth == 0);
      if (Graph.TooDeep)
        break;
    }
    Stack.pop_back();
  }

  const BuildFlags &Flags;
  StringRef Root;
  SourceTree &Tree;
  Toolkits &System;
  IncludeGraph Graph;
  std::vector<const IncludedFile *> Stack;
  std::vector<std::pair<StringRef, std::string>> Computed; ///< Each macro, with its includer.
  std::set<std::string> Links; ///< The files that were found through a link to them.
  StringMap<std::vector<StringRef>> NamesByMacro;
  std::map<std::string, std::string> Missing; ///< Each header, with its first includer.
};

} // namespace

IncludeGraph followIncludes(const std::string &File, const BuildFlags &Flags, StringRef Root,
                            SourceTree &Tree, Toolkits &System) {
  // A folder that goes first can change where earlier includes lead.
  for (BuildFlags Extended = Flags;;) {
    GraphBuilder Builder(Extended, Root, Tree, System);
    IncludeGraph Graph = Builder.build(File);
    if (Builder.Leading.empty()) {
      Graph.LeadingDirs = ArrayRef(Extended.Dirs).drop_front(Flags.Dirs.size());
      return Graph;
    }
    Extended.Dirs.push_back(Builder.Leading);
  }
}

} // namespace infimum
