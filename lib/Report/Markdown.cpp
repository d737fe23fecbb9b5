#include "Report/Report.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {
namespace {

/// Text in which nothing is markup, a link, a mention or the end of a table cell.
std::string plain(StringRef Text) {
  std::string Result;
  for (char Byte : printable(Text)) {
    if (StringRef("\\`*_[]<>|&~$!").contains(Byte))
      Result += '\\';
    // Links and mentions are found after escapes are read, so only a word joiner stops them.
    if (Byte == '/' && Result.ends_with(':'))
      Result += "&#8288;";
    Result += Byte;
    if (Byte == '@' || Byte == '#' || Result.ends_with("www"))
      Result += "&#8288;";
  }
  return Result;
}

using Row = std::vector<std::string>;

std::string tableRow(const Row &Cells) {
  return "| " + join(map_range(Cells, plain), " | ") + " |\n";
}

std::string section(StringRef Title, StringRef Introduction, const Row &Columns,
                    ArrayRef<Row> Rows) {
  if (Rows.empty())
    return "";
  std::string Out = ("\n## " + Title + "\n\n" + Introduction + "\n\n").str();
  Out += tableRow(Columns) + tableRow(Row(Columns.size(), "---"));
  for (const Row &Each : Rows)
    Out += tableRow(Each);
  return Out;
}

} // namespace

std::string renderMarkdown(const Report &Content, Sources &Files) {
  auto Where = [&](const Place &At) { return Files.name(At.File) + ":" + std::to_string(At.Line); };
  auto Described = [&](const Finding &Each, const std::string &Last) -> Row {
    return {Where(Each.At), levelName(Each.Severity).str(),
            Each.Message + " (" + checkName(Each.Kind).str() + ")", Each.Example, Last};
  };
  std::vector<Row> Safe, Unsafe, Trials, Left, KeptRows, Unread;
  for (const Finding *Each : byLevel(Content.Fixed)) {
    Row Cells = Described(*Each, Each->EmptyInput.empty() ? "no change" : Each->EmptyInput);
    if (Each->Safety != Verdict::Safe)
      Cells.push_back(Each->Reason);
    (Each->Safety == Verdict::Safe ? Safe : Unsafe).push_back(std::move(Cells));
  }
  for (const Finding &Each : Content.Fixed)
    if (Each.Trial.TriedFix || !Each.Trial.WhyNotTried.empty())
      Trials.push_back(
          {Where(Each.At), Each.Trial.TriedFix ? "yes" : "no: " + Each.Trial.WhyNotTried});
  for (const Finding *Each : byLevel(Content.Findings))
    Left.push_back(Described(*Each, Each->Reason));
  for (const Kept &Each : Content.KeptPlaces)
    KeptRows.push_back({Where(Each.At), Each.Reason});
  for (const FileReport &Each : Content.Files)
    if (Each.Status == FileStatus::Partial || Each.Status == FileStatus::Failed)
      Unread.push_back({Files.name(Each.File), Each.Reason});

  const std::string Lower = Content.BelowLevel == 0
                                ? ""
                                : "This leaves out " + counted(Content.BelowLevel, "finding") +
                                      " below the chosen level. ";
  return "# Min/max reductions: what Infimum changed\n\n" +
         counted(Content.Fixed.size(), "finding") + " fixed, " + std::to_string(Left.size()) +
         " left for a person, and " + counted(KeptRows.size(), "place") + " kept. " + Lower +
         "Line numbers are those before the change.\n" +
         section("Changed",
                 "Non-empty finite input gives the same result as before, unless the old seed was "
                 "itself the wrong answer.",
                 {"Place", "Level", "Fault", "Failing input", "Empty input"}, Safe) +
         section("Changed, and in need of a close look", "These fixes are marked unsafe.",
                 {"Place", "Level", "Fault", "Failing input", "Empty input", "Why to look"},
                 Unsafe) +
         section("Tried",
                 "To try a fix, Infimum ran the function before and after it on ordinary input, "
                 "and compared the results.",
                 {"Place", "Was it tried?"}, Trials) +
         section("Left for a person", "These faults remain.",
                 {"Place", "Level", "Fault", "Failing input", "Why it was left"}, Left) +
         section("Kept", "These look like faults, but a change would do harm.", {"Place", "Why"},
                 KeptRows) +
         section("Not fully read", "These files may hold further faults.", {"File", "Why"}, Unread);
}

} // namespace infimum
