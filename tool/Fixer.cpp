#include "Fixer.h"
#include "Console.h"
#include "Disk.h"
#include "Support/DataFiles.h"
#include "Rewrite/Verify.h"
#include "Vendor.h"
#include "clang/Tooling/ReplacementsYaml.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {
namespace {

class Fixer {
public:
  Fixer(Workspace &Space, const Plan &Work, const RunResult &Before, Report &Content)
      : Space(Space), Given(Space.options()), Files(Space.files()), Work(Work), Before(Before),
        Content(Content), Limit(Given.Unsafe ? Verdict::Unsafe : Verdict::Safe),
        Fixes(groupFixes(Content.Findings, Limit)) {}

  Expected<FixAccount> run() {
    withdrawUnwritable();
    if (Error Problem = locateRuntime())
      return Problem;
    withdrawBreakingFixes(Fixes, Before, Files,
                          [&](ArrayRef<Edit> Edits) { return tryOut(Edits); });
    Changes Changed = Space.rewriter().apply(standingEdits(Fixes));
    size_t EditedFiles = Changed.size();
    addVendorCopies(Changed);
    sortFindings();

    if (!Given.Summary.empty())
      if (Error Problem = writeText(Given.Summary, renderMarkdown(Content, Files)))
        return Problem;
    if (!Given.ExportFixes.empty())
      if (Error Problem = exportFixes(Changed))
        return Problem;
    if (Given.Diff)
      printDiff(Changed);
    if (writes())
      if (Error Problem = write(Changed))
        return Problem;
    std::string Amount =
        counted(Content.Fixed.size(), "finding") + " in " + counted(EditedFiles, "file");
    return FixAccount{adviceOnRuntime(Changed), (writes() ? "fixed " : "would fix ") +
                                                    (EditedFiles == 0 ? "nothing" : Amount)};
  }

private:
  bool writes() const { return !Given.Diff && Given.ExportFixes.empty(); }

  void withdrawUnwritable() {
    std::map<StringRef, std::set<StringRef>> HashesSeen;
    for (const UnitResult &Unit : Before.Units)
      for (const auto &[Path, Hash] : Unit.Inputs)
        HashesSeen[Path].insert(Hash);
    auto ObstacleIn = [&](const std::string &Path) -> StringRef {
      if (!HashesSeen.contains(Path))
        return "is not one of the project's own files";
      if (HashesSeen[Path] != std::set<StringRef>{contentHash(Files.get(Path).text())})
        return "has changed since it was parsed";
      if (Space.isExcluded(Path))
        return "is excluded";
      return writes() && isReadOnly(Path) ? "is read-only" : "";
    };
    std::map<std::string, StringRef> Obstacles;
    for (Fix &Each : Fixes)
      for (const std::string &Path : Each.files()) {
        if (!Obstacles.contains(Path))
          Obstacles[Path] = ObstacleIn(Path);
        if (!Obstacles[Path].empty())
          Each.Withdrawn = Files.name(Path) + " " + Obstacles[Path].str();
      }
  }

  Error locateRuntime() {
    for (const Edit &Include : Space.rewriter().includesFor(standingEdits(Fixes))) {
      std::optional<RuntimeLocation> Runtime = Space.configuredRuntime(Include.At.File);
      if (!Runtime && Given.RequireRuntime)
        return createStringError(
            "nothing was changed: the fix of " + Files.name(Include.At.File) +
            " needs Infimum's runtime; in .infimum.yaml, set 'vendor: DIR' to copy it into the "
            "project, or 'runtime-include: infimum' if the build already finds <infimum/minmax.h>");
      if (Runtime && !Runtime->Copy.empty() && !Copies.contains(Runtime->Copy))
        if (Error Problem = planVendorCopy(Runtime->Copy, Files).moveInto(Copies[Runtime->Copy]))
          return Problem;
    }
    return Error::success();
  }

  /// The folder of the copy that the file at \p Path includes, or nothing.
  std::string copyFor(const std::string &Path) {
    return Space.configuredRuntime(Path).value_or(RuntimeLocation()).Copy;
  }

  std::set<std::string> copiesUsedBy(const Changes &Changed) {
    std::set<std::string> Folders;
    for (const auto &[Path, Change] : Changed)
      if (Change.AddsInclude && !copyFor(Path).empty())
        Folders.insert(copyFor(Path));
    return Folders;
  }

  void addVendorCopies(Changes &Changed) {
    for (const std::string &Folder : copiesUsedBy(Changed))
      Changed.insert(Copies[Folder].Missing.begin(), Copies[Folder].Missing.end());
  }

  Trial tryOut(ArrayRef<Edit> Edits) {
    // Only the project's own build may know a prefix of its own, so the trial uses ours.
    Rewriter Usual(Files, [&](const std::string &Path) { return RuntimeLocation{copyFor(Path)}; });
    Trial Result{Usual.apply(Edits), {}};
    addVendorCopies(Result.Changed);
    Overlay Texts;
    for (const auto &[Path, Change] : Result.Changed)
      Texts[Path] = Change.NewText;
    Result.Units = reparse(Work, Before, Texts, Given.Running);
    return Result;
  }

