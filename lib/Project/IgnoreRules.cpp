#include "Project/IgnoreRules.h"
#include "Project/Folders.h"
#include "Project/Git.h"
#include "Support/Glob.h"
#include "Support/Paths.h"
#include "Support/ReadText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

const std::vector<IgnoreRules::Rule> &IgnoreRules::rulesOf(StringRef Folder) {
  const auto [Entry, IsNew] = RulesByFolder.try_emplace(Folder);
  if (!IsNew)
    return Entry->second;
  for (const StringRef Name : {".git/info/exclude", ".gitignore"}) {
    const std::string File = joinPath(Folder, Name);
    // Git does not follow a .gitignore that is a link.
    if (Name == ".gitignore" && sys::fs::is_symlink_file(File))
      continue;
    const std::string Text = expectedToOptional(readSettings(File)).value_or("");
    for (StringRef Line : split(Text, '\n')) {
      Line = Line.rtrim("\r ");
      if (Line.empty() || Line.front() == '#')
        continue;
      Rule &Added = Entry->second.emplace_back();
      Added.Negated = Line.consume_front("!");
      Added.FoldersOnly = Line.consume_back("/");
      Added.Pattern = (Line.contains('/') ? "" : "**/") + Line.ltrim('/').str();
    }
  }
  return Entry->second;
}

/// A deeper folder's rule outranks another's, and so does a later line.
bool IgnoreRules::matches(StringRef Path, bool IsFolder) {
  for (StringRef Folder = sys::path::parent_path(Path); !Folder.empty() && isUnder(Folder, Root);
       Folder = sys::path::parent_path(Folder))
    for (const Rule &Each : reverse(rulesOf(Folder)))
      if ((IsFolder || !Each.FoldersOnly) &&
          matchesGitGlob(Each.Pattern, Path.drop_front(Folder.size()).ltrim('/')))
        return !Each.Negated;
  return false;
}

bool IgnoreRules::isTracked(StringRef Path) {
  const StringRef Top = repositoryOf(sys::path::parent_path(Path));
  if (Top.empty() || !isUnder(Top, Root))
    return false;
  const auto [Entry, IsNew] = TrackedByRepository.try_emplace(Top);
  if (IsNew)
    Entry->second = expectedToOptional(trackedFiles(Top));
  if (!Entry->second)
    return false;
  const auto Inside = Entry->second->lower_bound(Path.str() + "/");
  return Entry->second->contains(Path.str()) ||
         (Inside != Entry->second->end() && isUnder(*Inside, Path));
}

bool IgnoreRules::ignores(StringRef Path, bool IsFolder, StringRef Kept) {
  bool IsMatched = matches(Path, IsFolder);
  for (StringRef Folder = sys::path::parent_path(Path); !IsMatched && Folder.size() > Kept.size();
       Folder = sys::path::parent_path(Folder)) {
    const auto [Entry, IsNew] = MatchedFolders.try_emplace(Folder);
    if (IsNew)
      Entry->second = matches(Folder, /*IsFolder=*/true);
    IsMatched = Entry->second;
  }
  return IsMatched && !isTracked(Path);
}

bool IgnoreRules::lacksTrackedFiles() const {
  return any_of(TrackedByRepository, [](const auto &Each) { return !Each.getValue(); });
}

} // namespace infimum
