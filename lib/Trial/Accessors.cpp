// A function that has no body here, and can only look something up. What it returns is input.
//
//   `top.data<float>()` gives the same made-up array each time.
#include "Trial/Builtins.h"
#include "Trial/Machine.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum::trial {

// An object that the function may change is no obstacle if the caller cannot look into it either.
static bool isKey(clang::QualType Type) {
  if (!Type->isPointerOrReferenceType())
    return Type->isIntegralOrEnumerationType();
  clang::QualType Target = Type->getPointeeType();
  return Target->isRecordType() && (Target.isConstQualified() || Target->isIncompleteType());
}

static void lookUp(const BuiltinCall &Call) {
  Machine &On = Call.On;
  const Symbol &Callee = *On.Whole.symbol(On.Whole.symbolFor(Call.Name));
  std::vector<std::string> Keys;
  for (auto [Index, Each] : enumerate(Call.Arguments))
    Keys.push_back(Each.Undefined ? ""
                   : Call.typeOf(Index) == PointerType
                       ? On.Store.nameOfUnchangedInput(Each.Bits)
                       : itostr(toSigned(Call.typeOf(Index), Each.Bits)));
  if (Keys.empty() || is_contained(Keys, ""))
    return On.State.stop(Ending::Unsupported, Callee.Problem);
  const auto *Method = dyn_cast<clang::CXXMethodDecl>(Callee.Function);
  ArrayRef<std::string> Given = Keys;
  std::string Name = Method && Method->isInstance() ? Given.consume_front() + "." : "";
  raw_string_ostream Out(Name);
  Callee.Function->getNameForDiagnostic(Out, Callee.Function->getASTContext().getPrintingPolicy(),
                                        /*Qualified=*/false);
  Out << '(' << join(Given, ", ") << ')';
  On.Seen.UsesAccessor = true;
  Call.give(
      On.Store.load({On.Store.makeInput(Name, Callee.Of, /*IsArray=*/false)}, Callee.Of->Type));
}

const Builtin *accessorBuiltin(const clang::FunctionDecl &Declared) {
  static constexpr Builtin Row{"", lookUp};
  const auto *Method = dyn_cast<clang::CXXMethodDecl>(&Declared);
  const bool HasObject = Method && Method->isInstance();
  const clang::QualType Result = Declared.getReturnType();
  if (Declared.isInvalidDecl() || Declared.isVariadic() || (HasObject && !Method->isConst()) ||
      !(Result->isPointerType() || Result->isIntegralOrEnumerationType()) ||
      !all_of(Declared.parameters(), [](const auto *Each) { return isKey(Each->getType()); }))
    return nullptr;
  // With no object to look into, it may well read a file or a clock.
  return HasObject || any_of(Declared.parameters(),
                             [](const auto *Each) {
                               return Each->getType()->isPointerOrReferenceType();
                             })
             ? &Row
             : nullptr;
}

} // namespace infimum::trial
