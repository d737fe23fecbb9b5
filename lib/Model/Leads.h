// Tells a trial how to reach a reduction, in terms that hold in another parse of the same file.
//
//   For a maximum in pool<float>, which launch() starts: the calls {launch, pool<float>}, and the
//   lines of its steps.
#ifndef INFIMUM_MODEL_LEADS_H
#define INFIMUM_MODEL_LEADS_H

#include "Model/Reduction.h"
#include "Model/SourceMap.h"

namespace infimum {

/// Its Unit is left empty.
Lead leadTo(const Reduction &TheReduction, const SourceMap &Code);

/// The name of \p Function with its template arguments.
std::string instanceName(const clang::FunctionDecl *Function);

} // namespace infimum

#endif
