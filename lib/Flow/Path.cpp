#include "Flow/Path.h"
#include "Flow/Queries.h"

namespace infimum {

using Claim = std::pair<const Node *, bool>;

// The simple tests whose answers follow from Condition's: both sides of an && that holds.
static void addClaims(const Node *Condition, bool Holds, llvm::SmallVectorImpl<Claim> &Claims) {
  Claims.emplace_back(Condition, Holds);
  Condition = root(Condition);
  if (Condition->Kind == Op::Not || Condition->Kind == (Holds ? Op::And : Op::Or))
    for (const Edge &Operand : Condition->Inputs)
      addClaims(Operand.From, Holds != (Condition->Kind == Op::Not), Claims);
}

// Equal for nodes of which sameValue() holds.
static unsigned shapeOf(const Node *Value, unsigned Depth = 4) {
  Value = root(Value);
  if (!isComputed(*Value))
    return Value->Id;
  llvm::hash_code Hash = llvm::hash_combine(Value->Kind, Value->Relation);
  for (const Edge &Operand : Depth ? llvm::ArrayRef(Value->Inputs) : llvm::ArrayRef<Edge>())
    Hash = llvm::hash_combine(Hash, shapeOf(Operand.From, Depth - 1));
  return Hash;
}

// mode == Max.
static bool isCase(const Node *Test) {
  return Test->Kind == Op::Compare && Test->Relation == Predicate::Equal &&
         constantOf(Test->input(1));
}

Path::Path(const Guard *Innermost, bool InOneRound) {
  for (const Guard *Each = Innermost; Each; Each = Each->Outer) {
    llvm::SmallVector<Claim, 4> Claims;
    addClaims(Each->Condition, Each->Holds, Claims);
    const clang::Stmt *Site = InOneRound ? nullptr : Each->Site;
    for (auto [Test, Holds] : Claims) {
      Answers.insert({shapeOf(Test), {Test, Holds, Site}});
      if (Holds && isCase(Test))
        Cases.push_back({Test, Holds, Site});
    }
  }
}

bool Path::conflictsWith(const Guard &Other) const {
  llvm::SmallVector<Claim, 4> Claims;
  addClaims(Other.Condition, Other.Holds, Claims);
  for (auto [Test, Holds] : Claims) {
    for (const auto &[Shape, Own] : llvm::make_range(Answers.equal_range(shapeOf(Test))))
      if (Own.Site != Other.Site && Own.Holds != Holds && sameValue(Test, Own.Test))
        return true;
    if (!Holds || !isCase(Test))
      continue;
    for (const Answer &Own : Cases)
      if (Own.Site != Other.Site && sameValue(Test->input(0), Own.Test->input(0)) &&
          !sameValue(Test->input(1), Own.Test->input(1)))
        return true;
  }
  return false;
}

bool Path::excludes(const Guard *Other) {
  if (!Other || Answers.empty())
    return false;
  if (const auto Found = Known.find(Other); Found != Known.end())
    return Found->second;
  const bool Is = conflictsWith(*Other) || excludes(Other->Outer);
  return Known[Other] = Is;
}

} // namespace infimum
