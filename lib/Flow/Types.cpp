#include "Flow/Types.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "clang/AST/Attr.h"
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

static bool isLibraryClassAmong(const CXXRecordDecl *Class, llvm::ArrayRef<llvm::StringRef> Names) {
  return Class && Class->getIdentifier() && llvm::is_contained(Names, Class->getName()) &&
         !isUserCode(*Class);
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

// The mark is on the declaration, so that a type can be classified wherever it turns up.
constexpr llvm::StringLiteral IntegerMark = "infimum.integer";

static TemplateTypeParmDecl *parameterOf(QualType Type) {
  const auto *Parameter = Type.getNonReferenceType()->getAs<TemplateTypeParmType>();
  return Parameter ? Parameter->getDecl() : nullptr;
}

static bool isMarkedAsInteger(const TemplateTypeParmDecl *Parameter) {
  return Parameter &&
         llvm::any_of(Parameter->specific_attrs<AnnotateAttr>(), [](const AnnotateAttr *Each) {
           return Each->getAnnotation() == IntegerMark;
         });
}

void noteUseAsInteger(QualType Type, const FunctionDecl *Function) {
  TemplateTypeParmDecl *Parameter = parameterOf(Type);
  const TemplateParameterList *Own = Function->getDescribedTemplateParams();
  if (Own && llvm::is_contained(*Own, Parameter) && !isMarkedAsInteger(Parameter))
    Parameter->addAttr(
        AnnotateAttr::CreateImplicit(Function->getASTContext(), IntegerMark, nullptr, 0));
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
    return isMarkedAsInteger(parameterOf(Type)) ? NumberType::Integer : NumberType::Generic;
  const CXXRecordDecl *Record = Plain->getAsCXXRecordDecl();
  if (!Record || isLibraryClassAmong(Record, {"atomic", "atomic_ref"}))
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

static QualType valueTypeOf(const CXXRecordDecl *Class) {
  if (!Class || !Class->hasDefinition())
    return {};
  if (const auto *Alias = Class->lookup(&Class->getASTContext().Idents.get("value_type"))
                              .find_first<TypedefNameDecl>())
    return Alias->getUnderlyingType();
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (QualType Inherited = valueTypeOf(Base.getType()->getAsCXXRecordDecl()); !Inherited.isNull())
      return Inherited;
  return {};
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
  if (!Instance || !Instance->hasDefinition() || !tupleParts(Type).empty())
    return {};
  if (QualType Named = valueTypeOf(Instance); !Named.isNull())
    return Named;
  // A smart pointer, or a project's own view.
  llvm::ArrayRef<TemplateArgument> Arguments = Instance->getTemplateArgs().asArray();
  if (Arguments.empty() || Arguments.front().getKind() != TemplateArgument::Type)
    return {};
  QualType First = Arguments.front().getAsType();
  const bool Points =
      isLibraryClassAmong(Instance, {"unique_ptr", "shared_ptr"}) && !First->isArrayType();
  return Points || classify(First) != NumberType::None ? First : elementType(First);
}

llvm::SmallVector<QualType, 4> tupleParts(QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  if (!isLibraryClassAmong(Class, {"pair", "tuple", "tuple_of_iterator_references"}))
    return {};
  llvm::ArrayRef<TemplateArgument> Arguments;
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class))
    Arguments = Instance->getTemplateArgs().asArray();
  else if (const auto *Written =
               Type.getNonReferenceType().getCanonicalType()->getAs<TemplateSpecializationType>())
    Arguments = Written->template_arguments();
  if (Arguments.size() == 1 && Arguments.front().getKind() == TemplateArgument::Pack)
    Arguments = Arguments.front().pack_elements();
  llvm::SmallVector<QualType, 4> Parts;
  for (const TemplateArgument &Each : Arguments) {
    if (Each.getKind() != TemplateArgument::Type || Each.isPackExpansion())
      return {};
    // Before CCCL 2.3, Thrust padded each tuple to ten parts.
    if (!isLibraryClassAmong(classOf(Each.getAsType()), {"null_type"}))
      Parts.push_back(Each.getAsType());
  }
  return Parts;
}

static bool declares(const CXXRecordDecl *Class, DeclarationName Name) {
  return Class && Class->hasDefinition() &&
         (!Class->lookup(Name).empty() ||
          llvm::any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
            return declares(Base.getType()->getAsCXXRecordDecl(), Name);
          }));
}

bool isLibraryClass(QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  return Class && !isUserCode(*Class) && classify(Type) == NumberType::None;
}

bool isFixedArray(QualType Type) { return isLibraryClassAmong(classOf(Type), {"array"}); }

bool isMap(QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  return Class && tupleParts(elementType(Type)).size() == 2 && !isUserCode(*Class) &&
         declares(Class, &Class->getASTContext().Idents.get("mapped_type"));
}

bool isLibraryIterator(QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  return Class && !isUserCode(*Class) &&
         (declares(Class, &Class->getASTContext().Idents.get("iterator_category")) ||
          declares(Class, Class->getASTContext().DeclarationNames.getCXXOperatorName(OO_Arrow)));
}

bool isUsersIterator(QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  return isUsersClass(Class) && llvm::any_of(std::array{OO_Star, OO_Subscript}, [&](auto Kind) {
           return declares(Class, Class->getASTContext().DeclarationNames.getCXXOperatorName(Kind));
         });
}

bool ownsElements(QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  return Class && !isUserCode(*Class) &&
         (isLibraryClassAmong(Class, {"array", "valarray", "host_vector", "device_vector"}) ||
          declares(Class, &Class->getASTContext().Idents.get("allocator_type")));
}

bool ownsArray(QualType Type) {
  const auto *Owner = dyn_cast_or_null<ClassTemplateSpecializationDecl>(classOf(Type));
  return isLibraryClassAmong(Owner, {"unique_ptr", "shared_ptr"}) &&
         Owner->getTemplateArgs()[0].getAsType()->isArrayType();
}

bool hasUsersConstructor(QualType Type) {
  if (Type.isNull() || Type->isReferenceType() || classify(Type) != NumberType::None)
    return false;
  if (Type->isArrayType() || isFixedArray(Type))
    return hasUsersConstructor(elementType(Type));
  const CXXRecordDecl *Class = classOf(Type);
  if (!Class || !Class->hasDefinition() || !isUserCode(*Class))
    return llvm::any_of(tupleParts(Type), hasUsersConstructor);
  return Class->hasUserDeclaredConstructor() || !Class->hasTrivialDefaultConstructor();
}

bool isHolder(QualType Type) { return isLibraryClassAmong(classOf(Type), {"optional", "atomic"}); }

} // namespace infimum
