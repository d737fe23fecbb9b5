// One run of Clang, set up to make the most of code that does not compile.
//
//   After `#include "missing.h"` it notes the header and parses on, where Clang would stop.
#ifndef INFIMUM_PARSE_COMPILER_H
#define INFIMUM_PARSE_COMPILER_H

#include "Parse/Observer.h"
#include "Parse/StepTests.h"
#include "Project/Command.h"
#include "Support/Cache.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"

namespace infimum {

/// Which bodies are parsed only when they are asked for.
enum class Deferral : std::uint8_t {
  None,
  Libraries, ///< Those of the system headers in the layers.
  All        ///< Also those outside the layers.
};

/// What a parse reads in place of the disk, how much, and what it may pass over.
struct ParseSetup {
  std::map<std::string, std::string> Overlay = {}; ///< Contents by real path.
  uint64_t MaxFileSize = 0;
  StepTests Steps = {};
  bool KeepsLibraryBodies = false;
  Deferral Defers = Deferral::None;
};

/// Clang, ready to run once on one side of one file.
class Compiler {
public:
  /// Fails if Clang rejects the flags. \p Compile and \p Setup must outlive the result.
  static llvm::Expected<std::unique_ptr<Compiler>> create(const Command &Compile, Side ForSide,
                                                          const ParseSetup &Setup);

  /// Runs \p Action on the file. Fails only if it could not start.
  llvm::Error run(clang::FrontendAction &Action);

  /// The instance, whose options can be changed before run().
  clang::CompilerInstance &clang() { return *Instance; }
  /// What has been recorded so far.
  Observations &seen() { return Seen; }
  /// Every path that Clang has looked for, found or not.
  const Lookups &lookups() const { return Looked; }
  /// To be called for each function that is parsed after the file's end.
  std::function<void(const clang::DeclContext &)> FinishFunction = [](const auto &) {};

private:
  Compiler(const Command &Compile, StepTests Steps) : Compile(Compile), Steps(Steps) {}

  const Command &Compile;
  StepTests Steps;
  Observations Seen;
  Lookups Looked;
  std::unique_ptr<clang::CompilerInstance> Instance;
};

/// Whether the body of the function \p D can be left unparsed. Clang keeps those of constexpr
/// functions, and those that it needs for a return type, regardless.
bool isBodyNeedless(const clang::Decl &D);

/// The top-level declarations in the user's files, less those that came from a precompiled header.
std::vector<clang::Decl *> parsedUserDecls(clang::ASTContext &Context);

} // namespace infimum

#endif
