#include "Model/Unseen.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "Flow/Syntax.h"
#include "Flow/Types.h"
#include "Parse/Mentions.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace infimum {

static bool isPunctuation(StringRef Text) { return llvm::is_contained({";", "{", "}"}, Text); }

// Whether text that was never compiled could do more than work out a value.
static bool mayAct(const Definition &Variant) {
  StringRef Previous;
  return llvm::any_of(Variant.Value, [&](StringRef Next) {
    const StringRef Before = std::exchange(Previous, Next);
    if (Next != "(" || Before.empty() || !(llvm::isAlpha(Before.front()) || Before.front() == '_'))
      return llvm::is_contained({";", "=", "+=", "-=", "|=", "++", "--"}, Next);
    const KnownCall *Known = findKnownCall(Before);
    return Known ? !Known->computesValue()
                 : !llvm::is_contained({"float", "double", "int", "sizeof"}, Before);
  });
}

// A macro that drops an argument, or has no text at all, stands for something that is switched off.
static bool isSwitchedOff(const MacroInfo &Macro, ArrayRef<Word> Body) {
  return llvm::all_of(Body, [](const Word &Each) { return isPunctuation(Each.Text); }) ||
         llvm::any_of(Macro.params(), [&](const IdentifierInfo *Parameter) {
           return !llvm::is_contained(textsOf(Body), Parameter->getName());
         });
}

namespace {

/// Follows one token through the definitions behind it.
class Search {
public:
  explicit Search(const SourceMap &Code) : Code(Code), Builds(Code.otherBuilds()) {}

  std::vector<Unseen> run(const Span &Bytes) {
    for (ArrayRef<Word> Rest = wordsOf(Bytes); !Rest.empty(); Rest = Rest.drop_front()) {
      Written = Rest.front().OpensDirective && Rest.size() > 1
                    ? Code.text({Bytes.File, Rest[0].Offset,
                                 Rest[1].Offset + unsigned(Rest[1].Text.size())})
                    : Rest.front().Text;
      Followed.clear();
      if (isForCompiler(Rest) || Code.mentions().isAside(locate(Bytes.File, Rest.front())))
        noteAction();
      follow(Bytes.File, Rest);
    }
    return std::move(Found);
  }

private:
  ArrayRef<Word> wordsOf(const Span &Bytes) const {
    return Builds.textOf(Bytes.File).between(Bytes.Begin, Bytes.End);
  }

  SourceLocation locate(FileID File, const Word &At) const {
    return Code.Sources.getComposedLoc(File, At.Offset);
  }

  // A directive, a pragma or an attribute.
  static bool isForCompiler(ArrayRef<Word> Words) {
    return Words[0].OpensDirective ||
           llvm::is_contained({"_Pragma", "__pragma", "__attribute__", "__declspec"},
                              Words[0].Text) ||
           (Words.size() > 1 && Words[0].Text == "[" && Words[1].Text == "[");
  }

  void noteAction() { Found.push_back({Written, Written, nullptr, /*Acts=*/true}); }

  void noteVariants(StringRef Name, SourceLocation Defined) {
    if (const Variants &All = Builds.variantsOf(Name, Defined))
      Found.push_back({Written, Name, &All, llvm::any_of(All.Known, [](const auto &Each) {
                         return mayAct(*Each.first);
                       })});
  }

  void follow(FileID File, ArrayRef<Word> Words) {
    const Word &Name = Words.front();
    if (!Name.isName())
      return;
    const SourceLocation At = locate(File, Name);
    const MacroInfo *Macro = Builds.macro(Name.Text, Name.InDirective ? SourceLocation() : At);
    const bool IsCalled = Words.size() == 1 || Words[1].Text == "(" || Name.InDirective;
    if (Macro && !Macro->isBuiltinMacro() && (Macro->isObjectLike() || IsCalled) &&
        Followed.insert(Macro).second)
      followMacro(Name.Text, *Macro, At);
    for (const NamedDecl *Declared : Code.mentions().namedAt(At))
      if (Followed.insert(Declared).second)
        followDeclaration(patternOf(Declared));
  }

