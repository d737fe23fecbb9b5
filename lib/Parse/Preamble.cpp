#include "Parse/Preamble.h"
#include "Parse/Compiler.h"
#include "Parse/DeferredBodies.h"
#include "Parse/Replay.h"
#include "Results/PlaceFields.h"
#include "Support/Cache.h"
#include "Support/DataFiles.h"
#include "Support/Packing.h"
#include "Support/Paths.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <cassert>

using namespace clang;

namespace infimum {

void describe(CompileError &Error, auto &&Field) {
  Field("outermost", Error.Outermost);
  Field("innermost", Error.Innermost);
}

void describe(Layer &Part, auto &&Field) {
  Field("blob", Part.Blob);
  Field("decls", Part.UserDecls);
}

void describe(Preamble &Chain, auto &&Field) {
  Field("layers", Chain.Layers);
  Field("inputs", Chain.Seen.Inputs);
  Field("errors", Chain.Seen.Errors);
  Field("missing", Chain.Seen.MissingHeaders);
  Field("skipped", Chain.Seen.SkippedGpuCode);
  Field("missedAny", Chain.Seen.MissedAnyHeader);
  Field("readStandIns", Chain.Seen.ReadStandIns);
  Field("lacksStandIn", Chain.Seen.LacksStandIn);
  Field("suspicion", Chain.Seen.Suspicion);
  Field("manifests", Chain.Manifests);
  Field("unfound", Chain.Unfound);
}

/// What a layer must save, in milliseconds, to pay for writing it and for a longer chain.
static constexpr unsigned MinSaving = 400;

/// Whether \p Flag, which is one of the UserFlags, has an effect on the toolkit and the opening
/// headers.
static bool namesFolder(StringRef Flag) { return !Flag.starts_with("--"); }

// How many directives of the Prefix come before it names any code of the user's.
static size_t lengthBeforeUserCode(const Command &Compile) {
  if (!llvm::all_of(Compile.UserFlags, namesFolder))
    return Compile.Opening.size();
  return llvm::find_if(
             Compile.Prefix,
             [](const PrefixDirective &Line) { return Line.Kind == PrefixKind::UserInclude; }) -
         Compile.Prefix.begin();
}

void dropLayersOfUserCode(std::vector<size_t> &Lengths, const Command &Compile) {
  llvm::erase_if(Lengths,
                 [Most = lengthBeforeUserCode(Compile)](size_t Each) { return Each > Most; });
}

/// What a layer records depends on our own code. Its date will do, as for the headers beside it.
static std::string buildStamp() {
  llvm::sys::fs::file_status Program;
  std::ignore = llvm::sys::fs::status(executablePath(), Program);
  return cacheKey({INFIMUM_VERSION, std::to_string(Program.getSize()),
                   std::to_string(Program.getLastModificationTime().time_since_epoch().count())});
}

/// The key of each prefix of \p Compile, by length. Each file has guesses of its own, so the first
/// \p Unguessed keys leave them out, and their layers are made without them.
static std::vector<std::string> prefixKeys(const Command &Compile, Side ForSide, size_t Unguessed) {
  const auto Folders = llvm::filter_to_vector(Compile.UserFlags, namesFolder);
  const std::string Guesses = cacheKey({cacheKey(Compile.UserFlags), cacheKey(Compile.GuessedDirs),
                                        toText(Compile.Generated), Compile.Root});
  std::vector<std::string> Keys = {cacheKey(
      {"layer", buildStamp(), getClangFullVersion(), clangResourceDir(),
       llvm::sys::Process::GetEnv("CPATH").value_or(""),
       llvm::sys::Process::GetEnv("CPLUS_INCLUDE_PATH").value_or(""),
       ForSide == Side::Device ? "device" : "host", cacheKey(Compile.Flags), cacheKey(Folders),
       Folders.empty() ? "" : Compile.Root, Unguessed == 0 ? Guesses : ""})};
  for (const PrefixDirective &Line : Compile.Prefix)
    Keys.push_back(cacheKey(
        {Keys.back(), Line.Text, Keys.size() < Unguessed ? "" : Guesses,
         toText(Compile.Quick.LeavesOutContainers && Keys.size() > Compile.Opening.size())}));
  return Keys;
}

std::vector<std::vector<size_t>> chooseLayers(ArrayRef<const Command *> Commands, Foresight Later) {
  constexpr unsigned MinCost = 20;
  std::vector<std::vector<std::string>> Keys;
  llvm::StringMap<unsigned> Users;
  for (const Command *Compile : Commands)
    for (const std::string &Key :
         Keys.emplace_back(prefixKeys(*Compile, Side::Device, lengthBeforeUserCode(*Compile) + 1)))
      ++Users[Key];

  std::vector<std::vector<size_t>> Chosen;
  for (const auto &[Compile, Key] : llvm::zip(Commands, Keys)) {
    std::vector<size_t> &Lengths = Chosen.emplace_back(1, 0);
    unsigned Cost = 0;
    for (size_t Length = 1; Length < Key.size(); ++Length) {
      Cost += Compile->Prefix[Length - 1].Cost;
      const unsigned Sharing = Users[Key[Length]];
      const bool Parts = Length + 1 == Key.size() || Users[Key[Length + 1]] < Sharing;
      const unsigned Reuses = Sharing - 1 + (Later == Foresight::CostlyPrefixes);
      if ((Length == Compile->Opening.size() && Later != Foresight::None) ||
          (Parts && Cost >= MinCost && Cost * Reuses >= MinSaving)) {
        Lengths.push_back(Length);
        Cost = 0;
      }
    }
  }
  return Chosen;
}

namespace {

class UnfoundRecorder : public PPCallbacks {
public:
  explicit UnfoundRecorder(std::set<std::string> &Names) : Names(Names) {}

