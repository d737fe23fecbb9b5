#include "Project/Switches.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {

/// Absent if it is unknown.
using Number = std::optional<int64_t>;

static Number literal(StringRef Word) {
  int64_t Value = 0;
  return to_integer(Word.rtrim("uUlL"), Value) ? Number(Value) : std::nullopt;
}

static bool isName(StringRef Word) {
  return !Word.empty() && (isAlpha(Word.front()) || Word.front() == '_');
}

namespace {

/// Evaluates the logic and the tests for equality of one directive. All else is unknown.
class Condition {
public:
  Condition(const ConditionalArm &Arm, const Switches &Macros) : Macros(Macros) {
    SplitString(Arm.Directive, Storage, " ");
    Words = Storage;
  }

  Number evaluate() {
    take("#");
    const StringRef Kind = next();
    if (Kind == "else")
      return 1;
    if (Kind.ends_with("def"))
      return Kind.ends_with("ndef") ? negate(defined()) : defined();
    const Number Result = either();
    return Words.empty() ? Result : std::nullopt;
  }

private:
  StringRef next() { return Words.empty() ? "" : Words.consume_front(); }
  bool take(StringRef Word) { return !Words.empty() && Words.front() == Word && !next().empty(); }
  static Number negate(Number Value) { return Value ? Number(*Value == 0) : std::nullopt; }

  static Number conjoin(Number Left, Number Right) {
    return Left == 0 || Right == 0 ? Number(0) : Left && Right ? Number(1) : std::nullopt;
  }

  Number either() {
    Number Result = both();
    while (take("||"))
      Result = negate(conjoin(negate(Result), negate(both())));
    return Result;
  }

  Number both() {
    Number Result = comparison();
    while (take("&&"))
      Result = conjoin(Result, comparison());
    return Result;
  }

  Number comparison() {
    Number Result = operand();
    while (!Words.empty() && !is_contained({"&&", "||", ")"}, Words.front())) {
      const StringRef Operator = next();
      const Number Right = operand();
      const bool IsKnown = Result && Right && (Operator == "==" || Operator == "!=");
      Result = IsKnown ? Number((Result == Right) == (Operator == "==")) : std::nullopt;
    }
    return Result;
  }

  Number operand() {
    constexpr size_t MaxWords = 256; // Bounds the recursion.
    const StringRef Word = next();
    if (Storage.size() > MaxWords)
      return std::nullopt;
    if (Word == "!")
      return negate(operand());
    if (Word == "defined")
      return defined();
    if (Word == "(") {
      const Number Inner = either();
      return take(")") ? Inner : std::nullopt;
    }
    if (!isName(Word))
      return literal(Word);
    if (take("(")) {
      for (int Depth = 1; Depth > 0 && !Words.empty(); next())
        Depth += (Words.front() == "(") - (Words.front() == ")");
      return std::nullopt;
    }
    const std::optional<Switches::Macro> Found = Macros.lookUp(Word);
    return Found ? Found->Value : 0;
  }

  Number defined() {
    const bool IsBracketed = take("(");
    const std::optional<Switches::Macro> Found = Macros.lookUp(next());
    if (IsBracketed)
      take(")");
    return Found ? Number(Found->IsDefined) : 0;
  }

  const Switches &Macros;
  SmallVector<StringRef> Storage;
  ArrayRef<StringRef> Words;
};

} // namespace

Switches::Switches(Language Lang, ArrayRef<std::string> Flags) {
  const auto Set = [&](std::initializer_list<StringRef> Names, bool IsOn) {
    for (const StringRef Name : Names)
      Known[Name] = {IsOn, IsOn};
  };
  Set({"true"}, true);
  Set({"false", "_WIN32", "_WIN64", "_MSC_VER", "__CUDACC_RTC__", "__HIPCC_RTC__"}, false);
  Set({"__CUDACC__"}, Lang == Language::Cuda);
  Set({"__HIPCC__", "__HIP__"}, Lang == Language::Hip);
  addFlags(Flags);
}

void Switches::addCode(const Outline &Text) {
  for (const Directive &Each : Text.Directives)
    if ((Each.Kind == DirectiveKind::Macro || Each.Kind == DirectiveKind::Inert) &&
        !Each.Macros.empty())
      Known.try_emplace(Each.Macros.front());
}

