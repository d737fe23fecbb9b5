// Finds the OpenMP and OpenACC pragmas that dictate a statement's form. It reads the text, since
// the parse may have had them switched off, or the macro that spells them may be empty in this
// build.
#include "Fixes/Fixes.h"
#include "Parse/Mentions.h"
#include "Parse/OtherBuilds.h"
#include "Support/Tokens.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace infimum {
namespace {

/// The words between a statement and the code before it. Macros add the text of all their variants,
/// and strings are split into words.
class LeadIn {
public:
  LeadIn(const SourceMap &Code, const Stmt *Statement) : Code(Code) {
    for (const SourceLocation Origin : originsOf(Statement->getBeginLoc(), Code.Sources)) {
      if (Code.Sources.isInSystemHeader(Origin))
        continue;
      const auto [File, Offset] = Code.Sources.getDecomposedLoc(Origin);
      const RawText &Text = Code.otherBuilds().textOf(File);
      const ArrayRef<Word> Before = Text.between(0, Offset), Own = Text.between(Offset, Offset + 1);
      const bool InMacro = !Own.empty() && Own.front().InDirective;
      const auto Last = llvm::find_if(llvm::reverse(Before), [&](const Word &Each) {
        return (InMacro && Each.OpensDirective) ||
               (Each.InDirective == InMacro && llvm::is_contained({";", "{", "}"}, Each.Text));
      });
      bool Counts = true;
      for (ArrayRef<Word> Rest = Before.take_back(Last - Before.rbegin()); !Rest.empty();
           Rest = Rest.drop_front()) {
        if (Rest.front().OpensDirective || !Rest.front().InDirective)
          Counts = !Rest.front().InDirective || (Rest.size() > 1 && Rest[1].Text == "pragma");
        if (Counts)
          add(Rest.front().Text);
      }
    }
  }

  bool hasAtomic() const { return isParallel() && llvm::is_contained(Words, "atomic"); }

  /// The variables of each `reduction(op : a, b[0:n])` whose op is no arithmetic.
  std::vector<StringRef> reduced() const {
    std::vector<StringRef> Names;
    for (ArrayRef<std::string> Rest = Words; Rest.size() > 1 && isParallel();) {
      if (!StringRef(Rest.consume_front()).ends_with("reduction") || Rest.front() != "(")
        continue;
      const auto Clause = Rest.take_until([](StringRef Each) { return Each == ")"; });
      const auto *Colon = llvm::find(Clause, ":");
      if (Colon == Clause.end() || llvm::is_contained({"+", "-", "*"}, StringRef(Colon[-1])))
        continue;
      for (const auto *Name = Colon + 1; Name != Clause.end(); ++Name)
        if (Name - 1 == Colon || Name[-1] == ",")
          Names.emplace_back(*Name);
    }
    return Names;
  }

private:
  bool isParallel() const {
    return llvm::is_contained(Words, "omp") || llvm::is_contained(Words, "acc");
  }

  void add(StringRef Text) {
    if (Text.starts_with("\"")) {
      const std::string Inside = Text.trim('"').str();
      forEachToken(Inside, 0, [&](const Token &, StringRef Each) {
        Words.push_back(Each.str());
        return true;
      });
      return;
    }
    Words.push_back(Text.str());
    const MacroInfo *Macro = Code.otherBuilds().macro(Text);
    if (!Macro || !Expanded.insert(Text).second)
      return;
    for (const Token &Each : Macro->tokens())
      if (const StringRef Spelling = Code.text(Each.getLocation()); !Spelling.empty())
        add(Spelling);
    for (const auto &Variant : Code.otherBuilds().variantsOf(Text, Macro->getDefinitionLoc()).Known)
      for (const StringRef Each : Variant.first->Value)
        add(Each);
  }

  const SourceMap &Code;
  std::vector<std::string> Words;
  llvm::StringSet<> Expanded;
};

} // namespace

// The statement that Inner is or is part of, and those around that.
static std::vector<const Stmt *> statementsAround(SourceMap &Code, const Stmt *Inner,
                                                  const FunctionDecl *Function) {
  std::vector<const Stmt *> Around;
  for (const Stmt *Outer; Inner && (Outer = Code.parent(Inner, Function)); Inner = Outer)
    if (!isa<Expr>(Outer))
      Around.push_back(Inner);
  return Around;
}

bool isUnderAtomicPragma(SourceMap &Code, const Stmt *Site, const FunctionDecl *Function) {
  return llvm::any_of(statementsAround(Code, Site, Function),
                      [&](const Stmt *Each) { return LeadIn(Code, Each).hasAtomic(); });
}

// The variable that a reduction clause around Site lists, and that Site's statement names.
static std::string reducedAt(SourceMap &Code, const Stmt *Site, const FunctionDecl *Function) {
  const std::vector<const Stmt *> Around = statementsAround(Code, Site, Function);
  for (const Stmt *Each : Around) {
    const LeadIn Pragmas(Code, Each);
    for (const StringRef Listed : Pragmas.reduced())
      if (contains(Around.front(), [&](const Stmt *Part) {
            const auto *Name = dyn_cast<DeclRefExpr>(Part);
            return Name && Name->getDecl()->getNameAsString() == Listed;
          }))
        return Listed.str();
  }
  return "";
}

Reason pragmaOver(const FixContext &Fix, const Step &TheStep) {
  if (isUnderAtomicPragma(Fix.Code, TheStep.Site, TheStep.In->Function))
    return because(RuleId::PragmaAtomic);
  std::string Variable = reducedAt(Fix.Code, TheStep.Site, TheStep.In->Function);
  // The step may be in a helper that the loop calls.
  for (const Frame *In = TheStep.In; In->Caller && Variable.empty(); In = In->Caller)
    contains(In->Caller->Function->getBody(), [&](const Stmt *Each) {
      const auto *Call = dyn_cast<CallExpr>(Each);
      if (Call && Call->getDirectCallee() &&
          declaresSameEntity(Call->getDirectCallee(), In->Function))
        Variable = reducedAt(Fix.Code, Call, In->Caller->Function);
      return !Variable.empty();
    });
  return Variable.empty() ? Reason() : because(RuleId::PragmaReduction, Variable, Fix.stepName());
}

} // namespace infimum
