#include "Parse/Unjudged.h"
#include "Parse/Places.h"
#include "Support/ByteOrderMark.h"
#include "Support/Definitions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;

namespace infimum {
namespace {

struct DamageFinder : DynamicRecursiveASTVisitor {
  bool VisitValueDecl(ValueDecl *Each) override {
    return note(Each->isInvalidDecl(), Each->getLocation());
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Type) override {
    return note(Type.getDecl()->isInvalidDecl(), Type.getNameLoc());
  }
  bool VisitRecoveryExpr(RecoveryExpr *Each) override { return note(true, Each->getBeginLoc()); }

  bool note(bool IsDamaged, SourceLocation At) {
    if (IsDamaged && At.isValid())
      Found.push_back(At);
    return true;
  }
  std::vector<SourceLocation> Found;
};

} // namespace

void observeDamage(ASTContext &Context, Observations &Seen) {
  if (Seen.Errors.empty())
    return;
  DamageFinder Finder;
  Finder.TraverseAST(Context);
  const SourceManager &SM = Context.getSourceManager();
  std::map<FileID, std::set<unsigned>> ByFile;
  for (const SourceLocation At : Finder.Found) {
    const auto [ID, Offset] = SM.getDecomposedExpansionLoc(At);
    ByFile[ID].insert(Offset);
  }
  for (auto &[ID, Offsets] : ByFile)
    Seen.Damage[realPathOf(SM, ID)].merge(Offsets);
}

/// The words from the start of \p Words up to the end of the statement.
static ArrayRef<Word> statementAt(ArrayRef<Word> Words) {
  constexpr size_t MaxLength = 128;
  return Words.take_front(MaxLength).take_until([](const Word &Each) { return Each.Text == ";"; });
}

static bool mentions(ArrayRef<Word> Words, StringRef Text) {
  return llvm::any_of(Words, [&](const Word &Each) { return Each.Text == Text; });
}

static bool soundsLikeExtreme(const Word &Name) {
  return Name.isName() &&
         (Name.Text.contains_insensitive("max") || Name.Text.contains_insensitive("min"));
}

/// The name before any subscripts that \p Words end with.
static StringRef lastName(ArrayRef<Word> Words) {
  for (int Depth = 0; !Words.empty(); Words = Words.drop_back()) {
    const Word &Last = Words.back();
    if (Depth == 0 && Last.Text != "]")
      return Last.isName() ? Last.Text : "";
    Depth += (Last.Text == "]") - (Last.Text == "[");
  }
  return "";
}

/// Whether \p Function declares \p Name with an integer type.
static bool isInteger(StringRef Name, ArrayRef<Word> Function) {
  return llvm::any_of(llvm::zip(Function, llvm::drop_begin(Function)), [&](const auto &Pair) {
    const auto &[Type, Declared] = Pair;
    return Declared.Text == Name &&
           (Type.Text.starts_with("int") || Type.Text.starts_with("uint") ||
            llvm::is_contained({"unsigned", "long", "size_t"}, Type.Text));
  });
}

static bool hasComparison(ArrayRef<Word> Words) {
  return llvm::any_of(std::array{"<", ">", "<=", ">="},
                      [&](StringRef Operator) { return mentions(Words, Operator); });
}

static bool callsExtreme(ArrayRef<Word> Words) {
  return llvm::any_of(llvm::zip(Words, llvm::drop_begin(Words)), [](const auto &Pair) {
    const auto &[Name, After] = Pair;
    return soundsLikeExtreme(Name) && llvm::is_contained({"(", "<"}, After.Text);
  });
}

/// `if (x > m) m = x;`, where \p Words start after the `if`.
static bool assignsWhatItCompares(ArrayRef<Word> Words, ArrayRef<Word> Function) {
  size_t Length = 0;
  for (int Depth = 0; Length < Words.size() && (Length == 0 || Depth > 0); ++Length)
    Depth += (Words[Length].Text == "(") - (Words[Length].Text == ")");
  const ArrayRef<Word> Test = Words.take_front(Length);
  if (!hasComparison(Test) || Length == Words.size())
    return false;
  ArrayRef<Word> Body = Words.drop_front(Length);
  Body = Body.front().Text != "{" ? statementAt(Body)
                                  : Body.drop_front().take_until([](const Word &Each) {
                                      return Each.Text == "}" || Each.Text == "{";
                                    });
  for (size_t At = 0; At < Body.size(); ++At)
    if (const ArrayRef<Word> Value = statementAt(Body.drop_front(At + 1));
        Body[At].Text == "=" && mentions(Test, lastName(Body.take_front(At))) && !Value.empty() &&
        !isInteger(lastName(Body.take_front(At)), Function) &&
        llvm::all_of(Value, [&](const Word &Each) { return mentions(Test, Each.Text); }))
      return true;
  return false;
}

/// A step on integers passes too, unless their type is in plain sight.
static bool readsLikeStep(ArrayRef<Word> Body) {
  for (size_t At = 0; At < Body.size(); ++At) {
    const Word &Here = Body[At];
    const ArrayRef<Word> Rest = Body.drop_front(At + 1);
    if (Here.Text == "if" && assignsWhatItCompares(Rest, Body))
      return true;
    if (Here.Text == "=") {
      const ArrayRef<Word> Value = statementAt(Rest);
      const StringRef Name = lastName(Body.take_front(At));
      if (mentions(Value, Name) &&
          (callsExtreme(Value) || (mentions(Value, "?") && hasComparison(Value))) &&
          !isInteger(Name, Body))
        return true;
    }
    // The call of a library: atomicMax(...), max_element(...), Reduce(x, cub::Max()).
    if (Here.Text.contains_insensitive("reduce") || Here.Text.contains_insensitive("atomic") ||
        Here.Text.ends_with("_element"))
      if (!Rest.empty() && llvm::is_contained({"(", "<", "::"}, Rest.front().Text) &&
          callsExtreme(statementAt(Body.drop_front(At))))
        return true;
  }
  return false;
}

static Place placeIn(const std::string &File, StringRef Text, const FunctionText &Function) {
  const StringRef Before = withoutByteOrderMark(Text.take_front(Function.NameOffset));
  return {File, Function.NameOffset, static_cast<unsigned>(Function.Name.size()),
          static_cast<unsigned>(Before.count('\n') + 1),
          static_cast<unsigned>(Before.size() - Before.rfind('\n'))};
}

std::vector<Note> unjudgedFunctions(const std::string &File, const Observations &Seen,
                                    bool WithSkipped) {
  std::set<unsigned> Spoilt;
  if (const auto Found = Seen.Damage.find(File); Found != Seen.Damage.end())
    Spoilt = Found->second;
  for (const CompileError &Error : Seen.Errors)
    if (Error.Innermost.File == File)
      Spoilt.insert(Error.Innermost.Offset);
  if (Spoilt.empty() && !WithSkipped)
    return {};
  const auto Buffer = llvm::MemoryBuffer::getFile(File);
  if (!Buffer)
    return {};
  const RawText Text((*Buffer)->getBuffer());
  const auto IsSkipped = [&](const FunctionText &Function) {
    return llvm::any_of(Seen.SkippedGpuCode, [&](const Place &Range) {
      return Range.File == File && Function.NameOffset - Range.Offset < Range.Length;
    });
  };
  std::set<StringRef> Live;
  for (const FunctionText &Function : Text.Functions)
    if (!IsSkipped(Function))
      Live.insert(Function.Name);

  std::vector<Note> Found;
  for (const FunctionText &Function : Text.Functions) {
    const auto First = Spoilt.lower_bound(Function.NameOffset);
    const bool IsLost = (First != Spoilt.end() && *First <= Function.End) ||
                        (WithSkipped && !Live.contains(Function.Name) &&
                         !Text.Groups.isNeverCompiled(Function.NameOffset));
    if (IsLost && readsLikeStep(Text.between(Function.NameOffset, Function.End)))
      Found.push_back({placeIn(File, (*Buffer)->getBuffer(), Function), Function.Name.str()});
  }
  return Found;
}

} // namespace infimum
