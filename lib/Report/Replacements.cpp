#include "Report/Report.h"
#include "clang/Tooling/ReplacementsYaml.h"

using namespace llvm;

namespace infimum {

Expected<std::string> renderReplacements(const Changes &Changed, const Sources &Files) {
  clang::tooling::TranslationUnitReplacements All;
  for (const auto &[Path, Change] : Changed) {
    if (Change.OldText.empty())
      continue;
    for (const Replacement &Each : Change.Edits) {
      if (!json::isUTF8(Each.Text) || !json::isUTF8(Path))
        return createStringError("YAML cannot hold a fix of " + Files.name(Path) +
                                 ", which is not in UTF-8; use --diff");
      All.Replacements.emplace_back(Path, Each.Offset, Each.Length, Each.Text);
    }
  }
  std::string Text;
  raw_string_ostream Out(Text);
  yaml::Output Yaml(Out);
  Yaml << All;
  return Text;
}

} // namespace infimum
