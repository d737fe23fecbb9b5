#include "Support/Languages.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

static ArrayRef<ForeignLanguage> foreignLanguages() {
  static const ForeignLanguage Languages[] = {
      {"OpenCL C",
       {".cl", ".clh", ".ocl", ".opencl"},
       {"__OPENCL_VERSION__", "__OPENCL_C_VERSION__", "__OPENCL__"}},
      {"Metal", {".metal"}, {"__METAL_VERSION__", "__METAL__"}, /*DefinesCplusplus=*/true},
      {"HLSL", {".hlsl", ".hlsli", ".fx", ".fxh"}, {"__HLSL_VERSION", "__hlsl_dx_compiler"}},
      {"Slang", {".slang"}, {"__SLANG__", "__SLANG_COMPILER__"}},
      {"GLSL",
       {".glsl", ".comp", ".vert", ".frag", ".geom", ".tesc", ".tese", ".rgen", ".rchit", ".rmiss"},
       {"GL_core_profile", "GL_compatibility_profile", "GL_ES", "GL_SPIRV"}},
      {"ISPC", {".ispc", ".isph"}, {"ISPC"}},
      {"C", {".c", ".m"}, {}}};
  return Languages;
}

const ForeignLanguage &plainC() { return foreignLanguages().back(); }

const ForeignLanguage *foreignLanguageOf(StringRef Path) {
  const ForeignLanguage *Found = find_if(foreignLanguages(), [&](const ForeignLanguage &Each) {
    return is_contained(Each.Extensions, sys::path::extension(Path));
  });
  return Found == foreignLanguages().end() ? nullptr : Found;
}

namespace {

/// Evaluates a condition as a compiler of one language would, as far as the language settles it.
class ConditionReader {
public:
  using Truth = std::optional<bool>;

  ConditionReader(const ForeignLanguage &Language, StringRef Directive) : Language(Language) {
    Directive.split(Words, ' ');
    Rest = ArrayRef(Words).drop_front(2);
  }

  Truth evaluate() {
    if (Words[1] == "else")
      return true;
    return Words[1].ends_with("ndef") ? negate(either()) : either();
  }

private:
  static Truth negate(Truth Value) { return Value ? Truth(!*Value) : std::nullopt; }
  static Truth conjoin(Truth A, Truth B) {
    return A == false || B == false ? Truth(false) : A && B ? Truth(true) : std::nullopt;
  }

  bool take(StringRef Text) {
    const bool IsNext = !Rest.empty() && Rest.front() == Text;
    Rest = Rest.drop_front(IsNext);
    return IsNext;
  }

  Truth either() {
    Truth Value = both();
    while (take("||"))
      Value = negate(conjoin(negate(Value), negate(both())));
    return Value;
  }

  Truth both() {
    Truth Value = comparison();
    while (take("&&"))
      Value = conjoin(Value, comparison());
    return Value;
  }

  // A version that is not defined is zero, and so is no later than any other.
  Truth comparison() {
    const Truth Value = operand();
    const StringRef Operator = Rest.empty() ? "" : Rest.front();
    if (is_contained({"", "&&", "||", ")"}, Operator))
      return Value;
    while (!Rest.empty() && !is_contained({"&&", "||", ")"}, Rest.front()))
      Rest = Rest.drop_front();
    return Value == false && Operator.starts_with(">") ? Value : std::nullopt;
  }

  Truth operand() {
    if (take("!"))
      return negate(operand());
    take("defined");
    if (!take("("))
      return Rest.empty() ? std::nullopt : isDefined(Rest.consume_front());
    const Truth Value = either();
    take(")");
    return Value;
  }

  Truth isDefined(StringRef Macro) const {
    if (Macro == "__cplusplus")
      return Language.DefinesCplusplus;
    if (Macro.starts_with("__CUDACC") || Macro.starts_with("__HIPCC") ||
        is_contained({"__CUDA_ARCH__", "__CUDA__", "__NVCC__", "__HIP__", "__HIP_DEVICE_COMPILE__"},
                     Macro))
      return false;
    for (const ForeignLanguage &Each : foreignLanguages())
      if (is_contained(Each.Macros, Macro))
        return &Each == &Language;
    return std::nullopt;
  }

  const ForeignLanguage &Language;
  SmallVector<StringRef> Words;
  ArrayRef<StringRef> Rest;
};

} // namespace

bool isHiddenFrom(const ForeignLanguage &Language, const Conditionals &Groups, unsigned Offset) {
  for (const ConditionalGroup *Group = Groups.innermost(Offset); Group;
       Group = Groups.parent(*Group))
    for (const ConditionalArm &Arm : Group->Arms) {
      const bool HoldsOffset = Offset < Group->endOf(Arm);
      if (ConditionReader(Language, Arm.Directive).evaluate() == !HoldsOffset)
        return true;
      if (HoldsOffset)
        break;
    }
  return false;
}

bool looksPortable(const ForeignLanguage &Language, const RawText &File) {
  return none_of(File.Words, [&](const Word &Each) {
    // A header for both may define CUDA's keywords away, but not those of C++.
    return !Each.InDirective &&
           is_contained({"template", "namespace", "::", "<<<", "threadIdx"}, Each.Text) &&
           !isHiddenFrom(Language, File.Groups, Each.Offset);
  });
}

std::vector<const ForeignLanguage *> languagesProvidedFor(const RawText &File) {
  const auto IsTested = [&](StringRef Macro) {
    return any_of(File.Groups.groups(), [&](const ConditionalGroup &Group) {
      return any_of(Group.Arms, [&](const ConditionalArm &Arm) {
        return is_contained(split(Arm.Directive, ' '), Macro) &&
               (Macro != "__cplusplus" ||
                StringRef(Arm.Directive).find_first_of("<>") == StringRef::npos);
      });
    });
  };
  std::vector<const ForeignLanguage *> Found;
  for (const ForeignLanguage &Each : foreignLanguages())
    if (Each.isC() ? IsTested("__cplusplus") && looksPortable(Each, File)
                   : any_of(Each.Macros, IsTested))
      Found.push_back(&Each);
  return Found;
}

} // namespace infimum
