#include "Project/Git.h"
#include "Support/Paths.h"
#include "Support/ReadText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace infimum {
namespace {

/// What Git prints when run in \p Folder. It fails with \p Trouble.
Expected<std::string> git(StringRef Folder, ArrayRef<StringRef> Arguments, const Twine &Trouble) {
  ErrorOr<std::string> Program = sys::findProgramByName("git");
  if (!Program)
    return createStringError("--changed-since needs git on PATH");
  SmallString<128> Output;
  if (std::error_code Problem = sys::fs::createTemporaryFile("infimum-git", "", Output))
    return createFileError(Output, Problem);
  FileRemover Remover(Output);
  std::vector<StringRef> Command = {"git", "--literal-pathspecs", "-C", Folder};
  append_range(Command, Arguments);
  if (sys::ExecuteAndWait(*Program, Command, std::nullopt, {"", Output.str(), ""}) != 0)
    return createStringError("--changed-since: " + Trouble);
  return readText(Output);
}

/// The lines of the new file that \p Diff, a unified diff of one file with no context, adds or
/// changes, and those on both sides of a deletion.
std::set<unsigned> changedLines(StringRef Diff) {
  std::set<unsigned> Lines;
  for (StringRef Line : split(Diff, '\n')) {
    // As in "@@ -10,2 +12,3 @@", where a count of 1 is left out.
    StringRef Range = Line.split(" +").second;
    unsigned First = 0;
    unsigned Count = 1;
    if (!Line.starts_with("@@ ") || Range.consumeInteger(10, First) ||
        (Range.consume_front(",") && Range.consumeInteger(10, Count)))
      continue;
    for (unsigned Index = 0; Index < (Count == 0 ? 2 : Count); ++Index)
      Lines.insert(First + Index);
  }
  return Lines;
}

} // namespace

Expected<WorkingChanges> WorkingChanges::since(StringRef Revision) {
  WorkingChanges Result;
  std::string Top, Base, Changed, Others;
  if (Error Problem =
          git(".", {"rev-parse", "--show-toplevel"}, "Git finds no repository here that it can use")
              .moveInto(Top))
    return Problem;
  Result.Top = realPath(StringRef(Top).rtrim('\n'));
  if (Error Problem = git(Result.Top, {"merge-base", "--end-of-options", Revision, "HEAD"},
                          "Git finds no history that '" + Revision +
                              "' shares with HEAD; in a shallow clone, run 'git fetch --unshallow'")
                          .moveInto(Base))
    return Problem;
  Result.Base = StringRef(Base).trim();
  if (Error Problem = git(Result.Top, {"diff", "--name-status", "-z", "-M", Result.Base, "--"},
                          "git diff failed")
                          .moveInto(Changed))
    return Problem;
  if (Error Problem = git(Result.Top, {"ls-files", "-z", "--others", "--exclude-standard"},
                          "git ls-files failed")
                          .moveInto(Others))
    return Problem;

  for (StringRef Name : split(Others, '\0'))
    Result.Untracked.insert(Result.Top + "/" + Name.str());
  // Each entry is a status and a name, or for a renamed file two names.
  SmallVector<StringRef> Fields;
  StringRef(Changed).split(Fields, '\0', -1, /*KeepEmpty=*/false);
  for (ArrayRef<StringRef> Rest = Fields; Rest.size() > 1;) {
    ArrayRef<StringRef> Entry = Rest.take_front(Rest.front().starts_with("R") ? 3 : 2);
    Result.Names[Result.Top + "/" + Entry.back().str()] = {Entry.begin() + 1, Entry.end()};
    Rest = Rest.drop_front(Entry.size());
  }
  return Result;
}

Expected<bool> WorkingChanges::touches(const Place &At, Sources &Files) {
  if (!Names.contains(At.File))
    return Untracked.contains(At.File);
  if (!Lines.contains(At.File)) {
    std::vector<StringRef> Arguments = {
        "diff",       "-U0",           "--inter-hunk-context=0", "-M", "--text",
        "--no-color", "--no-ext-diff", "--no-textconv",          Base, "--"};
    append_range(Arguments, Names[At.File]);
    Expected<std::string> Diff = git(Top, Arguments, "git diff failed on " + Files.name(At.File));
    if (!Diff)
      return Diff.takeError();
    Lines[At.File] = changedLines(*Diff);
  }
  const std::set<unsigned> &Changed = Lines[At.File];
  auto Next = Changed.lower_bound(At.Line);
  return Next != Changed.end() && *Next <= Files.get(At.File).lineOf(At.Offset + At.Length);
}

} // namespace infimum
