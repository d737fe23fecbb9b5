#include "Project/ChooseUnits.h"
#include "Project/FileKind.h"
#include "Project/Project.h"
#include "Project/Search.h"
#include "Project/VendorFolders.h"
#include "Support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

namespace {

class UnitChooser {
public:
  explicit UnitChooser(Project &Sources) : Sources(Sources) {}

  /// Adds a file that the user named.
  void request(const std::string &File, bool OnlyGpuCode) {
    if (!OnlyGpuCode || holdsGpuCode(File))
      Requested[File] = true;
  }

  void requestIfGpuCode(const std::string &File) {
    if (holdsGpuCode(File))
      Requested.try_emplace(File, false);
  }

  /// The units of each file, by path.
  Expected<UnitsByFile> choose() {
    std::vector<std::string> Headers;
    for (const std::string &File : make_first_range(Requested)) {
      if (Error Failure = Sources.unitsFor(File).moveInto(Units[File]))
        return Failure;
      if (Units[File].front().Excluded || !Units[File].front().Refusal.empty())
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
      const IncludedFile &Entry = Sources.includesOf(File).Files.at(Header);
      return std::tuple(Entry.Certain, holdsGpuCode(File), Entry.Direct,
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
        if (Added.front().Excluded || !Added.front().Refusal.empty())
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
  UnitsByFile Units;
  StringMap<std::vector<std::string>> RequestedIncluders;
};

} // namespace

Expected<UnitsByFile> chooseUnits(Project &Sources, FolderSearch &Search,
                                  ArrayRef<std::string> Paths, const PlanOptions &Options) {
  UnitChooser Work(Sources);
  for (const std::string &Path : Paths)
    if (sys::fs::is_directory(Path))
      for (const std::string &File : Search.filesIn(Path))
        Work.requestIfGpuCode(File);
    else
      Work.request(Path, Options.FiltersPaths);
  if (Paths.empty())
    for (const std::string &File : Sources.database().files())
      if (vendorFolderOf(File, Sources.tree().root()).empty())
        Work.requestIfGpuCode(File);
  Expected<UnitsByFile> Units = Work.choose();
  if (!Units)
    return Units;
  for (const auto &[Path, Why] : Search.unreadable()) {
    Expected<FileSettings> Settings = Options.SettingsFor(Path);
    if (!Settings)
      return Settings.takeError();
    Unit Refused;
    Refused.Compile.File = Path;
    Refused.Excluded = Settings->Excluded;
    Refused.Refusal = Why;
    Units->try_emplace(Path, std::vector{Refused});
  }
  return Units;
}

} // namespace infimum
