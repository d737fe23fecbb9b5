#include "Parse/Preamble.h"
#include "Parse/Compiler.h"
#include "Results/PlaceFields.h"
#include "Support/Cache.h"
#include "Support/Conditionals.h"
#include "Support/DataFiles.h"
#include "Support/Packing.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TimeProfiler.h"
#include <cassert>

using namespace clang;

namespace infimum {

void describe(CompileError &Error, auto &&Field) {
  Field("outermost", Error.Outermost);
  Field("innermost", Error.Innermost);
}

void describe(Layer &Part, auto &&Field) {
  Field("blob", Part.Blob);
  Field("manifest", Part.Manifest);
  Field("decls", Part.UserDecls);
}

void describe(Preamble &Chain, auto &&Field) {
  Field("layers", Chain.Layers);
  Field("inputs", Chain.Seen.Inputs);
  Field("errors", Chain.Seen.Errors);
  Field("missing", Chain.Seen.MissingHeaders);
  Field("skipped", Chain.Seen.SkippedGpuCode);
}

/// Whether the first \p Length directives depend on the user's folders. If not, other projects
/// share them.
static bool readsUserCode(const Command &Compile, size_t Length) {
  const auto IsForced = [](StringRef Flag) { return Flag.starts_with("--include="); };
  return (Length > 0 && llvm::any_of(Compile.UserFlags, IsForced)) ||
         llvm::any_of(ArrayRef(Compile.Prefix).take_front(Length), [](const PrefixDirective &Line) {
           return Line.Kind == PrefixKind::UserInclude ||
                  llvm::is_contained(Line.Macros, "__has_include");
         });
}

/// The key of each prefix of \p Compile, by length.
static std::vector<std::string> prefixKeys(const Command &Compile, Side ForSide) {
  std::vector<std::string> Keys = {
      cacheKey({"layer 5", INFIMUM_VERSION, getClangFullVersion(), clangResourceDir(),
                llvm::sys::Process::GetEnv("CPATH").value_or(""),
                llvm::sys::Process::GetEnv("CPLUS_INCLUDE_PATH").value_or(""),
                ForSide == Side::Device ? "device" : "host", cacheKey(Compile.Flags)})};
  const std::string User = cacheKey({cacheKey(Compile.UserFlags), cacheKey(Compile.GuessedDirs),
                                     toText(Compile.Generated), Compile.Root});
  for (const PrefixDirective &Line : Compile.Prefix)
    Keys.push_back(cacheKey(
        {Keys.back(), Line.Text, Line.Unguarded, readsUserCode(Compile, Keys.size()) ? User : ""}));
  return Keys;
}

std::vector<std::vector<size_t>> chooseLayers(ArrayRef<const Command *> Commands, bool ForNextRun) {
  // What a layer must save, in milliseconds, to pay for writing it and for a longer chain.
  constexpr unsigned MinSaving = 400;
  constexpr unsigned MinCost = 20;
  std::vector<std::vector<std::string>> Keys;
  llvm::StringMap<unsigned> Users;
  for (const Command *Compile : Commands)
    for (const std::string &Key : Keys.emplace_back(prefixKeys(*Compile, Side::Device)))
      ++Users[Key];

  std::vector<std::vector<size_t>> Chosen;
  for (const auto &[Compile, Key] : llvm::zip(Commands, Keys)) {
    std::vector<size_t> &Lengths = Chosen.emplace_back(1, 0);
    unsigned Cost = 0;
    for (size_t Length = 1; Length < Key.size(); ++Length) {
      Cost += Compile->Prefix[Length - 1].Cost;
      const unsigned Sharing = Users[Key[Length]];
      const bool Parts = Length + 1 == Key.size() || Users[Key[Length + 1]] < Sharing;
      if (Parts && Cost >= MinCost && Cost * (Sharing - 1 + ForNextRun) >= MinSaving) {
        Lengths.push_back(Length);
        Cost = 0;
      }
    }
  }
  return Chosen;
}

namespace {

/// The file that a layer is made from. It repeats the directives of the layers below, which then do
/// nothing, and undoes its own macros at the end, since the real file will define them again.
struct LayerSource {
  std::string Text;
  llvm::StringMap<size_t> FirstMention; ///< The offset of each macro that a directive names.
  std::set<std::string> Unguarded;

