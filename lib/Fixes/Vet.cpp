// Holds a fix's edits against the text that they replace, so that no other build is harmed.
#include "Fixes/Fixes.h"

#include "Fixes/Unused.h"
#include "Flow/KnownCalls.h"
#include "Model/Reading.h"
#include "Model/Unseen.h"
#include "Support/Tokens.h"
#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {

size_t countToken(const std::string &Text, StringRef Token) {
  size_t Count = 0;
  forEachToken(Text, 0, [&](const clang::Token &, StringRef Each) {
    Count += Each == Token;
    return true;
  });
  return Count;
}

// The direction of a library's function or function object, alone or applied to the parameters.
static std::optional<Direction> directionOfCall(const Definition &Variant) {
  ArrayRef<StringRef> Words = Variant.Value;
  Words = Words.drop_while([](StringRef Each) { return Each == "(" || Each == "::"; });
  const ArrayRef<StringRef> Name =
      Words.take_until([](StringRef Each) { return is_contained({"(", ")", "<", "{"}, Each); });
  Words = Words.drop_front(Name.size());
  if (!Words.empty() && Words.front() == "<")
    Words = Words.drop_until([](StringRef Each) { return Each == ">"; });
  std::string Qualified = join(Name, "");
  for (const auto &[Alias, Library] : {std::pair("hipcub::", "cub::"), {"cuda::std::", "std::"}})
    if (StringRef Rest = Qualified; Rest.consume_front(Alias))
      Qualified = Library + Rest.str();
  const KnownCall *Known = findKnownCall(Qualified);
  const bool OnlyForwards = all_of(Words, [&](StringRef Each) {
    return is_contained({"(", ")", "{", "}", ",", ">"}, Each) ||
           is_contained(Variant.Parameters, Each);
  });
  return Known && OnlyForwards &&
                 is_contained(
                     {CallKind::Step, CallKind::Functor, CallKind::DeviceCall, CallKind::Atomic},
                     Known->Kind)
             ? std::optional(Known->Dir)
             : std::nullopt;
}

// Whether each variant is a number type, is the reduction's step, or is a limit at one same end.
static bool meanTheSame(const FixContext &Fix, const Variants &All) {
  const auto IsType = [](const auto &Each) { return onlyPicksType(*Each.first); };
  const auto IsStep = [&](const auto &Each) {
    return directionOfChoice(Each.first->Value) == Fix.TheReduction.Dir ||
           directionOfCall(*Each.first) == Fix.TheReduction.Dir;
  };
  const auto EndOf = [&](const auto &Each) -> std::optional<int> {
    // From half's largest value on, a seed is meant to lose to every element.
    constexpr double Large = 65504, Tiny = 1e-30;
    const std::optional<double> Value =
        Each.first->Parameters.empty()
            ? Fix.Code.otherBuilds().valueOf(Each.first->Value, *Each.second)
            : std::nullopt;
    if (!Value || (std::abs(*Value) < Large && std::abs(*Value) > Tiny))
      return std::nullopt;
    return (*Value >= Large) - (*Value <= -Large);
  };
  return all_of(All.Known, IsType) || all_of(All.Known, IsStep) ||
         all_of(All.Known, [&](const auto &Each) {
           return EndOf(Each) && EndOf(Each) == EndOf(All.Known.front());
         });
}

// A default that a build can replace is a setting, unless it only stands in for a system header's
// macro of that name, or names a number type.
static bool isSetting(const FixContext &Fix, StringRef Name) {
  const clang::MacroInfo *Macro = Fix.Code.otherBuilds().macro(Name);
  const bool IsType =
      Macro && Macro->getNumTokens() == 1 &&
      Macro->getReplacementToken(0).isOneOf(clang::tok::kw_float, clang::tok::kw_double);
  return !IsType && !standardValue(Name) && !findKnownCall(Name) && Name != "MAX" && Name != "MIN";
}

// The text from the first of Edits to the last, before or after them.
static std::string textAround(const SourceMap &Code, ArrayRef<Edit> Edits, bool After) {
  std::vector<Edit> InOrder = Edits;
  sort(InOrder);
  std::string Text;
  for (const Edit &Each : InOrder) {
    if (const Place *Last = &Each == InOrder.data() ? nullptr : &(&Each - 1)->At;
        Last && Last->File == Each.At.File)
      Text += Code.contentOf(Last->File).slice(Last->Offset + Last->Length, Each.At.Offset);
    Text += After ? StringRef(Each.Text) : Code.text(Code.span(Each.At));
  }
  return Text;
}

// The parameters of the macro whose body holds At.
static ArrayRef<StringRef> parametersAround(const SourceMap &Code, const Span &At) {
  const RawText &Text = Code.otherBuilds().textOf(At.File);
  for (const Definition &Each : reverse(Text.Definitions))
    if (Each.IsMacro && Each.NameOffset < At.Begin)
      return all_of(Text.between(Each.NameOffset, At.End),
                    [](const Word &Next) { return Next.InDirective && !Next.OpensDirective; })
                 ? ArrayRef(Each.Parameters)
                 : ArrayRef<StringRef>();
  return {};
}

Patch vetted(const FixContext &Fix, Patch Remedy, bool IsSeed) {
  const SourceMap &Code = Fix.Code;
  const std::string Before = textAround(Code, Remedy.Edits, false),
                    After = textAround(Code, Remedy.Edits, true);
  for (const Edit &Change : Remedy.Edits)
    for (const Unseen &Each : unseenIn(Code, Code.span(Change.At))) {
      // A seed's name may stay as a type, but its value goes.
      const size_t Copies = IsSeed ? 0 : countToken(After, Each.Token);
      if (Copies > 0 && (!Each.Acts || Copies == countToken(Before, Each.Token)))
        continue;
      if (!Each.Meanings || (Copies > 0 && !meanTheSame(Fix, *Each.Meanings)))
        Remedy.doubt(because(RuleId::UnknownText, Each.Token));
      else if (!meanTheSame(Fix, *Each.Meanings))
        Remedy.doubt(because(RuleId::DiffersByBuild, Each.Name));
      else if (Each.Meanings->IsOpen && isSetting(Fix, Each.Name))
        Remedy.doubt(because(RuleId::SetByBuild, Each.Name));
    }
  for (const Edit &Change : Remedy.Edits)
    for (const StringRef Parameter : parametersAround(Code, Code.span(Change.At)))
      if (countToken(Before, Parameter) > 0 && countToken(After, Parameter) == 0)
        Remedy.doubt(IsSeed ? because(RuleId::SeedInMacro)
                            : because(RuleId::MacroParameter, Parameter));
  for (const Edit &Change : Remedy.Edits)
    for (const Definition &Each : Code.otherBuilds().textOf(Code.span(Change.At).File).Definitions)
      if (Each.IsMacro && StringRef(Change.Text).contains("infimum::" + Each.Name.str() + "(") &&
          !Code.otherBuilds().macro(Each.Name))
        Remedy.doubt(because(RuleId::DiffersByBuild, Each.Name));
  if (const auto Unused = leftUnused(Code, Remedy.Edits); !Unused.empty())
    Remedy.doubt(because(RuleId::LeftUnused, Unused.front().Declared->getName()));

  return Remedy;
}

} // namespace infimum
