#include "Checks/Assess.h"
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Fixes/Fixes.h"
#include "Checks/Verdict.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace infimum {

static unsigned macroValue(Preprocessor &PP, llvm::StringRef Name) {
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  unsigned Value = 0;
  if (Macro && Macro->getNumTokens() == 1)
    llvm::to_integer(PP.getSpelling(Macro->getReplacementToken(0)), Value);
  return Value;
}

static unsigned ccclVersion(Preprocessor &PP) {
  // Before CCCL_VERSION (MMMmmmppp), there was only CUB_VERSION (MMMmmmpp).
  unsigned Cub = macroValue(PP, "CUB_VERSION");
  return std::max(macroValue(PP, "CCCL_VERSION"), Cub / 100 * 1000);
}

// The same for each instance and unit, and for the same code on other lines.
static std::string identify(const Case &This) {
  const Finding &Anchor = *std::ranges::min_element(This.Findings, {}, &Finding::At);
  llvm::StringRef Buffer = This.Code.contentOf(Anchor.At.File);
  llvm::StringRef Text =
      Buffer.substr(Anchor.At.Offset, Anchor.At.Length).split('\n').first.rtrim();
  size_t Earlier = Buffer.take_front(Anchor.At.Offset).count(Text);
  std::string Key =
      (Anchor.At.File + "\n" + Anchor.Function + "\n" + Text + llvm::Twine(Earlier)).str();
  return llvm::utohexstr(llvm::xxh3_64bits(Key), /*LowerCase=*/true, 16);
}

static void pinSeed(const Case &This, const Seed &Start, Verdict Effect, const std::string &Reason,
                    Assessment &Judged) {
  for (const Node *Link = Start.Value; Link; Link = Link->Value->Inner)
    if (Place At = This.Code.place(*Link);
        !At.File.empty() && (Judged.Pinned.empty() || Judged.Pinned.back().At != At))
      Judged.Pinned.push_back({At, Effect, Reason});
}

static void keep(Case &This, const Objection &Harm, Assessment &Judged) {
  std::string Reason =
      "it also serves a reduction in '" + patternOf(userOf(This.Whole))->getNameAsString() +
      "' that must stay as it is: " + Harm.Reason + "; give this one a copy of its own";
  llvm::SmallVector<Place, 2> Faults;
  for (const Seed &Start : This.Whole.Seeds) {
    if (isFaultEvenIfKept(This, Start))
      Faults.push_back(This.Code.place(*seedSite(This, Start)));
    else
      pinSeed(This, Start, Verdict::Manual, Reason, Judged);
    if (Harm.SeedsOnly && Start.Is != Seed::Kind::Zero)
      Judged.Withheld.push_back({This.Code.place(*Start.Value), Harm.Reason});
  }
  if (Harm.SeedsOnly)
    return;
  for (const Step *Combine : This.Whole.Steps)
    Judged.Pinned.push_back({This.Code.place(*Combine), Verdict::Manual, Reason});
  // One line for the reduction: at its seed if it has one that looks faulty.
  bool Listed = false;
  llvm::erase_if(This.Findings, [&](Finding &Found) {
    if (Found.Kind == Check::WrongSeed && llvm::is_contained(Faults, Found.At)) {
      // This replaces any earlier advice, which would be to start from infinity.
      Found.Safety = Verdict::Manual;
      Found.Edits.clear();
      Found.Reason =
          "start from a large value that is finite in the accumulator's type, not from infinity: " +
          Harm.Reason;
      return false;
    }
    if (!std::exchange(Listed, true))
      Judged.Withheld.push_back({Found.At, Harm.Reason});
    return true;
  });
  if (!Listed && This.Findings.empty())
    for (const Seed &Start : This.Whole.Seeds)
      if (Start.Is == Seed::Kind::Nan)
        Judged.Withheld.push_back({This.Code.place(*Start.Value), Harm.Reason});
}

// A step that is right for this caller must not change its NaN rule unnoticed for another's sake.
static void pinBystanders(const Case &This, Assessment &Judged) {
  std::string User = "'" + patternOf(userOf(This.Whole))->getNameAsString() + "'";
  for (const Step *Combine : This.Whole.Steps) {
    Place At = This.Code.place(*Combine);
    if (!This.meetsNan(*Combine) || isAtomic(*Combine) ||
        llvm::is_contained(
            llvm::map_range(This.Findings, [](const Finding &Each) { return Each.At; }), At))
      continue;
    NanBehaviour Now = This.behaviour(*Combine);
    Judged.Pinned.push_back({At, Verdict::Unsafe,
                             "it also changes what NaN does in a " + This.noun() + " in " + User,
                             Now == NanBehaviour::Skips        ? NanPolicy::Ignore
                             : Now == NanBehaviour::Propagates ? NanPolicy::Propagate
                                                               : NanPolicy::Auto});
  }
  for (const Seed &Start : This.Whole.Seeds)
    if (Start.Is != Seed::Kind::Identity && !faultOf(Start, This.Whole) &&
        (Start.Is >= Seed::Kind::Zero ||
         llvm::any_of(llvm::make_pointee_range(This.Whole.Steps), isAtomic)))
      pinSeed(This, Start, Verdict::Unsafe,
              "the seed is right as it is for a " + This.noun() + " in " + User, Judged);
}