  explicit LayerSource(ArrayRef<PrefixDirective> Prefix) {
    std::string Closing;
    for (const PrefixDirective &Line : Prefix)
      if (Line.Kind == PrefixKind::Macro && !Line.Macros.empty()) {
        Text += "#pragma push_macro(\"" + Line.Macros.front() + "\")\n";
        Closing += "#pragma pop_macro(\"" + Line.Macros.front() + "\")\n";
      }
    for (const PrefixDirective &Line : Prefix) {
      for (const std::string &Macro : Line.Macros)
        FirstMention.try_emplace(Macro, Text.size());
      Unguarded.insert(Line.Unguarded);
      Text += Line.Text + "\n";
    }
    for (unsigned Open = Conditionals(Text).depth(); Open > 0; --Open)
      Text += "#endif\n";
    Text += Closing;
  }
};

/// Makes sure that the real file's directives come out the same when they run after the layer.
class ReplayGuard : public PPCallbacks {
public:
  ReplayGuard(Preprocessor &PP, const LayerSource &Source, bool &Replayable)
      : PP(PP), Source(Source), Replayable(Replayable) {}

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef Name, bool, CharSourceRange,
                          OptionalFileEntryRef File, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!PP.getSourceManager().isWrittenInMainFile(Hash))
      return;
    Offset = PP.getSourceManager().getFileOffset(Hash);
    if (File && Source.Unguarded.contains(Name.str()))
      PP.getHeaderSearchInfo().MarkFileIncludeOnce(*File);
  }
  void MacroDefined(const Token &Name, const MacroDirective *) override { check(Name); }
  void MacroUndefined(const Token &Name, const MacroDefinition &, const MacroDirective *) override {
    check(Name);
  }

private:
  void check(const Token &Name) {
    const auto Mention = Source.FirstMention.find(Name.getIdentifierInfo()->getName());
    if (Mention != Source.FirstMention.end() && Mention->second < Offset &&
        !PP.getSourceManager().isWrittenInMainFile(Name.getLocation()))
      Replayable = false;
  }

  Preprocessor &PP;
  const LayerSource &Source;
  bool &Replayable;
  size_t Offset = 0;
};

class LayerWriter : public PCHGenerator {
public:
  // Without timestamps, so that a header which was saved unchanged is still known to be included.
  LayerWriter(CompilerInstance &Clang, std::shared_ptr<PCHBuffer> Buffer, Layer &Written)
      : PCHGenerator(Clang.getPreprocessor(), Clang.getModuleCache(), "", "", std::move(Buffer),
                     Clang.getCodeGenOpts(), {}, /*AllowASTWithErrors=*/true,
                     /*IncludeTimestamps=*/false),
        Written(Written) {}

  bool shouldSkipFunctionBody(Decl *D) override { return isBodyNeedless(*D); }

  void HandleTranslationUnit(ASTContext &Context) override {
    const std::vector<Decl *> Decls = parsedUserDecls(Context);
    PCHGenerator::HandleTranslationUnit(Context);
    if (hasEmittedPCH())
      for (const Decl *D : Decls)
        Written.UserDecls.push_back(getWriter().getDeclID(D).getRawValue());
  }

private:
  Layer &Written;
};

struct LayerAction : ASTFrontendAction {
  explicit LayerAction(const LayerSource &Source) : Source(Source) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang, StringRef) override {
    Preprocessor &PP = Clang.getPreprocessor();
    PP.addPPCallbacks(std::make_unique<ReplayGuard>(PP, Source, Replayable));
    return std::make_unique<LayerWriter>(Clang, Buffer, Written);
  }
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  const LayerSource &Source;
  std::shared_ptr<PCHBuffer> Buffer = std::make_shared<PCHBuffer>();
  Layer Written;
  bool Replayable = true;
};

} // namespace

