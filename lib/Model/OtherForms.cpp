#include "Model/OtherForms.h"
#include "Flow/Graph.h"
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Model/Reading.h"
#include "Model/Unseen.h"
#include "Parse/OtherBuilds.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"

using namespace clang;

namespace infimum {

static bool matters(ArrayRef<Word> Body, ArrayRef<StringRef> Parameters, unsigned Index) {
  return Index < Parameters.size() &&
         !Reading(Body, Parameters[Index], /*IsOtherForm=*/true).isHarmlessThroughout();
}

static bool matters(const Definition &Macro, unsigned Index) {
  std::vector<Word> Body;
  for (StringRef Each : Macro.Value)
    Body.push_back({Each});
  return matters(Body, Macro.Parameters, Index);
}

namespace {

class MacroSearch {
public:
  explicit MacroSearch(const SourceMap &Code) : Code(Code), Builds(Code.otherBuilds()) {}

  void run(const Span &Bytes, llvm::function_ref<void(const Word &)> Visit) {
    ArrayRef<Word> Rest = Builds.textOf(Bytes.File).between(Bytes.Begin, Bytes.End);
    while (Rest.size() > 1) {
      const Word &Name = Rest.consume_front();
      const MacroInfo *Macro =
          Name.isName() && Rest.front().Text == "(" ? Builds.macro(Name.Text) : nullptr;
      if (Macro && Macro->isFunctionLike() &&
          !Code.Sources.isInSystemHeader(Macro->getDefinitionLoc()))
        visitArguments(Name.Text, *Macro, Rest.drop_front(), Visit);
    }
  }

private:
  void visitArguments(StringRef Name, const MacroInfo &Macro, ArrayRef<Word> Rest,
                      llvm::function_ref<void(const Word &)> Visit) {
    // For each open bracket, whether the values in it can reach the macro.
    llvm::SmallVector<bool> Reaches = {true};
    unsigned Index = 0;
    for (const Word &Each : Rest) {
      const Word &Before = *std::prev(&Each);
      if (Each.Text == "(" || Each.Text == "[") {
        const KnownCall *Known = findKnownCall(Before.Text);
        Reaches.push_back(Reaches.back() && Each.Text == "(" &&
                          (!Before.isName() || (Known && Known->computesValue())));
      } else if (Each.Text == ")" || Each.Text == "]") {
        Reaches.pop_back();
        if (Reaches.empty())
          return;
      } else if (Each.Text == ",") {
        Index += Reaches.size() == 1;
      } else if (Each.isName() && Reaches.back() && varies(Name, Macro, Index)) {
        Visit(Each);
      }
    }
  }

  bool varies(StringRef Name, const MacroInfo &Macro, unsigned Index) {
    if (const auto [Entry, IsNew] = Known.try_emplace({&Macro, Index}, false); !IsNew)
      return Entry->second;
    const std::optional<Span> Body = Macro.tokens_empty()
                                         ? std::nullopt
                                         : Code.span({Macro.tokens().front().getLocation(),
                                                      Macro.tokens().back().getLocation()});
    const std::vector<StringRef> Own =
        Body ? textsOf(Builds.textOf(Body->File).between(Body->Begin, Body->End))
             : std::vector<StringRef>();
    const Variants &All = Builds.variantsOf(Name, Macro.getDefinitionLoc());
    // A default that does nothing to its value is a hook for a build to fill.
    bool Found = All.IsOpen && llvm::count_if(Own, [](StringRef Each) {
                                 return Each != "(" && Each != ")";
                               }) == 1;
    for (const Definition *Other : llvm::make_first_range(All.Known))
      Found |= Other->Value != Own && matters(*Other, Index);
    if (Body && Index < Macro.getNumParams())
      run(*Body, [&](const Word &Each) { Found |= Each.Text == Macro.params()[Index]->getName(); });
    return Known[{&Macro, Index}] = Found;
  }

