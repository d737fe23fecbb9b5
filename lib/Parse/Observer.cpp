#include "Parse/Observer.h"
#include "Parse/Dialect.h"
#include "Parse/Places.h"
#include "Project/VendorFolders.h"
#include "Support/DataFiles.h"
#include "Support/Hash.h"
#include "Support/Paths.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace infimum {

void Observations::merge(const Observations &Other) {
  Inputs.insert(Other.Inputs.begin(), Other.Inputs.end());
  Errors.insert(Other.Errors.begin(), Other.Errors.end());
  MissingHeaders.insert(Other.MissingHeaders.begin(), Other.MissingHeaders.end());
  SkippedGpuCode.insert(Other.SkippedGpuCode.begin(), Other.SkippedGpuCode.end());
  for (const auto &[File, Offsets] : Other.Damage)
    Damage[File].insert(Offsets.begin(), Offsets.end());
  MissedAnyHeader |= Other.MissedAnyHeader;
  ReadStandIns |= Other.ReadStandIns;
  LacksStandIn |= Other.LacksStandIn;
  if (!isMisled())
    Suspicion = Other.Suspicion;
}

bool isRuntimeHeader(StringRef Path, StringRef Text) {
  // The headers that only save and restore macros have no namespace.
  return (Path.contains("/infimum/detail/") && Text.starts_with("// SPDX")) ||
         (Path.contains("/infimum/") && Text.contains("namespace infimum") &&
          (Text.contains("#ifndef INFIMUM_") || Text.contains("#pragma once")));
}

/// The place of \p Loc, outside all macros, if that is in a file of the user's.
static std::optional<Place> userPlace(SourceLocation Loc, const SourceManager &SM) {
  if (Loc.isInvalid() || SM.isInSystemHeader(Loc))
    return std::nullopt;
  const auto [ID, Offset] = SM.getDecomposedExpansionLoc(Loc);
  const OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
  if (!File || File->getName().starts_with(SyntheticPrefix))
    return std::nullopt;
  return placeOf(SM, ID, Offset, 0, realPathOf(SM, ID));
}

/// The user's #include that leads to \p Loc, if it does so by way of the runtime.
static std::optional<Place> runtimeInclude(SourceLocation Loc, const SourceManager &SM) {
  bool InRuntime = false;
  while (Loc.isValid()) {
    if (std::optional<Place> At = userPlace(Loc, SM))
      return InRuntime ? At : std::nullopt;
    const FileID ID = SM.getFileID(SM.getExpansionLoc(Loc));
    if (const OptionalFileEntryRef File = SM.getFileEntryRefForID(ID))
      InRuntime |= isRuntimeHeader(realPath(File->getName()), SM.getBufferData(ID));
    Loc = SM.getIncludeLoc(ID);
  }
  return std::nullopt;
}

/// Whether \p Loc is in the runtime's stand-in for CUB's calls.
static bool isInDropIn(SourceLocation Loc, const SourceManager &SM) {
  const FileID ID = SM.getFileID(SM.getExpansionLoc(Loc));
  const OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
  return File && llvm::sys::path::filename(File->getName()).starts_with("cub") &&
         isRuntimeHeader(realPath(File->getName()), SM.getBufferData(ID));
}

namespace {

class ErrorRecorder : public DiagnosticConsumer {
public:
  explicit ErrorRecorder(Observations &Seen) : Seen(Seen) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level, const Diagnostic &Info) override {
    SmallString<128> Text;
    Info.FormatDiagnostic(Text);
    if (Level != DiagnosticsEngine::Note) {
      Last = Seen.Errors.end();
      Message = Level >= DiagnosticsEngine::Error && !excuse(Info)
                    ? Text.str().split("; did you mean").first
                    : "";
    } else if (LacksType && Text.starts_with("candidate template ignored") &&
               isInDropIn(Info.getLocation(), Info.getSourceManager())) {
      return forgetLast(); // An overload that wants an iterator refuses the int of an unknown type.
    } else if (!Text.starts_with("in ") && !Text.starts_with("while ")) {
      return; // Not a step in the chain of instantiations.
    }
    if (Message.empty() || !Info.hasSourceManager())
      return;
    // Clang makes int of a type that it does not know. The library's call would fail on that as the
    // drop-in does, but unseen, since its body is skipped.
    LacksType |= llvm::is_contained(
        {diag::err_unknown_typename, diag::err_no_template, diag::err_no_member_template,
         diag::err_typename_nested_not_found, diag::err_undeclared_var_use},
        Info.getID());
    if (LacksType && Info.getLocation().isValid() &&
        isInDropIn(Info.getLocation(), Info.getSourceManager()))
      return Message.clear();
    std::optional<Place> At = userPlace(Info.getLocation(), Info.getSourceManager());
    // The include stands for an error in the runtime, until a note names code of the user's.
    const bool IsAtInclude = !At && Last == Seen.Errors.end();
    if (IsAtInclude)
      At = runtimeInclude(Info.getLocation(), Info.getSourceManager());
    // The first error in a header says the most, and the rest follow from it.
    if (!At || (IsAtInclude && llvm::any_of(Seen.Errors, [&](const CompileError &Each) {
                  return Each.Outermost.At == *At;
                })))
      return;
    CompileError Error{{*At, IsAtInclude ? Message + " (inside the runtime)" : Message}, *At};
    if (Last != Seen.Errors.end()) {
      if (!LastIsAtInclude)
        Error.Innermost = Last->Innermost;
      if (LastIsNew)
        Seen.Errors.erase(Last);
    }
    std::tie(Last, LastIsNew) = Seen.Errors.insert(std::move(Error));
    LastIsAtInclude = IsAtInclude;
  }

private:
  void forgetLast() {
    if (Last != Seen.Errors.end() && LastIsNew)
      Seen.Errors.erase(Last);
    Last = Seen.Errors.end();
    Message.clear();
  }

