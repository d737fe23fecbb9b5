#include "Report/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace infimum {
namespace {

std::string escaped(StringRef Text, StringRef Special) {
  std::string Result;
  for (char Byte : Text)
    Result += Special.contains(Byte) ? "%" + toHex(StringRef(&Byte, 1)) : std::string(1, Byte);
  return Result;
}

std::string annotation(StringRef Kind, StringRef File, StringRef Properties,
                       ArrayRef<std::string> Lines) {
  return formatv("::{0} file={1},{2}::{3}\n", Kind, inertInLog(escaped(printable(File), "%:,")),
                 Properties, escaped(inertInLog(join(map_range(Lines, printable), "\n")), "%\n"));
}

} // namespace

std::string renderGitHub(const Report &Content, Sources &Files) {
  std::string Out;
  const std::vector<const Finding *> Ordered = byLevel(Content.Findings);
  for (const Finding &Each : make_pointee_range(Ordered)) {
    std::vector<std::string> Lines = {Each.Message};
    append_range(Lines, remarks(Each));
    for (const Note &Related : Each.Related)
      Lines.push_back(
          formatv("{0}:{1}: {2}", Files.name(Related.At.File), Related.At.Line, Related.Message));
    std::string Properties = formatv("line={0},col={1},title=infimum-{2}", Each.At.Line,
                                     Each.At.Column, checkName(Each.Kind));
    StringRef Kind = Each.Severity == Level::Note ? "notice" : levelName(Each.Severity);
    Out += annotation(Kind, Files.name(Each.At.File), Properties, Lines);
  }
  for (const FileReport &Each : Content.Files)
    if (Each.Status == FileStatus::Failed)
      Out += annotation("error", Files.name(Each.File), "title=infimum could not read this file",
                        Each.Reason);
  return Out;
}

} // namespace infimum
