#include "Project/IgnoreRules.h"
#include "Support/ByteOrderMark.h"
#include "Support/Glob.h"
#include "Support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace infimum {

void IgnoreRules::addFile(const std::string &File, StringRef Base) {
  const auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer)
    return;
  const StringRef Text = withoutByteOrderMark((*Buffer)->getBuffer());
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.rtrim("\r ");
    if (Line.empty() || Line.front() == '#')
      continue;
    Rule &Added = Rules.emplace_back();
    Added.Base = Base;
    Added.Negated = Line.consume_front("!");
    Added.FoldersOnly = Line.consume_back("/");
    if (!Line.contains('/'))
      Added.Parts.emplace_back("**");
    for (const StringRef Part : split(Line.ltrim('/'), '/'))
      if (Part != "**" || Added.Parts.empty() || Added.Parts.back() != "**")
        Added.Parts.push_back(Part.str());
  }
}

void IgnoreRules::addFolder(StringRef Directory) {
  addFile(joinPath(Directory, ".git/info/exclude"), Directory);
  addFile(joinPath(Directory, ".gitignore"), Directory);
}

/// Git matches one name at a time, and takes a `**` between slashes for any number of folders.
static bool matches(ArrayRef<std::string> Pattern, StringRef Path) {
  if (Pattern.empty() || Path.empty())
    return Pattern.empty() && Path.empty();
  const auto [Name, Rest] = Path.split('/');
  if (Pattern.front() == "**")
    return Pattern.size() == 1 || matches(Pattern.drop_front(), Path) || matches(Pattern, Rest);
  return matchesGlob(Pattern.front(), Name) && matches(Pattern.drop_front(), Rest);
}

bool IgnoreRules::ignores(StringRef Path, bool IsFolder) const {
  for (const Rule &Each : reverse(Rules))
    if ((IsFolder || !Each.FoldersOnly) && isUnder(Path, Each.Base) &&
        matches(Each.Parts, Path.drop_front(Each.Base.size()).ltrim('/')))
      return !Each.Negated;
  return false;
}

} // namespace infimum
