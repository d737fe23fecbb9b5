#include "Parse/UnknownNames.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Lexer.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace infimum {
namespace {

class StandInVariables : public ExternalSemaSource {
public:
  explicit StandInVariables(Sema &Actions) : Actions(Actions) {}

  // Clang asks this even when its own spell checking is off.
  TypoCorrection CorrectTypo(const DeclarationNameInfo &Name, int Kind, Scope *,
                             CXXScopeSpec *Qualifier, CorrectionCandidateCallback &Filter,
                             DeclContext *Owner, bool, const ObjCObjectPointerType *) override {
    if (Kind != Sema::LookupOrdinaryName || Owner || (Qualifier && Qualifier->isNotEmpty()) ||
        !Name.getName().isIdentifier() || !Actions.CurContext->isFunctionOrMethod() ||
        !isUsedAsValue(Name.getLoc()))
      return {};
    // It is in no scope, so each use is an error, and a later declaration does not clash with it.
    VarDecl *&Variable = Variables[Name.getName().getAsIdentifierInfo()];
    if (!Variable) {
      ASTContext &Context = Actions.getASTContext();
      Variable = VarDecl::Create(Context, Context.getTranslationUnitDecl(), Name.getLoc(),
                                 Name.getLoc(), Name.getName().getAsIdentifierInfo(), Context.IntTy,
                                 Context.getTrivialTypeSourceInfo(Context.IntTy), SC_Extern);
      Variable->setImplicit();
      Variable->addAttr(CUDADeviceAttr::CreateImplicit(Context));
    }
    TypoCorrection Correction(Variable);
    Correction.setCorrectionRange(Qualifier, Name);
    return Filter.ValidateCandidate(Correction) ? Correction : TypoCorrection();
  }

private:
  /// Judges by the next token. Clang recovers well enough from unknown functions and types.
  bool isUsedAsValue(SourceLocation Name) const {
    const SourceManager &SM = Actions.getSourceManager();
    const std::optional<Token> Next =
        Lexer::findNextToken(SM.getSpellingLoc(Name), SM, Actions.getLangOpts());
    if (!Next || Next->isOneOf(tok::raw_identifier, tok::l_paren, tok::l_brace, tok::coloncolon,
                               tok::lesslessless))
      return false;
    // `n * 2` and `n < 2` have a space on both sides, unlike `T *p` and `T<int> x`.
    if (!Next->isOneOf(tok::star, tok::amp, tok::less, tok::greater))
      return true;
    return Next->hasLeadingSpace() && *SM.getCharacterData(Next->getEndLoc()) == ' ';
  }

  Sema &Actions;
  llvm::DenseMap<const IdentifierInfo *, VarDecl *> Variables;
};

} // namespace

void tolerateUnknownNames(CompilerInstance &Clang) {
  Clang.getSema().addExternalSource(llvm::makeIntrusiveRefCnt<StandInVariables>(Clang.getSema()));
}

bool isStandInVariable(const Decl *Declared) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Declared);
  return Variable && Variable->isImplicit() && Variable->getStorageClass() == SC_Extern;
}

} // namespace infimum
