#include "Pipeline/Select.h"
#include "Config/Nolint.h"
#include "Link/Follow.h"
#include "Link/Reconcile.h"
#include "Pipeline/ChangedSince.h"
#include "Pipeline/Levels.h"
#include "Support/Paths.h"
#include "Support/ReadText.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {
namespace {

/// A baseline names files from its own folder, so that it works from any other.
std::string baselineRoot(StringRef Path) { return sys::path::parent_path(realPath(Path)).str(); }

/// The analysis names a reduction after absolute paths, which differ from one checkout to the next.
void giveStableIds(MutableArrayRef<Finding> Findings, Sources &Files) {
  std::map<std::string, std::string> Ids;
  for (auto [Each, Fingerprint] : zip(Findings, fingerprints(Findings, Files)))
    Each.Reduction = Ids.try_emplace(Each.Reduction, Fingerprint).first->second;
}

} // namespace

Expected<Selector> Selector::create(Workspace &Space) {
  Selector Result(Space);
  const PipelineOptions &Given = Space.options();
  if (!Given.Baseline.empty()) {
    Expected<std::string> Text = readText(Given.Baseline);
    if (!Text)
      return Text.takeError();
    if (Error Problem = parseBaseline(*Text).moveInto(Result.Accepted))
      return createFileError(Given.Baseline, std::move(Problem));
  }
  if (!Given.ChangedSince.empty())
    if (Error Problem = askWhatChanged(Given).moveInto(Result.SinceRevision))
      return Problem;
  return Result;
}

Expected<Report> Selector::select(const RunResult &Result, const Plan &Work) {
  if (Error Problem = Space->configure(Result))
    return Problem;
  Report Content;
  std::vector<Assessment> Assessments = followWatches(Result);
  for (const UnitResult &Unit : Result.Units)
    Content.Files.push_back({Unit.File, Unit.Status, Unit.Reason, Unit.Unread});
  Expected<std::set<FindingKey>> Hidden = applyComments(Assessments, Space->files());
  if (!Hidden)
    return Hidden.takeError();

  ReconcileOptions Rules;
  Rules.IsSelected = [&](const Finding &Each) { return Space->isSelected(Each); };
  Rules.IsSuppressed = [&](const Finding &Each) {
    return Hidden->contains({Each.Kind, Each.At}) || Space->isExcluded(Each.At.File);
  };
  Rules.HasUnseenIncluders = [&](StringRef File) { return Result.hasUnseenIncluders(File); };
  Outcome Settled = reconcile(Assessments, Rules);

  // One entry of a baseline hides one finding, so it is matched against the list without repeats.
  if (!Accepted.empty()) {
    for (const Finding *Each : acceptedAmong(Settled.Findings, Accepted, Space->files(),
                                             baselineRoot(Space->options().Baseline)))
      Hidden->insert({Each->Kind, Each->At});
    Settled = reconcile(Assessments, Rules);
  }

  Content.Findings = std::move(Settled.Findings);
  Content.KeptPlaces = std::move(Settled.KeptPlaces);
  Content.Suppressed = Settled.Suppressed;
  erase_if(Content.KeptPlaces, [&](const Kept &Each) { return Space->isExcluded(Each.At.File); });
  if (SinceRevision)
    if (Error Problem = keepChanged(Content, *SinceRevision, Work, Result, *Space))
      return Problem;
  // The level comes last, so that a baseline or a comment means the same at every level.
  auto IsBelow = [&](const Finding &Each) { return Space->isBelowLevel(Each); };
  if (any_of(Content.Findings, IsBelow))
    dropLowerLevels(Content, std::move(Assessments), Rules, IsBelow);
  giveStableIds(Content.Findings, Space->files());
  return Content;
}

std::string baselineOf(const Report &Content, Sources &Files, StringRef Path) {
  return renderBaseline(identify(Content.Findings, Files, baselineRoot(Path)));
}

} // namespace infimum
