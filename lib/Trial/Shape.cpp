#include "Trial/Shape.h"
#include "Flow/Types.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/RecordLayout.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace infimum::trial {

bool Shape::hasPointer() const {
  if (Kind == ShapeKind::Array)
    return Inner->hasPointer();
  return Inner || llvm::any_of(Members, [](const Member &Each) { return Each.Of->hasPointer(); });
}

Part partAt(const Shape *Element, bool IsArray, std::int64_t Offset) {
  Part Found{Element, 0, "", "", 0};
  auto EnterRow = [&](const Shape *Item, std::int64_t Count) {
    if (!Item || Item->Size == 0) {
      Found.Of = nullptr;
      return;
    }
    std::int64_t Index = llvm::divideFloorSigned(Offset - Found.Offset, Item->Size);
    Found = {Item,
             Found.Offset + Index * Item->Size,
             Found.Path + "[" + std::to_string(Index) + "]",
             Found.Series + "[]",
             Found.Index * Count + Index,
             Found.IsPrivate};
  };
  if (IsArray)
    EnterRow(Element, 0);
  while (Found.Of) {
    const Shape &Outer = *Found.Of;
    if (Outer.Kind == ShapeKind::Array) {
      EnterRow(Outer.Inner, Outer.Size / std::max<std::int64_t>(Outer.Inner->Size, 1));
    } else if (Outer.Kind == ShapeKind::Record) {
      auto Holder = llvm::find_if(Outer.Members, [&](const Shape::Member &Each) {
        std::int64_t Within = Offset - Found.Offset - Each.Offset;
        return Within >= 0 && Within < Each.Of->Size;
      });
      if (Holder == Outer.Members.end())
        return {};
      std::string Name = Holder->Name.empty() ? "" : "." + Holder->Name;
      Found = {Holder->Of,        Found.Offset + Holder->Offset,
               Found.Path + Name, Found.Series + Name,
               Found.Index,       Found.IsPrivate || Holder->IsPrivate};
    } else {
      bool Holds = Offset >= Found.Offset && Offset < Found.Offset + Outer.Size;
      return Outer.Kind != ShapeKind::Opaque && Holds ? Found : Part();
    }
  }
  return {};
}

static std::optional<Scalar> floatOfSize(QualType Type, std::int64_t Size) {
  NumberType Number = classify(Type);
  Scalar Found = Number == NumberType::Half     ? HalfType
                 : Number == NumberType::BFloat ? BFloatType
                 : Number == NumberType::Float  ? FloatType
                 : Number == NumberType::Double ? DoubleType
                                                : Scalar();
  return Found.bytes() == Size ? std::optional(Found) : std::nullopt;
}

// Input is made up in whole bytes, so the bit-fields that share a word are one number. Its choices
// have each of the first few fields at zero or one.
void Shapes::addBitField(Shape &Made, const FieldDecl &Field, std::uint64_t FirstBit) {
  constexpr size_t MostChoices = 8;
  const Shape &Declared = *of(Field.getType());
  const std::uint64_t Width = 8 * Declared.Size, Shift = Width ? FirstBit % Width : 0;
  if (Declared.Kind != ShapeKind::Number || Shift + Field.getBitWidthValue() > Width)
    return;
  const auto Offset = static_cast<std::int64_t>((FirstBit - Shift) / 8);
  if (Shift == 0) {
    Shape &Word = Words.emplace_back(Declared);
    Word.IsSigned = false;
    Word.Choices = {0};
    Made.Members.push_back({"bits_at_" + std::to_string(Offset), Offset, &Word, true});
  }
  if (Words.empty() || Made.Members.empty() || Made.Members.back().Of != &Words.back() ||
      Made.Members.back().Offset != Offset)
    return;
  std::vector<std::int64_t> &Choices = Words.back().Choices;
  for (std::int64_t Each : Choices.size() < MostChoices ? Choices : std::vector<std::int64_t>())
    Choices.push_back(Each | static_cast<std::int64_t>(1ULL << Shift));
}

