#include "Report/Baseline.h"
#include "Report/Report.h"
#include "Support/Paths.h"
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

} // namespace

static bool fromJSON(const json::Value &Stored, FindingIdentity &Each, json::Path Where) {
  json::ObjectMapper Fields(Stored, Where);
  return Fields && Fields.map("file", Each.File) && Fields.map("function", Each.Function) &&
         Fields.map("check", Each.Check) && Fields.map("code", Each.Code);
}

FindingIdentity identify(const Finding &Each, Sources &Files, StringRef Root) {
  return {printable(relativePath(Each.At.File, Root)), printable(Each.Function),
          checkName(Each.Kind).str(),
          printable(bareCode(Files.get(Each.At.File).line(Each.At.Line)))};
}

std::vector<std::string> fingerprints(ArrayRef<Finding> Findings, Sources &Files) {
  std::vector<std::string> Names;
  std::map<std::string, unsigned> Seen;
  for (const Finding &Each : Findings) {
    FindingIdentity Identity = identify(Each, Files, Files.workingDirectory());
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
                                   {"code", Each.Code}});
  return jsonDocument(json::Object{{"version", Version}, {"baseline", std::move(Entries)}});
}

Expected<Baseline> parseBaseline(StringRef Text) {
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
