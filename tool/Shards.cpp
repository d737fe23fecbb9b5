#include "Shards.h"
#include "Support/ReadText.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace infimum {
namespace {

struct StoredShard {
  std::string Release;
  int Index = 0;
  int Count = 0;
  std::vector<std::string> Arguments;
  RunResult Result;
};

Expected<StoredShard> parseShard(StringRef Text, StringRef Root) {
  json::Value Stored = expectedToOptional(json::parse(Text)).value_or(nullptr);
  json::Path::Root Where;
  json::ObjectMapper Fields(Stored, Where);
  StoredShard Shard;
  if (!Fields || !Fields.map("infimum", Shard.Release) || !Fields.map("shard", Shard.Index) ||
      !Fields.map("shards", Shard.Count) || !Fields.map("arguments", Shard.Arguments) ||
      !Stored.getAsObject()->get("result"))
    return createStringError("not the whole output of 'infimum check --shard'");
  if (Shard.Release != INFIMUM_VERSION)
    return createStringError("made by infimum " + Shard.Release + ", but this is " INFIMUM_VERSION);
  if (Error Problem =
          deserialize(*Stored.getAsObject()->get("result"), Root).moveInto(Shard.Result))
    return Problem;
  return Shard;
}

} // namespace

std::string renderShard(const Options &Given, const RunResult &Result, StringRef Root) {
  return formatv("{0}\n", json::Value(json::Object{{"infimum", INFIMUM_VERSION},
                                                   {"shard", Given.Input.Part.Index},
                                                   {"shards", Given.Input.Part.Count},
                                                   {"arguments", Given.InputArguments},
                                                   {"result", serialize(Result, Root)}}));
}

Expected<RunResult> mergeShards(Options &Given, StringRef Root) {
  std::map<int, StoredShard> Shards;
  for (const std::string &Path : Given.Operands) {
    Expected<std::string> Text = readText(Path);
    if (!Text)
      return Text.takeError();
    Expected<StoredShard> Shard = parseShard(*Text, Root);
    if (!Shard)
      return createFileError(Path, Shard.takeError());
    const StoredShard &First = Shards.empty() ? *Shard : Shards.begin()->second;
    if (First.Count != Shard->Count || First.Arguments != Shard->Arguments)
      return createStringError(Path + " is a shard of another command than " + Given.Operands[0]);
    int Index = Shard->Index;
    Shards[Index] = std::move(*Shard);
  }

  const StoredShard &First = Shards.begin()->second;
  RunResult Merged;
  for (int Index = 1; Index <= First.Count; ++Index) {
    if (!Shards.contains(Index))
      return createStringError(formatv("shard {0}/{1} is missing", Index, First.Count));
    Merged.merge(std::move(Shards[Index].Result));
  }
  std::vector<std::string> Command = {"check"};
  append_range(Command, First.Arguments);
  Expected<Options> Original = parseOptions(Command);
  if (!Original)
    return Original.takeError();
  Given.Input = Original->Input;
  Given.Policy = Original->Policy;
  return Merged;
}

} // namespace infimum