// The installed library need not have the member that its stand-in has.
static bool isInsideOfLibrary(const FieldDecl &Field) {
  const ASTContext &Context = Field.getASTContext();
  return Context.getSourceManager().isInSystemHeader(Field.getLocation()) &&
         isReservedInAllContexts(Field.isReserved(Context.getLangOpts()));
}

void Shapes::describeRecord(Shape &Made, QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  // Its three pointers must lead into one array.
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class);
      Instance && Class->isInStdNamespace() && Class->getName() == "vector" &&
      Made.Size == 3 * static_cast<std::int64_t>(PointerType.bytes())) {
    Made.Kind = ShapeKind::Vector;
    Made.Inner = of(Instance->getTemplateArgs()[0].getAsType());
    return;
  }
  Made.Kind = ShapeKind::Record;
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(Class);
  for (const FieldDecl *Field : Class->fields())
    if (Field->isBitField())
      addBitField(Made, *Field, Layout.getFieldOffset(Field->getFieldIndex()));
    else if (!Field->isZeroSize(Context))
      Made.Members.push_back(
          {Field->getNameAsString(),
           Context.toCharUnitsFromBits(Layout.getFieldOffset(Field->getFieldIndex())).getQuantity(),
           of(Field->getType()), Field->getAccess() != AS_public || isInsideOfLibrary(*Field)});
  // The members of two bases can have the same names, as those of a tuple do.
  bool IsFirst = true;
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
        Parent && !Base.isVirtual() && !Parent->isEmpty()) {
      std::int64_t Offset = Layout.getBaseClassOffset(Parent).getQuantity();
      Made.Members.push_back({IsFirst ? "" : "base_at_" + std::to_string(Offset), Offset,
                              of(Base.getType()),
                              !IsFirst || Base.getAccessSpecifier() != AS_public});
      IsFirst = false;
    }
}

const Shape *Shapes::of(QualType Type) {
  Type = Context.getUnqualifiedArrayType(Type.getCanonicalType());
  auto [Entry, IsNew] = Known.try_emplace(Type.getAsOpaquePtr());
  Shape &Made = Entry->second;
  if (!IsNew)
    return &Made;
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.SuppressUnwrittenScope = Policy.SuppressTagKeyword = true;
  Made.Spelling = Type.getNonReferenceType().getUnqualifiedType().getAsString(Policy);
  if (Type->isPointerOrReferenceType()) {
    Made.Kind = Type->isPointerType() ? ShapeKind::Pointer : ShapeKind::Reference;
    Made.Type = PointerType;
    Made.Size = PointerType.bytes();
    Made.Inner = of(Type->getPointeeType());
    return &Made;
  }
  const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
  if (Type->isIncompleteType() || Type->isFunctionType() || Type->isDependentType() ||
      (Tag && Tag->isInvalidDecl()) || !Type->isConstantSizeType())
    return &Made;

  Made.Size = Context.getTypeSizeInChars(Type).getQuantity();
  if (std::optional<Scalar> Float = floatOfSize(Type, Made.Size)) {
    Made.Kind = ShapeKind::Number;
    Made.Type = *Float;
  } else if (Type->isIntegralOrEnumerationType() && Made.Size <= 8) {
    Made.Kind = ShapeKind::Number;
    Made.Type = Scalar::integer(8 * Made.Size);
    Made.IsSigned = Type->isSignedIntegerOrEnumerationType();
    if (Type->isBooleanType())
      Made.Choices = {1, 0};
    else if (const EnumDecl *Enum = Type->getAsEnumDecl())
      for (const EnumConstantDecl *Each : Enum->enumerators())
        Made.Choices.push_back(Each->getInitVal().tryExtValue().value_or(0));
  } else if (const ArrayType *Row = Context.getAsArrayType(Type)) {
    Made.Kind = ShapeKind::Array;
    Made.Inner = of(Row->getElementType());
  } else if (const auto *Lanes = Type->getAs<VectorType>()) {
    Made.Kind = ShapeKind::Array;
    Made.Inner = of(Lanes->getElementType());
  } else if (Type->getAsCXXRecordDecl()) {
    describeRecord(Made, Type);
  }
  return &Made;
}

} // namespace infimum::trial
