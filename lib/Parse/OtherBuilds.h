// What the user's macros, types, constants and functions stand for in builds other than this one.
//
//   With `#ifdef WIDE`, `#define BIG DBL_MAX`, `#else`, `#define BIG FLT_MAX`, BIG has two
//   variants.
#ifndef INFIMUM_PARSE_OTHERBUILDS_H
#define INFIMUM_PARSE_OTHERBUILDS_H

#include "Support/Definitions.h"
#include "clang/Basic/SourceLocation.h"
#include <map>

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace infimum {

/// The definitions of one name that a build can pick from.
struct Variants {
  /// This build's among them. Empty unless they differ.
  std::vector<std::pair<const Definition *, const RawText *>> Known;
  /// It is a default or comes from the command line, so a build can make it anything.
  bool IsOpen = false;

  explicit operator bool() const { return IsOpen || !Known.empty(); }
};

/// The text of one translation unit's files, with the arms that the preprocessor left out.
class OtherBuilds {
public:
  explicit OtherBuilds(clang::Preprocessor &PP) : PP(PP) {}

  const RawText &textOf(clang::FileID File);
  /// The macro called \p Name as it is at \p At, or else as it was last defined. May be null.
  const clang::MacroInfo *macro(llvm::StringRef Name, clang::SourceLocation At = {}) const;
  /// The variants of \p Name, whose definition in this build has its name at \p Defined.
  const Variants &variantsOf(llvm::StringRef Name, clang::SourceLocation Defined);
  /// The first number in \p Words, which are from \p File, with its sign. Names are looked up.
  std::optional<double> valueOf(llvm::ArrayRef<llvm::StringRef> Words, const RawText &File,
                                unsigned Depth = 0);

private:
  const RawText &textOf(llvm::StringRef Buffer);
  std::optional<double> valueOfName(llvm::StringRef Name, const RawText &File, unsigned Depth);
  void addFromOtherArms(const Definition &Own, clang::SourceLocation At, Variants &Found);

  clang::Preprocessor &PP;
  std::map<const char *, RawText> Texts;
  std::map<clang::SourceLocation, Variants> ByDefinition;
};

/// The value of a limit or an infinity that the standard library or a toolkit calls \p Name.
std::optional<double> standardValue(llvm::StringRef Name);

} // namespace infimum

#endif