/// \p Chain with one more layer, or with the same ones if that cannot be used.
static std::optional<Preamble> extend(Preamble Chain, Command Compile, Side ForSide, size_t Length,
                                      StringRef Key, const ParseSetup &Setup, Cache &Store) {
  const llvm::TimeTraceScope Timed("Precompile layer");
  if (!readsUserCode(Compile, Length)) {
    Compile.UserFlags.clear();
    Compile.GuessedDirs.clear();
    Compile.Generated.clear();
  }
  auto Created = llvm::expectedToOptional(Compiler::create(Compile, ForSide, Setup));
  if (!Created)
    return std::nullopt;
  Compiler &Run = **Created;
  const LayerSource Source(ArrayRef(Compile.Prefix).take_front(Length));
  const std::string Name = (SyntheticPrefix + Key).str();
  FrontendInputFile &Input = Run.clang().getFrontendOpts().Inputs.front();
  Input = FrontendInputFile(Name, Input.getKind());
  Run.clang().getLangOpts().CompilingPCH = true;
  PreprocessorOptions &Options = Run.clang().getPreprocessorOpts();
  Options.addRemappedFile(Name, llvm::MemoryBuffer::getMemBuffer(Source.Text).release());
  Options.WriteCommentListToPCH = false;
  if (!Chain.Layers.empty())
    Options.ImplicitPCHInclude = Store.path(Chain.Layers.back().Blob);

  LayerAction Action(Source);
  if (llvm::errorToBool(Run.run(Action)) || !Action.Buffer->IsComplete)
    return std::nullopt;
  if (!Action.Replayable)
    return Chain;
  Chain.Seen.merge(Run.seen());
  Action.Written.Blob = Store.writeBlob({Action.Buffer->Data.data(), Action.Buffer->Data.size()});
  Action.Written.Manifest = Store.writeManifest(Run.lookups(), Chain.Seen.Inputs);
  if (!Store.hasBlob(Action.Written.Blob))
    return std::nullopt;
  Chain.Layers.push_back(std::move(Action.Written));
  return Chain;
}

static std::optional<Preamble> load(StringRef Key, Cache &Store) {
  const std::optional<std::string> Text = Store.read(Key);
  std::optional<Preamble> Chain = Text ? fromText<Preamble>(*Text) : std::nullopt;
  if (Chain && llvm::all_of(Chain->Layers, [&](const Layer &Part) {
        return Store.isCurrent(Part.Manifest) && Store.hasBlob(Part.Blob);
      }))
    return Chain;
  return std::nullopt;
}

Preamble obtainPreamble(const Command &Compile, Side ForSide, ArrayRef<size_t> Wanted,
                        const ParseSetup &Setup, Cache &Store) {
  const std::vector<std::string> Keys = prefixKeys(Compile, ForSide);
  assert(llvm::is_sorted(Wanted) && (Wanted.empty() || Wanted.back() < Keys.size()) &&
         "each layer must be a longer prefix than the one before");
  std::optional<Preamble> Chain;
  size_t Next = Keys.size();
  while (Next > 0 && !(Chain = load(Keys[Next - 1], Store)))
    --Next;
  for (const size_t Length : Wanted)
    if (Length >= Next)
      Store.exclusively(Keys[Length], [&] {
        std::optional<Preamble> Longer = load(Keys[Length], Store);
        if (!Longer) {
          Longer = extend(Chain.value_or(Preamble()), Compile, ForSide, Length, Keys[Length], Setup,
                          Store);
          if (Longer)
            Store.write(Keys[Length], toText(*Longer));
        }
        if (Longer)
          Chain = std::move(Longer);
      });
  return Chain.value_or(Preamble());
}

} // namespace infimum
