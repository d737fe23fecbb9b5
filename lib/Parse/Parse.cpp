#include "Parse/Parse.h"
#include "Parse/Compiler.h"
#include "Parse/HostSide.h"
#include "Parse/Preamble.h"
#include "Parse/Suspicion.h"
#include "Parse/Unjudged.h"
#include "Support/Cache.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTReader.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace infimum {
namespace {

using Callback = llvm::function_ref<void(ASTContext &)>;

class ParseAction : public ASTFrontendAction {
public:
  ParseAction(TranslationUnitKind Kind, const Observations &Seen, Callback Done)
      : Kind(Kind), Seen(Seen), Done(Done) {}

  TranslationUnitKind getTranslationUnitKind() override { return Kind; }

private:
  struct Consumer : ASTConsumer {
    Consumer(const Observations &Seen, Callback Done) : Seen(Seen), Done(Done) {}
    bool HandleTopLevelDecl(DeclGroupRef) override { return !Seen.isMisled(); }
    bool shouldSkipFunctionBody(Decl *D) override { return isBodyNeedless(*D); }
    void HandleTranslationUnit(ASTContext &Context) override { Done(Context); }
    const Observations &Seen;
    Callback Done;
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &, StringRef) override {
    return std::make_unique<Consumer>(Seen, Done);
  }

  TranslationUnitKind Kind;
  const Observations &Seen;
  Callback Done;
};

} // namespace

/// Reads the user's declarations from the layers by number. Going through the translation unit
/// would read all of the toolkit's too.
static std::vector<Decl *> userDecls(CompilerInstance &Clang, const Preamble &Chain,
                                     const Cache &Store) {
  std::vector<Decl *> Decls;
  for (const Layer &Part : Chain.Layers) {
    ASTReader &Reader = *Clang.getASTReader();
    serialization::ModuleFile &File =
        *Reader.getModuleManager().lookupByFileName(Store.path(Part.Blob));
    for (const uint64_t ID : Part.UserDecls)
      Decls.push_back(Reader.GetLocalDecl(File, LocalDeclID::get(Reader, File, ID)));
  }
  llvm::append_range(Decls, parsedUserDecls(Clang.getASTContext()));
  return Decls;
}

/// Parses one side after \p Chain, and adds what it sees to \p Result.
static llvm::Error parseSide(const Command &Compile, Side ForSide, const Preamble &Chain,
                             const ParseSetup &Setup, Cache &Store, Parsed &Result,
                             CompilerVisitor Visit) {
  const bool IsFirstSide = Result.Manifests.empty();
  llvm::append_range(Result.Manifests, Chain.Manifests);
  if (Chain.Seen.isMisled()) {
    Result.Seen.Suspicion = Chain.Seen.Suspicion;
    return llvm::Error::success();
  }
  auto Created = Compiler::create(Compile, ForSide, Setup);
  if (!Created)
    return Created.takeError();
  Compiler &Run = **Created;
  CompilerInstance &Clang = Run.clang();
  Run.seen() = Chain.Seen;
  if (!Chain.Layers.empty())
    Clang.getPreprocessorOpts().ImplicitPCHInclude = Store.path(Chain.Layers.back().Blob);

  const auto Done = [&](ASTContext &Context) {
    Context.setTraversalScope(userDecls(Clang, Chain, Store));
    if (!Setup.KeepsLibraryBodies)
      observeDamage(Context, Run.seen());
    suspectDamage(Run.seen());
    if (!Run.seen().isMisled())
      Visit(Clang, errorLocations(Run.seen(), Clang.getSourceManager()));
  };
  // At the end of a prefix, Clang leaves the pending instantiations undone.
  ParseAction Action(Setup.KeepsLibraryBodies ? TU_Prefix : TU_Complete, Run.seen(), Done);
  if (llvm::Error Failure = Run.run(Action))
    return Failure;

  // Code is compiled out only if the device lacks it.
  if (!IsFirstSide)
    Run.seen().SkippedGpuCode.clear();
  Result.Seen.merge(Run.seen());
  Result.Manifests.push_back(Store.writeManifest(Run.lookups(), Run.seen().Inputs));
  return llvm::Error::success();
}

static Side firstSide(const Command &Compile) {
  return Compile.Lang == Language::Cxx ? Side::Host : Side::Device;
}

llvm::Expected<Parsed> parse(const Command &Compile, ArrayRef<size_t> Layers,
                             const ParseSetup &Setup, Cache &Store, AstVisitor Visit) {
  Parsed Result;
  SmallVector<Side, 2> Sides = {firstSide(Compile)};
  while (!Sides.empty()) {
    const Side ForSide = Sides.pop_back_val();
    const llvm::TimeTraceScope Timed("Parse side", ForSide == Side::Device ? "device" : "host");
    const Preamble Chain =
        Layers.empty() ? Preamble() : obtainPreamble(Compile, ForSide, Layers, Setup, Store);
    const auto Done = [&](CompilerInstance &Clang, ArrayRef<SourceLocation> Errors) {
      if (ForSide == Side::Device &&
          hostSideDiffers(Compile, Setup, Clang.getASTContext(), Clang.getPreprocessor()))
        Sides.push_back(Side::Host);
      // The process ends after the last side, so freeing that one would only cost time.
      Clang.getFrontendOpts().DisableFree = Sides.empty();
      Visit(Clang.getASTContext(), Clang.getPreprocessor(), Errors);
    };
    if (llvm::Error Failure = parseSide(Compile, ForSide, Chain, Setup, Store, Result, Done))
      return Failure;
    if (Result.Seen.isMisled())
      llvm::timeTraceAddInstantEvent("Shortcuts fail", [&] { return Result.Seen.Suspicion; });
  }
  return Result;
}

llvm::Expected<Parsed> parseForTrials(const Command &Compile, ArrayRef<size_t> Layers,
                                      ParseSetup Setup, Cache &Store, CompilerVisitor Visit) {
  const llvm::TimeTraceScope Timed("Parse for trials");
  Setup.KeepsLibraryBodies = true;
  const Side ForSide = firstSide(Compile);
  Parsed Result;
  const auto Attempt = [&](const Command &Chosen, ArrayRef<size_t> Lengths) {
    const Preamble Chain =
        Lengths.empty() ? Preamble() : obtainPreamble(Chosen, ForSide, Lengths, Setup, Store);
    return parseSide(Chosen, ForSide, Chain, Setup, Store, Result, Visit);
  };
  if (llvm::Error Failure = Attempt(Compile, Layers))
    return Failure;
  if (!Result.Seen.isMisled())
    return Result;
  const Command Exact = withoutBundles(Compile);
  std::vector<size_t> Lengths = chooseLayers(&Exact, Foresight::CostlyPrefixes).front();
  if (!Setup.Overlay.empty())
    dropLayersOfUserCode(Lengths, Exact);
  Result.Seen = {};
  if (llvm::Error Failure = Attempt(Exact, Lengths))
    return Failure;
  return Result;
}

} // namespace infimum
