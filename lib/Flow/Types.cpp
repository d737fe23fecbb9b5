#include "Flow/Types.h"
#include "Flow/KnownCalls.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace infimum {

static NumberType toolkitType(const CXXRecordDecl &Record) {
  if (!Record.getIdentifier())
    return NumberType::None;
  if ((Record.getName() == "Half" || Record.getName() == "BFloat16") &&
      libraryName(Record).starts_with("at::"))
    return Record.getName() == "Half" ? NumberType::Half : NumberType::BFloat;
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

bool isTuple(QualType Type) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type.isNull() ? nullptr : Type.getNonReferenceType()->getAsCXXRecordDecl());
  if (!Class || libraryName(*Class) != "std::tuple" ||
      Class->getTemplateArgs()[0].getKind() != TemplateArgument::Pack)
    return false;
  return llvm::all_of(
      Class->getTemplateArgs()[0].pack_elements(), [](const TemplateArgument &Each) {
        return !Each.getAsType()->isReferenceType() && isFloating(classify(Each.getAsType()));
      });
}

} // namespace infimum