  void InclusionDirective(SourceLocation, const Token &, StringRef Name, bool, CharSourceRange,
                          OptionalFileEntryRef File, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File)
      Names.insert(Name.str());
  }
  void HasInclude(SourceLocation, StringRef Name, bool, OptionalFileEntryRef File,
                  SrcMgr::CharacteristicKind) override {
    if (!File)
      Names.insert(Name.str());
  }

private:
  std::set<std::string> &Names;
};

/// Whether \p D is part of libstdc++'s Bessel functions and their kin. <cmath> brings them to every
/// file, and they take a tenth of the time of a trial's first layer.
bool isSpecialFunction(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  const StringRef File = SM.getFilename(D.getLocation());
  return SM.isInSystemHeader(D.getLocation()) &&
         (File.ends_with("/bits/specfun.h") || (File.contains("/tr1/") && File.ends_with(".tcc")));
}

class LayerWriter : public PCHGenerator {
public:
  // Without timestamps, so that a header which was saved unchanged is still known to be included.
  LayerWriter(CompilerInstance &Clang, std::shared_ptr<PCHBuffer> Buffer, const Observations &Seen,
              Layer &Written, const ParseSetup &Setup)
      : PCHGenerator(Clang.getPreprocessor(), Clang.getModuleCache(), "", "", std::move(Buffer),
                     Clang.getCodeGenOpts(), {}, /*AllowASTWithErrors=*/true,
                     /*IncludeTimestamps=*/false),
        Seen(Seen), Written(Written), Setup(Setup) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    if (!Setup.KeepsLibraryBodies)
      return isBodyNeedless(*D);
    return isSpecialFunction(*D) || (Setup.Defers != Deferral::None && isBodyNeedless(*D) &&
                                     storeBody(getPreprocessor(), *D));
  }
  bool HandleTopLevelDecl(DeclGroupRef) override { return !Seen.isMisled(); }

