// Chooses the files to parse for the paths that the user named.
//
//   For "reduce.cuh", which only pool.cu includes, the choice is pool.cu, so that the header's
//   templates are instantiated. The header itself stands by, in case pool.cu does not read it.
#ifndef INFIMUM_PROJECT_CHOOSEUNITS_H
#define INFIMUM_PROJECT_CHOOSEUNITS_H

#include "Project/Plan.h"
#include "llvm/ADT/ArrayRef.h"
#include <map>

namespace infimum {

class FolderSearch;

/// The units of each file, by real path. Each file has at least one.
using UnitsByFile = std::map<std::string, std::vector<Unit>>;

/// The units for the real paths \p Paths, or for the GPU code in the database if there are none.
/// What \p Search cannot read gets a unit too, with a refusal.
llvm::Expected<UnitsByFile> chooseUnits(Project &Sources, FolderSearch &Search,
                                        llvm::ArrayRef<std::string> Paths,
                                        const PlanOptions &Options);

} // namespace infimum

#endif
