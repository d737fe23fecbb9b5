#include "Parse/Parse.h"
#include "Parse/Compiler.h"
#include "Parse/DeferredBodies.h"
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
  ParseAction(const ParseSetup &Setup, const Observations &Seen, Callback Done)
      : Setup(Setup), Seen(Seen), Done(Done) {}

  // At the end of a prefix, Clang leaves the pending instantiations undone.
  TranslationUnitKind getTranslationUnitKind() override {
    return Setup.KeepsLibraryBodies ? TU_Prefix : TU_Complete;
  }

private:
  struct Consumer : ASTConsumer {
    explicit Consumer(ParseAction &Owner) : Owner(Owner) {}
    bool HandleTopLevelDecl(DeclGroupRef) override { return !Owner.Seen.isMisled(); }
    bool shouldSkipFunctionBody(Decl *D) override {
      return Owner.Setup.Defers == Deferral::All
                 ? deferBody(Owner.getCompilerInstance().getSema(), *D)
                 : isBodyNeedless(*D);
    }
    void HandleTranslationUnit(ASTContext &Context) override { Owner.Done(Context); }
    ParseAction &Owner;
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang, StringRef) override {
    Clang.getFrontendOpts().SkipFunctionBodies |= Setup.Defers == Deferral::All;
    return std::make_unique<Consumer>(*this);
  }

  const ParseSetup &Setup;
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
    if (Run.seen().isMisled())
      return;
    LateParseCheck Late(Clang.getSema(), Run.seen(), Run.FinishFunction);
    Visit(Clang, Late.Errors);
    if (Setup.Defers != Deferral::None)
      Result.Doubts = Late.Doubts;
  };
  ParseAction Action(Setup, Run.seen(), Done);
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
  const Preamble Chain =
      Layers.empty() ? Preamble() : obtainPreamble(Compile, ForSide, Layers, Setup, Store);
  Parsed Result;
  const auto Done = [&](CompilerInstance &Clang, const std::vector<SourceLocation> &Errors) {
    Visit(Clang, Errors);
    // A worker makes few parses, so to free a small one would only cost time.
    constexpr size_t Small = 8 << 20;
    Clang.getFrontendOpts().DisableFree = Clang.getASTContext().getASTAllocatedMemory() < Small;
  };
  if (llvm::Error Failure = parseSide(Compile, ForSide, Chain, Setup, Store, Result, Done))
    return Failure;
  return Result;
}

} // namespace infimum
