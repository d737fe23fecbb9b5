// Takes back the fixes that would put C++ into code that another language compiles too.
//
//   If blur.cl and blur.cu both include util.h, a fix that calls the runtime there is manual.
#ifndef INFIMUM_PIPELINE_OTHERLANGUAGES_H
#define INFIMUM_PIPELINE_OTHERLANGUAGES_H

#include "Results/Result.h"

namespace infimum {

class Project;

/// Lowers the verdicts in \p Result, by each edited file's name, conditionals and includers.
void spareOtherLanguages(Project &Sources, RunResult &Result);

} // namespace infimum

#endif