  /// Parts the findings into those that are fixed and those that are left.
  void sortFindings() {
    std::map<std::string, const Fix *> FixOf;
    for (const Fix &Each : Fixes) {
      for (const std::string &Reduction : Each.Reductions)
        FixOf[Reduction] = &Each;
      if (const Place &At = Each.Edits.begin()->At; !Each.Withdrawn.empty())
        say(Files.name(At.File) + ":" + Twine(At.Line) + ": fix withdrawn: " + Each.Withdrawn);
    }
    for (Finding &Each : std::exchange(Content.Findings, {})) {
      const Fix *Own =
          Each.Safety <= Limit && FixOf.contains(Each.Reduction) ? FixOf[Each.Reduction] : nullptr;
      bool IsFixed = Own && Own->Withdrawn.empty();
      if (Own && !IsFixed) {
        Each.Safety = Verdict::Manual;
        Each.Reason = "it was withdrawn, because " + Own->Withdrawn;
        Each.Edits.clear();
      }
      (IsFixed ? Content.Fixed : Content.Findings).push_back(std::move(Each));
    }
  }

  Error exportFixes(const Changes &Changed) {
    clang::tooling::TranslationUnitReplacements All;
    Changes NewFiles;
    for (const auto &[Path, Change] : Changed) {
      if (Change.OldText.empty())
        NewFiles[Path] = Change;
      else
        append_range(All.Replacements, Change.Edits);
    }
    for (const clang::tooling::Replacement &Each : All.Replacements)
      if (!json::isUTF8(Each.getReplacementText()) || !json::isUTF8(Each.getFilePath()))
        return createStringError("YAML cannot hold a fix of " + Files.name(Each.getFilePath()) +
                                 ", which is not in UTF-8; use --diff");
    std::string Text;
    raw_string_ostream Out(Text);
    yaml::Output Yaml(Out);
    Yaml << All;
    if (Error Problem = writeText(Given.ExportFixes, Text))
      return Problem;
    // clang-apply-replacements cannot create files, but a patch can.
    return Given.Diff ? Error::success() : writeChanges(NewFiles, Files);
  }

  void printDiff(const Changes &Changed) {
    // Git refuses a path that leaves the folder.
    StringRef Base = Files.workingDirectory();
    for (const auto &[Path, Change] : Changed)
      Base = commonAncestor(Base, Path);
    outs() << renderDiff(Changed, Base);
    if (Base != Files.workingDirectory())
      say("apply this patch in " + Base);
  }

  Error write(const Changes &Changed) {
    // Nothing can make two renames one, so a kill between them must find this already said.
    for (const Fix &Each : Fixes)
      if (std::set<std::string> Paths = Each.files(); Each.Withdrawn.empty() && Paths.size() > 1)
        say("one fix spans these files, so keep their changes together: " +
            join(map_range(Paths, [&](StringRef Path) { return Files.name(Path); }), ", "));
    if (Error Problem = writeChanges(Changed, Files))
      return Problem;
    for (const auto &[Path, Change] : Changed)
      Files.replace(Path, Change.NewText);

    auto Follow = [&](Place &At) {
      if (auto Found = Changed.find(At.File); Found != Changed.end()) {
        const clang::tooling::Replacements &Edits = Found->second.Edits;
        unsigned Begin = Edits.getShiftedCodePosition(At.Offset);
        unsigned End =
            At.Length ? Edits.getShiftedCodePosition(At.Offset + At.Length - 1) + 1 : Begin;
        At = Files.get(At.File).place(Begin, End - Begin);
      }
    };
    for (Finding &Each : Content.Findings) {
      Follow(Each.At);
      for (Note &Related : Each.Related)
        Follow(Related.At);
      for (Edit &Change : Each.Edits)
        Follow(Change.At);
    }
    for (Kept &Each : Content.KeptPlaces)
      Follow(Each.At);
    return Error::success();
  }

  std::vector<std::string> adviceOnRuntime(const Changes &Changed) {
    std::vector<std::string> Advice;
    for (const auto &[Folder, Copy] : Copies)
      if (Copy.Differs)
        Advice.push_back(Files.name(Folder) +
                         " differs from this release's runtime and was left alone; "
                         "delete it to get a fresh copy");
    for (const std::string &Folder : copiesUsedBy(Changed))
      if (!Given.Diff && !Copies[Folder].Missing.empty())
        Advice.push_back("copied the runtime to " + Files.name(Folder) +
                         "; add it to version control");
    if (any_of(Changed, [&](const auto &Each) {
          return Each.second.AddsInclude && !Space.configuredRuntime(Each.first);
        }))
      Advice.push_back("add -I" + runtimeIncludeDir() +
                       " to your build, or use --vendor=DIR to copy the runtime into the project");
    return Advice;
  }

  Workspace &Space;
  const Options &Given;
  Sources &Files;
  const Plan &Work;
  const RunResult &Before;
  Report &Content;
  Verdict Limit;
  std::vector<Fix> Fixes;
  std::map<std::string, VendorCopy> Copies;
};

} // namespace

Expected<FixAccount> fixFindings(Workspace &Space, const Plan &Work, const RunResult &Before,
                                 Report &Content) {
  return Fixer(Space, Work, Before, Content).run();
}

} // namespace infimum
