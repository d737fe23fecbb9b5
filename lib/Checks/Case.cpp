#include "Checks/Case.h"
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Checks/Examples.h"
#include "Fixes/Fixes.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include <cmath>

using namespace clang;

namespace infimum {

Patch &Patch::doubt(const llvm::Twine &Why) {
  if (Safety == Verdict::Safe) {
    Safety = Verdict::Unsafe;
    Reason = Why.str();
  }
  return *this;
}

void Patch::add(Patch Other) {
  llvm::append_range(Edits, Other.Edits);
  Shared |= Other.Shared;
  OrdersIndices &= Other.OrdersIndices;
  if (Other.Safety > Safety) {
    Safety = Other.Safety;
    Reason = std::move(Other.Reason);
  }
}

bool UnitFacts::servesOnlySeeds(const NamedDecl *Named) const {
  const auto *Uses = Found.Contents.References.find(patternOf(Named));
  return Uses == Found.Contents.References.end() ||
         llvm::all_of(Uses->second, [&](SourceLocation At) { return SeedReferences.contains(At); });
}

static bool shouldPropagate(const Reduction &Whole, NanPolicy Policy) {
  if (Whole.isErrorCheck() || Policy != NanPolicy::Auto)
    return Whole.isErrorCheck() || Policy == NanPolicy::Propagate;
  // Behaviour that is defined today stays. A stage behind one that skips sees no NaN, so only a
  // step that can meet one has a say, unless it is written to skip.
  return llvm::none_of(Whole.Steps, [&](const Step *Each) {
    // std::min skips as the standard defines it, even where some compiler's does not.
    bool SkipsByStandard = Each->Shape == Step::Form::Call && Each->Rule == NanRule::Compares &&
                           Whole.Is == Reduction::Kind::Fold && !Each->Result->input(0)->MayBeNan;
    return (behaviourOf(*Each, Whole) == NanBehaviour::Skips || SkipsByStandard) &&
           !isLibraryCall(*Each) &&
           (Each->Rule == NanRule::Skips || Each->Result->input(1)->MayBeNan);
  });
}

Case::Case(const Reduction &Whole, const UnitFacts &In)
    : Whole(Whole), In(In), Code(In.Code), Propagates(shouldPropagate(Whole, In.Policy)) {}

bool Case::meetsNan(const Step &Combine) const {
  return llvm::any_of(Combine.Result->Inputs,
                      [](const Edge &Operand) {
                        return Operand.From->MayBeSpecial &&
                               (Operand.From->MayBeNan || !constantOf(Operand.From));
                      }) &&
         llvm::any_of(Whole.Elements, [](const Node *Each) {
           return Each->MayBeNan || (Each->MayBeSpecial && !Each->Value);
         });
}

std::string Case::noun() const {
  if (Whole.Is == Reduction::Kind::Clamp)
    return "clamp";
  if (Whole.Is == Reduction::Kind::Lone)
    return word().str();
  return (Whole.Indices.empty() && Whole.Steps.front()->Shape != Step::Form::Search
              ? word() + " reduction"
              : "arg" + word())
      .str();
}

std::string Case::runtimeName(llvm::StringRef ForMax, llvm::StringRef ForMin,
                              llvm::StringRef Skipping) const {
  return ("infimum::" + (Whole.Way == Direction::Max ? ForMax : ForMin) +
          (Propagates ? "" : Skipping))
      .str();
}

void Case::relate(Finding &Found, Place At, const llvm::Twine &Message) const {
  if (!At.File.empty() && At != Found.At &&
      llvm::none_of(Found.Related, [&](const Note &Known) { return Known.At == At; }))
    Found.Related.push_back({std::move(At), Message.str()});
}

Finding &Case::report(Check Kind, Place At, const Frame *Where, const llvm::Twine &Message,
                      Patch Remedy) {
  Finding &Found = Findings.emplace_back();
  Found.Kind = Kind;
  Found.At = std::move(At);
  if (Where)
    Found.Function = patternOf(Where->Function)->getQualifiedNameAsString();
  Found.Message = Message.str();
  Found.Safety = Remedy.Safety;
  Found.Reason = std::move(Remedy.Reason);
  if (Remedy.Safety != Verdict::Manual)
    Found.Edits = std::move(Remedy.Edits);
  Found.EditsSharedCode = Remedy.Shared;
  if (Kind != Check::FiniteSeed && Kind != Check::WrongSeed)
    Found.Rule = Propagates ? NanPolicy::Propagate : NanPolicy::Ignore;
  return Found;
}

Finding &Case::reportStep(Check Kind, const Step &Combine, const llvm::Twine &Message) {
  Patch Remedy = fixStep(*this, Combine);
  if (Whole.isErrorCheck())
    Remedy.add(fixThresholds(*this));
  return report(Kind, Code.place(Combine), Combine.In, Message, std::move(Remedy));
}

Finding &Case::reportSeed(Check Kind, const Seed &Start, const llvm::Twine &Complaint) {
  const Node *Site = seedSite(*this, Start);
  Place At = Code.place(*Site);
  llvm::StringRef Written = Site->Source ? Code.text(Site->Source->getSourceRange()) : "";
  constexpr size_t LongestQuote = 60;
  bool Quotable = !Written.empty() && Written.size() <= LongestQuote && !Written.contains('\n') &&
                  Start.constant().Origin < Constant::Kind::ByteFill && !Written.starts_with("{");
  std::string Name =
      Quotable ? Written.str() : formatNumber(Start.Value->Type, Start.constant().Value);
  Finding &Found = report(Kind, At.File.empty() ? Code.place(*Whole.Steps.front()) : At, Site->In,
                          noun() + " starts from " + Name + Complaint, fixSeed(*this, Start));
  bool Outside = true;
  for (const Node *Link = Start.Value; Link; Link = Link->Value->Inner) {
    Outside &= Link != Site;
    if (Link->Value->Named)
      relate(Found, Code.place(Outside ? *Link : *Link->Value->Inner),
             Outside ? "used here" : "defined here");
  }
  relate(Found, Code.place(*Whole.Steps.front()), "combined here");
  Found.Example = seedExample(*this, Start);
  Found.EmptyInput = emptyInputChange(*this, Start.Value->Type, Start.constant().Value);
  return Found;
}

bool isSegmented(const Step &Call) {
  const Expr *Callee = calleeOf(Call.Site);
  const NamedDecl *Named = nullptr;
  if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(Callee))
    Named = Name->getDecl();
  else if (const auto *Overloads = dyn_cast_or_null<OverloadExpr>(Callee))
    Named = Overloads->getNumDecls() > 0 ? *Overloads->decls_begin() : nullptr;
  return Named && llvm::StringRef(libraryName(*Named)).contains("Segmented");
}

