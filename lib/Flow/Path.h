// The conditions on the way to a statement, and which other ways they rule out.
//
//   Nothing under `if (mode == Max)` runs in a call that gets past `if (mode == Average)`.
#ifndef INFIMUM_FLOW_PATH_H
#define INFIMUM_FLOW_PATH_H

#include "Flow/Node.h"
#include "llvm/ADT/DenseMap.h"
#include <unordered_map>

namespace infimum {

class Path {
public:
  /// One test can come out differently in another iteration or another thread, so the two branches
  /// of one statement exclude each other only \p InOneRound.
  explicit Path(const Guard *Innermost, bool InOneRound = false);

  /// Whether this path and the one to \p Other cannot both be taken. Each guard is looked at once,
  /// however many paths share it.
  bool excludes(const Guard *Other);

private:
  struct Answer {
    const Node *Test;
    bool Holds;
    const clang::Stmt *Site; ///< Where it says nothing, or null.
  };
  bool conflictsWith(const Guard &Other) const;

  std::unordered_multimap<unsigned, Answer> Answers;
  llvm::SmallVector<Answer, 2> Cases; ///< Those that say which constant a value is.
  llvm::DenseMap<const Guard *, bool> Known;
};

/// Whether the two paths cannot both be taken.
inline bool contradict(const Guard *A, const Guard *B) { return A && Path(B).excludes(A); }

} // namespace infimum

#endif
