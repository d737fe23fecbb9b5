// Precompiles what files start with, as a chain of layers that they share as far as they agree.
//
//   If a.cu starts with <cub/cub.cuh> and "a.h", and b.cu with <cub/cub.cuh> and "b.h", they share
//   one layer for the toolkit and one for CUB.
#ifndef INFIMUM_PARSE_PREAMBLE_H
#define INFIMUM_PARSE_PREAMBLE_H

#include "Parse/Observer.h"
#include "Project/Command.h"
#include "llvm/ADT/ArrayRef.h"

namespace infimum {

class Cache;
struct ParseSetup;

/// One precompiled header, which builds on the one before it.
struct Layer {
  std::string Blob; ///< Its key in the cache.
  /// Clang's numbers for the user's top-level declarations in it.
  std::vector<uint64_t> UserDecls;
};

/// A chain of layers, lowest first, and what was seen while they were made.
struct Preamble {
  std::vector<Layer> Layers;
  Observations Seen;
  std::vector<std::string> Manifests; ///< What it was made from.
  /// The headers that were looked for in vain, and that the project's guessed folders could supply.
  std::set<std::string> Unfound;
};

/// Removes from \p Lengths the layers that hold code of the user's. One with text that may never be
/// written would serve no other parse.
void dropLayersOfUserCode(std::vector<size_t> &Lengths, const Command &Compile);

/// Which layers are built for the sake of later parses, though no other file shares them now.
enum class Foresight : std::uint8_t { None, Bundles, CostlyPrefixes };

/// For each command, the lengths of its Prefix that are worth a layer, rising from 0, which is the
/// toolkit's own prelude.
std::vector<std::vector<size_t>> chooseLayers(llvm::ArrayRef<const Command *> Commands,
                                              Foresight Later);

/// The longest preamble for \p Compile that \p Store has, once the layers of the lengths \p Wanted
/// are built. It has no layers if none could be made.
Preamble obtainPreamble(const Command &Compile, Side ForSide, llvm::ArrayRef<size_t> Wanted,
                        const ParseSetup &Setup, Cache &Store);

} // namespace infimum

#endif
