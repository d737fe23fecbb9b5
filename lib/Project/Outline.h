// What can be learnt about a file from its tokens alone, before knowing how to compile it.
//
//   `__global__ void pool(float *x) { x[0] = FLT_MAX; }` has GPU syntax and a kernel "pool", and
//   needs <cfloat>.
#ifndef INFIMUM_PROJECT_OUTLINE_H
#define INFIMUM_PROJECT_OUTLINE_H

#include "Support/Conditionals.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace infimum {

/// What a directive does, as far as planning cares.
enum class DirectiveKind : std::uint8_t {
  Include, ///< Of a literal name.
  ComputedInclude,
  Macro, ///< #define or #undef.
  If,
  Else, ///< Or #elif.
  Endif,
  Inert, ///< It changes nothing about what follows: #error, an include guard, most pragmas.
  Other
};

/// One preprocessor directive.
struct Directive {
  DirectiveKind Kind = DirectiveKind::Other;
  std::string Text;
  std::string Header; ///< The name that an include asks for, or that a macro stands for.
  bool Angled = false;
  std::vector<std::string> Macros; ///< Those that it defines, undefines, tests or includes.
  unsigned Offset = 0;
  unsigned Depth = 0;   ///< The conditionals around it, not counting an include guard.
  bool Leading = false; ///< No code comes before it.
};

/// A use of __global__ or __device__.
struct GpuFunction {
  unsigned Offset = 0;
  std::string Kernel; ///< Its name, if it is a kernel.
};

/// A typedef, an alias declaration, or a macro that stands for one word.
struct TypeAlias {
  std::string Name;
  unsigned Offset = 0;
  unsigned FloatBits = 0; ///< 32 for float, 64 for double, and 0 for all else.
};

/// Whether \p Name is one of int8 to uint64.
bool isSizedInteger(llvm::StringRef Name);

/// The facts about one file. Every arm of every #if counts.
struct Outline {
  std::vector<Directive> Directives;
  Conditionals Groups;
  std::vector<GpuFunction> GpuFunctions;
  std::vector<TypeAlias> Aliases;
  /// Macros such as LAUNCH_BOUNDS(256) in the heads of kernels.
  std::set<std::string> KernelAttributes;
  /// Macros such as LIB_EXPORT and LIB_HOST_DEVICE in declarations, with what each is taken for.
  std::map<std::string, llvm::StringRef> Specifiers;
  /// The standard and CUDA headers that declare the names it uses, for a few common names.
  std::set<llvm::StringRef> NeededHeaders;
  /// "thrust" or "cub", with the namespace that it is named through, as in `mine::thrust::pair`.
  std::map<std::string, std::string> Wrappers;
  bool RenamesLibrary = false; ///< It has a namespace alias or using-directive for one of those.
  size_t Size = 0;
  bool Guarded = false; ///< Including it again does nothing.
  bool HasMain = false;
  bool HasGpuSyntax = false;
  bool CallsGpuLibrary = false;
  bool CallsCuda = false;
  bool CallsHip = false;
  bool UsesOldCub = false;        ///< It uses a name that CCCL 3 removed.
  bool UsesSizedIntegers = false; ///< It has a name such as int32.
  bool UsesTextureReferences = false;
  bool DefinesTexture = false; ///< It has a class of its own called texture.
  bool TestsSide = false;
  bool DispatchesOnSide = false;

  /// The directive whose '#' is at \p Offset. There must be one.
  const Directive &directiveAt(unsigned Offset) const;
};

/// The outline of \p Text, which must be followed by a null byte, as a MemoryBuffer's is.
Outline outline(llvm::StringRef Text);

/// Whether the compiler defines the macro \p Name for only one of the host and the device.
bool isSideMacro(llvm::StringRef Name);

/// The macro X if \p Condition is `#ifdef X`, `#if X` or `#if defined(X)`, alone or as the first of
/// several alternatives. Otherwise nothing.
llvm::StringRef requiredMacro(const Directive &Condition);

} // namespace infimum

#endif
