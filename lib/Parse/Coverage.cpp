#include "Parse/Coverage.h"
#include "Project/SourceTree.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace infimum {

std::string whyUnreadable(const std::string &File, unsigned MaxMegabytes) {
  sys::fs::file_status Status;
  if (const std::error_code Failure = sys::fs::status(File, Status))
    return "it cannot be read: " + Failure.message();
  if (!is_regular_file(Status))
    return "it is not a regular file";
  if (Status.getSize() > uint64_t{MaxMegabytes} << 20)
    return formatv("it is larger than {0} MB; raise --max-file-size", MaxMegabytes);
  const auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer)
    return "it cannot be read: " + Buffer.getError().message();
  const StringRef Text = (*Buffer)->getBuffer();
  if (hasUTF16ByteOrderMark({Text.data(), Text.size()}))
    return "it is in UTF-16, which Clang does not read; save it as UTF-8";
  if (Text.take_front(1024).count('\0') > 1)
    return "it is not a text file";
  return {};
}

static std::string missingHeaders(ArrayRef<const Note *> Missing) {
  SetVector<StringRef> Names;
  for (const Note *Each : Missing)
    Names.insert(Each->Message);
  if (Names.contains("cmath"))
    return "the C++ standard library's headers were not found; install g++";
  constexpr size_t MaxShown = 3;
  std::string List = "'" + join(Names.getArrayRef().take_front(MaxShown), "', '") + "'";
  if (Names.size() > MaxShown)
    List += formatv(" and {0} more", Names.size() - MaxShown);
  return formatv("{0} {1} not found (add -I after --, or -p BUILD)",
                 Names.size() == 1 ? "header" : "headers", List);
}

static std::string compileErrors(ArrayRef<const CompileError *> Errors, bool Explained) {
  const Note &First = Errors.front()->Outermost;
  return formatv("{0} at {1}:{2}: {3}{4}",
                 Errors.size() == 1 ? "a compile error"
                                    : std::to_string(Errors.size()) + " compile errors, the first",
                 sys::path::filename(First.At.File), First.At.Line,
                 StringRef(First.Message).split('\n').first,
                 Explained ? "" : " (give the build's flags with -p BUILD or after --)");
}

/// A kernel counts as compiled out unless another branch defines it, or only another compiler or
/// `#if 0` would see it. Device functions count in a file that has nothing else.
static std::string compiledOut(const std::string &File, const Observations &Seen,
                               const Outline &Text) {
  const auto RangeAround = [&](const GpuFunction &Function) -> const Place * {
    for (const Place &Range : Seen.SkippedGpuCode)
      if (Range.File == File && Function.Offset - Range.Offset < Range.Length)
        return &Range;
    return nullptr;
  };
  std::set<StringRef> Live;
  for (const GpuFunction &Function : Text.GpuFunctions)
    if (!RangeAround(Function))
      Live.insert(Function.Kernel);

  for (const GpuFunction &Function : Text.GpuFunctions) {
    const Place *Range = RangeAround(Function);
    if (!Range || Live.contains(Function.Kernel) || (Function.Kernel.empty() && !Live.empty()))
      continue;
    // The branch that holds the function is the last one to start at the range's own depth.
    const auto Start = partition_point(
        Text.Directives, [&](const Directive &Each) { return Each.Offset < Range->Offset; });
    if (Start == Text.Directives.end())
      continue;
    auto Condition = Start;
    while (Condition != Text.Directives.begin() &&
           (Condition->Depth != Start->Depth || Condition->Macros.empty()) &&
           (Condition->Depth != Start->Depth || Condition->Kind != DirectiveKind::If))
      --Condition;
    const auto IsReserved = [](StringRef Macro) { return Macro.starts_with("_"); };
    if (Condition->Macros.empty() || (!Live.empty() && all_of(Condition->Macros, IsReserved)))
      continue;
    const StringRef Needed = Condition == Start ? requiredMacro(*Condition) : "";
    return formatv("{0} compiled out at line {1} ({2} after --)",
                   Function.Kernel.empty() ? "its device code is"
                                           : "kernel '" + Function.Kernel + "' is",
                   Range->Line,
                   Needed.empty() ? "set " + Condition->Macros.front() + " with -D or -U"
                                  : "add -D" + Needed.str());
  }
  return {};
}

std::string whyPartial(const std::string &File, const Command &Compile, const Observations &Seen,
                       SourceTree &Tree) {
  const bool IsMain = File == Compile.File;
  SmallVector<const Note *> Missing;
  for (const Note &Each : Seen.MissingHeaders)
    if (IsMain || Each.At.File == File)
      Missing.push_back(&Each);
  SmallVector<const CompileError *> Errors;
  for (const CompileError &Each : Seen.Errors)
    if (IsMain || Each.Innermost.File == File)
      Errors.push_back(&Each);

  std::vector<std::string> Causes = {compiledOut(File, Seen, Tree.outlineOf(File))};
  if (IsMain && !Compile.AssumedMacros.empty())
    Causes.push_back(formatv("its GPU code is compiled out without -D{0}, which was assumed (add "
                             "the build's flags after --)",
                             join(Compile.AssumedMacros, " -D")));
  if (!Missing.empty())
    Causes.push_back(missingHeaders(Missing));
  if (!Errors.empty())
    Causes.push_back(compileErrors(Errors, !Missing.empty() || !Compile.HasToolkit));
  if (!Compile.HasToolkit && (!Errors.empty() || !Missing.empty()))
    Causes.emplace_back(Compile.Lang == Language::Hip
                            ? "parsed without ROCm (name one with --rocm-path)"
                            : "parsed without a CUDA toolkit (name one with --cuda-path)");
  llvm::erase(Causes, "");
  return join(Causes, "; ");
}

} // namespace infimum
