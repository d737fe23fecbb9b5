#include "Report/Baseline.h"
#include "Report/Report.h"
#include "Support/Paths.h"
#include "Support/ReadText.h"
#include "Support/Tokens.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;

namespace infimum {
namespace {

constexpr int Version = 1;

std::string bareCode(StringRef Line) {
  std::string Code;
  while (!Line.empty() && !Line.starts_with("//")) {
    if (Line.consume_front("/*")) {
      Line = Line.split("*/").second;
      continue;
    }
    if (!isSpace(Line.front()))
      Code += Line.front();
    Line = Line.drop_front();
  }
  return Code;
}

/// A longer line is generated code. It may hold any number of findings, and stands for none.
constexpr size_t MaxLineBytes = 2000;

/// A file with nothing that a formatter changes: no comment, white space or backslash at a line
/// end.
class BareText {
public:
  explicit BareText(const std::string &Whole) {
    forEachToken(Whole, 0, [&](const clang::Token &, StringRef Word) {
      Starts.emplace_back(Word.end() - Whole.data(), Text.size());
      for (const StringRef Line : split(Word, '\n'))
        copy_if(Line.rtrim('\r').rtrim('\\'), std::back_inserter(Text), std::not_fn(isSpace));
      return true;
    });
  }

  StringRef tokensOf(const Place &At) const {
    return StringRef(Text).slice(positionOf(At.Offset), positionOf(At.Offset + At.Length));
  }

  /// Whether \p Code stands here, and \p At starts within it.
  bool isAround(const Place &At, StringRef Code) const {
    const size_t Start = positionOf(At.Offset);
    return !Code.empty() &&
           StringRef(Text)
               .slice(Start - std::min(Start, Code.size() - 1), Start + Code.size())
               .contains(Code);
  }

private:
  size_t positionOf(size_t Offset) const {
    const auto Token = partition_point(Starts, [&](auto Each) { return Each.first <= Offset; });
    return Token == Starts.end() ? Text.size() : Token->second;
  }

  std::string Text;
  /// For each token, its end in the file and its start in Text.
  std::vector<std::pair<size_t, size_t>> Starts;
};

class Identifier {
public:
  Identifier(Sources &Files, StringRef Root) : Files(Files), Root(Root) {}

  const BareText &bareText(const std::string &Path) {
    return Texts.try_emplace(Path, Files.get(Path).text()).first->second;
  }

