#include "Project/SourceTree.h"
#include "Project/FileKind.h"
#include "Project/Folders.h"
#include "Project/Generated.h"
#include "Project/VendorFolders.h"
#include "Support/Languages.h"
#include "Support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

SourceTree::SourceTree(ArrayRef<std::string> Paths, uint64_t MaxFileSize)
    : Root(projectRoot(Paths)), MaxFileSize(MaxFileSize) {}

static std::unique_ptr<MemoryBuffer> readFile(const std::string &File, uint64_t MaxSize) {
  sys::fs::file_status Status;
  if (sys::fs::status(File, Status) || !is_regular_file(Status) || Status.getSize() > MaxSize)
    return nullptr;
  auto Buffer = MemoryBuffer::getFile(File);
  return Buffer ? std::move(*Buffer) : nullptr;
}

const Outline &SourceTree::outlineOf(const std::string &File) {
  const auto [Entry, IsNew] = Outlines.try_emplace(File);
  if (IsNew)
    if (const auto Buffer = readFile(File, MaxFileSize))
      Entry->second = outline(Buffer->getBuffer());
  return Entry->second;
}

const std::string &SourceTree::resolve(const std::string &Path) {
  const auto [Entry, IsNew] = RealPaths.try_emplace(Path);
  if (IsNew && sys::fs::is_regular_file(Path))
    Entry->second = realPath(Path);
  return Entry->second;
}

const StringMap<std::vector<std::string>> &SourceTree::filesByName() {
  if (FilesByName)
    return *FilesByName;
  // A file in a home folder makes all of that the project, so there has to be an end.
  size_t Budget = 1'000'000;
  auto &Index = FilesByName.emplace();
  visitTree(Root, [&](const std::string &Path, bool IsFolder) {
    Budget -= Budget > 0;
    if (!IsFolder && (kindOf(Path) != FileKind::Other || foreignLanguageOf(Path)))
      Index[sys::path::filename(Path)].push_back(Path);
    else if (const StringRef Header = headerMadeFrom(sys::path::filename(Path)); !Header.empty())
      TemplatesByHeader[Header].push_back(Path);
    return IsFolder && Budget > 0 && !isGeneratedFolder(Path);
  });
  return Index;
}

std::vector<std::string> SourceTree::files() {
  std::vector<std::string> All;
  for (const auto &Named : filesByName())
    copy_if(Named.getValue(), std::back_inserter(All), [&](const std::string &File) {
      sys::fs::file_status Status;
      return kindOf(File) != FileKind::Other && vendorFolderOf(File, Root).empty() &&
             !sys::fs::status(File, Status) && is_regular_file(Status) &&
             Status.getSize() <= MaxFileSize;
    });
  llvm::sort(All);
  return All;
}

std::optional<std::string> SourceTree::folderProviding(StringRef Name, StringRef Includer) {
  const auto Found = filesByName().find(sys::path::filename(Name));
  if (Found == filesByName().end())
    return std::nullopt;
  std::optional<StringRef> Best;
  const auto Rank = [&](StringRef Folder) {
    return std::pair(vendorFolderOf(joinPath(Folder, Name), Includer).empty(),
                     closeness(Folder, Includer));
  };
  for (StringRef Folder : Found->second)
    // A wrapper is often named after the library's header that it includes.
    if (Folder != Includer && Folder.consume_back(Name) && Folder.consume_back("/") &&
        (!Best || Rank(Folder) > Rank(*Best)))
      Best = Folder;
  return Best ? std::optional(Best->str()) : std::nullopt;
}

std::optional<std::string> SourceTree::templateFor(StringRef Name, StringRef Includer) {
  filesByName();
  std::vector<std::string> Found = TemplatesByHeader.lookup(sys::path::filename(Name));
  erase_if(Found, [&](StringRef Path) { return !vendorFolderOf(Path, Includer).empty(); });
  const auto Closest = llvm::max_element(Found, [&](StringRef A, StringRef B) {
    return closeness(A, Includer) < closeness(B, Includer);
  });
  const auto Buffer = Found.empty() ? nullptr : readFile(*Closest, MaxFileSize);
  return Buffer ? std::optional(Buffer->getBuffer().str()) : std::nullopt;
}

/// The file names after each "include" in \p Text. Far quicker than lexing, and never too few.
static std::set<StringRef> includedNames(StringRef Text) {
  std::set<StringRef> Names;
  while (!(Text = Text.split("include").second.ltrim(" \t")).empty())
    if (Text.consume_front("\"") || Text.consume_front("<"))
      Names.insert(sys::path::filename(Text.substr(0, Text.find_first_of("\">\n"))));
  return Names;
}

bool SourceTree::contains(const std::string &File) {
  const auto Found = filesByName().find(sys::path::filename(File));
  return Found != filesByName().end() && is_contained(Found->second, File);
}

bool SourceTree::isIncludedBySibling(StringRef File) {
  const auto [Entry, IsNew] = IncludedByFolder.try_emplace(sys::path::parent_path(File));
  StringSet<> &Names = Entry->second;
  if (IsNew)
    visitTree(Entry->first(), [&](const std::string &Path, bool) {
      if (const auto Buffer = isSource(kindOf(Path)) ? readFile(Path, MaxFileSize) : nullptr)
        Names.insert_range(includedNames(Buffer->getBuffer()));
      return false;
    });
  return Names.contains(sys::path::filename(File));
}

std::set<std::string> SourceTree::possibleIncluders(StringRef Header) {
  if (!IncludersByName) {
    IncludersByName.emplace();
    for (const auto &Named : filesByName())
      for (const std::string &File : Named.second)
        if (const auto Buffer = readFile(File, MaxFileSize))
          for (const StringRef Name : includedNames(Buffer->getBuffer()))
            (*IncludersByName)[Name].push_back(File);
  }
  std::set<std::string> Found;
  std::set<StringRef> Seen = {sys::path::filename(Header)};
  for (SmallVector<StringRef> Pending = {*Seen.begin()}; !Pending.empty();)
    for (const StringRef File : (*IncludersByName)[Pending.pop_back_val()]) {
      Found.insert(resolve(File.str()));
      if (Seen.insert(sys::path::filename(File)).second)
        Pending.push_back(sys::path::filename(File));
    }
  Found.erase("");
  return Found;
}

} // namespace infimum