  void HandleTranslationUnit(ASTContext &Context) override {
    const std::vector<Decl *> Decls = parsedUserDecls(Context);
    PCHGenerator::HandleTranslationUnit(Context);
    if (hasEmittedPCH())
      for (const Decl *D : Decls)
        Written.UserDecls.push_back(getWriter().getDeclID(D).getRawValue());
  }

private:
  const Observations &Seen;
  Layer &Written;
  const ParseSetup &Setup;
};

struct LayerAction : ASTFrontendAction {
  LayerAction(Replay &Source, const Observations &Seen, const ParseSetup &Setup)
      : Source(Source), Seen(Seen), Setup(Setup) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang, StringRef) override {
    Preprocessor &PP = Clang.getPreprocessor();
    PP.addPPCallbacks(Source.watch(PP));
    PP.addPPCallbacks(std::make_unique<UnfoundRecorder>(Unfound));
    Clang.getFrontendOpts().SkipFunctionBodies = true;
    return std::make_unique<LayerWriter>(Clang, Buffer, Seen, Written, Setup);
  }
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  Replay &Source;
  const Observations &Seen;
  const ParseSetup &Setup;
  std::shared_ptr<PCHBuffer> Buffer = std::make_shared<PCHBuffer>();
  Layer Written;
  std::set<std::string> Unfound;
};

/// Finds or builds the layers for one side of one command.
class ChainBuilder {
public:
  ChainBuilder(const Command &Compile, Side ForSide, size_t Unguessed, const ParseSetup &Setup,
               Cache &Store)
      : Compile(Compile), ForSide(ForSide), Unguessed(Unguessed), Setup(Setup), Store(Store),
        Keys(prefixKeys(Compile, ForSide, Unguessed)) {
    for (std::string &Key : Keys)
      Key = cacheKey({Key, toText(Setup.MaxFileSize), toText(Setup.Defers == Deferral::None)});
  }

  /// Gives nothing if a guess supplies a header that a layer was made without.
  std::optional<Preamble> obtain(ArrayRef<size_t> Wanted) {
    assert(llvm::is_sorted(Wanted) && (Wanted.empty() || Wanted.back() < Keys.size()) &&
           "each layer must be a longer prefix than the one before");
    size_t Next = Keys.size();
    while (Next > 0 && !load(Next - 1))
      --Next;
    // A layer that another run has left may hold nearly all that the last wanted one would.
    if (Next > 0 && !llvm::is_contained(Wanted, Next - 1) && !Wanted.empty() &&
        Next > Compile.Opening.size() && costBetween(Next - 1, Wanted.back()) < MinSaving)
      Wanted = {};
    Lookups Looked;
    for (const size_t Length : Wanted)
      if (Length >= Next && !Chain.Seen.isMisled() && !guessesSupplyMore(Looked))
        Store.exclusively(Keys[Length], [&] {
          if (!load(Length) && extend(Length))
            Store.write(Keys[Length], toText(Chain));
        });
    if (guessesSupplyMore(Looked))
      return std::nullopt;
    if (!Compile.GuessedDirs.empty())
      Chain.Manifests.push_back(Store.writeManifest(Looked, {}));
    return std::move(Chain);
  }

private:
  unsigned costBetween(size_t Shorter, size_t Longer) const {
    unsigned Cost = 0;
    for (size_t Index = Shorter; Index < Longer; ++Index)
      Cost += Compile.Prefix[Index].Cost;
    return Cost;
  }

  bool guessesSupplyMore(Lookups &Looked) const {
    return llvm::any_of(Chain.Unfound, [&](const std::string &Name) {
      return Compile.Generated.contains(Name) ||
             llvm::any_of(Compile.GuessedDirs, [&](StringRef Dir) {
               const std::string Path = joinPath(Dir, Name);
               const auto Found = llvm::vfs::getRealFileSystem()->status(Path);
               Looked.note(Path, Found);
               return Found && !Found->isDirectory();
             });
    });
  }

