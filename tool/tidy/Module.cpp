// The clang-tidy module: eight check names over one run of the analysis.
#include "Config/Nolint.h"
#include "Link/Reconcile.h"
#include "Parse/Observer.h"
#include "Pipeline/Assess.h"
#include "Reporter.h"
#include "Support/Paths.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang/Frontend/ChainedDiagnosticConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace clang::tidy;

namespace infimum {
namespace {

/// The declarations outside system headers and copies of the runtime.
std::vector<Decl *> userDecls(ASTContext &AST) {
  const SourceManager &SM = AST.getSourceManager();
  std::map<FileID, bool> IsUsers;
  std::vector<Decl *> Found;
  for (Decl *D : AST.getTranslationUnitDecl()->decls()) {
    SourceLocation At = SM.getExpansionLoc(D->getLocation());
    if (D->isImplicit() || At.isInvalid() || SM.isInSystemHeader(At))
      continue;
    auto [File, IsNew] = IsUsers.try_emplace(SM.getFileID(At));
    if (IsNew)
      File->second = !isRuntimeHeader(realPath(SM.getFilename(At)), SM.getBufferData(File->first));
    if (File->second)
      Found.push_back(D);
  }
  return Found;
}

/// Another file that includes a header may need it as it is, and one unit cannot tell.
void doubtHeaderEdits(std::vector<Assessment> &Assessments, StringRef MainFile) {
  for (Assessment &Reduction : Assessments)
    for (Finding &Found : Reduction.Findings)
      if (llvm::any_of(Found.Edits, [&](const Edit &Each) {
            return Each.At.File != MainFile || !isSource(kindOf(MainFile));
          }))
        demote(Found, Verdict::Unsafe,
               "it edits a header, whose other includers only 'infimum fix' can see");
}

/// The checks share their reductions, so the first that is enabled works for all of them.
class ReductionCheck : public ClangTidyCheck {
public:
  ReductionCheck(StringRef Name, ClangTidyContext *Tidy) : ClangTidyCheck(Name, Tidy), Tidy(*Tidy) {
    OptionsView Shared("infimum", Tidy->getOptions().CheckOptions, Tidy);
    Policy = Shared.get("NanPolicy", "");
    Include = Shared.get("RuntimeInclude", "");
    const auto *First =
        llvm::find_if(allChecks(), [&](const CheckInfo &Each) { return isEnabled(Each.Kind); });
    Leads = First != allChecks().end() && tidyName(First->Kind) == Name;
  }

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return Language.CPlusPlus;
  }

  // The verdicts depend on where the compile errors are, so listen in until the parse is over.
  void registerPPCallbacks(const SourceManager &, Preprocessor *Given, Preprocessor *) override {
    if (!Leads)
      return;
    PP = Given;
    DiagnosticsEngine &Engine = PP->getDiagnostics();
    Client = Engine.getClient();
    OwnedClient = Engine.takeClient();
    Engine.setClient(new ChainedDiagnosticConsumer(Client, observeDiagnostics(Seen)));
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    if (Leads)
      Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override {
    PP->getDiagnostics().setClient(Client, OwnedClient.release() != nullptr);
    if (llvm::Error Problem = analyse(*Result.Context))
      configurationDiag("infimum: %0", DiagnosticIDs::Error) << toString(std::move(Problem));
  }

private:
  bool isEnabled(Check Kind) const { return Tidy.isCheckEnabled(tidyName(Kind)); }

  RuntimeLocation runtimeFor(const Config &Settings) const {
    if (!Include.empty())
      return {"", Include};
    if (!Settings.Vendor.empty())
      return RuntimeLocation::vendoredIn(realPath(Settings.Vendor));
    return Settings.RuntimeInclude.empty() ? RuntimeLocation()
                                           : RuntimeLocation{"", Settings.RuntimeInclude};
  }

  llvm::Error analyse(ASTContext &AST) {
    SourceManager &SM = AST.getSourceManager();
    SmallString<256> Named(SM.getFileEntryRefForID(SM.getMainFileID())->getName());
    SM.getFileManager().makeAbsolutePath(Named);
    std::string MainFile = realPath(Named);
    ConfigFinder Configs;
    Expected<const Config &> Settings = Configs.configFor(MainFile);
    if (!Settings)
      return Settings.takeError();
    Expected<NanPolicy> Rule = Policy.empty() ? Settings->Policy : nanPolicyNamed(Policy);
    if (!Rule)
      return Rule.takeError();

    std::vector<Decl *> Scope = AST.getTraversalScope();
    AST.setTraversalScope(userDecls(AST));
    std::vector<Assessment> Assessments = assess(AST, *PP, errorLocations(Seen, SM), *Rule);
    AST.setTraversalScope(Scope);
    doubtHeaderEdits(Assessments, MainFile);

    RuntimeLocation Runtime = runtimeFor(*Settings);
    if (!Runtime.Copy.empty() && !llvm::sys::fs::is_directory(Runtime.Copy))
      for (Assessment &Reduction : Assessments)
        for (Finding &Found : Reduction.Findings)
          demote(Found, Verdict::Manual,
                 "clang-tidy cannot create " + Runtime.Copy + "; run 'infimum fix' once");

    Sources Files(realPath("."));
    Expected<std::set<FindingKey>> Hidden = commentedOut(Assessments, Files);
    if (!Hidden)
      return Hidden.takeError();
    ReconcileOptions Rules;
    Rules.IsSelected = [&](const Finding &Each) { return isEnabled(Each.Kind); };
    Rules.IsSuppressed = [&](const Finding &Each) {
      return Hidden->contains({Each.Kind, Each.At}) || Settings->excludes(Each.At.File);
    };
    Rewriter Includer(Files, [&](const std::string &) { return Runtime; });
    reportFindings(reconcile(Assessments, Rules).Findings, Includer, SM, Tidy);
    return llvm::Error::success();
  }

  ClangTidyContext &Tidy;
  std::string Policy, Include; ///< Empty to follow .infimum.yaml.
  bool Leads = false;
  Preprocessor *PP = nullptr;
  DiagnosticConsumer *Client = nullptr;
  std::unique_ptr<DiagnosticConsumer> OwnedClient;
  Observations Seen;
};

class InfimumModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const CheckInfo &Each : allChecks())
      Factories.registerCheck<ReductionCheck>(tidyName(Each.Kind));
  }
};

const ClangTidyModuleRegistry::Add<InfimumModule>
    Registration("infimum-module", "Finds min/max reductions that mishandle special values.");

} // namespace
} // namespace infimum