bool belongsToOtherCheck(const Step &Combine) {
  return (isLibraryCall(Combine) && !Combine.Known->isRuntime()) ||
         (Combine.Shape == Step::Form::Search && isSegmented(Combine)) ||
         Combine.Shape == Step::Form::BitsAtomic || (Combine.Retry && Combine.Retry->Bailout);
}

const FunctionDecl *userOf(const Reduction &Whole) {
  const Node *Use = Whole.Used.Shift ? Whole.Used.Shift : Whole.Used.SentinelTest;
  const Frame *Owner = Whole.Steps.front()->In;
  const Frame *Other = Use                   ? Use->In
                       : Whole.Seeds.empty() ? Owner->Caller
                                             : Whole.Seeds.front().Value->In;
  for (; Owner->Caller && !Owner->Function->hasAttr<CUDAGlobalAttr>(); Owner = Owner->Caller)
    for (const Frame *Each = Other; Each; Each = Each->Caller)
      if (Each == Owner)
        return Owner->Function;
  return Owner->Function;
}

// float's limit is all the limit there is, if the elements are floats.
static bool boundsElements(const Seed &Start, const Reduction &Whole) {
  return !Whole.Elements.empty() && llvm::all_of(Whole.Elements, [&](const Node *Each) {
    return isFloating(Each->Type) && largest(Each->Type) <= std::fabs(Start.constant().Value);
  });
}

std::optional<Check> faultOf(const Seed &Start, const Reduction &Whole) {
  bool CanWin = Whole.Way == Direction::Min || Whole.mayBeNegative();
  if (Start.constant().Origin == Constant::Kind::MistakenByteFill)
    return Check::WrongSeed;
  switch (Start.Is) {
  case Seed::Kind::Identity:
    return Start.constant().Overflowed && Whole.Used.Shift ? std::optional(Check::WrongSeed)
                                                           : std::nullopt;
  case Seed::Kind::Limit:
  case Seed::Kind::NarrowLimit:
  case Seed::Kind::HandPicked:
    // What is made of integers or clock readings stays within any seed that someone chose for it.
    if (!CanWin || !Whole.mayBeSpecial())
      return std::nullopt;
    return Start.Is == Seed::Kind::Limit || boundsElements(Start, Whole) ? Check::FiniteSeed
                                                                         : Check::WrongSeed;
  case Seed::Kind::Zero:
  case Seed::Kind::Smallest:
    return CanWin && !Whole.Elements.empty() ? std::optional(Check::WrongSeed) : std::nullopt;
  default:
    return std::nullopt;
  }
}

} // namespace infimum