  void followMacro(StringRef Name, const MacroInfo &Macro, SourceLocation At) {
    noteVariants(Name, Macro.getDefinitionLoc());
    if (Code.mentions().isAside(At) || Macro.tokens_empty())
      return noteAction();
    const std::optional<Span> Body =
        Code.span({Macro.tokens().front().getLocation(), Macro.tokens().back().getLocation()});
    if (!Body)
      return;
    if (isSwitchedOff(Macro, wordsOf(*Body)))
      noteAction();
    for (ArrayRef<Word> Rest = wordsOf(*Body); !Rest.empty(); Rest = Rest.drop_front())
      if (isForCompiler(Rest))
        noteAction();
      else if (llvm::none_of(Macro.params(), [&](const IdentifierInfo *Parameter) {
                 return Parameter->getName() == Rest.front().Text;
               }))
        follow(Body->File, Rest);
  }

  void followDeclaration(const NamedDecl *Declared) {
    SourceRange Meaning;
    const FunctionDecl *Function = Declared->getAsFunction();
    const auto *Variable = dyn_cast<VarDecl>(Declared);
    if (const FunctionDecl *Definition = Function ? definitionOf(Function) : nullptr;
        Definition && Definition->getBody()) {
      Declared = Definition;
      Meaning = Definition->getBody()->getSourceRange();
    } else if (const auto *Alias = dyn_cast<TypedefNameDecl>(Declared)) {
      Meaning = Alias->getTypeSourceInfo()->getTypeLoc().getSourceRange();
    } else if (Variable && isConstant(*Variable)) {
      Meaning = Variable->getInit()->getSourceRange();
    } else {
      return;
    }
    if (Declared->getIdentifier())
      noteVariants(Declared->getName(), Declared->getLocation());
    const std::optional<Span> Bytes = Code.span(Meaning);
    for (ArrayRef<Word> Rest = Bytes ? wordsOf(*Bytes) : ArrayRef<Word>(); !Rest.empty();
         Rest = Rest.drop_front()) {
      // What an #if in a function without parameters can pick is the value, which has variants.
      if (Rest.front().OpensDirective && Function && !Function->param_empty() && Rest.size() > 1 &&
          conditionalKind(Rest[1].Text) == ConditionalKind::If)
        noteAction();
      if (!Rest.front().InDirective || Bytes->InMacroBody)
        follow(Bytes->File, Rest);
    }
  }

  bool isConstant(const VarDecl &Variable) const {
    const Expr *Value = isa<ParmVarDecl>(Variable) ? nullptr : Variable.getInit();
    return Value && Variable.getType().isConstQualified() &&
           (Value->isValueDependent() ? Variable.isConstexpr()
                                      : Value->isEvaluatable(Code.Context));
  }

  const SourceMap &Code;
  OtherBuilds &Builds;
  StringRef Written;
  llvm::SmallPtrSet<const void *, 8> Followed;
  std::vector<Unseen> Found;
};

} // namespace

std::vector<Unseen> unseenIn(const SourceMap &Code, const Span &Bytes) {
  return Search(Code).run(Bytes);
}

std::vector<Unseen> unseenIn(const SourceMap &Code, const Stmt *Part) {
  const std::optional<Span> Bytes = Code.span(Part);
  return Bytes ? unseenIn(Code, *Bytes) : std::vector<Unseen>();
}

StringRef firstToAct(const SourceMap &Code, const Span &Bytes) {
  for (const Unseen &Each : unseenIn(Code, Bytes))
    if (Each.Acts)
      return Each.Token;
  return "";
}

// The first or last token of whatever stands at Next in each build, if that differs between them.
static std::vector<StringRef> endsOfVariants(const SourceMap &Code, const Span &Bytes,
                                             const Word &Next, bool First) {
  OtherBuilds &Builds = Code.otherBuilds();
  const RawText &Text = Builds.textOf(Bytes.File);
  std::vector<StringRef> Ends;
  const auto Add = [&](ArrayRef<StringRef> Words) {
    if (!Words.empty())
      Ends.push_back(First ? Words.front() : Words.back());
  };
  const ConditionalGroup *Group = Text.Groups.innermost(Next.Offset);
  if (Next.InDirective && Group && (Group->End <= Bytes.Begin || Bytes.End <= Group->Begin)) {
    for (const ConditionalArm &Arm : Group->Arms) {
      std::vector<StringRef> Words;
      for (const Word &Each : Text.between(Arm.Body, Group->endOf(Arm)))
        if (!Each.InDirective)
          Words.push_back(Each.Text);
      Add(Words);
    }
  } else if (const MacroInfo *Macro = Next.InDirective ? nullptr : Builds.macro(Next.Text)) {
    for (const auto &Variant : Builds.variantsOf(Next.Text, Macro->getDefinitionLoc()).Known)
      Add(Variant.first->Value);
  }
  return Ends;
}

