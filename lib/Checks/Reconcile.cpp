#include "Checks/Reconcile.h"

namespace infimum {

Outcome reconcile(llvm::ArrayRef<Assessment> Assessments, const ReconcileOptions &) {
  Outcome Result;
  for (const Assessment &Each : Assessments)
    Result.Findings.insert(Result.Findings.end(), Each.Findings.begin(), Each.Findings.end());
  return Result;
}

} // namespace infimum
