#include "Pipeline/Neighbours.h"
#include "Link/Follow.h"
#include "Project/FileKind.h"
#include "Project/Project.h"
#include "Support/Definitions.h"
#include "Support/Tokens.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace infimum {

namespace {

class MentionSearch {
public:
  MentionSearch(Project &Sources, const RunResult &Result) : Sources(Sources) {
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      Read.insert_range(make_first_range(Each.Inputs));
  }

  /// Looks for \p Words in the files that no unit has read.
  void search(const StringSet<> &Words) {
    for (const std::string &File : Sources.tree().files()) {
      ByFolder[sys::path::parent_path(File)].push_back(File);
      if (Read.contains(File))
        continue;
      const auto Buffer = MemoryBuffer::getFile(File);
      const StringRef Text = Buffer ? (*Buffer)->getBuffer() : "";
      bool IsCandidate = false;
      forEachToken(Text, 0, [&](const clang::Token &, StringRef Word) {
        return !(IsCandidate = Words.contains(Word));
      });
      if (IsCandidate)
        noteMentions(File, Text, Words);
    }
  }

  /// The source files in which \p Edge can mean what it does in \p Unit.
  std::vector<Place> usersOf(const std::string &Unit, const Port &Edge) {
    std::vector<Place> Users;
    for (const auto &[At, IsDefinition] : Mentions.lookup(Edge.word())) {
      // A function is called where it is not defined.
      if ((Edge.Kind == PortKind::Into && !IsDefinition) ||
          (Edge.Kind == PortKind::OutOf && IsDefinition && Edge.Slot != Port::Object))
        continue;
      if (isSource(kindOf(At.File)))
        Users.push_back(At);
      else
        for (const std::string &Includer : Sources.includersOf(At.File))
          Users.push_back({Includer, 0, 0, 1});
    }
    erase_if(Users, [&](const Place &At) {
      return isOtherProgram(Unit, At.File) ||
             (Edge.Kind == PortKind::Field && !seesClass(At.File, Edge));
    });
    return Users;
  }

  /// Whether the two are in one folder, or share a header.
  bool belongTogether(const std::string &A, const std::string &B) {
    const auto &Ours = Sources.includesOf(A).Files;
    return sys::path::parent_path(A) == sys::path::parent_path(B) ||
           any_of(Sources.includesOf(B).Files, [&](const auto &Each) {
             return !Each.second.Vendored && Ours.contains(Each.first);
           });
  }

private:
  void noteMentions(const std::string &File, StringRef Text, const StringSet<> &Wanted) {
    const RawText Raw(Text);
    StringSet<> Seen;
    for (const Word &Each : Raw.Words) {
      if (!Wanted.contains(Each.Text))
        continue;
      if (Seen.insert(Each.Text).second)
        Mentions[Each.Text].push_back(
            {{File, Each.Offset, 0,
              static_cast<unsigned>(Text.take_front(Each.Offset).count('\n')) + 1},
             false});
      Mentions[Each.Text].back().second |=
          startsDefinition({&Each + 1, std::to_address(Raw.Words.end())});
    }
  }

  /// Whether \p After, which follows a name, is a list of parameters and then a body.
  static bool startsDefinition(ArrayRef<Word> After) {
    if (After.empty() || After.front().Text != "(")
      return false;
    for (int Open = 0;
         !After.empty() && (Open += (After.front().Text == "(") - (After.front().Text == ")")) > 0;)
      After = After.drop_front();
    After =
        After.drop_front(!After.empty()).drop_while([](const Word &Each) { return Each.isName(); });
    return !After.empty() && After.front().Text == "{";
  }

  bool hasMain(StringRef Folder) {
    return any_of(ByFolder.lookup(Folder),
                  [&](const std::string &File) { return Sources.tree().outlineOf(File).HasMain; });
  }

  /// Two files that each have a main(), or two such folders whose files share no header.
  bool isOtherProgram(const std::string &Unit, const std::string &File) {
    if (Sources.tree().outlineOf(Unit).HasMain && Sources.tree().outlineOf(File).HasMain)
      return true;
    return hasMain(sys::path::parent_path(Unit)) && hasMain(sys::path::parent_path(File)) &&
           !belongTogether(Unit, File);
  }

  /// A field's name starts with the file name of its header.
  bool seesClass(const std::string &File, const Port &Field) {
    return any_of(make_first_range(Sources.includesOf(File).Files), [&](StringRef Each) {
      return sys::path::filename(Each) == StringRef(Field.Name).split(':').first;
    });
  }

  Project &Sources;
  StringSet<> Read;
  StringMap<std::vector<std::string>> ByFolder;
  StringMap<std::vector<std::pair<Place, bool>>>
      Mentions; ///< The first in each file, and whether that defines it.
};

} // namespace

std::vector<std::string> findMentioners(Project &Sources, RunResult &Result, Verdict Limit) {
  const TimeTraceScope Timed("Find neighbours");
  constexpr size_t MostFilesForName = 24;
  std::set<std::pair<std::string, Port>> Ports = portsInUse(Result, Limit);
  std::erase_if(Ports, [&](const auto &Each) {
    return Result.Mentioners.contains(mentionKey(Each.first, Each.second));
  });
  if (Ports.empty())
    return {};
  StringSet<> Words;
  for (const Port &Edge : make_second_range(Ports))
    Words.insert(Edge.word());
  MentionSearch Search(Sources, Result);
  Search.search(Words);
  std::set<std::string> Wanted;
  for (const auto &[Unit, Edge] : Ports) {
    const std::vector<Place> Users = Search.usersOf(Unit, Edge);
    // A stranger would have to declare the name by hand. It is read if that is cheap, and otherwise
    // raises no doubt.
    std::vector<Place> &Related = Result.Mentioners[mentionKey(Unit, Edge)];
    copy_if(Users, std::back_inserter(Related),
            [&](const Place &At) { return Search.belongTogether(Unit, At.File); });
    for (const Place &At : Users.size() <= MostFilesForName ? Users : Related)
      if (Related.size() <= MostFilesForName && !Result.hasRead(At.File))
        Wanted.insert(At.File);
  }
  return {Wanted.begin(), Wanted.end()};
}

} // namespace infimum
