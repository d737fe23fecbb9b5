#include "Support/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SHA256.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace infimum {

std::string printable(StringRef Text) {
  std::string Shown;
  while (!Text.empty()) {
    const UTF8 *Next = Text.bytes_begin();
    UTF32 Code = 0;
    bool Valid =
        convertUTF8Sequence(&Next, Text.bytes_end(), &Code, strictConversion) == conversionOK;
    size_t Size = Valid ? Next - Text.bytes_begin() : 1;
    if (!Valid)
      Shown += formatv("<{0:X-2}>", unsigned{*Text.bytes_begin()});
    else if (!sys::unicode::isPrintable(static_cast<int>(Code)))
      Shown += formatv("<U+{0:X-4}>", Code);
    else
      Shown += Text.take_front(Size);
    Text = Text.drop_front(Size);
  }
  return Shown;
}

/// Replaces the first character of each `##[` of GitHub, `##vso[` of Azure and `##teamcity[`. They
/// count anywhere in a line.
static std::string withoutBracketCommands(StringRef Text, StringRef Replacement) {
  std::string Out;
  for (size_t At = 0; (At = Text.find("##")) != StringRef::npos; Text = Text.drop_front(At + 1)) {
    const StringRef Rest = Text.drop_front(At + 2);
    const bool IsCommand = Rest.starts_with("[") || Rest.starts_with_insensitive("vso[") ||
                           Rest.starts_with_insensitive("teamcity[");
    Out += Text.take_front(At);
    Out += IsCommand ? Replacement : "#";
  }
  return Out + Text.str();
}

/// GitHub looks for `::` after any white space, which includes that of Unicode.
static StringRef afterIndentation(StringRef Line) {
  return Line.drop_while([](char Byte) { return Byte == ' ' || !isPrint(Byte); });
}

std::string inertInLog(StringRef Lines) {
  const auto Inert = [](StringRef Line) {
    const StringRef Rest = afterIndentation(Line);
    return Rest.starts_with("::")
               ? (Line.drop_back(Rest.size()) + "<U+003A>" + Rest.drop_front()).str()
               : Line.str();
  };
  return withoutBracketCommands(join(map_range(split(Lines, '\n'), Inert), "\n"), "<U+0023>");
}

std::string inertJson(StringRef Document) { return withoutBracketCommands(Document, "\\u0023"); }

/// Code often starts a line with `::`, as in `::std::max(a, b)`, so only a known name counts.
static bool isGitHubCommand(StringRef Line) {
  static constexpr StringLiteral Starts[] = {"add-",  "debug",     "echo",   "endgroup", "error",
                                             "group", "internal-", "notice", "remove-",  "save-",
                                             "set-",  "stop-",     "warning"};
  StringRef Rest = afterIndentation(Line);
  return Line.contains("##[") ||
         (Rest.consume_front("::") && Rest.contains("::") &&
          any_of(Starts, [&](StringRef Start) { return Rest.starts_with_insensitive(Start); }));
}

std::string inertPatch(StringRef Patch) {
  SmallVector<StringRef> Lines;
  SplitString(Patch, Lines, "\r\n");
  if (none_of(Lines, isGitHubCommand))
    return Patch.str();
  // No text can hold its own hash, so the patch cannot turn commands on again.
  const std::string Token = toHex(SHA256::hash(arrayRefFromStringRef(Patch)));
  return ("::stop-commands::" + Token + "\n" + Patch + "::" + Token + "::\n").str();
}

} // namespace infimum
