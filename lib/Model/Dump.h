// Shows the model to a person, for `infimum dump-model`.
//
//   seed -3.4028235e+38 (limit), at pool.cu:4
#ifndef INFIMUM_MODEL_DUMP_H
#define INFIMUM_MODEL_DUMP_H

#include "Model/Model.h"

namespace infimum {

/// A heading for \p TheReduction, and then a line for each of its seeds, steps and uses.
std::vector<Note> dump(const Reduction &TheReduction, const Graph &Flow, SourceMap &Code);
/// A Graphviz graph of the values that feed or use the reductions of \p Entry.
std::string dumpGraph(const EntryModel &Entry, const SourceMap &Code);

} // namespace infimum

#endif