static Assessment judge(const Reduction &Whole, const UnitFacts &In) {
  Case This(Whole, In);
  Assessment Judged;
  if (!Whole.Entry->isTemplateInstantiation())
    Judged.Guessed = In.Code.place(Whole.Entry->getLocation());
  // A lone comparison in a template that nothing instantiates is as likely to be of integers.
  if (Whole.Type == NumberType::Generic && Whole.Is != Reduction::Kind::Fold &&
      In.Policy != NanPolicy::Propagate)
    return Judged;
  for (auto *Check : {checkFiniteSeed, checkWrongSeed, checkLibrarySeed, checkArgIndex,
                      checkFloatAtomic, checkNanOrder, checkZeroOrder, checkNanDrop})
    Check(This);
  llvm::erase_if(This.Findings, [](const Finding &Found) { return Found.At.File.empty(); });
  std::optional<Objection> Harm = reasonToKeep(This);
  if (Harm)
    keep(This, *Harm, Judged);
  if (!Harm || Harm->SeedsOnly)
    pinBystanders(This, Judged);
  std::string Id = This.Findings.empty() ? "" : identify(This);
  for (Finding &Found : This.Findings) {
    Found.Reduction = Id;
    if (std::string Reason = Found.Safety == Verdict::Safe ? reasonForCare(This, Found) : "";
        !Reason.empty())
      demote(Found, Verdict::Unsafe, Reason);
  }
  Judged.Findings = std::move(This.Findings);
  return Judged;
}

static void noteSeedReferences(const Reduction &Whole, UnitFacts &In) {
  if (Whole.Used.Shift || Whole.Used.SentinelTest || Whole.Used.Tombstone)
    return;
  for (const Seed &Start : Whole.Seeds)
    for (const Node *Link = faultOf(Start, Whole) ? Start.Value : nullptr;
         Link && !Link->Value->Transformed; Link = Link->Value->Inner)
      if (const Expr *Name = Link->Value->Named ? Link->Source : nullptr) {
        Name = calleeOf(Name) ? calleeOf(Name) : Name;
        In.SeedReferences.insert(isa<DeclRefExpr>(Name) ? cast<DeclRefExpr>(Name)->getLocation()
                                                        : Name->getExprLoc());
      }
}

// What this unit knows of code that other units may judge.
static Assessment describeSharedCode(const UnitFacts &In) {
  Assessment Known;
  Spelling &Code = In.Code;
  const Inventory &Contents = In.Found.Contents;
  auto InHeader = [&](const Decl *Declared) {
    return !Code.Sources.isInMainFile(Declared->getLocation());
  };
  for (const auto &[Function, Summary] : Contents.Functions)
    if (Summary.Relevant && InHeader(Function) &&
        (In.Found.Called.contains(Function) || Contents.Instantiated.contains(Function)))
      Known.Reached.push_back(Code.place(Function->getLocation()));
  llvm::sort(Known.Reached);
  Known.Reached.erase(llvm::unique(Known.Reached), Known.Reached.end());
  for (auto [Site, Function] : Contents.ClassSteps)
    Known.Pinned.push_back(
        {Code.placeOfStep(Site, Function), Verdict::Unsafe,
         "the template is also instantiated for a class that is no number, where ties may differ"});
  for (const NamedDecl *Named : llvm::make_first_range(Contents.References)) {
    if (!InHeader(Named) || Named->getDeclContext()->isFunctionOrMethod() || !isUserCode(*Named) ||
        In.servesOnlySeeds(Named))
      continue;
    const auto *Function = dyn_cast<FunctionDecl>(Named);
    const auto *Return =
        Function ? dyn_cast_or_null<ReturnStmt>(onlyStatement(Function->getBody())) : nullptr;
    if (const Expr *Value = Return     ? Return->getRetValue()
                            : Function ? nullptr
                                       : cast<VarDecl>(Named)->getAnyInitializer())
      Known.Pinned.push_back(
          {Code.place(Value->getSourceRange()), Verdict::Unsafe,
           "'" + Named->getNameAsString() + "' is also used outside this reduction"});
  }
  return Known;
}

std::vector<Assessment> assess(ASTContext &Context, Preprocessor &PP,
                               llvm::ArrayRef<SourceLocation> Errors, NanPolicy Policy) {
  Model Found = buildModel(Context, Errors, ccclVersion(PP));
  Spelling Code(Context);
  const LangOptions &Language = Context.getLangOpts();
  UnitFacts In{Found,
               Code,
               Errors,
               Policy,
               Language.NoHonorInfs || Language.NoHonorNaNs || Language.FastMath,
               {}};
  for (const Reduction &Whole : Found.Reductions)
    noteSeedReferences(Whole, In);
  std::vector<Assessment> Judged = {describeSharedCode(In)};
  for (const Reduction &Whole : Found.Reductions)
    Judged.push_back(judge(Whole, In));
  llvm::erase_if(Judged, [](const Assessment &Each) {
    return Each.Findings.empty() && Each.Withheld.empty() && Each.Pinned.empty() &&
           Each.Reached.empty();
  });
  return Judged;
}

} // namespace infimum
