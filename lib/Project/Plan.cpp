#include "Project/Plan.h"
#include "Support/Paths.h"
#include "Project/Project.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {
namespace {

class Planner {
public:
  explicit Planner(Project &Sources) : Sources(Sources) {}

  /// Adds a file that the user named, or the GPU code in a folder.
  void request(const std::string &Path) {
    if (!sys::fs::is_directory(Path)) {
      Requested[Path] = true;
      return;
    }
    for (const std::string &File : Sources.tree().walk(Path))
      requestIfGpuCode(File);
  }

  void requestIfGpuCode(const std::string &File) {
    if (holdsGpuCode(File))
      Requested.try_emplace(File, false);
  }

  /// The units of each file, by path.
  Expected<std::map<std::string, std::vector<Unit>>> plan() {
    std::vector<std::string> Headers;
    for (const std::string &File : make_first_range(Requested)) {
      if (Error Failure = Sources.unitsFor(File).moveInto(Units[File]))
        return Failure;
      if (Units[File].front().Excluded)
        continue;
      if (isHeader(File))
        Headers.push_back(File);
      else
        for (const std::string &Included : make_first_range(Sources.includesOf(File).Files))
          RequestedIncluders[Included].push_back(File);
    }
    for (const std::string &Header : Headers)
      if (Error Failure = routeThroughIncluders(Header))
        return Failure;
    return std::move(Units);
  }

private:
  /// A source file can be one too: main.cu often includes kernels.cu.
  bool isHeader(const std::string &File) {
    SourceTree &Tree = Sources.tree();
    return !Sources.database().lists(File) &&
           (!isSource(kindOf(File)) ||
            (!Tree.outlineOf(File).HasMain && Tree.isIncludedBySibling(File)));
  }

  bool holdsGpuCode(const std::string &File) {
    const FileKind Kind = kindOf(File);
    if (is_contained({FileKind::Cuda, FileKind::Hip, FileKind::GpuHeader}, Kind))
      return true;
    const Database &Commands = Sources.database();
    if (Commands.lists(File) && any_of(Commands.flagsFor(File), [](const BuildFlags &Flags) {
          return Flags.Lang.value_or(Language::Cxx) != Language::Cxx;
        }))
      return true;
    const Outline &Text = Sources.tree().outlineOf(File);
    return Kind != FileKind::C && (Text.HasGpuSyntax || Text.CallsGpuLibrary);
  }

  /// Puts first the files that are surest to read \p Header and to instantiate its templates.
  void rank(std::vector<std::string> &Includers, const std::string &Header) {
    const auto Merit = [&](const std::string &File) {
      const IncludeGraph::Node &Node = Sources.includesOf(File).Files.at(Header);
      return std::tuple(Node.Certain, holdsGpuCode(File), Node.Direct,
                        sys::path::stem(File) == sys::path::stem(Header), closeness(File, Header),
                        StringRef(File));
    };
    llvm::sort(Includers, [&](const auto &A, const auto &B) { return Merit(A) > Merit(B); });
  }

  /// The files beyond those requested that are worth parsing for the sake of \p Header.
  std::vector<std::string> furtherIncluders(const std::string &Header) {
    std::vector<std::string> All = Sources.includersOf(Header);
    erase_if(All, [&](const std::string &File) {
      return kindOf(File) == FileKind::C || isHeader(File) ||
             !vendorFolderOf(File, Sources.rootFor(Header)).empty() ||
             (holdsGpuCode(Header) && !holdsGpuCode(File));
    });
    rank(All, Header);
    if (All.size() <= 2)
      return All;
    // A library that declares its templates extern instantiates them in a few tiny files.
    const auto Smallest = llvm::min_element(drop_begin(All), [&](const auto &A, const auto &B) {
      const auto Size = [&](const std::string &File) {
        return std::pair(!Sources.includesOf(File).Files.at(Header).Direct,
                         Sources.tree().outlineOf(File).Size);
      };
      return Size(A) < Size(B);
    });
    return {All.front(), *Smallest};
  }

