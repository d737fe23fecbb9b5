#include "Project/Sharding.h"
#include "llvm/ADT/STLExtras.h"
#include <cassert>

namespace infimum {

std::vector<Unit> takeShard(UnitsByFile ByFile, Shard Part) {
  assert(1 <= Part.Index && Part.Index <= Part.Count && "no such shard");
  std::map<std::string, unsigned> ShardOf;
  unsigned Dealt = 0;
  for (const auto &[File, Units] : ByFile) {
    if (Units.front().Standby)
      continue;
    ShardOf[File] = (Dealt++ % Part.Count) + 1;
    for (const std::string &Header : Units.front().Headers)
      ShardOf.try_emplace(Header, ShardOf[File]);
  }
  std::vector<Unit> Taken;
  for (auto &[File, Units] : ByFile)
    if (ShardOf[File] == Part.Index)
      llvm::move(Units, std::back_inserter(Taken));
  return Taken;
}

} // namespace infimum
