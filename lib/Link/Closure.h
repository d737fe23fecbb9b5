// Gathers, for each vertex of a graph, the objections of all that it leads to, in linear time.
//
//   If a and b lead to each other and b objects, both end up with that objection.
#ifndef INFIMUM_LINK_CLOSURE_H
#define INFIMUM_LINK_CLOSURE_H

#include "Results/Summary.h"
#include <memory>
#include <set>

namespace infimum {

/// As many objections as a verdict needs: one place for each rule, and more where a fix can take
/// some of them away.
struct Digest {
  std::set<Objection> Objections;
  /// Whether a NaN that goes this way reaches a step which has a fix.
  bool ReachesFixedStep = false;

  void add(const Objection &Harm);
};

struct Vertex {
  std::vector<Vertex *> Next;
  /// Its own at first. gatherDigests() adds those of all that it leads to.
  std::shared_ptr<Digest> Found = std::make_shared<Digest>();
};

/// Completes the digest of each vertex that \p Starts lead to.
void gatherDigests(std::vector<Vertex *> Starts);

} // namespace infimum

#endif
