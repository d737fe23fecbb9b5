#include "Model/DroppedCode.h"
#include "Flow/Graph.h"
#include "Flow/KnownCalls.h"
#include "Parse/OtherBuilds.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace infimum {

namespace {

/// Follows a value outwards through text that was never parsed.
class Reading {
public:
  Reading(ArrayRef<Word> Words, StringRef Name) : Words(Words), Name(Name) {}

  /// Whether the name at \p At is only declared, set, printed, or reduced further.
  bool isHarmless(ptrdiff_t At) const {
    ptrdiff_t Last = At;
    while (text(Last + 1) == "[")
      Last = partner(Last + 1, 1);
    return isDeclared(At) || text(Last + 1) == "=" || endsWell(At, Last);
  }

  bool isDeclared(ptrdiff_t At) const {
    return At > 0 && Words[At - 1].isName() && !Words[At - 1].InDirective &&
           !llvm::is_contained({"return", "else", "do"}, text(At - 1));
  }

private:
  StringRef text(ptrdiff_t At) const {
    return At >= 0 && At < std::ssize(Words) ? Words[At].Text : "";
  }

  // The bracket that closes, in the direction of Step, the brackets that are open just after From.
  ptrdiff_t partner(ptrdiff_t From, int Step) const {
    for (int Open = 1; Open > 0 && !text(From += Step).empty();)
      Open += Step * (llvm::is_contained({"(", "[", "{"}, text(From)) -
                      llvm::is_contained({")", "]", "}"}, text(From)));
    return From;
  }

  bool isItself(ptrdiff_t Last) const {
    while (text(Last) == "]")
      Last = partner(Last, -1) - 1;
    return text(Last) == Name;
  }

  bool endsWell(ptrdiff_t First, ptrdiff_t Last) const {
    const StringRef Before = text(First - 1), After = text(Last + 1);
    // A floating value cannot be shifted, so this is a stream.
    if (Before == "<<" && llvm::is_contained({"<<", ";"}, After))
      return true;
    if (Before == "=" && After == ";")
      return isItself(First - 2);
    const ptrdiff_t Open = partner(First, -1);
    if (!llvm::is_contained({"(", ","}, Before) || !llvm::is_contained({",", ")"}, After) ||
        text(Open) != "(")
      return false;
    ptrdiff_t Callee = Open - 1;
    std::string Called = text(Callee).str();
    for (; text(Callee - 1) == "::" && Callee > 1 && Words[Callee - 2].isName(); Callee -= 2)
      Called = (text(Callee - 2) + "::" + Called).str();
    const KnownCall *Known = findKnownCall(Called);
    if (!Known || Known->Kind == CallKind::Print)
      return Known;
    return (Known->Kind == CallKind::Shuffle || Known->Kind == CallKind::Step) &&
           endsWell(Callee, partner(Open, 1));
  }

  ArrayRef<Word> Words;
  StringRef Name;
};

} // namespace

void DroppedCode::forEachName(const Span &Bytes,
                              llvm::function_ref<void(const RawText &, size_t)> Visit) const {
  const RawText &Text = Code.otherBuilds().textOf(Bytes.File);
  SourceLocation Start = Code.Sources.getLocForStartOfFile(Bytes.File);
  // An explicit instantiation or a using-declaration has no node for its names, and calls nothing.
  bool OnlyDeclares = false;
  for (const Word &Each : Text.between(Bytes.Begin, Bytes.End)) {
    size_t Index = &Each - Text.Words.data();
    if (Each.InDirective)
      continue;
    if (Each.Text == "using" || (Each.Text == "template" && Index + 1 < Text.Words.size() &&
                                 Text.Words[Index + 1].Text != "<"))
      OnlyDeclares =
          Index == 0 || !llvm::is_contained({".", "->", "::"}, Text.Words[Index - 1].Text);
    OnlyDeclares &= Each.Text != ";" && Each.Text != "{";
    if (Each.isName() && !OnlyDeclares && Index > 0 &&
        !Contents.Names.contains(Start.getLocWithOffset(Each.Offset)) &&
        !Text.Groups.isNeverCompiled(Each.Offset))
      Visit(Text, Index);
  }
}

