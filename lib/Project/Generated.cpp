#include "Project/Generated.h"
#include "Project/FileKind.h"
#include "Support/ByteOrderMark.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace infimum {

StringRef headerMadeFrom(StringRef Name) {
  StringRef Header = Name;
  Header.consume_back(".in");
  Header.consume_back(".cmake");
  const bool IsHeader = is_contained({FileKind::Header, FileKind::GpuHeader}, kindOf(Header));
  return Header != Name && IsHeader ? Header : "";
}

/// Whether \p Line has @NAME@ or ${NAME} outside its strings and comments.
static bool needsValue(StringRef Line) {
  static const Regex Placeholder(R"re(^([^"/]|"[^"]*"|/[^/*])*(@[A-Za-z_0-9]+@|\$\{))re");
  return Line.find_first_of("@$") != StringRef::npos && Placeholder.match(Line);
}

static std::string fillLine(StringRef Line) {
  StringRef Rest = Line.ltrim();
  if (!Rest.consume_front("#"))
    return needsValue(Line) && !Rest.contains("*/") ? "" : Line.str();
  const auto [Directive, Operands] = getToken(Rest);
  const std::string Name = getToken(Operands).first.str();
  if (Directive == "cmakedefine01")
    return "#ifndef " + Name + "\n#define " + Name + " 0\n#endif";
  // Autoconf writes its options with #undef, which would undo the user's -D.
  if (is_contained({"cmakedefine", "mesondefine", "undef"}, Directive))
    return "";
  if (!needsValue(Line))
    return Line.str();
  return Directive.starts_with("if") ? "#if 0" : Directive == "elif" ? "#elif 0" : "";
}

std::string fillTemplate(StringRef Template) {
  std::string Text;
  for (const StringRef Line : split(withoutByteOrderMark(Template), '\n'))
    Text += fillLine(Line.rtrim('\r')) + "\n";
  return Text;
}

bool isExportHeader(StringRef Name) {
  return sys::path::stem(Name).ends_with_insensitive("_export") && kindOf(Name) == FileKind::Header;
}

} // namespace infimum
