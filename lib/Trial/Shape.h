// What the source says of a type, as far as making up input and naming output need it.
//
//   In a `float2 *p`, the bytes at offset 12 are the float `p[1].y`.
#ifndef INFIMUM_TRIAL_SHAPE_H
#define INFIMUM_TRIAL_SHAPE_H

#include "Trial/Value.h"
#include <deque>
#include <map>
#include <vector>

namespace clang {
class ASTContext;
class FieldDecl;
class QualType;
} // namespace clang

namespace infimum::trial {

enum class ShapeKind : std::uint8_t { Opaque, Number, Pointer, Reference, Array, Record, Vector };

struct Shape {
  struct Member {
    std::string Name; ///< Empty for a base class.
    std::int64_t Offset = 0;
    const Shape *Of = nullptr;
    bool IsPrivate = false;
  };

  ShapeKind Kind = ShapeKind::Opaque;
  std::string Spelling; ///< Without const, volatile or a reference.
  std::int64_t Size = 0;
  Scalar Type; ///< Of a number, a pointer or a reference.
  bool IsSigned = true;
  /// The only values that a bool or an enumeration can have.
  std::vector<std::int64_t> Choices;
  /// What a pointer or a reference leads to, or the element of an array or a std::vector.
  const Shape *Inner = nullptr;
  std::vector<Member> Members;

  /// Whether it is, or holds, a pointer.
  bool hasPointer() const;
};

/// The innermost part of a shape at some offset.
struct Part {
  const Shape *Of = nullptr; ///< Null in padding, and where the type does not say.
  std::int64_t Offset = 0;
  std::string Path;       ///< Such as "[1].y".
  std::string Series;     ///< The path without its indices: "[].y".
  std::int64_t Index = 0; ///< Counts the parts of one series.
  bool IsPrivate = false; ///< The path has a member that is not public.
};

/// The part at \p Offset of an \p Element, or with \p IsArray of a row of them with no end.
Part partAt(const Shape *Element, bool IsArray, std::int64_t Offset);

/// Makes and owns the shapes of one translation unit.
class Shapes {
public:
  explicit Shapes(clang::ASTContext &Context) : Context(Context) {}
  const Shape *of(clang::QualType Type);

private:
  void describeRecord(Shape &Made, clang::QualType Type);
  void addBitField(Shape &Made, const clang::FieldDecl &Field, std::uint64_t FirstBit);

  clang::ASTContext &Context;
  std::map<void *, Shape> Known;
  std::deque<Shape> Words; ///< Those that hold bit-fields.
};

} // namespace infimum::trial

#endif
