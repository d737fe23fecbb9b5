#include "Flow/Numbers.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringSwitch.h"
#include <array>
#include <charconv>
#include <cmath>

using namespace clang;
using llvm::APFloat;

namespace infimum {

static NumberType toolkitType(const CXXRecordDecl &Record) {
  if (!Record.getIdentifier())
    return NumberType::None;
  return llvm::StringSwitch<NumberType>(Record.getName())
      .Cases({"__half", "__half2", "__half_raw", "__half2_raw"}, NumberType::Half)
      .Cases({"__nv_bfloat16", "__nv_bfloat162", "__nv_bfloat16_raw", "__nv_bfloat162_raw",
              "hip_bfloat16", "__hip_bfloat16", "__hip_bfloat162"},
             NumberType::BFloat)
      .Default(NumberType::None);
}

// A class of one field that converts to a floating type, as frameworks write around half.
static NumberType wrappedType(const CXXRecordDecl &Record) {
  if (!Record.hasDefinition() || !Record.getIdentifier() || Record.isLambda() ||
      !llvm::hasSingleElement(Record.fields()) || Record.field_begin()->getType()->isPointerType())
    return NumberType::None;
  bool Converts = llvm::any_of(Record.getVisibleConversionFunctions(), [](const NamedDecl *Each) {
    const auto *Conversion = dyn_cast<CXXConversionDecl>(Each);
    return Conversion && Conversion->getConversionType()->isRealFloatingType();
  });
  if (!Converts)
    return NumberType::None;
  NumberType Held = classify(Record.field_begin()->getType());
  if (Held != NumberType::Integer)
    return Held;
  return Record.getName().contains_insensitive("bf") ? NumberType::BFloat : NumberType::Half;
}

NumberType classify(QualType Type) {
  if (Type.isNull())
    return NumberType::None;
  const clang::Type *Plain = Type.getNonReferenceType().getCanonicalType().getTypePtr();
  if (Plain->isIntegralOrEnumerationType())
    return NumberType::Integer;
  if (Plain->isFloat16Type() || Plain->isHalfType())
    return NumberType::Half;
  if (Plain->isBFloat16Type())
    return NumberType::BFloat;
  if (Plain->isRealFloatingType())
    return Plain->isFloat32Type() ? NumberType::Float : NumberType::Double;
  if (isa<TemplateTypeParmType, DependentNameType>(Plain))
    return NumberType::Generic;
  const CXXRecordDecl *Record = Plain->getAsCXXRecordDecl();
  if (!Record)
    return NumberType::None;
  NumberType Known = toolkitType(*Record);
  return Known != NumberType::None ? Known : wrappedType(*Record);
}

bool isNumberWrapper(QualType Type) {
  const CXXRecordDecl *Record =
      Type.isNull() ? nullptr : Type.getNonReferenceType()->getAsCXXRecordDecl();
  return Record && toolkitType(*Record) == NumberType::None &&
         wrappedType(*Record) != NumberType::None;
}

QualType elementType(QualType Type) {
  if (Type.isNull())
    return {};
  Type = Type.getNonReferenceType();
  if (Type->isPointerType())
    return Type->getPointeeType();
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return Array->getElementType();
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  const auto *Instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(Record);
  if (!Instance || !Instance->hasDefinition())
    return {};
  for (const Decl *Member : Instance->decls())
    if (const auto *Alias = dyn_cast<TypedefNameDecl>(Member))
      if (Alias->getName() == "value_type")
        return Alias->getUnderlyingType();
  // Thrust inherits value_type: normal_iterator<device_ptr<float>>.
  llvm::ArrayRef<TemplateArgument> Arguments = Instance->getTemplateArgs().asArray();
  if (Arguments.empty() || Arguments.front().getKind() != TemplateArgument::Type)
    return {};
  QualType First = Arguments.front().getAsType();
  return classify(First) != NumberType::None ? First : elementType(First);
}

static const llvm::fltSemantics &semantics(NumberType Type) {
  switch (Type) {
  case NumberType::Half:
    return APFloat::IEEEhalf();
  case NumberType::BFloat:
    return APFloat::BFloat();
  case NumberType::Float:
  case NumberType::Generic:
    return APFloat::IEEEsingle();
  default:
    return APFloat::IEEEdouble();
  }
}

double roundTo(NumberType Type, double Value) {
  APFloat Rounded(Value);
  bool Inexact = false;
  Rounded.convert(semantics(Type), APFloat::rmNearestTiesToEven, &Inexact);
  return Rounded.convertToDouble();
}

double fromBits(NumberType Type, std::uint64_t Bits) {
  unsigned Width = APFloat::getSizeInBits(semantics(Type));
  return APFloat(semantics(Type), llvm::APInt(64, Bits).trunc(Width)).convertToDouble();
}

double largest(NumberType Type) { return APFloat::getLargest(semantics(Type)).convertToDouble(); }

double smallestNormal(NumberType Type) {
  return APFloat::getSmallestNormalized(semantics(Type)).convertToDouble();
}

bool isAtMostSmallest(NumberType Type, double Value) {
  return std::fabs(Value) <= std::max(smallestNormal(Type), smallestNormal(NumberType::Float));
}

std::string formatNumber(NumberType Type, double Value) {
  if (std::isnan(Value))
    return "nan";
  std::array<char, 32> Text{};
  char *End = &semantics(Type) == &APFloat::IEEEdouble()
                  ? std::to_chars(Text.begin(), Text.end(), Value).ptr
                  : std::to_chars(Text.begin(), Text.end(), static_cast<float>(Value)).ptr;
  return {Text.begin(), End};
}

llvm::StringRef typeName(NumberType Type) {
  switch (Type) {
  case NumberType::Half:
    return "half";
  case NumberType::BFloat:
    return "bfloat16";
  case NumberType::Double:
    return "double";
  default:
    return "float";
  }
}

} // namespace infimum
