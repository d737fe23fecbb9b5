#include "Project/Git.h"
#include "Project/Folders.h"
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
    return createStringError("it needs git on PATH");
  SmallString<128> Output;
  if (std::error_code Problem = sys::fs::createTemporaryFile("infimum-git", "", Output))
    return createFileError(Output, Problem);
  FileRemover Remover(Output);
  // A repository's own settings can name a program to watch its files with.
  std::vector<StringRef> Command = {"git", "--literal-pathspecs", "-c", "core.fsmonitor=", "-C",
                                    Folder};
  append_range(Command, Arguments);
  if (sys::ExecuteAndWait(*Program, Command, std::nullopt, {"", Output.str(), ""}) != 0)
    return createStringError(Trouble);
  return readText(Output);
}

} // namespace

Expected<std::set<std::string>> trackedFiles(StringRef Top) {
  Expected<std::string> Names = git(Top, {"ls-files", "-z"}, "git ls-files failed");
  if (!Names)
    return Names.takeError();
  std::set<std::string> Paths;
  for (const StringRef Name : split(*Names, '\0'))
    if (!Name.empty())
      Paths.insert(Paths.end(), (Top.rtrim('/') + "/" + Name).str());
  return Paths;
}

unsigned gitLineOf(const SourceFile &File, size_t Offset) {
  const StringRef Before = StringRef(File.text()).take_front(Offset);
  return Before.contains('\r') ? Before.count('\n') + 1 : File.lineOf(Offset);
}

Expected<WorkingChanges> WorkingChanges::since(StringRef Revision, StringRef Folder) {
  WorkingChanges Result;
  std::string Top, Base;
  if (Error Problem = git(Folder, {"rev-parse", "--show-toplevel"},
                          "Git finds no repository here that it can use")
                          .moveInto(Top))
    return Problem;
  Top = realPath(StringRef(Top).rtrim('\n'));
  if (Error Problem = git(Top, {"merge-base", "--end-of-options", Revision, "HEAD"},
                          "Git finds no history that '" + Revision +
                              "' shares with HEAD; in a shallow clone, run 'git fetch --unshallow'")
                          .moveInto(Base))
    return Problem;
  if (Error Problem = Result.addRepository(Top, StringRef(Base).trim().str()))
    return Problem;
  return Result;
}

Error WorkingChanges::addRepository(const std::string &Folder, const std::string &Base) {
  Bases[Folder] = Base;
  std::string Changed, Others;
  if (Error Problem =
          git(Folder,
              {"diff", "--name-status", "-z", "-M", "--ignore-submodules=untracked", Base, "--"},
              "git diff failed")
              .moveInto(Changed))
    return Problem;
  if (Error Problem =
          git(Folder, {"ls-files", "-z", "--others", "--exclude-standard"}, "git ls-files failed")
              .moveInto(Others))
    return Problem;

  for (StringRef Name : split(Others, '\0'))
    if (!Name.empty())
      OldPaths[joinPath(Folder, Name)];
  // Each entry is a status and a name, or for a renamed file two names.
  SmallVector<StringRef> Fields;
  StringRef(Changed).split(Fields, '\0', -1, /*KeepEmpty=*/false);
  for (ArrayRef<StringRef> Rest = Fields; Rest.size() > 1;) {
    const ArrayRef<StringRef> Entry = Rest.take_front(Rest.front().starts_with("R") ? 3 : 2);
    Rest = Rest.drop_front(Entry.size());
    const std::string Path = joinPath(Folder, Entry.back());
    OldPaths[Path] = Entry.front() == "A" ? "" : joinPath(Folder, Entry[1]);
    if (Entry.front() != "M" || !isRepository(Path) || sys::fs::is_symlink_file(Path))
      continue;
    // A shallow clone of a submodule lacks its old commit.
    const std::optional<std::string> Commit =
        expectedToOptional(git(Folder, {"rev-parse", Base + ":" + Entry[1].str()}, ""));
    if (!Commit || errorToBool(addRepository(Path, StringRef(*Commit).trim().str())))
      Opaque.push_back(Path);
  }
  return Error::success();
}

const std::pair<const std::string, std::string> &WorkingChanges::baseOf(StringRef Path) const {
  // A submodule sorts after the repository that holds it.
  return *find_if(reverse(Bases), [&](const auto &Each) { return isUnder(Path, Each.first); });
}

bool WorkingChanges::lacksOldText(StringRef Path) const {
  return any_of(Opaque, [&](StringRef Folder) { return isUnder(Path, Folder); });
}

/// \p Diff is a unified diff of one file, with no context.
std::vector<WorkingChanges::Hunk> WorkingChanges::hunksOf(StringRef Diff) {
  std::vector<Hunk> Found;
  int Shift = 0;
  for (StringRef Line : split(Diff, '\n')) {
    // As in "@@ -10,2 +12,3 @@", where a count of 1 is left out.
    const auto ReadRange = [&](StringRef Mark, unsigned &First, int &Count) {
      return Line.consume_front(Mark) && !Line.consumeInteger(10, First) &&
             !(Line.consume_front(",") && Line.consumeInteger(10, Count));
    };
    unsigned First = 0;
    int Removed = 1, Added = 1;
    if (!ReadRange("@@ -", First, Removed) || !ReadRange(" +", First, Added))
      continue;
    Shift += Added - Removed;
    Found.push_back({First, First + (Added == 0 ? 2 : Added), Shift});
  }
  return Found;
}

Expected<std::optional<std::pair<std::string, unsigned>>> WorkingChanges::originOf(const Place &At,
                                                                                   Sources &Files) {
  const SourceFile &File = Files.get(At.File);
  const unsigned Line = gitLineOf(File, At.Offset);
  const auto Old = OldPaths.find(At.File);
  if (Old == OldPaths.end())
    return std::pair(At.File, Line);
  if (Old->second.empty())
    return std::nullopt;
  if (!Hunks.contains(At.File)) {
    const auto &[Folder, Base] = baseOf(At.File);
    Expected<std::string> Diff =
        git(Folder,
            {"diff", "-U0", "--inter-hunk-context=0", "-M", "--text", "--no-color", "--no-ext-diff",
             "--no-textconv", Base, "--", Old->second, At.File},
            "git diff failed on " + Files.name(At.File));
    if (!Diff)
      return Diff.takeError();
    Hunks[At.File] = hunksOf(*Diff);
  }
  const std::vector<Hunk> &All = Hunks[At.File];
  const auto Next = partition_point(All, [&](const Hunk &Each) { return Each.End <= Line; });
  if (Next != All.end() && Next->Begin <= gitLineOf(File, At.Offset + At.Length))
    return std::nullopt;
  return std::pair(Old->second, Line - (Next == All.begin() ? 0 : std::prev(Next)->Shift));
}

std::optional<std::string> WorkingChanges::oldText(StringRef OldPath) const {
  const auto &[Folder, Base] = baseOf(OldPath);
  return expectedToOptional(
      git(Folder, {"cat-file", "blob", Base + ":" + relativePath(OldPath, Folder)}, ""));
}

} // namespace infimum
