#include "Parse/HostSide.h"
#include "Parse/Compiler.h"
#include "Project/Outline.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "Support/Tokens.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace infimum {
namespace {

/// The text of a user's file, and which bytes of it one side compiles.
struct LiveText {
  std::string Text;
  llvm::BitVector Live;
};
using LiveFiles = std::map<std::string, LiveText>;

/// Runs the directives of the user's files and nothing else, which takes a few milliseconds.
class ProbeAction : public PreprocessorFrontendAction {
public:
  explicit ProbeAction(LiveFiles &Files) : Files(Files) {}

private:
  struct Recorder : PPCallbacks {
    explicit Recorder(const SourceManager &SM) : SM(SM) {}
    void LexedFileChanged(FileID ID, LexedFileChangeReason Reason, SrcMgr::CharacteristicKind,
                          FileID, SourceLocation) override {
      if (Reason == LexedFileChangeReason::EnterFile)
        Live[ID].resize(SM.getBufferData(ID).size(), true);
    }
    void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
      const auto [ID, Begin] = SM.getDecomposedLoc(Range.getBegin());
      Live[ID].reset(Begin, std::min<size_t>(SM.getFileOffset(Range.getEnd()), Live[ID].size()));
    }
    const SourceManager &SM;
    std::map<FileID, llvm::BitVector> Live;
  };

  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    const SourceManager &SM = PP.getSourceManager();
    auto Owned = std::make_unique<Recorder>(SM);
    const Recorder &Seen = *Owned;
    PP.addPPCallbacks(std::move(Owned));
    PP.SetMacroExpansionOnlyInDirectives();
    PP.EnterMainSourceFile();
    PP.LexTokensUntilEOF();
    for (const auto &[ID, Live] : Seen.Live)
      if (const OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
          File && !SM.isInSystemHeader(SM.getLocForStartOfFile(ID))) {
        LiveText &Entry = Files[realPath(File->getName())];
        Entry.Text = SM.getBufferData(ID);
        Entry.Live |= Live;
      }
  }

  LiveFiles &Files;
};

} // namespace

/// Adds the definition of \p Name, if it comes from a system header, and of the macros it uses.
static void addSystemMacro(StringRef Name, Preprocessor &PP,
                           std::map<std::string, std::string> &Macros) {
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  if (!Macro || Macro->isFunctionLike() || Macro->isBuiltinMacro() || isSideMacro(Name) ||
      !PP.getSourceManager().isInSystemHeader(Macro->getDefinitionLoc()) ||
      !Macros.try_emplace(Name.str()).second)
    return;
  for (const Token &Each : Macro->tokens()) {
    Macros[Name.str()] += PP.getSpelling(Each) + " ";
    if (const IdentifierInfo *Used = Each.getIdentifierInfo())
      addSystemMacro(Used->getName(), PP, Macros);
  }
}

static std::optional<LiveFiles> probe(const Command &Compile, Side ForSide, const ParseSetup &Setup,
                                      const std::map<std::string, std::string> &Macros) {
  auto Run = llvm::expectedToOptional(Compiler::create(Compile, ForSide, Setup));
  if (!Run)
    return std::nullopt;
  CompilerInstance &Clang = (*Run)->clang();
  llvm::erase_if(Clang.getHeaderSearchOpts().UserEntries,
                 [](const auto &Entry) { return Entry.Group > frontend::Angled; });
  llvm::erase_if(Clang.getPreprocessorOpts().Includes,
                 [](StringRef Path) { return isUnder(Path, shippedHeadersDir()); });
  for (const auto &[Name, Body] : Macros)
    Clang.getPreprocessorOpts().addMacroDef(Name + "=" + Body);
  LiveFiles Files;
  ProbeAction Action(Files);
  if (llvm::errorToBool((*Run)->run(Action)))
    return std::nullopt;
  return Files;
}

namespace {
struct DeviceBody {
  size_t Begin;
  size_t End;
  /// The host never runs it, and it is a header's template over sizes. Those are instantiated by
  /// the hundred in many files, so their branches for old GPUs are left to -arch.
  bool Costly;
};
using Ranges = std::vector<DeviceBody>;
} // namespace

static bool isOverSizes(const FunctionDecl &Function) {
  const FunctionTemplateDecl *Template = Function.getDescribedFunctionTemplate();
  return Template &&
         llvm::any_of(*Template->getTemplateParameters(), llvm::IsaPred<NonTypeTemplateParmDecl>);
}

/// Adds the bodies, by file, of the device functions in \p D.
static void addDeviceBodies(const Decl &D, std::map<FileID, Ranges> &Bodies) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  if (const auto *Template = dyn_cast<TemplateDecl>(&D); Template && Template->getTemplatedDecl())
    return addDeviceBodies(*Template->getTemplatedDecl(), Bodies);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    if (!Function->doesThisDeclarationHaveABody() ||
        !(D.hasAttr<CUDADeviceAttr>() || D.hasAttr<CUDAGlobalAttr>()))
      return;
    const auto [ID, Begin] = SM.getDecomposedExpansionLoc(D.getLocation());
    Bodies[ID].push_back(
        {Begin, SM.getDecomposedExpansionLoc(D.getEndLoc()).second,
         !D.hasAttr<CUDAHostAttr>() && ID != SM.getMainFileID() && isOverSizes(*Function)});
  } else if (const auto *Scope = dyn_cast<DeclContext>(&D)) {
    for (const Decl *Member : Scope->decls())
      addDeviceBodies(*Member, Bodies);
  }
}