  Observations &Seen;
  std::string Message;
  /// The error that notes add to, once it has a place.
  std::set<CompileError>::iterator Last = Seen.Errors.end();
  bool LastIsNew = false;
  bool LastIsAtInclude = false;
  bool LacksType = false;
};

class FileRecorder : public PPCallbacks {
public:
  FileRecorder(SourceManager &SM, StringRef Root, Observations &Seen)
      : SM(SM), Root(Root), Seen(Seen) {}

  void LexedFileChanged(FileID ID, LexedFileChangeReason Reason, SrcMgr::CharacteristicKind Kind,
                        FileID Left, SourceLocation) override {
    if (Reason == LexedFileChangeReason::ExitFile)
      joinInclusions(Left);
    if (Reason != LexedFileChangeReason::EnterFile || SrcMgr::isSystem(Kind))
      return;
    const SourceLocation Start = SM.getLocForStartOfFile(ID);
    const OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
    if (!File || File->getName().starts_with(SyntheticPrefix))
      return;
    const std::string Path = realPath(File->getName());
    const StringRef Text = SM.getBufferData(ID);
    if (ID == SM.getMainFileID() ||
        (vendorFolderOf(Path, Root).empty() && !isRuntimeHeader(Path, Text) &&
         !File->getName().starts_with(shippedHeadersDir()))) {
      if (!Seen.Inputs.insert_or_assign(Path, contentHash(Text)).second && ID != SM.getMainFileID())
        SkippedOnRepeat[ID];
      return;
    }
    // What `#pragma GCC system_header` does.
    SM.AddLineNote(Start, 2, SM.getLineTableFilenameID(File->getName()), /*IsFileEntry=*/false,
                   /*IsFileExit=*/false, SrcMgr::C_System);
  }

  // Otherwise the error is fatal, and Clang instantiates no more templates.
  bool FileNotFound(StringRef) override { return true; }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef Name, bool, CharSourceRange,
                          OptionalFileEntryRef File, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (File)
      return;
    if (const std::optional<Place> At = userPlace(Hash, SM))
      Seen.MissingHeaders.insert({*At, Name.str()});
    else if (const std::optional<Place> Include = runtimeInclude(Hash, SM))
      Seen.MissingHeaders.insert({*Include, Name.str()});
    else if (SM.isWrittenInBuiltinFile(Hash) || SM.isWrittenInCommandLineFile(Hash) ||
             Name == "cmath")
      Seen.MissingHeaders.insert({{}, Name.str()}); // A forced include, or the standard library.
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (SM.isInSystemHeader(Range.getBegin()))
      return;
    const StringRef Text(SM.getCharacterData(Range.getBegin()),
                         SM.getFileOffset(Range.getEnd()) - SM.getFileOffset(Range.getBegin()));
    if (!Text.contains("__global__") && !Text.contains("__device__"))
      return;
    if (std::optional<Place> At = userPlace(Range.getBegin(), SM)) {
      At->Length = Text.size();
      const auto Repeat = SkippedOnRepeat.find(SM.getFileID(Range.getBegin()));
      (Repeat == SkippedOnRepeat.end() ? Seen.SkippedGpuCode : Repeat->second).insert(*At);
    }
  }

private:
  /// Code is compiled out only if each inclusion of its file skips it.
  void joinInclusions(FileID Finished) {
    const auto Repeat = SkippedOnRepeat.extract(Finished);
    if (!Repeat)
      return;
    const std::string Path = realPathOf(SM, Finished);
    std::erase_if(Seen.SkippedGpuCode, [&](const Place &Earlier) {
      return Earlier.File == Path && llvm::none_of(Repeat.mapped(), [&](const Place &Later) {
               return Later.Offset <= Earlier.Offset &&
                      Earlier.Offset + Earlier.Length <= Later.Offset + Later.Length;
             });
    });
  }

  std::map<FileID, std::set<Place>> SkippedOnRepeat; ///< For files that were included before.
  SourceManager &SM;
  StringRef Root;
  Observations &Seen;
};

} // namespace

std::unique_ptr<DiagnosticConsumer> observeDiagnostics(Observations &Seen) {
  return std::make_unique<ErrorRecorder>(Seen);
}

std::vector<SourceLocation> errorLocations(const Observations &Seen, SourceManager &SM) {
  std::map<std::string, std::set<unsigned>> Offsets;
  for (const CompileError &Error : Seen.Errors)
    Offsets[Error.Innermost.File].insert(Error.Innermost.Offset);
  std::vector<SourceLocation> Locations;
  for (const auto &[Path, InFile] : Offsets)
    if (const OptionalFileEntryRef File = SM.getFileManager().getOptionalFileRef(Path))
      if (const FileID ID = SM.translateFile(*File); ID.isValid())
        for (const unsigned Offset : InFile)
          Locations.push_back(SM.getComposedLoc(ID, Offset));
  return Locations;
}

std::unique_ptr<PPCallbacks> observePreprocessor(Preprocessor &PP, StringRef Root,
                                                 Observations &Seen) {
  return std::make_unique<FileRecorder>(PP.getSourceManager(), Root, Seen);
}

} // namespace infimum