static Span spanOf(FileID File, const Word &Name) {
  return {File, Name.Offset, static_cast<unsigned>(Name.Offset + Name.Text.size())};
}

const llvm::StringMap<std::vector<DroppedName>> &
DroppedCode::namesIn(const FunctionDecl *Function) {
  const Stmt *Body = Function->getBody();
  auto [Known, IsNew] = ByBody.try_emplace(Body ? Body->getBeginLoc() : SourceLocation());
  std::optional<Span> Bytes = IsNew && Body ? Code.span(Body) : std::nullopt;
  if (!Bytes || Bytes->InMacroBody)
    return Known->second;
  bool ByError = hasError(Function);
  forEachName(*Bytes, [&, &Names = Known->second](const RawText &Text, size_t Index) {
    const Word &Name = Text.Words[Index];
    StringRef Before = Text.Words[Index - 1].Text;
    if (llvm::is_contained({".", "->", "::"}, Before) ||
        (!ByError && Reading(Text.Words, Name.Text).isHarmless(Index)))
      return;
    auto Rivals = Text.Groups.otherArms(Name.Offset);
    Names[Name.Text].push_back(
        {{Code.place(spanOf(Bytes->File, Name)), Before == "-" || Before == "-="},
         ByError,
         {Rivals.begin(), Rivals.end()}});
  });
  return Known->second;
}

bool DroppedName::isBuiltWith(const Place &Other) const {
  return Other.File != At.File || llvm::none_of(Rivals, [&](const auto &Arm) {
           return Arm.first <= Other.Offset && Other.Offset < Arm.second;
         });
}

std::vector<Note> DroppedCode::symbols() const {
  FileID Main = Code.Sources.getMainFileID();
  std::vector<Note> Found;
  if (!Code.span(Code.Sources.getLocForStartOfFile(Main)))
    return Found;
  llvm::StringSet<> Seen;
  forEachName({Main, 0, Code.Sources.getFileIDSize(Main)}, [&](const RawText &Text, size_t Index) {
    const Word &Name = Text.Words[Index];
    // Where a header is missing, so may be the declaration.
    bool MayBeSymbol =
        Contents.Symbols.contains(Name.Text) ||
        (!Errors.empty() && !llvm::is_contained({".", "->"}, Text.Words[Index - 1].Text));
    // Another build's definition of a function is no use of it.
    if (MayBeSymbol && !Reading(Text.Words, Name.Text).isDeclared(Index) &&
        Seen.insert(Name.Text).second)
      Found.push_back({Code.place(spanOf(Main, Name)), Name.Text.str()});
  });
  return Found;
}

bool DroppedCode::hasError(const FunctionDecl *Function) const {
  CharSourceRange Range = Code.Sources.getExpansionRange(Function->getSourceRange());
  return llvm::any_of(Errors, [&](SourceLocation At) {
    return At.isValid() && Code.Sources.isPointWithin(Code.Sources.getExpansionLoc(At),
                                                      Range.getBegin(), Range.getEnd());
  });
}

std::optional<HiddenUse> DroppedCode::useOf(const Reduction &TheReduction) {
  std::optional<HiddenUse> Found;
  for (const Node *Result :
       Errors.empty() ? llvm::ArrayRef<const Node *>() : TheReduction.Results.getArrayRef())
    for (const Cell *Holder : Result->Holders) {
      const auto *Variable = dyn_cast_or_null<VarDecl>(Holder->Declared);
      const auto *Function =
          Variable ? dyn_cast<FunctionDecl>(Variable->getDeclContext()) : nullptr;
      if (!Function || !Variable->getIdentifier())
        continue;
      for (const DroppedName &Use : namesIn(Function).lookup(Variable->getName()))
        if (Use.ByError && (!Found || (Use.IsSubtracted && !Found->IsSubtracted)))
          Found = Use;
    }
  return Found;
}

} // namespace infimum
