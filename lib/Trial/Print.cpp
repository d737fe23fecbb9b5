// Printing. Nothing is really written: the text and its numbers are outputs of the run.
#include "Trial/Builtins.h"
#include "Trial/Machine.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace infimum::trial {

static void record(Machine &On, StringRef Text, Scalar Type = {}, Word Value = {}) {
  Observation &Seen = On.Seen;
  if (Text.empty() || !On.State.spend(Text.size() + 20))
    return;
  Seen.Printed += Text;
  auto Index = static_cast<std::int64_t>(Seen.Outputs.size());
  Datum &Added = Seen.Outputs.emplace_back();
  Added = {"<print>[" + std::to_string(Index) + "]", "<print>[]", Index, Type, Value};
  Added.Via = Route::Print;
  Added.Text = Type.Bits ? "" : Text;
}

template <class T> static std::string formatted(const std::string &Conversion, T Value) {
  std::string Text;
  raw_string_ostream(Text) << format(Conversion.c_str(), Value);
  return Text;
}

// Flags is what stands between the % and the length.
static void printValue(Machine &On, const std::string &Flags, char Letter, Scalar Type,
                       Word Value) {
  if (Letter == 's')
    return record(On, formatted("%" + Flags + "s", On.Store.text(Value).c_str()));
  if (Letter == 'c')
    return record(On, std::string(1, static_cast<char>(Value.Bits)));
  if (Type.isFloat() && StringRef("aAeEfFgG").contains(Letter))
    return record(On, formatted("%" + Flags + Letter, toDouble(Type, Value.Bits)), Type, Value);
  if (Type.Kind != Format::Integer || !StringRef("diouxX").contains(Letter))
    return record(On, "?");
  long long Number = Letter == 'd' || Letter == 'i' ? toSigned(Type, Value.Bits) : Value.Bits;
  record(On, formatted("%" + Flags + "ll" + Letter, Number), Type, Value);
}

static void printFormatted(const BuiltinCall &Call) {
  size_t Next = Call.Name == "fprintf" ? 1 : 0;
  std::string Pattern = Call.On.Store.text(Call[Next++]);
  for (StringRef Rest = Pattern; !Rest.empty();) {
    record(Call.On, Rest.substr(0, Rest.find('%')));
    Rest = Rest.split('%').second;
    StringRef Written =
        Rest.take_while([](char Each) { return StringRef("-+ #.*0123456789").contains(Each); });
    Rest = Rest.drop_front(Written.size()).ltrim("hlLjzt");
    if (Rest.empty())
      break;
    Next += Written.count('*');
    // The program's text must not make our own printf read further arguments, or write much.
    constexpr size_t LongestFlags = 6;
    std::string Flags = Written.contains('*') || Written.size() > LongestFlags ? "" : Written.str();
    if (Rest.front() == '%')
      record(Call.On, "%");
    else
      printValue(Call.On, Flags, Rest.front(), Call.typeOf(Next), Call[Next]);
    Next += Rest.front() != '%';
    Rest = Rest.drop_front();
  }
  Call.give({});
}

static constexpr Builtin Table[] = {{"printf fprintf", printFormatted},
                                    {"puts fputs perror",
                                     [](const BuiltinCall &Call) {
                                       record(Call.On, Call.On.Store.text(Call[0]) +
                                                           (Call.Name == "fputs" ? "" : "\n"));
                                       Call.give({});
                                     }},
                                    {"putchar fputc putc", [](const BuiltinCall &Call) {
                                       printValue(Call.On, "", 'c', Call.typeOf(0), Call[0]);
                                       Call.give(Call[0]);
                                     }}};

ArrayRef<Builtin> printBuiltins() { return Table; }

template <char Letter> static void printToStream(const BuiltinCall &Call) {
  if (Letter == '\n')
    record(Call.On, "\n");
  else if (Letter != 0)
    printValue(Call.On, "", Letter, Call.typeOf(1), Call[1]);
  Call.give(Call[0]);
}

const Builtin *streamBuiltin(const clang::FunctionDecl &Declared) {
  static constexpr Builtin Float{"", printToStream<'g'>}, Signed{"", printToStream<'d'>},
      Unsigned{"", printToStream<'u'>}, Text{"", printToStream<'s'>},
      Character{"", printToStream<'c'>}, LineEnd{"", printToStream<'\n'>},
      Other{"", printToStream<0>};
  const clang::CXXRecordDecl *Stream = Declared.getReturnType()->getPointeeCXXRecordDecl();
  if (Declared.getOverloadedOperator() != clang::OO_LessLess || !Stream ||
      !Stream->isInStdNamespace() || Stream->getName() != "basic_ostream" ||
      !Declared.getDeclContext()->getEnclosingNamespaceContext()->isStdNamespace())
    return nullptr;
  clang::QualType Type = Declared.parameters().back()->getType();
  if (const auto *Manipulator = Type->isFunctionPointerType()
                                    ? Type->getPointeeType()->getAs<clang::FunctionType>()
                                    : nullptr)
    return Manipulator->getReturnType()->getPointeeCXXRecordDecl() == Stream ? &LineEnd : &Other;
  if (Type->isPointerType())
    return Type->getPointeeType()->isCharType() ? &Text : &Other;
  return Type->isCharType()              ? &Character
         : Type->isRealFloatingType()    ? &Float
         : Type->isSignedIntegerType()   ? &Signed
         : Type->isUnsignedIntegerType() ? &Unsigned
                                         : &Other;
}

} // namespace infimum::trial
