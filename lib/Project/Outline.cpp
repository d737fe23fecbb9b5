#include "Project/Outline.h"
#include "Support/Tokens.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"
#include <cassert>

using namespace llvm;

namespace infimum {

bool isSideMacro(StringRef Name) {
  static constexpr StringLiteral Prefixes[] = {
      "__CUDA_ARCH_", "__HIP_DEVICE_COMPILE__", "__NVPTX__", "__AMDGCN__", "__AMDGPU__", "__gfx",
      "__GFX"};
  return Name != "__CUDA_ARCH_LIST__" &&
         any_of(Prefixes, [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

StringRef requiredMacro(const Directive &Condition) {
  if (Condition.Kind != DirectiveKind::If || Condition.Macros.empty() ||
      StringRef(Condition.Text).contains("ifndef") ||
      Condition.Text.find_first_of("!<>=&") != std::string::npos)
    return {};
  return Condition.Macros.front();
}

bool isSizedInteger(StringRef Name) {
  Name.consume_front("u");
  return Name.consume_front("int") && is_contained({"8", "16", "32", "64"}, Name);
}

static bool isIdentifier(StringRef Word) { return isAlpha(Word.front()) || Word.front() == '_'; }

static DirectiveKind kindOfDirective(StringRef Name) {
  switch (conditionalKind(Name)) {
  case ConditionalKind::If:
    return DirectiveKind::If;
  case ConditionalKind::Else:
    return DirectiveKind::Else;
  case ConditionalKind::Endif:
    return DirectiveKind::Endif;
  case ConditionalKind::None:
    break;
  }
  return StringSwitch<DirectiveKind>(Name)
      .Cases({"define", "undef"}, DirectiveKind::Macro)
      .Cases({"error", "warning", ""}, DirectiveKind::Inert)
      .Default(DirectiveKind::Other);
}

/// \p Words are the tokens of one directive, from its '#'.
static Directive readDirective(ArrayRef<StringRef> Words) {
  Directive Result;
  Result.Text.assign(Words.front().begin(), Words.back().end());
  const StringRef Name = Words.size() > 1 ? Words[1] : "";
  const ArrayRef<StringRef> Rest = Words.drop_front(std::min<size_t>(2, Words.size()));
  Result.Kind = kindOfDirective(Name);
  if (Rest.empty())
    return Result;
  if (Name == "pragma" && (is_contained({"once", "warning", "message", "comment"}, Rest.front()) ||
                           StringRef(Result.Text).contains("diag")))
    Result.Kind = DirectiveKind::Inert;
  if (Name == "include" && is_contained("\"<", Rest.front().front())) {
    Result.Kind = DirectiveKind::Include;
    Result.Angled = Rest.front().front() == '<';
    const StringRef Operand(Rest.front().begin() + 1, Rest.back().end() - Rest.front().begin() - 1);
    Result.Header = Operand.split(Result.Angled ? '>' : '"').first;
  }
  if (Name == "include" && isIdentifier(Rest.front()))
    Result.Kind = DirectiveKind::ComputedInclude;
  if (Name == "define" && Rest.size() == 2 && Rest[1].starts_with('"'))
    Result.Header = Rest[1].trim('"');
  if (Result.Kind == DirectiveKind::Macro || Result.Kind == DirectiveKind::ComputedInclude)
    Result.Macros.push_back(Rest.front().str());
  if (Result.Kind == DirectiveKind::If || Result.Kind == DirectiveKind::Else)
    for (const StringRef Word : Rest)
      if (isIdentifier(Word) && Word != "defined")
        Result.Macros.push_back(Word.str());
  return Result;
}

/// Whether the first two directives and the last are `#ifndef X`, `#define X` and their `#endif`.
static bool hasIncludeGuard(ArrayRef<Directive> All) {
  if (All.size() < 3 || All[0].Kind != DirectiveKind::If || All[1].Kind != DirectiveKind::Macro ||
      !All[1].Leading || All[0].Macros != All[1].Macros || !requiredMacro(All[0]).empty())
    return false;
  return all_of(All.drop_front().drop_back(), [](const Directive &Each) { return Each.Depth > 0; });
}

static StringRef headerDeclaring(StringRef Name) {
  static const StringMap<StringRef> Headers = {{"FLT_MAX", "cfloat"},
                                               {"FLT_MIN", "cfloat"},
                                               {"DBL_MAX", "cfloat"},
                                               {"DBL_MIN", "cfloat"},
                                               {"FLT_EPSILON", "cfloat"},
                                               {"numeric_limits", "limits"},
                                               {"int64_t", "cstdint"},
                                               {"uint8_t", "cstdint"},
                                               {"uint16_t", "cstdint"},
                                               {"uint32_t", "cstdint"},
                                               {"uint64_t", "cstdint"},
                                               {"max", "algorithm"},
                                               {"min", "algorithm"},
                                               {"vector", "vector"},
                                               {"__half", "cuda_fp16.h"},
                                               {"__half2float", "cuda_fp16.h"},
                                               {"__float2half", "cuda_fp16.h"},
                                               {"half2", "cuda_fp16.h"},
                                               {"__nv_bfloat16", "cuda_bf16.h"},
                                               {"CUDART_INF_F", "math_constants.h"}};
  return Headers.lookup(Name);
}

/// \p Before is the identifier before \p Word.
static void noteIdentifier(StringRef Word, StringRef Before, Outline &Result) {
  const auto IsApi = [&](StringRef Prefix) {
    return Word.size() > Prefix.size() && Word.starts_with(Prefix) && isUpper(Word[Prefix.size()]);
  };
  if (const StringRef Header = headerDeclaring(Word); !Header.empty())
    Result.NeededHeaders.insert(Header);
  if (Before == "thrust" && (Word == "pair" || Word == "make_pair"))
    Result.NeededHeaders.insert("thrust/pair.h");
  Result.UsesSizedIntegers |= isSizedInteger(Word);
  Result.HasMain |= Word == "main";
  Result.DefinesTexture |= Word == "texture" && (Before == "struct" || Before == "class");
  if (Before == "cub")
    Result.UsesOldCub |= is_contained({"Max", "Min", "Sum", "FpLimits"}, Word);
  if (Word.front() == '_') {
    Result.HasGpuSyntax |= Word == "__global__" || Word == "__device__";
    Result.TestsSide |= isSideMacro(Word);
  } else if (Word.front() == 'N') {
    Result.DispatchesOnSide |= Word.starts_with("NV_IF_") || Word == "NV_DISPATCH_TARGET";
  } else if (is_contained("chrt", Word.front())) {
    Result.CallsCuda |= IsApi("cuda");
    Result.CallsHip |= IsApi("hip");
    Result.CallsGpuLibrary |=
        is_contained({"cub", "hipcub", "thrust", "rocprim", "cudnnReduceTensor"}, Word);
  }
}

/// \p Head is a kernel's declaration without its body. The name has the last parentheses.
static void readKernelHead(ArrayRef<StringRef> Head, Outline &Result) {
  std::string &Name = Result.GpuFunctions.back().Kernel;
  int Depth = 0;
  for (const auto &[Before, Word] : zip(Head, Head.drop_front())) {
    if (Word == "(" && Depth == 0 && isIdentifier(Before) && !Before.ends_with("__")) {
      if (!Name.empty() && Name == StringRef(Name).upper())
        Result.KernelAttributes.insert(Name);
      Name = Before;
    }
    Depth += (Word == "(") - (Word == ")");
  }
}

/// What the macro \p Name is likely to stand for, if it is named like a specifier.
static std::optional<StringRef> specifierNamed(StringRef Name) {
  if (!isUpper(Name.front()) || !Name.contains('_') || any_of(Name, isLower))
    return std::nullopt;
  SmallVector<StringRef> Parts;
  SplitString(Name, Parts, "_");
  if (is_contained({"DEVICE", "FUNCTION", "FUNC", "HD"}, Parts.back()) ||
      Name.ends_with("DEVICE_INLINE"))
    return "__host__ __device__";
  if (is_contained({"INLINE", "FORCEINLINE"}, Parts.back()))
    return "inline";
  if (is_contained({"API", "EXPORT", "EXPORTS", "DLL", "HOST"}, Parts.back()))
    return "";
  return std::nullopt;
}

/// A type of such a name would be followed by a name, and then by the end of a declarator.
static void readSpecifiers(ArrayRef<StringRef> Statement, Outline &Result) {
  for (size_t At = 0; At + 2 < Statement.size() && Statement[At] != "("; ++At)
    if (const std::optional<StringRef> Meaning = specifierNamed(Statement[At]);
        Meaning && isIdentifier(Statement[At + 1]) &&
        ((At > 0 && is_contained({"class", "struct"}, Statement[At - 1])) ||
         !is_contained({";", "=", ",", "["}, Statement[At + 2])))
      Result.Specifiers.try_emplace(Statement[At].str(), *Meaning);
}

static void readWrappers(ArrayRef<StringRef> Statement, Outline &Result) {
  // A namespace of the project's own that is called thrust or cub would hardly have these.
  static constexpr StringLiteral Members[] = {
      "device_vector", "host_vector", "device_ptr", "raw_pointer_cast", "pair",      "tuple",
      "BlockReduce",   "BlockScan",   "WarpReduce", "DeviceReduce",     "DeviceScan"};
  for (size_t At = 1; At + 1 < Statement.size(); ++At) {
    if (Statement[At] != "thrust" && Statement[At] != "cub")
      continue;
    Result.RenamesLibrary |=
        (Statement[At - 1] == "namespace" && Statement[At + 1] == "=") ||
        (Statement[At - 1] == "::" && At >= 2 && Statement[At - 2] == "namespace");
    // The name before `::thrust` may also be a keyword, such as `return`.
    if (At >= 2 && At + 2 < Statement.size() && Statement[At - 1] == "::" &&
        isIdentifier(Statement[At - 2]) && Statement[At - 2].end() == Statement[At - 1].begin() &&
        (At < 4 || Statement[At - 3] != "::" || !isIdentifier(Statement[At - 4])) &&
        is_contained(Members, Statement[At + 2]))
      Result.Wrappers.try_emplace(Statement[At].str(), Statement[At - 2]);
  }
}

/// \p Words are a statement or a directive of \p Text.
static void readAlias(ArrayRef<StringRef> Words, StringRef Text, Outline &Result) {
  if (Words.size() < 4)
    return;
  const auto Add = [&](StringRef Name, ArrayRef<StringRef> Type) {
    // `typedef lib::real real;` and `typedef int8_t int8;` only pass a name on.
    if (Type.empty() || Type.back() == Name ||
        (isSizedInteger(Name) && Type.back() == (Name + "_t").str()))
      return;
    const StringRef Word = Type.size() == 1 ? Type.front() : "";
    Result.Aliases.push_back(
        {Name.str(), static_cast<unsigned>(Name.begin() - Text.begin()),
         StringSwitch<unsigned>(Word).Case("float", 32).Case("double", 64).Default(0)});
  };
  if (Words[0] == "typedef" && Words.back() == ";")
    Add(Words.drop_back().back(), Words.drop_front().drop_back(2));
  else if (Words[0] == "using" && Words[2] == "=")
    Add(Words[1], Words.drop_front(3).drop_back());
  else if (Words[0] == "#" && Words[1] == "define" && Words.size() == 4 && isIdentifier(Words[3]))
    Add(Words[2], Words.back());
}

const Directive &Outline::directiveAt(unsigned Offset) const {
  const auto Found =
      partition_point(Directives, [&](const Directive &Each) { return Each.Offset < Offset; });
  assert(Found != Directives.end() && Found->Offset == Offset && "no directive starts there");
  return *Found;
}

Outline outline(StringRef Text) {
  Outline Result;
  Result.Size = Text.size();
  SmallVector<StringRef> Words;
  SmallVector<StringRef> Statement;
  StringRef LastName;
  size_t LastCode = 0;
  bool SawCode = false;

  const auto EndDirective = [&] {
    if (Words.empty())
      return;
    Directive &Added = Result.Directives.emplace_back(readDirective(Words));
    Added.Offset = Words.front().begin() - Text.begin();
    Added.Leading = !SawCode;
    const unsigned DepthBefore = Result.Groups.depth();
    Result.Groups.add(Words, Text);
    // A group's own directives are outside it.
    Added.Depth = std::min(DepthBefore, Result.Groups.depth());
    Added.Depth -= Added.Depth > 0 && Added.Kind == DirectiveKind::Else;
    Result.Guarded |= Words.size() == 3 && Words[1] == "pragma" && Words[2] == "once";
    readAlias(Words, Text, Result);
    Words.clear();
  };
  forEachToken(Text, 0, [&](const clang::Token &Token, StringRef Word) {
    if (Token.isAtStartOfLine())
      EndDirective();
    if (Token.is(clang::tok::raw_identifier))
      noteIdentifier(Word, std::exchange(LastName, Word), Result);
    Result.HasGpuSyntax |= Token.is(clang::tok::lesslessless);
    if (!Words.empty() || (Token.isAtStartOfLine() && Token.is(clang::tok::hash))) {
      Words.push_back(Word);
      return true;
    }
    SawCode = true;
    LastCode = Word.begin() - Text.begin();
    if (Word == "__global__" || Word == "__device__")
      Result.GpuFunctions.push_back({static_cast<unsigned>(LastCode), ""});
    Result.UsesTextureReferences |=
        Word == "<" && !Statement.empty() && Statement.back() == "texture" && Statement.size() <= 2;
    Statement.push_back(Word);
    if (Token.isOneOf(clang::tok::semi, clang::tok::l_brace, clang::tok::r_brace)) {
      if (is_contained(Statement, "__global__"))
        readKernelHead(Statement, Result);
      readSpecifiers(Statement, Result);
      readWrappers(Statement, Result);
      readAlias(Statement, Text, Result);
      Statement.clear();
    }
    return true;
  });
  EndDirective();

  std::vector<Directive> &All = Result.Directives;
  if (hasIncludeGuard(All) && LastCode < All.back().Offset) {
    Result.Guarded = true;
    All[0].Kind = All[1].Kind = All.back().Kind = DirectiveKind::Inert;
    for (Directive &Each : All)
      Each.Depth -= Each.Depth > 0;
  }
  return Result;
}

} // namespace infimum
