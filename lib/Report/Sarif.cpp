// Clang's SarifDocumentWriter needs a live SourceManager and cannot write fixes.
#include "Report/Baseline.h"
#include "Report/LineHashes.h"
#include "Report/Report.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;
using json::Array;
using json::Object;

namespace infimum {
namespace {

std::string uriOf(StringRef Path) {
  std::string Uri;
  for (char Byte : Path)
    if (isAlnum(Byte) || StringRef("/-._~").contains(Byte))
      Uri += Byte;
    else
      Uri += "%" + toHex(StringRef(&Byte, 1));
  return Uri;
}

/// In a message, {0} is a placeholder and [a](b) is a link.
Object message(StringRef Text) {
  bool LooksLikeLink = Text.contains("](");
  std::string Escaped;
  for (char Byte : printable(Text)) {
    if (Byte == '{' || Byte == '}')
      Escaped += Byte;
    else if (LooksLikeLink && StringRef("[]\\").contains(Byte))
      Escaped += '\\';
    Escaped += Byte;
  }
  return Object{{"text", std::move(Escaped)}};
}

Array rules(CheckDescriber Describe) {
  Array Rules;
  for (const CheckInfo &Info : allChecks())
    Rules.push_back(Object{
        {"id", Info.Name},
        {"shortDescription", message(Info.Summary)},
        {"fullDescription", message(Describe(Info.Name))},
        {"help", message(("For the cause and the fix, run: infimum explain " + Info.Name).str())},
        {"defaultConfiguration", Object{{"level", "warning"}}},
        {"properties", Object{{"tags", Array{"correctness"}}}}});
  return Rules;
}

class SarifWriter {
public:
  SarifWriter(Sources &Files, IncludeFinder IncludesFor) : Files(Files), IncludesFor(IncludesFor) {}

  /// Writes each as it is made, since one takes a hundred kilobytes as a tree of values.
  void writeResults(ArrayRef<Finding> Findings, json::OStream &Out) {
    std::map<StringRef, WholeFix> Fixes;
    for (const Finding &Each : Findings) {
      Fixes[Each.Reduction].Edits.insert(Each.Edits.begin(), Each.Edits.end());
      Fixes[Each.Reduction].Findings += !Each.Edits.empty();
    }

    for (const auto &[Each, Fingerprint] : zip(Findings, fingerprints(Findings, Files))) {
      std::vector<std::string> Sentences = remarks(Each);
      Sentences.insert(Sentences.begin(), Each.Message);
      Object Result{{"ruleId", checkName(Each.Kind)},
                    {"ruleIndex", static_cast<unsigned>(Each.Kind)},
                    {"level", levelName(Each.Severity)},
                    {"message", message(join(Sentences, "; "))},
                    {"locations", Array{location(Each.At)}},
                    {"relatedLocations", related(Each.Related)},
                    {"partialFingerprints", Object{{"infimum/v1", Fingerprint},
                                                   {"primaryLocationLineHash", lineHash(Each.At)}}},
                    {"properties", Object{{"reduction", jsonText(Each.Reduction)},
                                          {"safety", verdictName(Each.Safety)}}}};
      if (WholeFix &Whole = Fixes[Each.Reduction];
          !Each.Edits.empty() &&
          (!std::exchange(Whole.IsGiven, true) || Whole.Findings <= MaxCopies))
        Result["fixes"] = Array{fix(Each.Safety, Whole.Edits)};
      Out.value(std::move(Result));
    }
  }

  Object invocation(ArrayRef<FileReport> All) const {
    Array Notifications;
    bool Successful = true;
    for (const FileReport &Each : All) {
      bool Failed = Each.Status == FileStatus::Failed;
      Successful &= !Failed;
      if (Failed || Each.Status == FileStatus::Partial)
        Notifications.push_back(Object{
            {"level", Failed ? "error" : "warning"},
            {"message", message(Each.Reason)},
            {"locations", Array{Object{{"physicalLocation",
                                        Object{{"artifactLocation", artifact(Each.File)}}}}}}});
    }
    return Object{{"executionSuccessful", Successful},
                  {"toolExecutionNotifications", std::move(Notifications)}};
  }

private:
  /// The edits of one reduction. A viewer applies one result's fix at a time, so a result has all
  /// of them or none.
  struct WholeFix {
    std::set<Edit> Edits;
    size_t Findings = 0;
    bool IsGiven = false;
  };
  /// With more findings than this, as when many kernels share a helper, only the first has the fix.
  static constexpr size_t MaxCopies = 8;

