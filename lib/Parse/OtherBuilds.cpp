#include "Parse/OtherBuilds.h"
#include "Support/Paths.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"
#include <cfloat>
#include <cmath>

using namespace clang;

namespace infimum {

const RawText &OtherBuilds::textOf(StringRef Buffer) {
  return Texts.try_emplace(Buffer.data(), Buffer).first->second;
}

const RawText &OtherBuilds::textOf(FileID File) {
  return textOf(PP.getSourceManager().getBufferData(File));
}

const MacroInfo *OtherBuilds::macro(StringRef Name, SourceLocation At) const {
  const IdentifierInfo *Identifier = PP.getIdentifierInfo(Name);
  const MacroDirective *History =
      Identifier->hadMacroDefinition() ? PP.getLocalMacroDirectiveHistory(Identifier) : nullptr;
  if (!History)
    return nullptr;
  return At.isValid() ? History->findDirectiveAtLoc(At, PP.getSourceManager()).getMacroInfo()
                      : History->getMacroInfo();
}

static bool definesSameName(const Definition &A, const Definition &B) {
  return A.Name == B.Name && (A.IsMacro || B.IsMacro || (A.Depth == B.Depth && A.Body == B.Body));
}

void OtherBuilds::addFromOtherArms(const Definition &Own, SourceLocation At, Variants &Found) {
  SourceManager &Sources = PP.getSourceManager();
  const auto [File, Offset] = Sources.getDecomposedLoc(At);
  const RawText &Text = textOf(File);
  const auto Add = [&](const RawText &From, unsigned Begin, unsigned End) {
    for (const Definition &Each : From.Definitions)
      if (definesSameName(Each, Own) && Begin <= Each.ValueOffset && Each.ValueOffset < End)
        Found.Known.emplace_back(&Each, &From);
  };
  for (const auto &[Begin, End] : Text.Groups.otherArms(Offset)) {
    Add(Text, Begin, End);
    const ArrayRef<Word> Words = Text.between(Begin, End);
    for (const auto &[Directive, Name] : llvm::zip(Words, llvm::drop_begin(Words)))
      if (Directive.InDirective && Directive.Text == "include")
        if (const auto Header = Sources.getFileManager().getOptionalFileRef(joinPath(
                llvm::sys::path::parent_path(Sources.getFilename(At)), Name.Text.trim('"'))))
          if (const auto Buffer = Sources.getMemoryBufferForFileOrNone(*Header))
            Add(textOf(Buffer->getBuffer()), 0, Buffer->getBufferSize());
  }
}

// #ifndef NAME, around the definition of NAME.
static bool isDefault(const Definition &Macro, const Conditionals &Groups) {
  for (const ConditionalGroup *Group = Groups.innermost(Macro.NameOffset); Group;
       Group = Groups.parent(*Group))
    if (llvm::is_contained(llvm::split(Group->Arms.front().Directive, ' '), Macro.Name))
      return true;
  return false;
}

const Variants &OtherBuilds::variantsOf(StringRef Name, SourceLocation Defined) {
  const SourceManager &Sources = PP.getSourceManager();
  auto [Entry, IsNew] = ByDefinition.try_emplace(Defined);
  Variants &Found = Entry->second;
  if (!IsNew || Defined.isInvalid() || Defined.isMacroID())
    return Found;
  Found.IsOpen = Sources.isWrittenInCommandLineFile(Defined);
  if (Found.IsOpen || Sources.isInSystemHeader(Defined))
    return Found;
  const auto [File, Offset] = Sources.getDecomposedLoc(Defined);
  const RawText &Text = textOf(File);
  const auto Own = llvm::find_if(Text.Definitions, [&](const Definition &Each) {
    return Each.NameOffset == Offset && Each.Name == Name;
  });
  if (Own == Text.Definitions.end())
    return Found;
  Found.IsOpen = Own->IsMacro && isDefault(*Own, Text.Groups);

  // A name that cannot be overloaded or hidden may also be defined again in a group of its own.
  const bool IsUnique = Own->IsMacro || (Own->Depth == 0 && !Own->IsFunction);
  for (const Definition &Each : Text.Definitions)
    if (&Each == &*Own ||
        (definesSameName(Each, *Own) && (IsUnique || Each.NameOffset == Offset) &&
         Text.Groups.innermost(Each.ValueOffset) != Text.Groups.innermost(Own->ValueOffset)))
      Found.Known.emplace_back(&Each, &Text);
  addFromOtherArms(*Own, Sources.getComposedLoc(File, Own->ValueOffset), Found);
  for (SourceLocation At = Sources.getIncludeLoc(File); At.isValid() && At.isFileID();
       At = Sources.getIncludeLoc(Sources.getFileID(At)))
    addFromOtherArms(*Own, At, Found);
  if (llvm::all_of(Found.Known, [&](const auto &Each) { return Each.first->Value == Own->Value; }))
    Found.Known.clear();
  return Found;
}

std::optional<double> standardValue(StringRef Name) {
  return llvm::StringSwitch<std::optional<double>>(Name)
      .Cases({"INFINITY", "HUGE_VAL", "HUGE_VALF", "HUGE_VALL"}, HUGE_VAL)
      .StartsWith("__builtin_inf", HUGE_VAL)
      .StartsWith("__builtin_huge_val", HUGE_VAL)
      .StartsWith("CUDART_INF", HUGE_VAL)
      .StartsWith("HIP_INF", HUGE_VAL)
      .StartsWith("HIPRT_INF", HUGE_VAL)
      .Cases({"FLT_MAX", "MAXFLOAT", "CUDART_MAX_NORMAL_F"}, FLT_MAX)
      .Cases({"DBL_MAX", "LDBL_MAX"}, DBL_MAX)
      .Cases({"FLT_MIN", "DBL_MIN", "LDBL_MIN"}, FLT_MIN)
      .Default(std::nullopt);
}

// What a member of numeric_limits, or of a class like it, gives for a floating type.
static std::optional<double> valueOfLimit(StringRef Member) {
  return llvm::StringSwitch<std::optional<double>>(Member)
      .Case("infinity", HUGE_VAL)
      .Cases({"max", "Max"}, FLT_MAX)
      .Cases({"lowest", "Lowest"}, -FLT_MAX)
      .Case("min", FLT_MIN)
      .Default(std::nullopt);
}

static std::optional<double> valueOfLiteral(StringRef Text) {
  if (uint64_t Bits = 0; Text.starts_with_insensitive("0x") && !Text.contains_insensitive('p') &&
                         !Text.rtrim("uUlL").getAsInteger(0, Bits)) {
    // In hexadecimal it is the bits of a number, whose width the count of digits gives.
    const unsigned Width = Bits >> 32 ? 64 : Bits >> 16 ? 32 : 16;
    const llvm::fltSemantics &Format = Width == 64   ? llvm::APFloat::IEEEdouble()
                                       : Width == 32 ? llvm::APFloat::IEEEsingle()
                                                     : llvm::APFloat::IEEEhalf();
    return llvm::APFloat(Format, llvm::APInt(Width, Bits)).convertToDouble();
  }
  if (!llvm::isDigit(Text.front()) && !(Text.size() > 1 && Text[0] == '.'))
    return std::nullopt;
  return std::strtod(Text.str().c_str(), nullptr);
}

std::optional<double> OtherBuilds::valueOfName(StringRef Name, const RawText &File,
                                               unsigned Depth) {
  if (std::optional<double> Value = standardValue(Name))
    return Value;
  for (const Definition &Each : File.Definitions)
    if (Each.Name == Name && !Each.Body && Each.Parameters.empty())
      return valueOf(Each.Value, File, Depth + 1);
  const MacroInfo *Macro = macro(Name);
  if (!Macro || Macro->getNumParams() > 0)
    return std::nullopt;
  std::vector<std::string> Body;
  for (const Token &Each : Macro->tokens())
    Body.push_back(PP.getSpelling(Each));
  return valueOf(std::vector<StringRef>(Body.begin(), Body.end()), File, Depth + 1);
}

std::optional<double> OtherBuilds::valueOf(ArrayRef<StringRef> Words, const RawText &File,
                                           unsigned Depth) {
  // Definitions can name each other in a circle.
  constexpr unsigned Deepest = 8;
  double Sign = 1;
  for (StringRef Previous; !Words.empty() && Depth < Deepest;) {
    const StringRef Next = Words.consume_front();
    std::optional<double> Value = valueOfLiteral(Next);
    if (!Value && (llvm::isAlpha(Next.front()) || Next.front() == '_'))
      Value = Previous == "::" && valueOfLimit(Next) ? valueOfLimit(Next)
                                                     : valueOfName(Next, File, Depth);
    if (Value && Words.size() > 1 && Words[0] == "/" && valueOfLiteral(Words[1]) == 0.0)
      Value = *Value * HUGE_VAL;
    if (Value)
      return Sign * *Value;
    if (Next == "-")
      Sign = -Sign;
    Previous = Next;
  }
  return std::nullopt;
}

} // namespace infimum
