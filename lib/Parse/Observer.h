// Watches a parse, and keeps it going through missing headers and errors.
//
//   An error deep in a template is recorded at the line of the user's code that instantiates it.
#ifndef INFIMUM_PARSE_OBSERVER_H
#define INFIMUM_PARSE_OBSERVER_H

#include "Results/Finding.h"
#include "clang/Basic/SourceLocation.h"
#include <map>
#include <memory>
#include <set>

namespace clang {
class DiagnosticConsumer;
class PPCallbacks;
class Preprocessor;
} // namespace clang

namespace infimum {

/// An error that the user's code has a part in.
struct CompileError {
  Note Outermost;  ///< Where the user's code set off the chain of templates and macros.
  Place Innermost; ///< The last place in the user's code on that chain.
  auto operator<=>(const CompileError &) const = default;
};

/// How the bodies that were parsed late may differ from those of a parse in their own place.
struct LateDoubts {
  bool TookLaterName = false;  ///< One uses a declaration that comes after it.
  bool HadError = false;       ///< A later declaration may be the cause.
  bool MisreadLibrary = false; ///< Either has happened to a body that a layer has stored.
};

/// What happened in the user's files. Trouble that stays within system headers is not recorded,
/// except in the runtime and what it includes: that counts against the line that includes it.
struct Observations {
  std::map<std::string, std::string> Inputs; ///< The contentHash() of each, by real path.
  std::set<CompileError> Errors;
  std::set<Note> MissingHeaders;  ///< The message is the header's name.
  std::set<Place> SkippedGpuCode; ///< Ranges that the preprocessor left out.
  /// The offsets, by file, of code that has no error of its own but depends on one.
  std::map<std::string, std::set<unsigned>> Damage;

  bool MissedAnyHeader = false; ///< In a system header too.
  bool ReadStandIns = false;    ///< A shortcut put one in the place of an installed header.
  bool LacksStandIn = false;    ///< An installed header has none, and its library's was read.
  /// What shows that a shortcut may have changed the meaning, if anything. The rest is then void.
  std::string Suspicion;

  /// Whether there is a Suspicion.
  bool isMisled() const { return !Suspicion.empty(); }
  /// Adds what another parse saw.
  void merge(const Observations &Other);
};

/// Records errors in \p Seen, and prints nothing.
std::unique_ptr<clang::DiagnosticConsumer> observeDiagnostics(Observations &Seen);

/// The innermost place of each error in \p Seen.
std::vector<clang::SourceLocation> errorLocations(const Observations &Seen,
                                                  clang::SourceManager &SM);

/// Records the rest of \p Seen. Skips missing headers, and turns our runtime and the code that is
/// vendored, as seen from \p Root, into system headers.
std::unique_ptr<clang::PPCallbacks> observePreprocessor(clang::Preprocessor &PP,
                                                        llvm::StringRef Root, Observations &Seen);

/// The start of the name of each file that we make up. They are not the user's.
inline constexpr llvm::StringLiteral SyntheticPrefix = "/<infimum>";

/// Whether \p Text is that of one of our runtime's headers, wherever it was copied to.
bool isRuntimeHeader(llvm::StringRef Path, llvm::StringRef Text);

} // namespace infimum

#endif