  Object artifact(StringRef Path) const { return Object{{"uri", uriOf(Files.name(Path))}}; }

  std::string lineHash(const Place &At) {
    const auto [Entry, IsNew] = Hashes.try_emplace(At.File);
    if (IsNew)
      Entry->second = lineHashes(Files.get(At.File).text());
    return Entry->second[std::clamp<size_t>(At.Line, 1, Entry->second.size()) - 1];
  }

  int64_t codePointColumn(const SourceFile &File, unsigned Offset) {
    StringRef Before = StringRef(File.text()).slice(File.lineStart(File.lineOf(Offset)), Offset);
    // Generated code can have all its findings on one line.
    const auto [Plain, IsNew] = IsAscii.try_emplace(&File);
    if (IsNew)
      Plain->second = isASCII(File.text());
    if (Plain->second)
      return 1 + Before.size();
    return 1 + count_if(json::isUTF8(Before) ? Before.str() : json::fixUTF8(Before),
                        [](char Byte) { return (Byte & 0xC0) != 0x80; });
  }

  Object region(const Place &At) {
    const SourceFile &File = Files.get(At.File);
    unsigned End = At.Offset + At.Length;
    return Object{{"startLine", At.Line},
                  {"startColumn", codePointColumn(File, At.Offset)},
                  {"endLine", File.lineOf(End)},
                  {"endColumn", codePointColumn(File, End)}};
  }

  Object location(const Place &At) {
    return Object{{"physicalLocation",
                   Object{{"artifactLocation", artifact(At.File)}, {"region", region(At)}}}};
  }

  Array related(ArrayRef<Note> Notes) {
    Array Locations;
    for (const Note &Each : Notes) {
      Object Location = location(Each.At);
      Location["id"] = Locations.size() + 1;
      Location["message"] = message(Each.Message);
      Locations.push_back(std::move(Location));
    }
    return Locations;
  }

  Object fix(Verdict Safety, std::set<Edit> All) {
    for (const Edit &Include : IncludesFor(to_vector_of<Edit, 0>(All)))
      All.insert(Include);
    std::map<StringRef, Array> ByFile;
    for (const Edit &Each : All)
      ByFile[Each.At.File].push_back(
          Object{{"deletedRegion", region(Each.At)},
                 {"insertedContent", Object{{"text", jsonText(Each.Text)}}}});
    Array Changed;
    for (auto &[Path, Replacements] : ByFile)
      Changed.push_back(
          Object{{"artifactLocation", artifact(Path)}, {"replacements", std::move(Replacements)}});
    return Object{
        {"description", message(verdictName(Safety).str() + " fix of the whole reduction")},
        {"artifactChanges", std::move(Changed)}};
  }

  Sources &Files;
  IncludeFinder IncludesFor;
  std::map<std::string, std::vector<std::string>> Hashes;
  std::map<const SourceFile *, bool> IsAscii;
};

} // namespace

std::string renderSarif(const Report &Content, Sources &Files, IncludeFinder IncludesFor,
                        StringRef Version, CheckDescriber Describe) {
  SarifWriter Writer(Files, IncludesFor);
  Object Driver{{"name", "infimum"}, {"version", Version}, {"rules", rules(Describe)}};
  std::string Text;
  raw_string_ostream Stream(Text);
  json::OStream Out(Stream, /*IndentSize=*/2);
  const auto WriteRun = [&] {
    Out.attribute("columnKind", "unicodeCodePoints");
    Out.attribute("invocations", Array{Writer.invocation(Content.Files)});
    Out.attributeArray("results", [&] { Writer.writeResults(Content.Findings, Out); });
    Out.attribute("tool", Object{{"driver", std::move(Driver)}});
  };
  Out.object([&] {
    Out.attribute("$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/"
                             "os/schemas/sarif-schema-2.1.0.json");
    Out.attributeArray("runs", [&] { Out.object(WriteRun); });
    Out.attribute("version", "2.1.0");
  });
  return inertJson(Text) + "\n";
}

} // namespace infimum
