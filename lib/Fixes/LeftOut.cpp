#include "Fixes/LeftOut.h"
#include "Flow/Graph.h"
#include "Parse/Mentions.h"
#include "Parse/OtherBuilds.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum {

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
        !Text.Groups.isNeverCompiled(Each.Offset) && llvm::none_of(Rivals, [&](const auto &Arm) {
          return Arm.first <= Each.Offset && Each.Offset < Arm.second;
        }))
      Found.push_back({File, Each.Offset, Each.Offset + unsigned(Each.Text.size())});
  return Found;
}

} // namespace infimum