/// How many of \p Words make a template over sizes that the host cannot run, since it is a device
/// function or a class without functions or floating constants. Gives 0 if they start with anything
/// else.
static size_t costlyTemplateAt(ArrayRef<StringRef> Words) {
  if (Words.size() < 2 || Words[0] != "template" || Words[1] != "<")
    return 0;
  const ArrayRef<StringRef> Head =
      Words.take_until([](StringRef Word) { return Word == "{" || Word == ";"; });
  const bool IsOverSizes =
      llvm::any_of(Head.take_until([](StringRef Word) { return Word == ">"; }), [](StringRef Word) {
        return llvm::is_contained({"int", "unsigned", "size_t", "bool"}, Word);
      });
  size_t Length = Head.size();
  for (int Depth = 0; Length < Words.size() && (Length == Head.size() || Depth > 0); ++Length)
    Depth += (Words[Length] == "{") - (Words[Length] == "}");
  // A constant member may be the host's seed.
  const ArrayRef<StringRef> All = Words.take_front(Length);
  const bool HoldsFloat =
      std::ranges::adjacent_find(All, [](StringRef Word, StringRef Next) {
        return Word.starts_with("const") && llvm::is_contained({"float", "double", "auto"}, Next);
      }) != All.end();
  const bool HostCannotRun =
      llvm::is_contained(Head, "__device__")
          ? !llvm::is_contained(Head, "__host__")
          : llvm::is_contained(Head, "struct") && !llvm::is_contained(All, "(") && !HoldsFloat;
  if (!IsOverSizes || !HostCannotRun)
    return 0;
  return Length + (Length < Words.size() && Words[Length] == ";");
}

/// Host code always counts. A macro or device code, where the branch is mostly a stub or a slower
/// form for old GPUs, counts if it is spelled like part of a reduction.
static bool matters(StringRef Text, size_t Begin, size_t End, const Ranges &DeviceBodies,
                    bool InHeader, StepTests Steps) {
  const auto Around = llvm::find_if(
      DeviceBodies, [&](const DeviceBody &Body) { return Body.Begin < Begin && Begin < Body.End; });
  if (Around != DeviceBodies.end() && Around->Costly)
    return false;
  const bool OnDevice =
      Around != DeviceBodies.end() || Text.slice(Begin, End).contains("__device__");
  std::vector<StringRef> Code;
  bool Found = false;
  bool InDirective = false;
  StringRef Directive;
  StringRef Macro;
  unsigned Position = 0;
  forEachToken(Text, Begin, [&](const Token &Each, StringRef Word) {
    if (Word.begin() >= Text.begin() + End)
      return false;
    if (Each.isAtStartOfLine()) {
      InDirective = Each.is(tok::hash);
      Position = 0;
    }
    if (++Position == 2)
      Directive = Word;
    if (Position == 3)
      Macro = Word;
    if (!InDirective)
      Code.push_back(Word);
    else if (Position > 3 && Directive == "define")
      // Whatever its name, a macro that stands for a count is no seed.
      Found = Steps.InToken(Word) || (Steps.InToken(Macro) && !llvm::all_of(Word, llvm::isDigit));
    return !Found;
  });
  for (ArrayRef<StringRef> Rest = Code; !Found && !Rest.empty();) {
    const size_t Costly = InHeader ? costlyTemplateAt(Rest) : 0;
    Found = Costly == 0 && (!OnDevice || Steps.InToken(Rest.front()));
    Rest = Rest.drop_front(std::max<size_t>(Costly, 1));
  }
  return Found;
}

bool hostSideDiffers(const Command &Compile, const ParseSetup &Setup, ASTContext &Context,
                     Preprocessor &PP) {
  if (Compile.DispatchesOnSide || !Compile.TestsSide)
    return Compile.DispatchesOnSide;
  const llvm::TimeTraceScope Timed("Compare sides");
  std::map<std::string, std::string> Macros;
  for (const std::string &Name : Compile.TestedMacros)
    addSystemMacro(Name, PP, Macros);
  std::optional<LiveFiles> Host = probe(Compile, Side::Host, Setup, Macros);
  std::optional<LiveFiles> Device = probe(Compile, Side::Device, Setup, Macros);
  if (!Host || !Device)
    return true;

  std::map<FileID, Ranges> BodiesByID;
  for (const Decl *D : Context.getTraversalScope())
    addDeviceBodies(*D, BodiesByID);
  std::map<std::string, Ranges> Bodies;
  for (const auto &[ID, InFile] : BodiesByID)
    if (const OptionalFileEntryRef File = PP.getSourceManager().getFileEntryRefForID(ID))
      llvm::append_range(Bodies[realPath(File->getName())], InFile);

  for (auto &[Path, File] : *Host) {
    llvm::BitVector &HostOnly = File.Live.reset((*Device)[Path].Live);
    for (int Begin = HostOnly.find_first(); Begin >= 0;) {
      const int End = HostOnly.find_next_unset(Begin);
      if (matters(File.Text, Begin, End < 0 ? File.Text.size() : End, Bodies[Path],
                  Path != Compile.File, Setup.Steps)) {
        llvm::timeTraceAddInstantEvent("Only the host sees", [&] {
          return Path + ":" +
                 std::to_string(StringRef(File.Text).take_front(Begin).count('\n') + 1);
        });
        return true;
      }
      Begin = End < 0 ? End : HostOnly.find_next(End);
    }
  }
  return false;
}

} // namespace infimum
