#include "Parse/Replay.h"
#include "Support/Conditionals.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace infimum {

Replay::Replay(ArrayRef<PrefixDirective> Prefix) {
  std::string Closing;
  for (const PrefixDirective &Line : Prefix)
    if (Line.Kind == PrefixKind::Macro && !Line.Macros.empty()) {
      Text += "#pragma push_macro(\"" + Line.Macros.front() + "\")\n";
      Closing += "#pragma pop_macro(\"" + Line.Macros.front() + "\")\n";
    }
  for (const PrefixDirective &Line : Prefix) {
    for (const std::string &Macro : Line.Macros)
      FirstMention.try_emplace(Macro, Text.size());
    Text += Line.Text + "\n";
  }
  for (unsigned Open = Conditionals(Text).depth(); Open > 0; --Open)
    Text += "#endif\n";
  Text += Closing;
  // Clang cannot tell where the last macro expansion of a precompiled header ends, so it must not
  // be one of the user's.
  Text += "#if __LINE__\n#endif\n";
  Text += Text;
}

class Replay::Watcher : public PPCallbacks {
public:
  Watcher(Preprocessor &PP, Replay &Source) : PP(PP), Source(Source) {}

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool, CharSourceRange,
                          OptionalFileEntryRef, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!PP.getSourceManager().isWrittenInMainFile(Hash))
      return;
    Source.Offset = PP.getSourceManager().getFileOffset(Hash);
    TokensBefore = PP.getTokenCount();
  }

  void LexedFileChanged(FileID ID, LexedFileChangeReason Reason, SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (Reason != LexedFileChangeReason::ExitFile || !Source.isRehearsing() ||
        ID != PP.getSourceManager().getMainFileID())
      return;
    // A header such as <assert.h> may define its macros again, as long as they end up the same.
    Source.Faithful &= PP.getTokenCount() == TokensBefore;
    for (const auto &[Name, Before] : MacrosBefore) {
      const MacroInfo *After = PP.getMacroInfo(Name);
      Source.Faithful &= Before && After ? Before->isIdenticalTo(*After, PP, /*Syntactically=*/true)
                                         : Before == After;
    }
    MacrosBefore.clear();
  }

  void MacroDefined(const Token &Name, const MacroDirective *Added) override {
    const MacroDirective *Earlier = Added->getPrevious();
    noteChange(Name, Earlier && Earlier->isDefined() ? Earlier->getMacroInfo() : nullptr);
  }

  void MacroUndefined(const Token &Name, const MacroDefinition &Earlier,
                      const MacroDirective *) override {
    noteChange(Name, Earlier.getMacroInfo());
  }

private:
  void noteChange(const Token &Name, const MacroInfo *Before) {
    if (PP.getSourceManager().isWrittenInMainFile(Name.getLocation()))
      return;
    // In the real file, the directive would see what a later header has done.
    const auto Mention = Source.FirstMention.find(Name.getIdentifierInfo()->getName());
    if (Mention != Source.FirstMention.end() && Mention->second < Source.Offset)
      Source.Faithful = false;
    if (Source.isRehearsing())
      MacrosBefore.try_emplace(Name.getIdentifierInfo(), Before);
  }

  Preprocessor &PP;
  Replay &Source;
  unsigned TokensBefore = 0;
  llvm::DenseMap<const IdentifierInfo *, const MacroInfo *> MacrosBefore;
};

std::unique_ptr<PPCallbacks> Replay::watch(Preprocessor &PP) {
  return std::make_unique<Watcher>(PP, *this);
}

} // namespace infimum
