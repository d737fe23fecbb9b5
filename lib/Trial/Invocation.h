// Runs one of the user's functions with no caller, or a whole program from its main().
//
//   A kernel runs in one block. So does a device function that shuffles, and then each of its
//   threads gets floats of its own.
#ifndef INFIMUM_TRIAL_INVOCATION_H
#define INFIMUM_TRIAL_INVOCATION_H

#include "Trial/Program.h"
#include "Trial/Recipe.h"
#include "llvm/Support/Error.h"

namespace infimum::trial {

/// A function that is ready to be run.
struct Root {
  clang::FunctionDecl *Function = nullptr;
  unsigned Symbol = 0;
  Signature How;
  bool IsKernel = false;
  bool IsOnDevice = false; ///< It is a kernel, or a function that only the device can call.
  /// A function that is run next, with input of its own, to use what this one leaves in a global
  /// variable or in its object.
  std::shared_ptr<const Root> Reader = nullptr;
};

/// Lowers \p Function. The error says why it cannot be run.
llvm::Expected<Root> prepareRoot(Program &Whole, clang::FunctionDecl *Function);

/// Whether each thread gets its own value for \p Parameter, when many run one function.
bool differsByThread(const Passing &Parameter);

/// Runs \p Start for at most \p Budget instructions. main() gets no arguments, and no input.
Observation invoke(Program &Whole, const Root &Start, const Recipe &Inputs, std::int64_t Budget);

} // namespace infimum::trial

#endif
