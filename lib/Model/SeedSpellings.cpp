// Picks where each seed is written: at its use, or in the constant or trait that it names.
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Model/Passes.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

static bool isLocal(const NamedDecl *Named) {
  return Named->getDeclContext()->isFunctionOrMethod();
}

// Op::identity() or op.identity() is a sum's zero in another instance of the same template.
static bool isGeneric(const Node &Link, const SourceMap &Code) {
  const NamedDecl *Named = Link.Value->Named;
  const auto *Class = dyn_cast<CXXRecordDecl>(Named->getDeclContext());
  if (!Link.In || isLocal(Named))
    return false;
  if (isa<CXXMemberCallExpr>(Link.Source) ||
      isa_and_nonnull<MemberExpr, CXXDependentScopeMemberExpr>(calleeOf(Link.Source)))
    return true;
  // A dispatch macro repeats its argument for each type, as a template would.
  if (!takesPolicy(Link.In->Function) && !Link.In->Function->isTemplated() &&
      !Code.Sources.isMacroArgExpansion(Link.In->Function->getBeginLoc()))
    return false;
  const auto *Function = dyn_cast<FunctionDecl>(Named);
  const auto *Instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
  auto IsNumber = [](const TemplateArgument &Each) {
    return Each.getKind() == TemplateArgument::Type &&
           classify(Each.getAsType()) != NumberType::None;
  };
  return (Function && takesPolicy(Function)) || isa<VarTemplateSpecializationDecl>(Named) ||
         (Instance && !llvm::all_of(Instance->getTemplateArgs().asArray(), IsNumber)) ||
         (Class && !Code.text(Link.Source->getSourceRange()).contains(Class->getName()));
}

// `&start` needs a variable, so a value cannot take the name's place.
static bool isAddressed(const Node &Link, SourceMap &Code) {
  const Stmt *Outer = Link.In ? Link.Source : nullptr;
  while (Outer && (Outer == Link.Source || isa<ParenExpr>(Outer)))
    Outer = Code.parent(Outer, Link.In->Function);
  const auto *Operator = dyn_cast_or_null<UnaryOperator>(Outer);
  return Operator && Operator->getOpcode() == UO_AddrOf;
}

namespace {

/// Knows which names of constants and traits stand as a faulty seed.
class SeedNames {
public:
  explicit SeedNames(const Inventory &Contents) : Contents(Contents) {}

  void add(const Reduction &TheReduction) {
    const Uses &Used = TheReduction.Used;
    if (Used.Shift || Used.OwnShift || Used.SentinelTest || Used.Tombstone)
      return;
    for (const Seed &Start : TheReduction.Seeds)
      for (const Node *Link = Start.isFaulty() ? Start.Value : nullptr;
           Link && !Link->Value->Transformed; Link = Link->Value->Inner)
        if (const Expr *Name = Link->Value->Named ? Link->Source : nullptr) {
          Name = calleeOf(Name) ? calleeOf(Name) : Name;
          Locations.insert(isa<DeclRefExpr>(Name) ? cast<DeclRefExpr>(Name)->getLocation()
                                                  : Name->getExprLoc());
        }
  }

  bool servesOnlySeeds(const NamedDecl *Named) const {
    const auto *Mentions = Contents.References.find(patternOf(Named));
    return Mentions == Contents.References.end() ||
           llvm::all_of(Mentions->second,
                        [&](SourceLocation At) { return Locations.contains(At); });
  }

private:
  const Inventory &Contents;
  llvm::DenseSet<SourceLocation> Locations;
};

} // namespace

static void chooseSpelling(Seed &Start, const SeedNames &Names, SourceMap &Code) {
  const Node *Use = Start.Value;
  while (Use && !Use->Value->Closed)
    Use = Use->Value->Transformed ? nullptr : Use->Value->Inner;
  Start.Spelling = Use;
  for (const Node *Link = Use; Link && !Link->Value->Transformed; Link = Link->Value->Inner) {
    const NamedDecl *Named = Link->Value->Named;
    if (!Named)
      continue;
    // Other units may use a header's constant in other ways, so there the use is the safer edit.
    bool IsPrivate = isLocal(Named) || Code.Sources.isInMainFile(Named->getLocation());
    if (!isGeneric(*Link, Code) && !isAddressed(*Link, Code) &&
        !(IsPrivate && Names.servesOnlySeeds(Named)))
      break;
    Start.Spelling = Link->Value->Inner;
    Start.Definition = Named;
    Start.DefinitionIsShared = !Names.servesOnlySeeds(Named);
  }
}

// The initialiser of a constant, or what a function of one statement returns. May be null.
static const Expr *valueOf(const NamedDecl *Named) {
  const auto *Function = dyn_cast<FunctionDecl>(Named);
  if (!Function)
    return cast<VarDecl>(Named)->getAnyInitializer();
  const auto *Return = dyn_cast_or_null<ReturnStmt>(onlyStatement(Function->getBody()));
  return Return ? Return->getRetValue() : nullptr;
}

void chooseSeedSpellings(Model &Built, const Inventory &Contents, SourceMap &Code) {
  SeedNames Names(Contents);
  for (const EntryModel &Entry : Built.Entries)
    for (const Reduction &Each : Entry.Reductions)
      Names.add(Each);
  for (EntryModel &Entry : Built.Entries)
    for (Reduction &Each : Entry.Reductions)
      for (Seed &Start : Each.Seeds)
        chooseSpelling(Start, Names, Code);
  for (const NamedDecl *Named : llvm::make_first_range(Contents.References))
    if (!Code.Sources.isInMainFile(Named->getLocation()) && !isLocal(Named) && isUserCode(*Named) &&
        !Names.servesOnlySeeds(Named) && valueOf(Named))
      Built.Facts.SharedConstants.push_back({Code.place(valueOf(Named)), Named->getNameAsString()});
}

} // namespace infimum