  FindingIdentity identify(const Finding &Each) {
    const StringRef Line = Files.get(Each.At.File).line(Each.At.Line);
    const std::string Tokens =
        printable(bareText(Each.At.File).tokensOf(Each.At).take_front(MaxLineBytes));
    return {printable(relativePath(Each.At.File, Root)), printable(Each.Function),
            checkName(Each.Kind).str(),
            Line.size() > MaxLineBytes ? Tokens : printable(bareCode(Line)), Tokens};
  }

private:
  Sources &Files;
  StringRef Root;
  std::map<std::string, BareText> Texts;
};

} // namespace

static bool fromJSON(const json::Value &Stored, FindingIdentity &Each, json::Path Where) {
  json::ObjectMapper Fields(Stored, Where);
  return Fields && Fields.map("file", Each.File) && Fields.map("function", Each.Function) &&
         Fields.map("check", Each.Check) && Fields.map("code", Each.Code) &&
         Fields.mapOptional("tokens", Each.Tokens);
}

Baseline identify(ArrayRef<Finding> Findings, Sources &Files, StringRef Root) {
  Identifier Names(Files, Root);
  Baseline All;
  for (const Finding &Each : Findings)
    All.insert(Names.identify(Each));
  return All;
}

std::vector<const Finding *> acceptedAmong(ArrayRef<Finding> Findings, const Baseline &Accepted,
                                           Sources &Files, StringRef Root) {
  Identifier Names(Files, Root);
  std::vector<std::pair<const Finding *, FindingIdentity>> Open;
  for (const Finding &Each : Findings)
    Open.emplace_back(&Each, Names.identify(Each));
  Baseline Unused = Accepted;
  std::vector<const Finding *> Matched;
  const auto Match = [&](auto FindEntry) {
    erase_if(Open, [&](const auto &Each) {
      const auto Entry = FindEntry(*Each.first, Each.second);
      if (Entry == Unused.end())
        return false;
      Unused.erase(Entry);
      Matched.push_back(Each.first);
      return true;
    });
  };
  const auto FindInFunction = [&](const FindingIdentity &Own, auto Fits) {
    for (auto Entry = Unused.lower_bound({Own.File, Own.Function, Own.Check, "", ""});
         Entry != Unused.end() && std::tie(Entry->File, Entry->Function, Entry->Check) ==
                                      std::tie(Own.File, Own.Function, Own.Check);
         ++Entry)
      if (Fits(*Entry))
        return Entry;
    return Unused.end();
  };

  // The closer matches go first, so that of two findings with the same tokens the new one is left.
  Match([&](const Finding &, const FindingIdentity &Own) { return Unused.find(Own); });
  Match([&](const Finding &, const FindingIdentity &Own) {
    return Unused.find({Own.File, Own.Function, Own.Check, Own.Code, ""});
  });
  Match([&](const Finding &Each, const FindingIdentity &Own) {
    return FindInFunction(Own, [&](const FindingIdentity &Entry) {
      return (Entry.Tokens.empty() || Entry.Tokens == Own.Tokens) &&
             Names.bareText(Each.At.File).isAround(Each.At, StringRef(Entry.Code).rtrim('\\'));
    });
  });
  Match([&](const Finding &, const FindingIdentity &Own) {
    return FindInFunction(Own, [&](const FindingIdentity &Entry) {
      return (!Own.Tokens.empty() && Entry.Tokens == Own.Tokens) || Entry.Code == Own.Code;
    });
  });
  return Matched;
}

std::vector<std::string> fingerprints(ArrayRef<Finding> Findings, Sources &Files) {
  std::vector<std::string> Names;
  std::map<std::string, unsigned> Seen;
  Identifier Identities(Files, Files.workingDirectory());
  for (const Finding &Each : Findings) {
    FindingIdentity Identity = Identities.identify(Each);
    std::string Joined =
        join_items('\n', Identity.File, Identity.Function, Identity.Check, Identity.Code);
    std::string Hash = toHex(SHA256::hash(arrayRefFromStringRef(Joined)), /*LowerCase=*/true);
    Names.push_back(Hash.substr(0, 16) + ":" + std::to_string(++Seen[Hash]));
  }
  return Names;
}

std::string renderBaseline(const Baseline &Accepted) {
  json::Array Entries;
  for (const FindingIdentity &Each : Accepted)
    Entries.push_back(json::Object{{"file", Each.File},
                                   {"function", Each.Function},
                                   {"check", Each.Check},
                                   {"code", Each.Code},
                                   {"tokens", Each.Tokens}});
  return jsonDocument(json::Object{{"version", Version}, {"baseline", std::move(Entries)}});
}

Expected<Baseline> parseBaseline(StringRef Text) {
  if (Error Problem = checkNesting(Text))
    return createStringError("not a baseline: " + toString(std::move(Problem)));
  Expected<json::Value> Stored = json::parse(Text);
  if (!Stored)
    return createStringError("not a baseline: " + toString(Stored.takeError()));
  json::Path::Root Where("the baseline");
  json::ObjectMapper Fields(*Stored, Where);
  int Found = 0;
  std::vector<FindingIdentity> Entries;
  if (Fields && Fields.map("version", Found) && Found != Version)
    return createStringError("this release of infimum reads only baselines of version 1");
  if (Found != Version || !Fields.map("baseline", Entries))
    return Where.getError();
  return Baseline(Entries.begin(), Entries.end());
}

} // namespace infimum
