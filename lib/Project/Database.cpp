#include "Project/Database.h"
#include "Project/FileKind.h"
#include "Project/Launchers.h"
#include "Project/Ninja.h"
#include "Support/Paths.h"
#include "Support/ReadText.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang::tooling;

namespace infimum {

static constexpr StringLiteral DatabaseName = "compile_commands.json";
static constexpr StringLiteral NinjaName = "build.ninja";

static Expected<std::vector<CompileCommand>> readCommands(StringRef Path) {
  std::string Text;
  if (Error Problem = readText(Path).moveInto(Text))
    return handleErrors(std::move(Problem), [](const FileError &Cause) {
      return createStringError(Cause.messageWithoutFileInfo());
    });
  if (Path.ends_with(".ninja"))
    return readNinja(Text);
  if (Error Problem = checkNesting(Text))
    return Problem;
  // Clang's reader prints its syntax errors, and takes a file that was cut short for a whole one.
  if (Error Syntax = json::parse(json::isUTF8(Text) ? Text : json::fixUTF8(Text)).takeError())
    return Syntax;
  std::string Why;
  const auto Commands =
      JSONCompilationDatabase::loadFromBuffer(Text, Why, JSONCommandLineSyntax::Gnu);
  if (!Commands)
    return createStringError(Why);
  return Commands->getAllCompileCommands();
}

/// The build.ninja in \p Folder, if it has compile commands of its own. CMake's has none.
static std::string ninjaFileIn(StringRef Folder) {
  std::string Path = joinPath(Folder, NinjaName);
  if (!sys::fs::is_regular_file(Path))
    return {};
  const std::optional<std::vector<CompileCommand>> Commands =
      expectedToOptional(readCommands(Path));
  return Commands && !Commands->empty() ? Path : "";
}

Expected<Database> Database::load(StringRef Path) {
  Database Result;
  Result.Path = sys::fs::is_directory(Path) ? joinPath(Path, DatabaseName) : Path.str();
  if (!sys::fs::exists(Result.Path))
    if (std::string Ninja = ninjaFileIn(Path); !Ninja.empty())
      Result.Path = std::move(Ninja);
  Expected<std::vector<CompileCommand>> Commands = readCommands(Result.Path);
  if (!Commands)
    return createStringError("cannot read the compilation database '" + Result.Path +
                             "': " + toString(Commands.takeError()));

  const std::string Home = sys::path::parent_path(realPath(Result.Path)).str();
  for (CompileCommand &Each : *Commands) {
    const Entry Read{joinPath(Home, Each.Directory), std::move(Each.CommandLine)};
    const std::string File = realPath(joinPath(Read.Directory, Each.Filename));
    // Bear also records what nvcc runs: the host compiler, to preprocess and on temporary files.
    if (std::string Folder; is_contained(withoutLaunchers(Read.Words, Folder), "-E") ||
                            sys::path::filename(File).starts_with("tmpxft_"))
      continue;
    if (!sys::fs::is_regular_file(File)) {
      Result.Missing.insert(File);
      continue;
    }
    Result.Entries[File].push_back(Read);
    if (is_contained({FileKind::Cuda, FileKind::Hip}, kindOf(File)))
      Result.GpuEntries[File].push_back(Read);
  }
  return Result;
}

std::string Database::find(StringRef Start, StringRef Root) {
  for (StringRef Folder = Start; !Folder.empty() && isUnder(Folder, Root);
       Folder = sys::path::parent_path(Folder)) {
    std::vector<std::string> Places;
    const auto AddFolders = [&](const std::string &Parent, ArrayRef<StringRef> Prefixes) {
      std::error_code Failure;
      const size_t First = Places.size();
      for (sys::fs::directory_iterator It(Parent, Failure), End; !Failure && It != End;
           It.increment(Failure))
        if (any_of(Prefixes, [&](StringRef Prefix) {
              return sys::path::filename(It->path()).starts_with(Prefix);
            }))
          Places.push_back(It->path());
      llvm::sort(drop_begin(Places, First));
    };
    Places.push_back(Folder.str());
    AddFolders(Folder.str(), {"build", "_build", "cmake-build-"});
    AddFolders(joinPath(Folder, "build"), {""});
    AddFolders(joinPath(Folder, "out/build"), {""});
    for (const std::string &Place : Places)
      if (std::string File = joinPath(Place, DatabaseName); sys::fs::is_regular_file(File))
        return File;
    // That is where setuptools builds a PyTorch extension.
    for (const std::string &Place : children(joinPath(Folder, "build"), "temp."))
      if (std::string File = ninjaFileIn(Place); !File.empty())
        return File;
  }
  return {};
}

std::vector<std::string> Database::files() const {
  const auto Files = make_first_range(Entries);
  return {Files.begin(), Files.end()};
}

std::vector<BuildFlags> Database::flagsFor(const std::string &File) const {
  const bool Listed = lists(File);
  const EntryMap &Candidates = Listed || GpuEntries.empty() ? Entries : GpuEntries;
  if (Candidates.empty())
    return {BuildFlags()};
  // In a sorted map, the closest path is one of the two neighbours.
  auto Closest = Candidates.lower_bound(File);
  if (!Listed && (Closest == Candidates.end() ||
                  (Closest != Candidates.begin() &&
                   closeness(File, std::prev(Closest)->first) > closeness(File, Closest->first))))
    --Closest;

  std::vector<BuildFlags> Result;
  for (const Entry &Each : Closest->second) {
    BuildFlags &Flags = Result.emplace_back();
    Flags.addCommand(Each.Words, Each.Directory);
    if (!Listed) {
      Flags.Lang.reset();
      Flags.FromNvcc = false;
      break;
    }
  }
  return Result;
}

} // namespace infimum