  const SourceMap &Code;
  OtherBuilds &Builds;
  llvm::DenseMap<std::pair<const MacroInfo *, unsigned>, bool> Known;
};

} // namespace

void forEachArgumentOfOtherForm(const SourceMap &Code, const Span &Bytes,
                                llvm::function_ref<void(const Word &)> Visit) {
  MacroSearch(Code).run(Bytes, Visit);
}

void forEachParameterOfOtherForm(const SourceMap &Code, const FunctionDecl *Function,
                                 llvm::function_ref<void(unsigned, const Span &)> Visit) {
  const std::optional<Span> Own = Code.span(Function->getLocation());
  if (!Own || !Function->getIdentifier())
    return;
  const StringRef Name = Function->getName();
  const RawText &Text = Code.otherBuilds().textOf(Own->File);
  for (const auto &[Begin, End] : Text.Groups.otherArms(Own->Begin)) {
    const auto IsTwin = [&](const auto &Each) {
      return Each.Name == Name && Begin <= Each.NameOffset && Each.NameOffset < End &&
             !Text.Groups.isNeverCompiled(Each.NameOffset);
    };
    const auto NameAt = [&](unsigned Offset) {
      return Span{Own->File, Offset, Offset + unsigned(Name.size())};
    };
    for (unsigned Index = 0; Index < Function->getNumParams(); ++Index) {
      for (const FunctionText &Other : llvm::make_filter_range(Text.Functions, IsTwin))
        if (matters(Text.between(Other.Begin, Other.End), Other.Parameters, Index))
          Visit(Index, NameAt(Other.NameOffset));
      for (const Definition &Other : llvm::make_filter_range(Text.Definitions, IsTwin))
        if (Other.IsMacro && matters(Other, Index))
          Visit(Index, NameAt(Other.NameOffset));
    }
  }
}

static const DeclRefExpr *nameOfCallee(const Frame &Call) {
  return dyn_cast_or_null<DeclRefExpr>(Call.Site ? calleeOf(Call.Site) : nullptr);
}

static bool passesVaryingFlag(const SourceMap &Code, const Frame &Call) {
  const auto *Plain = dyn_cast_or_null<CallExpr>(Call.Site);
  if (const DeclRefExpr *Name = nameOfCallee(Call))
    for (const TemplateArgumentLoc &Each : Name->template_arguments())
      if (valueVaries(Code, Each.getSourceRange()))
        return true;
  return Plain && llvm::any_of(Plain->arguments(), [&](const Expr *Each) {
           return (Each->getType()->isBooleanType() || Each->getType()->isEnumeralType()) &&
                  valueVaries(Code, Each->getSourceRange());
         });
}

bool runsInOtherBuild(const SourceMap &Code, const SkippedCode &Skipped) {
  if (llvm::any_of(unseenIn(Code, Skipped.Condition), std::mem_fn(&Unseen::Meanings)))
    return true;
  const bool IsPassed = contains(Skipped.Condition, [](const Stmt *Each) {
    return isa<SubstNonTypeTemplateParmExpr>(Each) ||
           (isa<DeclRefExpr>(Each) && isa<ParmVarDecl>(cast<DeclRefExpr>(Each)->getDecl()));
  });
  for (const Frame *Call = IsPassed ? Skipped.In : nullptr; Call; Call = Call->Caller)
    if (passesVaryingFlag(Code, *Call))
      return true;
  return false;
}

SourceRange aliasOfCallee(const Frame &Call) {
  const DeclRefExpr *Name = nameOfCallee(Call);
  const NestedNameSpecifier Scope = Name ? Name->getQualifier() : std::nullopt;
  return Scope.getKind() == NestedNameSpecifier::Kind::Type && isa<TypedefType>(Scope.getAsType())
             ? Name->getQualifierLoc().getSourceRange()
             : SourceRange();
}

} // namespace infimum
