#include "Parse/DeferredBodies.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Parse/Parser.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace infimum {

/// Reads the body at whose start the parser stands, and leaves only its braces for the parser to
/// skip. Reads nothing if the body must be parsed now, or has a token that \p IsBarred.
static CachedTokens takeBody(Preprocessor &PP, FunctionDecl *Function,
                             llvm::function_ref<bool(const Token &)> IsBarred) {
  // That is the only way from here to the parser.
  const Token &First = static_cast<Parser *>(PP.getCodeCompletionHandler())->getCurToken();
  if (!Function || Function->isInvalidDecl() || First.isNot(tok::l_brace) ||
      Function->getParentFunctionOrMethod() || Function->getFriendObjectKind() ||
      isa<CXXDestructorDecl>(Function))
    return {};
  // To look ahead would not do, since a token that is mended on its way must be read for real.
  CachedTokens Body = {First};
  for (int Depth = 1; Depth > 0 && Body.back().isNot(tok::eof);) {
    PP.Lex(Body.emplace_back());
    Depth += Body.back().is(tok::l_brace) - Body.back().is(tok::r_brace);
  }
  // Whether a constructor is empty decides where its objects may be, and a pragma how a class is
  // laid out.
  if (Body.size() == 2 || llvm::any_of(Body, [&](const Token &Each) {
        return Each.isOneOf(tok::eof, tok::kw_struct, tok::kw_class, tok::kw_union) ||
               IsBarred(Each);
      })) {
    auto Rest = std::make_unique<Token[]>(Body.size() - 1);
    std::copy(Body.begin() + 1, Body.end(), Rest.get());
    PP.EnterTokenStream(std::move(Rest), Body.size() - 1, /*DisableMacroExpansion=*/true,
                        /*IsReinject=*/true);
    return {};
  }
  PP.EnterToken(Body.back(), /*IsReinject=*/true);
  Function->setRangeEnd(Body.back().getLocation());
  return Body;
}

bool deferBody(Sema &Actions, Decl &Declared) {
  CachedTokens Body = takeBody(Actions.getPreprocessor(), Declared.getAsFunction(),
                               [](const Token &) { return false; });
  if (Body.empty())
    return false;
  Actions.MarkAsLateParsedTemplate(Declared.getAsFunction(), &Declared, Body);
  return true;
}

// Clang reads all the late bodies of a precompiled header at once, but each macro only when it is
// used. So a body is stored as a macro with this in its name, and the function is annotated with
// it.
static constexpr StringRef StoredBody = "body at ";

bool storeBody(Preprocessor &PP, Decl &Declared) {
  // Clang would take a template's body for missing. It cannot store every kind of pragma.
  const CachedTokens Body = Declared.isTemplated() ? CachedTokens()
                                                   : takeBody(PP, Declared.getAsFunction(),
                                                              std::mem_fn(&Token::isAnnotation));
  if (Body.empty())
    return false;
  const SourceLocation At = Body.front().getLocation();
  std::string Name = (StoredBody + Twine(At.getRawEncoding())).str();
  // Each layer numbers its places anew.
  while (PP.isMacroDefined(Name))
    Name += '\'';
  MacroInfo *Macro = PP.AllocateMacroInfo(At);
  Macro->setTokens(Body, PP.getPreprocessorAllocator());
  PP.appendDefMacroDirective(PP.getIdentifierInfo(Name), Macro);
  Declared.addAttr(AnnotateAttr::CreateImplicit(Declared.getASTContext(), Name, nullptr, 0));
  return true;
}

/// Turns the stored body of \p Function, if it has one, into one that is put off.
static void fetchBody(Sema &Actions, FunctionDecl &Function) {
  Preprocessor &PP = Actions.getPreprocessor();
  for (const AnnotateAttr *Mark : Function.specific_attrs<AnnotateAttr>())
    if (Function.hasSkippedBody() && Mark->getAnnotation().starts_with(StoredBody)) {
      CachedTokens Body(PP.getMacroInfo(PP.getIdentifierInfo(Mark->getAnnotation()))->tokens());
      Actions.MarkAsLateParsedTemplate(&Function, &Function, Body);
    }
}

static LateParsedTemplate *deferredBodyOf(Sema &Actions, const FunctionDecl &Function) {
  auto *const Found = Actions.LateParsedTemplateMap.find(&Function);
  return Function.isLateTemplateParsed() && Found != Actions.LateParsedTemplateMap.end()
             ? Found->second.get()
             : nullptr;
}

bool deferredBodyNames(Sema &Actions, const FunctionDecl &Function, StringRef Name) {
  const LateParsedTemplate *Body = deferredBodyOf(Actions, Function);
  return Body && llvm::any_of(Body->Toks, [&](const Token &Each) {
           return Each.is(tok::identifier) && Each.getIdentifierInfo()->getName() == Name;
         });
}

