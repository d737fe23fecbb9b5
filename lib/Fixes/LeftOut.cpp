#include "Fixes/LeftOut.h"
#include "Flow/Graph.h"
#include "Flow/KnownCalls.h"
#include "Parse/Mentions.h"
#include "Parse/OtherBuilds.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace infimum {

static bool isNeverCompiled(const Conditionals &Groups, unsigned Offset) {
  for (const ConditionalGroup *Group = Groups.innermost(Offset); Group;
       Group = Groups.parent(*Group))
    if (const ConditionalArm &First = Group->Arms.front();
        First.Directive == "# if 0" && Offset < Group->endOf(First))
      return true;
  return false;
}

std::vector<Span> leftOutMentions(const SourceMap &Code, const NamedDecl *Declared) {
  if (!Declared->getIdentifier() || !Declared->getLocation().isFileID())
    return {};
  const auto [File, Begin] = Code.Sources.getDecomposedLoc(Declared->getLocation());
  const auto *Function = dyn_cast<FunctionDecl>(Declared->getDeclContext());
  const std::optional<Span> Scope = Function ? Code.span(Function->getEndLoc()) : std::nullopt;
  const RawText &Text = Code.otherBuilds().textOf(File);
  const auto Rivals = Text.Groups.otherArms(Begin);
  const ArrayRef<Word> Words = Text.between(Begin, Scope ? Scope->End : UINT_MAX);
  std::vector<Span> Found;
  for (const auto &[Before, Each] : llvm::zip(Words, llvm::drop_begin(Words)))
    if (Each.Text == Declared->getName() && !Each.InDirective &&
        !llvm::is_contained({".", "->", "::"}, Before.Text) &&
        !Code.mentions().isCompiled(Code.Sources.getComposedLoc(File, Each.Offset)) &&
        !isNeverCompiled(Text.Groups, Each.Offset) && llvm::none_of(Rivals, [&](const auto &Arm) {
          return Arm.first <= Each.Offset && Each.Offset < Arm.second;
        }))
      Found.push_back({File, Each.Offset, Each.Offset + unsigned(Each.Text.size())});
  return Found;
}

namespace {

/// Follows a value outwards through text that was never parsed.
class Reading {
public:
  Reading(ArrayRef<Word> Words, Direction Dir, ArrayRef<const NamedDecl *> Holders)
      : Words(Words), Dir(Dir), Holders(Holders) {}

  /// Whether the name at \p At is only declared, set, printed, or reduced further.
  bool isHarmless(ptrdiff_t At) const {
    ptrdiff_t Last = At;
    while (text(Last + 1) == "[")
      Last = partner(Last + 1, 1);
    const bool IsDeclared = At > 0 && Words[At - 1].isName() && !Words[At - 1].InDirective &&
                            !llvm::is_contained({"return", "else"}, text(At - 1));
    return IsDeclared || text(Last + 1) == "=" || endsWell(At, Last);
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

  bool isHolder(ptrdiff_t Last) const {
    while (text(Last) == "]")
      Last = partner(Last, -1) - 1;
    return llvm::any_of(Holders,
                        [&](const NamedDecl *Each) { return Each->getName() == text(Last); });
  }

  bool endsWell(ptrdiff_t First, ptrdiff_t Last) const {
    const StringRef Before = text(First - 1), After = text(Last + 1);
    // A floating value cannot be shifted, so this is a stream.
    if (Before == "<<" && llvm::is_contained({"<<", ";"}, After))
      return true;
    if (Before == "=" && After == ";")
      return isHolder(First - 2);
    const ptrdiff_t Open = partner(First, -1);
    if (!llvm::is_contained({"(", ","}, Before) || !llvm::is_contained({",", ")"}, After) ||
        text(Open) != "(")
      return false;
    ptrdiff_t Callee = Open - 1;
    std::string Name = text(Callee).str();
    for (; text(Callee - 1) == "::" && Callee > 1 && Words[Callee - 2].isName(); Callee -= 2)
      Name = (text(Callee - 2) + "::" + Name).str();
    const KnownCall *Known = findKnownCall(Name);
    if (!Known || Known->Kind == CallKind::Print)
      return Known;
    return (Known->Kind == CallKind::Shuffle ||
            (Known->Kind == CallKind::Step && Known->Dir == Dir)) &&
           endsWell(Callee, partner(Open, 1));
  }

  ArrayRef<Word> Words;
  Direction Dir;
  ArrayRef<const NamedDecl *> Holders;
};

} // namespace

StringRef resultReadElsewhere(const FixContext &Fix, ArrayRef<Edit> Edits) {
  const SourceMap &Code = Fix.Code;
  llvm::SetVector<const NamedDecl *> Found;
  for (const Node *Result : Fix.TheReduction.Results)
    for (const Cell *Holder : Result->Holders)
      if (const auto *Variable = dyn_cast_or_null<VarDecl>(Holder->Declared);
          Variable && Variable->getIdentifier() && Variable->isLocalVarDeclOrParm() &&
          !Variable->getType()->isPointerType())
        Found.insert(Variable);
  auto Holders = Found.takeVector();
  llvm::sort(Holders, [](const NamedDecl *A, const NamedDecl *B) {
    return A->getLocation() < B->getLocation();
  });

  for (const NamedDecl *Holder : Holders)
    for (const Span &Mention : leftOutMentions(Code, Holder)) {
      const RawText &Text = Code.otherBuilds().textOf(Mention.File);
      const auto Rivals = Text.Groups.otherArms(Mention.Begin);
      const auto IsCompiledWith = [&](const Edit &Change) {
        const Span At = Code.span(Change.At);
        return At.File != Mention.File || llvm::none_of(Rivals, [&](const auto &Arm) {
                 return Arm.first <= At.Begin && At.Begin < Arm.second;
               });
      };
      if (llvm::any_of(Edits, IsCompiledWith) &&
          !Reading(Text.Words, Fix.TheReduction.Dir, Holders)
               .isHarmless(std::ssize(Text.between(0, Mention.Begin))))
        return Holder->getName();
    }
  return "";
}

} // namespace infimum
