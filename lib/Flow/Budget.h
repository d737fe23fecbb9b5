// The one bound on the analysis. Expanding calls can grow exponentially with their depth, so each
// entry point may make only so many nodes and cells. Where it runs out, no fix is safe.
//
//   A dispatcher over 500 kernels spends its share, and leaves less for the unit's other functions.
#ifndef INFIMUM_FLOW_BUDGET_H
#define INFIMUM_FLOW_BUDGET_H

#include <cstddef>

namespace infimum {

class Budget {
public:
  /// How large the next entry point's graph may get.
  size_t forEntry() const { return isSpent() ? ForEntryPastThat : ForEntry; }
  bool isSpent() const { return Spent >= ForUnit; }
  void spend(size_t Size) { Spent += Size; }

  /// Whether a function whose last call made \p Cost nodes is worth expanding once more. If not,
  /// its summary stands in for it, which loses no safety.
  static bool isWorthExpanding(size_t Cost, unsigned TimesBefore) {
    return Cost < LargeFunction || TimesBefore < 12;
  }
  static constexpr size_t LargeFunction = 400; ///< In nodes.
  /// From how many nodes on one instance of a template stands in for others in summaries.
  static constexpr size_t LargeInstance = 2000;
  /// How many calls may be open at once. Each takes some of our own stack.
  static constexpr unsigned Depth = 64;

private:
  static constexpr size_t ForEntry = 400'000, ForUnit = 1'000'000, ForEntryPastThat = 5'000;
  size_t Spent = 0;
};

} // namespace infimum

#endif