  Error routeThroughIncluders(const std::string &Header) {
    std::vector<std::string> Includers = RequestedIncluders[Header];
    rank(Includers, Header);
    Includers.resize(std::min<size_t>(Includers.size(), 1));
    const bool Named = Requested[Header];
    if (Includers.empty() || Named)
      append_range(Includers, furtherIncluders(Header));

    for (const std::string &File : Includers) {
      if (!Units.contains(File)) {
        std::vector<Unit> Added;
        if (Error Failure = Sources.unitsFor(File).moveInto(Added))
          return Failure;
        if (Added.front().Excluded)
          continue;
        Added.front().Requested = false;
        Units[File] = {std::move(Added.front())};
      }
      Unit &Includer = Units[File].front();
      if (Includer.Excluded || is_contained(Includer.Headers, Header))
        continue;
      Includer.Headers.push_back(Header);
      Units[Header].front().Standby = true;
    }
    return Error::success();
  }

  Project &Sources;
  std::map<std::string, bool> Requested; ///< Whether each was named, rather than found.
  std::map<std::string, std::vector<Unit>> Units;
  StringMap<std::vector<std::string>> RequestedIncluders;
};

} // namespace

/// Deals the files out in turn. A header goes with the first file that it is read through.
static std::vector<Unit> takeShard(std::map<std::string, std::vector<Unit>> ByFile, Shard Part) {
  std::map<std::string, unsigned> ShardOf;
  unsigned Dealt = 0;
  for (const auto &[File, Units] : ByFile) {
    if (Units.front().Standby)
      continue;
    ShardOf[File] = (Dealt++ % Part.Count) + 1;
    for (const std::string &Header : Units.front().Headers)
      ShardOf.try_emplace(Header, ShardOf[File]);
  }
  std::vector<Unit> Taken;
  for (auto &[File, Units] : ByFile)
    if (ShardOf[File] == Part.Index)
      llvm::move(Units, std::back_inserter(Taken));
  return Taken;
}

Expected<Plan> makePlan(const PlanOptions &Options) {
  if (Options.Part.Index < 1 || Options.Part.Index > Options.Part.Count)
    return createStringError("a shard is I/N, with I from 1 to N");
  std::vector<std::string> Paths;
  for (const std::string &Path : Options.Paths) {
    if (const std::error_code Failure = sys::fs::access(Path, sys::fs::AccessMode::Exist))
      return createStringError("cannot read '" + Path + "': " + Failure.message());
    Paths.push_back(realPath(Path));
  }
  Plan Result;
  if (Error Failure = Project::open(Options, Paths).moveInto(Result.Sources))
    return Failure;
  Project &Sources = *Result.Sources;
  Result.Database = Sources.database().path();

  Planner Work(Sources);
  if (Paths.empty() && Options.BuildPath.empty())
    Paths.push_back(realPath("."));
  for (const std::string &Path : Paths)
    Work.request(Path);
  if (Paths.empty())
    for (const std::string &File : Sources.database().files())
      if (vendorFolderOf(File, Sources.tree().root()).empty())
        Work.requestIfGpuCode(File);

  auto ByFile = Work.plan();
  if (!ByFile)
    return ByFile.takeError();
  Result.Units = takeShard(std::move(*ByFile), Options.Part);
  return Result;
}

json::Array compilationDatabase(const Plan &Work) {
  const auto Text = [](StringRef Bytes) {
    return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
  };
  json::Array Entries;
  for (const Unit &Each : Work.Units) {
    if (Each.Excluded || Each.Standby)
      continue;
    const Command &Compile = Each.Compile;
    json::Array Words;
    Words.push_back("clang++");
    for (const std::string &Flag : driverFlags(Compile))
      Words.push_back(Text(Flag));
    // A later folder would make system headers of the project's own, and hide their findings.
    for (const std::string &Dir : Compile.GuessedDirs)
      Words.push_back(Text((sys::fs::exists(Dir + "/cuda.h") ? "-idirafter" : "-I") + Dir));
    Words.push_back("-c");
    Words.push_back(Text(Compile.File));
    Entries.push_back(json::Object{{"directory", Text(sys::path::parent_path(Compile.File))},
                                   {"file", Text(Compile.File)},
                                   {"arguments", std::move(Words)}});
  }
  return Entries;
}

} // namespace infimum
