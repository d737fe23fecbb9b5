#include "Results/Result.h"
#include "Results/Fields.h"
#include "Results/PlaceFields.h"

#include <cassert>

using namespace llvm;

namespace infimum {

static constexpr int64_t FormatVersion = 1;

StringRef statusName(FileStatus Status) {
  static constexpr StringLiteral Names[] = {"complete", "partial", "skipped", "failed"};
  return Names[static_cast<unsigned>(Status)];
}

std::vector<Place> placesOf(const Finding &Each) {
  std::vector<Place> Places = {Each.At};
  for (const Note &Related : Each.Related)
    Places.push_back(Related.At);
  for (const Edit &Change : Each.Edits)
    Places.push_back(Change.At);
  return Places;
}

void joinByFile(std::vector<UnitResult> &Results) {
  // Ordered in full, so that it does not matter which worker or shard finished first.
  llvm::sort(Results, [](const UnitResult &A, const UnitResult &B) {
    return std::tie(A.File, B.Status, A.Reason) < std::tie(B.File, A.Status, B.Reason);
  });
  std::vector<UnitResult> Joined;
  for (UnitResult &Each : Results) {
    if (Joined.empty() || Joined.back().File != Each.File) {
      Joined.push_back(std::move(Each));
      continue;
    }
    UnitResult &Into = Joined.back();
    llvm::move(Each.Assessments, std::back_inserter(Into.Assessments));
    Into.Unread.merge(Each.Unread);
    Into.Inputs.merge(Each.Inputs);
    append_range(Into.Errors, Each.Errors);
    llvm::sort(Into.Errors);
    Into.Errors.erase(llvm::unique(Into.Errors), Into.Errors.end());
    Into.Cached &= Each.Cached;
  }
  Results = std::move(Joined);
}

static bool holdsParsed(ArrayRef<UnitResult> Units, StringRef File) {
  assert(llvm::is_sorted(Units, [](const auto &A, const auto &B) { return A.File < B.File; }) &&
         "the units have not been through joinByFile()");
  const auto *Result =
      partition_point(Units, [&](const UnitResult &Each) { return Each.File < File; });
  return Result != Units.end() && Result->File == File && !Result->Inputs.empty();
}

bool RunResult::hasRead(StringRef File) const {
  return holdsParsed(Units, File) || holdsParsed(Neighbours, File);
}

bool RunResult::hasUnseenIncluders(StringRef Header) const {
  const auto Found = Includers.find(Header.str());
  return Found != Includers.end() &&
         any_of(Found->second, [&](StringRef File) { return !holdsParsed(Units, File); });
}

std::vector<std::string> wantedFlags(const RunResult &Result) {
  std::map<StringRef, std::map<StringRef, unsigned>> VotesByMacro;
  for (const UnitResult &Each : Result.Units)
    for (const Cause &Why : Each.Unread.Causes)
      for (const StringRef Flag : Why.Flags)
        ++VotesByMacro[Flag.split('=').first][Flag];
  std::vector<std::string> Flags;
  for (const auto &Votes : make_second_range(VotesByMacro))
    Flags.push_back(llvm::max_element(Votes, less_second())->first.str());
  return Flags;
}

std::string mentionKey(StringRef Unit, const Port &Edge) {
  return (Unit + ":" + Twine(static_cast<unsigned>(Edge.Kind)) + ":" + Edge.Name).str();
}

void RunResult::merge(RunResult Other) {
  llvm::move(Other.Units, std::back_inserter(Units));
  joinByFile(Units);
  Includers.merge(Other.Includers);
  llvm::move(Other.Neighbours, std::back_inserter(Neighbours));
  erase_if(Neighbours, [&](const UnitResult &Each) { return holdsParsed(Units, Each.File); });
  joinByFile(Neighbours);
  for (auto &[Key, Places] : Other.Mentioners)
    append_range(Mentioners[Key], Places);
}

json::Value serialize(const RunResult &Result, StringRef Root) {
  return json::Object{{"version", FormatVersion}, {"result", Codec(Root).encode(Result)}};
}

/// Whether each enumerator is one that this release has.
static bool isInRange(const UnitResult &Result) {
  return Result.Status <= FileStatus::Failed &&
         all_of(Result.Unread.Causes,
                [](const Cause &Why) { return Why.Kind <= CauseKind::CutShort; }) &&
         all_of(Result.Assessments, [](const Assessment &Judged) {
           return all_of(Judged.Findings, [](const Finding &Found) {
             return static_cast<size_t>(Found.Kind) < allChecks().size() &&
                    Found.Safety <= Verdict::Manual;
           });
         });
}

Expected<RunResult> deserialize(const json::Value &Stored, StringRef Root) {
  const json::Object *Fields = Stored.getAsObject();
  const json::Value *Body = Fields ? Fields->get("result") : nullptr;
  if (!Body)
    return createStringError("it is not the result of a shard");
  if (Fields->getInteger("version") != FormatVersion)
    return createStringError("it was written by a later release");
  RunResult Result;
  if (!Codec(Root).decode(*Body, Result) || !all_of(Result.Units, isInRange))
    return createStringError("it is damaged");
  joinByFile(Result.Units);
  joinByFile(Result.Neighbours);
  return Result;
}

} // namespace infimum