std::vector<StringRef> unseenBefore(const SourceMap &Code, const Span &Bytes) {
  const ArrayRef<Word> Words = Code.otherBuilds().textOf(Bytes.File).between(0, Bytes.Begin);
  if (Words.empty() || Bytes.InMacroBody)
    return {};
  return endsOfVariants(Code, Bytes, Words.back(), /*First=*/false);
}

std::vector<StringRef> unseenAfter(const SourceMap &Code, const Span &Bytes) {
  const ArrayRef<Word> Words = Code.otherBuilds().textOf(Bytes.File).between(Bytes.End, UINT_MAX);
  if (Words.empty() || Bytes.InMacroBody)
    return {};
  return endsOfVariants(Code, Bytes, Words.front(), /*First=*/true);
}

StringRef unseenOperator(const SourceMap &Code, const Span &Bytes, ArrayRef<StringRef> Looser) {
  for (const auto &Side : {unseenBefore(Code, Bytes), unseenAfter(Code, Bytes)})
    for (const StringRef Each : Side)
      if (!llvm::is_contained({";", ",", "(", ")", "{", "}", "=", "return"}, Each) &&
          !llvm::is_contained(Looser, Each))
        return Each;
  return "";
}

bool onlyPicksType(const Definition &Variant) {
  return !Variant.Value.empty() && Variant.Parameters.size() <= 1 &&
         llvm::all_of(Variant.Value, [&](StringRef Each) {
           return llvm::is_contained({"float", "double", "long", "unsigned", "int", "short", "half",
                                      "__half", "__nv_bfloat16", "nv_bfloat16", "_Float16",
                                      "size_t", "(", ")", "##", "f", "F", "L"},
                                     Each) ||
                  llvm::is_contained(Variant.Parameters, Each);
         });
}

bool valueVaries(const SourceMap &Code, SourceRange Written) {
  const std::optional<Span> Bytes = Code.span(Written);
  return Bytes && llvm::any_of(unseenIn(Code, *Bytes), [](const Unseen &Each) {
           return Each.Meanings && (Each.Meanings->Known.empty() ||
                                    !llvm::all_of(Each.Meanings->Known, [](const auto &One) {
                                      return onlyPicksType(*One.first);
                                    }));
         });
}

static bool varies(const SourceMap &Code, SourceRange Written) {
  const std::optional<Span> Bytes = Code.span(Written);
  return Bytes && llvm::any_of(unseenIn(Code, *Bytes), std::mem_fn(&Unseen::Meanings));
}

bool typeVaries(const SourceMap &Code, const ValueDecl *Declared) {
  const auto *Typed = dyn_cast_or_null<DeclaratorDecl>(Declared);
  if (!Typed || !Typed->getTypeSourceInfo() || !isUserCode(*Typed))
    return false;
  const auto *Variable = dyn_cast<VarDecl>(Typed);
  if (Variable && Variable->getType()->getContainedAutoType())
    return Variable->getInit() && !Variable->getInit()->containsErrors() &&
           typeVaries(Code, Variable->getInit());
  // The specifiers alone: the size of an array says nothing of its elements.
  TypeLoc Written = Typed->getTypeSourceInfo()->getTypeLoc();
  while (Written.getNextTypeLoc())
    Written = Written.getNextTypeLoc();
  return varies(Code, Written.getSourceRange());
}

bool typeVaries(const SourceMap &Code, const Expr *Value) {
  return contains(Value, [&](const Stmt *Each) {
    const auto *Part = dyn_cast<Expr>(Each);
    if (!Part || classify(Part->getType()) == NumberType::Integer)
      return false;
    const auto *Name = dyn_cast<DeclRefExpr>(Part);
    const auto *Member = dyn_cast<MemberExpr>(Part);
    const auto *Cast = dyn_cast<ExplicitCastExpr>(Part);
    if (Name || Member)
      if (typeVaries(Code, Name ? Name->getDecl() : Member->getMemberDecl()))
        return true;
    if (Cast)
      return varies(Code, Cast->getTypeInfoAsWritten()->getTypeLoc().getSourceRange());
    // A literal or a name may come from a macro that has variants, or have some itself.
    return Part->children().empty() && (varies(Code, Part->getSourceRange()) ||
                                        varies(Code, Code.Sources.getFileLoc(Part->getBeginLoc())));
  });
}

} // namespace infimum