void Switches::addFlags(ArrayRef<std::string> Flags) {
  for (StringRef Flag : Flags)
    if (Flag.consume_front("-U"))
      Known[Flag] = {false, 0};
    else if (Flag.consume_front("-D"))
      Known[Flag.split('=').first] = {true,
                                      Flag.contains('=') ? literal(Flag.split('=').second) : 1};
}

std::optional<Switches::Macro> Switches::lookUp(StringRef Name) const {
  if (const auto Found = Known.find(Name); Found != Known.end())
    return Found->second;
  // The headers of libraries are not read here. These are the kinds of macro that code asks them.
  SmallVector<StringRef> Words;
  SplitString(Name, Words, "_");
  const bool MayBeLibrarys = Name.starts_with("_") || any_of(Words, [](StringRef Word) {
                               return is_contained({"VERSION", "VER", "MAJOR", "MINOR"}, Word);
                             });
  return MayBeLibrarys ? std::optional(Macro()) : std::nullopt;
}

/// Each switch that \p Arm tests, with the flags that are worth trying for it.
static MapVector<StringRef, std::vector<std::string>> settingsFor(const ConditionalArm &Arm,
                                                                  const Switches &Macros) {
  SmallVector<StringRef> Words;
  SplitString(Arm.Directive, Words, " ()");
  MapVector<StringRef, std::vector<std::string>> Settings;
  for (size_t At = 2; At < Words.size(); ++At) {
    if (!isName(Words[At]) || Words[At] == "defined" || Macros.lookUp(Words[At]))
      continue;
    std::string Flag = ("-D" + Words[At]).str();
    if (At + 2 < Words.size() && Words[At + 1] == "==" && literal(Words[At + 2]))
      Flag += ("=" + Words[At + 2]).str();
    else if (Words[At - 1] == "==" && literal(Words[At - 2]))
      Flag += ("=" + Words[At - 2]).str();
    if (std::vector<std::string> &Flags = Settings[Words[At]]; !is_contained(Flags, Flag))
      Flags.push_back(Flag);
  }
  return Settings;
}

bool Switches::reach(const ConditionalGroup &Group, unsigned Offset,
                     std::vector<std::string> &Flags) {
  const ArrayRef<ConditionalArm> Arms =
      ArrayRef(Group.Arms).take_while([&](const ConditionalArm &Arm) {
        return Arm.Begin < Offset;
      });
  if (Arms.empty())
    return true;
  const auto MayBeTaken = [&] {
    return Condition(Arms.back(), *this).evaluate() != 0 &&
           all_of(Arms.drop_back(), [&](const ConditionalArm &Arm) {
             return Condition(Arm, *this).evaluate().value_or(0) == 0;
           });
  };
  // The #else of an #ifndef has no switches of its own.
  MapVector<StringRef, std::vector<std::string>> Settings;
  for (const ConditionalArm &Arm : reverse(Arms))
    for (auto &Each : settingsFor(Arm, *this))
      Settings.insert(std::move(Each));

  constexpr size_t MaxChoices = 1024;
  std::vector<std::vector<std::string>> Choices(1);
  for (const std::vector<std::string> &Values : make_second_range(Settings))
    for (size_t Each = 0, Count = Choices.size(); Each < Count && Count < MaxChoices; ++Each)
      for (const std::string &Flag : Values) {
        std::vector<std::string> Longer = Choices[Each];
        Longer.push_back(Flag);
        Choices.push_back(std::move(Longer));
      }
  for (size_t Size = 0; Size <= Settings.size(); ++Size)
    for (const std::vector<std::string> &Choice : Choices) {
      if (Choice.size() != Size)
        continue;
      addFlags(Choice);
      if (MayBeTaken()) {
        append_range(Flags, Choice);
        return true;
      }
      for (const StringRef Name : make_first_range(Settings))
        Known.erase(Name);
    }
  return false;
}

std::optional<std::vector<std::string>> Switches::flagsToReach(const Outline &Text,
                                                               unsigned Offset) const {
  SmallVector<const ConditionalGroup *> Around;
  for (const ConditionalGroup *Group = Text.Groups.innermost(Offset); Group;
       Group = Text.Groups.parent(*Group))
    Around.push_back(Group);
  std::vector<std::string> Flags;
  Switches Changed = *this;
  for (const ConditionalGroup *Group : reverse(Around))
    if (!Changed.reach(*Group, Offset, Flags))
      return std::nullopt;
  return Flags;
}

} // namespace infimum