void parseDeferredBody(Sema &Actions, FunctionDecl &Function) {
  fetchBody(Actions, Function);
  if (LateParsedTemplate *Body = deferredBodyOf(Actions, Function))
    Actions.LateTemplateParser(Actions.OpaqueParser, *Body);
}

namespace {

/// Stops at a name that the function could not have seen in its place.
class LaterNames : public DynamicRecursiveASTVisitor {
public:
  explicit LaterNames(const FunctionDecl &Function) : Function(Function) {}

  /// Types, templates and namespaces have many forms in the AST, so they are judged by \p Words.
  bool areAbsent(ArrayRef<Token> Words) {
    for (const DeclContext *Around = &Function; Around; Around = Around->getParent())
      for (const Token &Word : Around->isFileContext() ? Words : ArrayRef<Token>())
        if (Word.is(tok::identifier))
          for (const NamedDecl *Each : Around->getRedeclContext()->lookup(Word.getIdentifierInfo()))
            if (!isa<ValueDecl, FunctionTemplateDecl>(Each->getUnderlyingDecl()) &&
                isLater(*Each->getCanonicalDecl()))
              return false;
    return TraverseStmt(Function.getBody());
  }

private:
  bool VisitDeclRefExpr(DeclRefExpr *Name) override {
    return wasVisible(*Name->getFoundDecl(), Name->hasQualifier());
  }
  bool VisitUnresolvedLookupExpr(UnresolvedLookupExpr *Name) override {
    return llvm::all_of(Name->decls(), [&](const NamedDecl *Each) {
      return wasVisible(*Each, bool(Name->getQualifier()));
    });
  }

  /// Zero in the file itself, and higher the lower the layer, since each layer loads the one below.
  static unsigned depthOf(const Decl &Declared) {
    return Declared.getGlobalID().getModuleFileIndex();
  }

  bool isLater(const Decl &Other) const {
    if (Other.getLocation().isInvalid())
      return false;
    // Clang cannot order the places of two layers.
    if (depthOf(Other) != depthOf(Function))
      return depthOf(Other) < depthOf(Function);
    return Function.getASTContext().getSourceManager().isBeforeInTranslationUnit(
        Function.getEndLoc(), Other.getLocation());
  }

  bool wasVisible(const NamedDecl &Found, bool IsQualified) const {
    const DeclContext *Scope = Found.getDeclContext()->getRedeclContext();
    const Decl &First = *Found.getCanonicalDecl();
    if (!Scope->isFileContext() || (First.isImplicit() && isa<FunctionDecl>(First)))
      return true;
    if (isLater(First))
      return false;
    if (IsQualified || Scope->Encloses(&Function))
      return true;
    // Of the `using namespace` lines that bring it in, the first one counts.
    bool IsOpenedLater = false;
    for (const DeclContext *Around = &Function; Around; Around = Around->getParent())
      if (Around->isFileContext())
        for (const UsingDirectiveDecl *Each : Around->using_directives())
          if (Each->getNominatedNamespace()->InEnclosingNamespaceSetOf(Scope)) {
            if (!isLater(*Each))
              return true;
            IsOpenedLater = true;
          }
    return !IsOpenedLater;
  }

  const FunctionDecl &Function;
};

} // namespace

LateParseCheck::LateParseCheck(Sema &Actions, const Observations &Seen,
                               std::function<void(const DeclContext &)> Finish)
    : Errors(errorLocations(Seen, Actions.getSourceManager())), Actions(Actions), Seen(Seen),
      Finish(std::move(Finish)), ClangsOwn(Actions.LateTemplateParser),
      Parser(Actions.OpaqueParser) {
  Actions.SetLateTemplateParser(
      [](void *Self, LateParsedTemplate &Body) {
        static_cast<LateParseCheck *>(Self)->parse(Body);
      },
      this);
}

LateParseCheck::~LateParseCheck() { Actions.SetLateTemplateParser(ClangsOwn, Parser); }

void LateParseCheck::parse(LateParsedTemplate &Body) {
  const llvm::TimeTraceScope Timed("Parse a body");
  FunctionDecl &Function = *Body.D->getAsFunction();
  const std::set<CompileError> Before = Seen.Errors;
  Function.setHasSkippedBody(false);
  // Clang has begun the definition once already, and is about to add the parameters again.
  for (ParmVarDecl *Each : Function.parameters())
    if (Function.containsDecl(Each))
      Function.removeDecl(Each);
  const DiagnosticErrorTrap Trap(Actions.getDiagnostics());
  ClangsOwn(Parser, Body);
  Finish(Function);
  Observations Added;
  Added.Errors = llvm::set_difference(Seen.Errors, Before);
  llvm::append_range(Errors, errorLocations(Added, Actions.getSourceManager()));
  Doubts.HadError |= !Added.Errors.empty();
  const bool TookLaterName = !LaterNames(Function).areAbsent(Body.Toks);
  Doubts.TookLaterName |= TookLaterName;
  Doubts.MisreadLibrary |= Function.isFromASTFile() && (TookLaterName || Trap.hasErrorOccurred());
}

} // namespace infimum
