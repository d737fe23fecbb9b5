#include "Pipeline/ChangedSince.h"
#include "Config/Nolint.h"
#include "Link/Follow.h"
#include "Link/Reconcile.h"
#include "Project/FileKind.h"
#include "Project/Folders.h"
#include "Project/Project.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {
namespace {

/// A check, with a file and a line of the base.
using OldFault = std::pair<Check, std::pair<std::string, unsigned>>;

/// The project as it was at the base of a change.
class Base {
public:
  Base(WorkingChanges &Changed, const Plan &Work, const RunResult &Now, Workspace &Space)
      : Changed(Changed), Work(Work), Now(Now), Space(Space),
        OldFiles(Space.files().workingDirectory()) {}

  /// The highest level that each of its faults had. Nothing if no file that was read differs.
  std::optional<std::map<OldFault, Level>> faults() {
    std::set<std::string> Affected, Dropped;
    for (const UnitResult &Unit : Now.Units) {
      if (Unit.Inputs.empty())
        continue;
      if (isNew(Unit.File) || isParsedOtherwise(Unit.File) ||
          readsAny(Unit, [&](StringRef File) { return Changed.lacksOldText(File); }))
        Dropped.insert(Unit.File);
      else if (readsAny(Unit,
                        [&](StringRef File) { return Changed.oldPaths().contains(File.str()); }))
        Affected.insert(Unit.File);
    }
    if (Affected.empty() && Dropped.empty())
      return std::nullopt;

    const Overlay OldTexts = oldTexts();
    RunResult Then = Now;
    erase_if(Then.Units, [&](const UnitResult &Unit) {
      return Affected.contains(Unit.File) || Dropped.contains(Unit.File);
    });
    append_range(Then.Units, analyseWith(Work, Affected, OldTexts, Space.options().Running));
    joinByFile(Then.Units);
    for (const auto &[Path, Text] : OldTexts)
      OldFiles.replace(Path, Text);
    return faultsIn(Then);
  }

private:
  bool isNew(const std::string &File) const {
    const auto Old = Changed.oldPaths().find(File);
    return Old != Changed.oldPaths().end() && Old->second.empty();
  }

  /// The old text of each file that a compiler may read, under both of its names.
  Overlay oldTexts() const {
    StringSet<> Read;
    for (const UnitResult &Unit : Now.Units)
      Read.insert_range(make_first_range(Unit.Inputs));
    Overlay Texts;
    for (const auto &[Path, OldPath] : Changed.oldPaths())
      if (!OldPath.empty() && (Read.contains(Path) || kindOf(OldPath) != FileKind::Other))
        if (const std::optional<std::string> Text = Changed.oldText(OldPath))
          Texts[Path] = Texts[OldPath] = *Text;
    return Texts;
  }

  /// Vendored headers are not among a unit's inputs, but they can define its types.
  bool readsAny(const UnitResult &Unit, function_ref<bool(StringRef)> IsWanted) const {
    return any_of(make_first_range(Unit.Inputs), IsWanted) ||
           any_of(make_first_range(Work.Sources->includesOf(Unit.File).Files), IsWanted);
  }

  /// Whether the configuration of \p File has other flags or another NaN policy than it had.
  bool isParsedOtherwise(const std::string &File) {
    const FileSettings Settings =
        expectedToOptional(Space.settingsFor(File)).value_or(FileSettings());
    for (StringRef Folder = sys::path::parent_path(File); !Folder.empty();
         Folder = sys::path::parent_path(Folder)) {
      const std::string Path = joinPath(Folder, ConfigName);
      if (!Changed.oldPaths().contains(Path) && Folder == Settings.FlagsDirectory)
        return false;
      if (!Changed.oldPaths().contains(Path))
        continue;
      const auto [Old, IsFirst] = OldConfigs.try_emplace(Path);
      if (IsFirst)
        Old->second = expectedToOptional(parseConfig(Changed.oldText(Path).value_or(""), Path))
                          .value_or(Config());
      return Old->second.Flags != Settings.ExtraFlags ||
             Space.options().Policy.value_or(Old->second.Policy) != Settings.Policy;
    }
    return false;
  }

  std::map<OldFault, Level> faultsIn(const RunResult &Then) {
    std::vector<Assessment> Assessments = followWatches(Then);
    const std::set<FindingKey> Hidden =
        expectedToOptional(applyComments(Assessments, OldFiles)).value_or(std::set<FindingKey>());
    std::map<OldFault, Level> Faults;
    for (const Finding &Each : reconcile(Assessments, {}).Findings) {
      if (Hidden.contains({Each.Kind, Each.At}))
        continue;
      const auto Old = Changed.oldPaths().find(Each.At.File);
      Level &Highest = Faults[{Each.Kind,
                               {Old == Changed.oldPaths().end() ? Each.At.File : Old->second,
                                gitLineOf(OldFiles.get(Each.At.File), Each.At.Offset)}}];
      Highest = std::max(Highest, Each.Severity);
    }
    return Faults;
  }

  WorkingChanges &Changed;
  const Plan &Work;
  const RunResult &Now;
  Workspace &Space;
  Sources OldFiles;
  std::map<std::string, Config> OldConfigs;
};

} // namespace

Expected<WorkingChanges> askWhatChanged(const PipelineOptions &Given) {
  const auto Failure = [](const Twine &Why) {
    return createStringError("--changed-since: " + Why);
  };
  std::string Folder = realPath(Given.Input.Paths.empty() ? "." : Given.Input.Paths.front());
  for (const std::string &Path : Given.Input.Paths)
    if (repositoryOf(realPath(Path)) != repositoryOf(Folder))
      return Failure(Path + " is not in the repository of " + Given.Input.Paths.front());
  while (!sys::fs::is_directory(Folder) && Folder.size() > 1)
    Folder = sys::path::parent_path(Folder).str();
  Expected<WorkingChanges> Changed = WorkingChanges::since(Given.ChangedSince, Folder);
  if (!Changed)
    return Failure(toString(Changed.takeError()));
  return Changed;
}

Error keepChanged(Report &Content, WorkingChanges &Changed, const Plan &Work,
                  const RunResult &Result, Workspace &Space) {
  std::map<Place, std::optional<std::pair<std::string, unsigned>>> Origins;
  for (const Finding &Each : Content.Findings)
    for (const Place &At : placesOf(Each))
      Origins[At];
  for (const Kept &Each : Content.KeptPlaces)
    Origins[Each.At];
  for (auto &[At, Origin] : Origins)
    if (Error Problem = Changed.originOf(At, Space.files()).moveInto(Origin))
      return Problem;
  const auto IsTouched = [&](const Place &At) { return !Origins[At]; };

  std::set<std::string> Wanted;
  const auto IsUnwanted = [&](const Finding &Each) { return !Wanted.contains(Each.Reduction); };
  for (const Finding &Each : Content.Findings)
    if (any_of(placesOf(Each), IsTouched))
      Wanted.insert(Each.Reduction);
  if (any_of(Content.Findings, IsUnwanted))
    if (const auto Before = Base(Changed, Work, Result, Space).faults())
      for (const Finding &Each : make_filter_range(Content.Findings, IsUnwanted))
        if (const auto Old = Before->find({Each.Kind, *Origins[Each.At]});
            Old == Before->end() || Old->second < Each.Severity)
          Wanted.insert(Each.Reduction);
  erase_if(Content.Findings, IsUnwanted);
  erase_if(Content.KeptPlaces, [&](const Kept &Each) { return !IsTouched(Each.At); });
  return Error::success();
}

} // namespace infimum
