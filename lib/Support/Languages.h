// Tells from a file's name and conditionals which languages other than C++ may read it.
//
//   A file that tests __OPENCL_VERSION__ is OpenCL C too, except under `#ifdef __CUDACC__`.
#ifndef INFIMUM_SUPPORT_LANGUAGES_H
#define INFIMUM_SUPPORT_LANGUAGES_H

#include "Support/Definitions.h"

namespace infimum {

/// A language that shares headers with CUDA and HIP, and cannot compile the runtime.
struct ForeignLanguage {
  llvm::StringRef Name;
  std::vector<llvm::StringRef> Extensions;
  std::vector<llvm::StringRef> Macros; ///< Those that only its compilers define.
  bool DefinesCplusplus = false;

  /// Whether it is plain C, which has no macro of its own.
  bool isC() const { return Macros.empty(); }
};

/// The language that the extension of \p Path stands for, or null.
const ForeignLanguage *foreignLanguageOf(llvm::StringRef Path);

/// C, which a header can serve without testing for it.
const ForeignLanguage &plainC();

/// The languages that the conditionals of \p File provide for. A test of __cplusplus stands for C,
/// unless the code that C would then read is plainly C++.
std::vector<const ForeignLanguage *> languagesProvidedFor(const RawText &File);

/// Whether all that a compiler of \p Language would read of \p File is free of plain C++.
bool looksPortable(const ForeignLanguage &Language, const RawText &File);

/// Whether the conditionals around \p Offset keep a compiler of \p Language from reading it.
bool isHiddenFrom(const ForeignLanguage &Language, const Conditionals &Groups, unsigned Offset);

} // namespace infimum

#endif