  bool load(size_t Length) {
    const std::optional<std::string> Text = Store.read(Keys[Length]);
    std::optional<Preamble> Stored = Text ? fromText<Preamble>(*Text) : std::nullopt;
    if (!Stored ||
        !llvm::all_of(Stored->Manifests, [&](StringRef Key) { return Store.isCurrent(Key); }) ||
        !llvm::all_of(Stored->Layers, [&](const Layer &Part) { return Store.hasBlob(Part.Blob); }))
      return false;
    Chain = std::move(*Stored);
    return true;
  }

  /// The command as far as it bears on the first \p Length directives.
  Command commandFor(size_t Length) const {
    Command Result = Compile;
    if (Length < Compile.Opening.size())
      Result.Opening.resize(Length);
    if (Length <= Compile.Opening.size()) {
      llvm::erase_if(Result.UserFlags, std::not_fn(namesFolder));
      Result.Quick.LeavesOutContainers = false;
    }
    if (Length < Unguessed) {
      Result.GuessedDirs.clear();
      Result.Generated.clear();
    }
    return Result;
  }

  /// Adds a layer, unless it could not be used. Returns whether that outcome is worth keeping.
  bool extend(size_t Length) {
    const llvm::TimeTraceScope Timed("Precompile layer", [&] {
      return Length == 0 ? "the prelude" : Compile.Prefix[Length - 1].Text;
    });
    const Command Own = commandFor(Length);
    auto Created = llvm::expectedToOptional(Compiler::create(Own, ForSide, Setup));
    if (!Created)
      return false;
    Compiler &Run = **Created;
    Run.seen() = Chain.Seen;
    Replay Source(ArrayRef(Compile.Prefix).take_front(Length));
    const std::string Name = (SyntheticPrefix + Keys[Length]).str();
    FrontendInputFile &Input = Run.clang().getFrontendOpts().Inputs.front();
    Input = FrontendInputFile(Name, Input.getKind());
    Run.clang().getLangOpts().CompilingPCH = true;
    PreprocessorOptions &Options = Run.clang().getPreprocessorOpts();
    Options.addRemappedFile(Name, llvm::MemoryBuffer::getMemBuffer(Source.text()).release());
    Options.WriteCommentListToPCH = false;
    if (!Chain.Layers.empty())
      Options.ImplicitPCHInclude = Store.path(Chain.Layers.back().Blob);

    LayerAction Action(Source, Run.seen(), Setup);
    if (llvm::errorToBool(Run.run(Action)))
      return false;
    // An error in the rehearsal is not one that the real file has.
    if (!Source.isFaithful() || (Run.seen().isMisled() && Source.isRehearsing()))
      return true;
    if (!Run.seen().isMisled()) {
      if (!Action.Buffer->IsComplete)
        return false;
      Action.Written.Blob =
          Store.writeBlob({Action.Buffer->Data.data(), Action.Buffer->Data.size()});
      if (!Store.hasBlob(Action.Written.Blob))
        return false;
      Chain.Layers.push_back(std::move(Action.Written));
    }
    Chain.Seen = Run.seen();
    Chain.Manifests.push_back(Store.writeManifest(Run.lookups(), Chain.Seen.Inputs));
    if (Length < Unguessed)
      Chain.Unfound.merge(Action.Unfound);
    return true;
  }

  const Command &Compile;
  Side ForSide;
  size_t Unguessed;
  const ParseSetup &Setup;
  Cache &Store;
  std::vector<std::string> Keys;
  Preamble Chain;
};

} // namespace

Preamble obtainPreamble(const Command &Compile, Side ForSide, ArrayRef<size_t> Wanted,
                        const ParseSetup &Setup, Cache &Store) {
  for (const size_t Unguessed : {lengthBeforeUserCode(Compile) + 1, size_t{0}})
    if (std::optional<Preamble> Chain =
            ChainBuilder(Compile, ForSide, Unguessed, Setup, Store).obtain(Wanted))
      return std::move(*Chain);
  llvm_unreachable("layers that are made with the guesses lack nothing");
}

} // namespace infimum
