#include "Model/DroppedCode.h"
#include "Flow/Graph.h"
#include "Model/OtherForms.h"
#include "Model/Reading.h"
#include "Parse/OtherBuilds.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace infimum {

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

DroppedName DroppedCode::mentionAt(const Span &Name) const {
  auto Rivals = Code.otherBuilds().textOf(Name.File).Groups.otherArms(Name.Begin);
  return {{Code.place(Name)}, /*ByError=*/false, {Rivals.begin(), Rivals.end()}};
}

static bool isMember(const RawText &Text, size_t Index) {
  return llvm::is_contained({".", "->", "::"}, Text.Words[Index - 1].Text);
}

const DroppedNames &DroppedCode::namesIn(const FunctionDecl *Function) {
  const Stmt *Body = Function->getBody();
  auto [Known, IsNew] = ByBody.try_emplace(Body ? Body->getBeginLoc() : SourceLocation());
  DroppedNames &Names = Known->second;
  std::optional<Span> Bytes = IsNew && Body ? Code.span(Body) : std::nullopt;
  if (!Bytes || Bytes->InMacroBody)
    return Names;
  bool ByError = hasError(Function);
  forEachName(*Bytes, [&](const RawText &Text, size_t Index) {
    const Word &Name = Text.Words[Index];
    if (isMember(Text, Index) || (!ByError && Reading(Text.Words, Name.Text).isHarmless(Index)))
      return;
    DroppedName &Added = Names[Name.Text].emplace_back(mentionAt(spanOf(Bytes->File, Name)));
    Added.IsSubtracted = llvm::is_contained({"-", "-="}, Text.Words[Index - 1].Text);
    Added.ByError = ByError;
  });
  forEachArgumentOfOtherForm(Code, *Bytes, [&](const Word &Name) {
    Names[Name.Text].push_back(mentionAt(spanOf(Bytes->File, Name)));
  });
  forEachParameterOfOtherForm(Code, Function, [&](unsigned Index, const Span &At) {
    Names[Function->getParamDecl(Index)->getName()].push_back(mentionAt(At));
  });
  return Names;
}

const DroppedNames &DroppedCode::namesIn(const SkippedCode &Skipped) {
  auto [Known, IsNew] = ByBranch.try_emplace(Skipped.Branch);
  DroppedNames &Names = Known->second;
  std::optional<Span> Bytes = IsNew ? Code.span(Skipped.Branch) : std::nullopt;
  if (!Bytes)
    return Names;
  const RawText &Text = Code.otherBuilds().textOf(Bytes->File);
  for (const Word &Name : Text.between(Bytes->Begin, Bytes->End))
    if (size_t Index = &Name - Text.Words.data(); Name.isName() && !isMember(Text, Index) &&
                                                  !Reading(Text.Words, Name.Text).isHarmless(Index))
      Names[Name.Text].push_back(mentionAt(spanOf(Bytes->File, Name)));
  return Names;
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
    MayBeSymbol &= Index < 2 || Text.Words[Index - 1].Text != "::" ||
                   !llvm::is_contained({"std", "thrust", "cub"}, Text.Words[Index - 2].Text);
    // Another build's definition of a function is no use of it.
    if (MayBeSymbol && !Reading(Text.Words, Name.Text).isDeclared(Index) &&
        Seen.insert(Name.Text).second)
      Found.push_back({Code.place(spanOf(Main, Name)), Name.Text.str()});
  });
  return Found;
}

bool DroppedCode::hasError(const FunctionDecl *Function) {
  const auto [Known, IsNew] = WithError.try_emplace(Function);
  if (!IsNew)
    return Known->second;
  CharSourceRange Range = Code.Sources.getExpansionRange(Function->getSourceRange());
  return Known->second = llvm::any_of(Errors, [&](SourceLocation At) {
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
