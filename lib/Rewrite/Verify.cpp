#include "Rewrite/Verify.h"

using namespace llvm;

namespace infimum {
namespace {

struct NewError {
  const UnitResult *Unit; ///< As it was before any edit.
  std::string File;
  unsigned OldLine = 0;
  bool OnInclude = false;
  std::string Message;
};

class Verifier {
public:
  Verifier(const RunResult &Before, Sources &Files, function_ref<Reparse(ArrayRef<Edit>)> Try)
      : Files(Files), Try(Try) {
    for (const UnitResult &Unit : Before.Units)
      OldUnits[Unit.File] = &Unit;
  }

  /// Withdraws at least one fix and returns true, or finds that the standing ones add no error.
  bool withdrawSome(MutableArrayRef<Fix> Fixes) {
    std::vector<NewError> Errors = newErrors(standingEdits(Fixes));
    if (Errors.empty())
      return false;
    bool Blamed = false;
    for (const NewError &Error : Errors)
      for (Fix &Each : Fixes)
        if (Each.Withdrawn.empty() && isAt(Each, Error)) {
          withdraw(Each, Error);
          Blamed = true;
        }
    return Blamed || bisect(Fixes, Errors.front());
  }

private:
  std::vector<NewError> newErrors(ArrayRef<Edit> Edits) {
    std::vector<NewError> Errors;
    if (Edits.empty())
      return Errors;
    Reparse After = Try(Edits);
    for (const UnitResult &Unit : After.Units) {
      const UnitResult *Old = OldUnits.at(Unit.File);
      if (Unit.Status == FileStatus::Failed && Old->Status != FileStatus::Failed)
        Errors.push_back({Old, Unit.File, 0, false, Unit.Reason});
      for (const Note &Each : Unit.Errors) {
        NewError Error = traceBack(Each, *Old, After.Changed);
        if (!isOld(Error, Edits))
          Errors.push_back(std::move(Error));
      }
    }
    return Errors;
  }

  NewError traceBack(const Note &Error, const UnitResult &Unit, const Changes &Changed) {
    NewError Result{&Unit, Error.At.File, Error.At.Line, false, Error.Message};
    if (auto Found = Changed.find(Error.At.File); Found != Changed.end()) {
      const FileChange &Change = Found->second;
      Result.OldLine = Files.get(Error.At.File).lineOf(Change.oldOffset(Error.At.Offset));
      StringRef Text = Change.NewText;
      StringRef Line = Text.slice(Text.find_last_of("\r\n", Error.At.Offset) + 1,
                                  Text.find_first_of("\r\n", Error.At.Offset));
      Result.OnInclude = Line.starts_with("#include");
      // Sorting moves includes, so an old one is known by its text.
      if (size_t Old = Change.OldText.find(Line); Result.OnInclude)
        Result.OldLine = Old == std::string::npos ? 0 : Files.get(Error.At.File).lineOf(Old);
    }
    return Result;
  }

  bool spans(const Edit &Change, StringRef File, unsigned Line) {
    return Change.At.File == File && Change.At.Line <= Line &&
           Line <= Files.get(Change.At.File).lineOf(Change.At.Offset + Change.At.Length);
  }

  bool isOld(const NewError &Error, ArrayRef<Edit> Edits) {
    const Edit *Around =
        find_if(Edits, [&](const Edit &Each) { return spans(Each, Error.File, Error.OldLine); });
    return any_of(Error.Unit->Errors, [&](const Note &Old) {
      return (Old.At.File == Error.File && Old.At.Line == Error.OldLine) ||
             (Around != Edits.end() && spans(*Around, Old.At.File, Old.At.Line));
    });
  }

  bool isAt(const Fix &Suspect, const NewError &Error) {
    return any_of(Suspect.Edits, [&](const Edit &Each) {
      return Error.OnInclude ? Each.At.File == Error.File && !Each.Header.empty()
                             : spans(Each, Error.File, Error.OldLine);
    });
  }

  /// For an error away from every edit: withdraws the first fix with which its unit breaks.
  bool bisect(MutableArrayRef<Fix> Fixes, const NewError &Error) {
    std::vector<Fix *> Suspects;
    for (Fix &Each : Fixes)
      if (Each.Withdrawn.empty() && any_of(Each.files(), [&](const std::string &File) {
            return Error.Unit->Inputs.contains(File);
          }))
        Suspects.push_back(&Each);
    if (Suspects.empty())
      return false;
    auto Culprit = std::partition_point(Suspects.begin(), Suspects.end() - 1, [&](Fix *&Last) {
      std::vector<Edit> Edits;
      for (const Fix *Each : ArrayRef(Suspects.data(), &Last + 1))
        append_range(Edits, Each->Edits);
      return none_of(newErrors(Edits),
                     [&](const NewError &Each) { return Each.Unit == Error.Unit; });
    });
    withdraw(**Culprit, Error);
    return true;
  }

  void withdraw(Fix &Culprit, const NewError &Error) {
    Culprit.Withdrawn = "it adds an error in " + Files.name(Error.File) +
                        (Error.OldLine ? ":" + std::to_string(Error.OldLine) : "") + ": " +
                        Error.Message;
  }

  Sources &Files;
  function_ref<Reparse(ArrayRef<Edit>)> Try;
  std::map<std::string, const UnitResult *> OldUnits;
};

} // namespace

void withdrawBreakingFixes(MutableArrayRef<Fix> Fixes, const RunResult &Before, Sources &Files,
                           function_ref<Reparse(ArrayRef<Edit>)> Try) {
  Verifier Judge(Before, Files, Try);
  while (Judge.withdrawSome(Fixes)) {
  }
}

} // namespace infimum
