#include "Report/Report.h"

using namespace llvm;

namespace infimum {
namespace {

template <typename Range, typename Function> json::Array mapped(const Range &Items, Function Map) {
  json::Array Result;
  for (const auto &Each : Items)
    Result.push_back(Map(Each));
  return Result;
}

class JsonWriter {
public:
  JsonWriter(Sources &Files, IncludeFinder IncludesFor) : Files(Files), IncludesFor(IncludesFor) {}

  json::Value report(const Report &Content) {
    return json::Object{
        {"version", 1},
        {"findings", findings(Content.Findings)},
        {"fixed", mapped(Content.Fixed, [&](const Finding &Each) { return headline(Each); })},
        {"kept", mapped(Content.KeptPlaces,
                        [&](const Kept &Each) { return placed(Each.At, "reason", Each.Reason); })},
        {"suppressed", Content.Suppressed},
        {"below_level", Content.BelowLevel},
        {"files", mapped(Content.Files, [&](const FileReport &Each) { return file(Each); })}};
  }

private:
  json::Value name(StringRef Path) const { return jsonText(Files.name(Path)); }

  json::Object placed(const Place &At, StringRef Key, StringRef Text) const {
    return json::Object{
        {"file", name(At.File)}, {"line", At.Line}, {"column", At.Column}, {Key, jsonText(Text)}};
  }

  json::Object headline(const Finding &Each) const {
    json::Object Result = placed(Each.At, "message", Each.Message);
    Result["check"] = checkName(Each.Kind);
    Result["level"] = levelName(Each.Severity);
    Result["reduction"] = jsonText(Each.Reduction);
    Result["function"] = jsonText(Each.Function);
    Result["example"] = jsonText(Each.Example);
    Result["empty_input"] = jsonText(Each.EmptyInput);
    Result["reason"] = jsonText(Each.Reason);
    Result["evidence"] = Each.Trial.isConfirmed() ? "trial" : "model";
    Result["witness"] = witness(Each.Trial.Failure);
    Result["trial"] = json::Object{{"tried", Each.Trial.TriedFix},
                                   {"why_not_tried", jsonText(Each.Trial.WhyNotTried)},
                                   {"why_no_witness", jsonText(Each.Trial.WhyNoFailure)}};
    return Result;
  }

  static json::Value witness(const Witness &Call) {
    if (Call.Function.empty())
      return nullptr;
    auto Input = [](const Witness::Input &Each) {
      json::Object Result{{"name", jsonText(Each.Name)}, {"values", mapped(Each.Values, jsonText)}};
      if (!Each.Indices.empty())
        Result["indices"] = mapped(Each.Indices, [](const std::string &Index) {
          return std::strtoll(Index.c_str(), nullptr, 10);
        });
      return Result;
    };
    return json::Object{{"function", jsonText(Call.Function)},  {"launch", Call.Launch},
                        {"inputs", mapped(Call.Inputs, Input)}, {"output", jsonText(Call.Output)},
                        {"before", jsonText(Call.Before)},      {"after", jsonText(Call.After)}};
  }

  json::Array findings(ArrayRef<Finding> All) {
    return mapped(All, [&](const Finding &Each) {
      json::Object Result = headline(Each);
      Result["related"] = mapped(Each.Related, [&](const Note &Related) {
        return placed(Related.At, "message", Related.Message);
      });
      Result["fix"] = nullptr;
      if (Each.Safety != Verdict::Manual)
        Result["fix"] = json::Object{{"safety", verdictName(Each.Safety)},
                                     {"edits", edits(Each.Edits)},
                                     {"includes", edits(IncludesFor(Each.Edits))}};
      return Result;
    });
  }

  json::Array edits(ArrayRef<Edit> All) const {
    return mapped(All, [&](const Edit &Each) {
      json::Object Result = placed(Each.At, "text", Each.Text);
      Result["offset"] = Each.At.Offset;
      Result["length"] = Each.At.Length;
      return Result;
    });
  }

  json::Object file(const FileReport &Each) const {
    json::Object Result{{"file", name(Each.File)}, {"status", statusName(Each.Status)}};
    if (Each.Status != FileStatus::Complete)
      Result["reason"] = jsonText(Each.Reason);
    if (Each.Status == FileStatus::Partial) {
      Result["causes"] = mapped(Each.Unread.Causes, [](const Cause &Why) {
        return json::Object{{"kind", causeName(Why.Kind)},
                            {"message", jsonText(Why.Text)},
                            {"flags", mapped(Why.Flags, jsonText)}};
      });
      Result["unjudged"] = mapped(Each.Unread.Unjudged, [&](const Note &Function) {
        return placed(Function.At, "function", Function.Message);
      });
    }
    return Result;
  }

  Sources &Files;
  IncludeFinder IncludesFor;
};

} // namespace

std::string renderJson(const Report &Content, Sources &Files, IncludeFinder IncludesFor) {
  return jsonDocument(JsonWriter(Files, IncludesFor).report(Content));
}

} // namespace infimum
