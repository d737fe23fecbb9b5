#include "Project/Guesses.h"
#include "Project/FileKind.h"
#include "Project/Switches.h"
#include "Support/DataFiles.h"
#include "Support/Paths.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace infimum {

bool isHipHeader(StringRef Name) {
  return Name.starts_with("hip/") || Name.starts_with("hipcub/") || Name.starts_with("rocprim/");
}

static bool looksLikeHip(const IncludeGraph &Graph, const BuildFlags &Flags) {
  if (Graph.includesSystem(/*Certainly=*/true, isHipHeader))
    return true;
  const bool CallsCuda = Graph.any([](const IncludedFile &File) { return File.Text->CallsCuda; });
  if (!CallsCuda && Graph.Files.at(Graph.Main).Text->CallsHip)
    return true;
  // Portable code is HIP only if the build says so: -DUSE_ROCM
  return Graph.includesSystem(/*Certainly=*/false, isHipHeader) &&
         any_of(Flags.Macros, [](StringRef Flag) {
           const auto [Name, Value] = Flag.split('=');
           SmallVector<StringRef> Words;
           SplitString(Name.drop_front(2), Words, "_");
           return Flag.starts_with("-D") && Value != "0" && !is_contained(Words, "NO") &&
                  !is_contained(Words, "NVIDIA") &&
                  (is_contained(Words, "HIP") || is_contained(Words, "ROCM"));
         });
}

Language chooseLanguage(const IncludeGraph &Graph, const BuildFlags &Flags) {
  const FileKind Kind = kindOf(Graph.Main);
  if (Flags.Lang)
    return *Flags.Lang;
  if (Kind == FileKind::Hip)
    return Language::Hip;
  if (Flags.FromNvcc && Kind == FileKind::Cuda)
    return Language::Cuda;
  if (looksLikeHip(Graph, Flags))
    return Language::Hip;
  if (Kind == FileKind::Cuda || Kind == FileKind::GpuHeader ||
      Graph.any([](const IncludedFile &File) { return File.Certain && File.Text->HasGpuSyntax; }) ||
      Graph.includesSystem(/*Certainly=*/true,
                           [](StringRef Name) { return Name.ends_with(".cuh"); }))
    return Language::Cuda;
  return Language::Cxx;
}

static std::vector<std::string> undefinedAmong(std::set<std::string> Macros,
                                               const IncludeGraph &Graph) {
  for (const IncludedFile &File : make_second_range(Graph.Files))
    for (const Directive &Each : File.Text->Directives)
      if (Each.Kind == DirectiveKind::Macro && !Each.Macros.empty())
        Macros.erase(Each.Macros.front());
  return {Macros.begin(), Macros.end()};
}

std::string chooseStandard(const IncludeGraph &Graph, const BuildFlags &Flags) {
  if (!Flags.Standard.empty())
    return Flags.Standard;
  const bool NeedsCxx20 = Graph.includesSystem(/*Certainly=*/true, [](StringRef Name) {
    return is_contained({"bit", "compare", "concepts", "numbers", "ranges", "span"}, Name);
  });
  return NeedsCxx20 ? "gnu++20" : "gnu++17";
}

/// A project often has its own definitions only as the alternative to a library's header.
static bool lacksSizedIntegers(const IncludeGraph &Graph, Language Lang, const BuildFlags &Flags) {
  if (!Graph.any([](const IncludedFile &File) { return File.Text->UsesSizedIntegers; }))
    return false;
  Switches Macros(Lang, Flags.Macros);
  for (const IncludedFile &File : make_second_range(Graph.Files))
    Macros.addCode(*File.Text);
  bool LacksHeader = false;
  for (const IncludedFile &File : make_second_range(Graph.Files)) {
    const auto IsCompiled = [&](unsigned Offset) {
      return Macros.flagsToReach(*File.Text, Offset) == std::vector<std::string>();
    };
    LacksHeader |= any_of(File.MissingIncludes, IsCompiled);
    for (const TypeAlias &Each : File.Text->Aliases)
      if (isSizedInteger(Each.Name) && IsCompiled(Each.Offset))
        return false;
  }
  return LacksHeader;
}

static bool lacksContext(const IncludeGraph &Graph) {
  return Graph.LacksHeaders || !isSource(kindOf(Graph.Main));
}

std::vector<std::string> repairHeaders(const IncludeGraph &Graph, Language Lang,
                                       const BuildFlags &Given) {
  std::vector<std::string> Added;
  if (Lang == Language::Cuda &&
      Graph.any([](const IncludedFile &File) { return File.Text->UsesOldCub; }))
    Added.push_back(joinPath(shippedHeadersDir(), "prelude/removed_from_cub.h"));
  if (Lang == Language::Cuda &&
      Graph.any([](const IncludedFile &File) { return File.Text->UsesTextureReferences; }) &&
      !Graph.any([](const IncludedFile &File) { return File.Text->DefinesTexture; }))
    Added.push_back(joinPath(shippedHeadersDir(), "prelude/texture_references.h"));
  if (lacksSizedIntegers(Graph, Lang, Given))
    Added.push_back(joinPath(shippedHeadersDir(), "prelude/sized_integers.h"));
  if (!lacksContext(Graph))
    return Added;

  std::set<StringRef> Headers;
  for (const IncludedFile &File : make_second_range(Graph.Files))
    set_union(Headers, File.Text->NeededHeaders);
  // The standard ones all go in, since files share precompiled headers only if these agree.
  if (!Headers.empty())
    for (const StringRef Name : {"algorithm", "cfloat", "cstdint", "limits", "vector"})
      Added.push_back(Name.str());
  if (Lang == Language::Hip && !isSource(kindOf(Graph.Main)))
    Added.emplace_back("hip/hip_runtime.h");
  for (const StringRef Name : Headers)
    if (Name.ends_with(".h") && Lang == Language::Cuda)
      Added.push_back(Name.str());
  return Added;
}

std::vector<std::string> attributeFlags(const IncludeGraph &Graph, const BuildFlags &Given) {
  if (!lacksContext(Graph))
    return {};
  std::set<std::string> Attributes;
  for (const IncludedFile &File : make_second_range(Graph.Files))
    set_union(Attributes, File.Text->KernelAttributes);
  std::vector<std::string> Flags;
  for (const std::string &Name : undefinedAmong(std::move(Attributes), Graph))
    if (none_of(Given.Macros, [&](StringRef Flag) {
          return Flag.drop_front(2).take_until(
                     [](char Next) { return Next == '(' || Next == '='; }) == Name;
        }))
      Flags.push_back("--define-macro=" + Name + "(...)=");
  return Flags;
}

std::vector<std::string> specifierFlags(const IncludeGraph &Graph, Language Lang) {
  if (!Graph.LacksHeaders)
    return {};
  std::map<std::string, StringRef> Meanings;
  for (const IncludedFile &File : make_second_range(Graph.Files))
    Meanings.insert(File.Text->Specifiers.begin(), File.Text->Specifiers.end());
  const auto Names = make_first_range(Meanings);
  std::vector<std::string> Flags;
  for (const std::string &Name : undefinedAmong({Names.begin(), Names.end()}, Graph)) {
    const bool IsMoot = Lang == Language::Cxx && Meanings[Name].starts_with("__");
    Flags.push_back("--define-macro=" + Name + "=" + (IsMoot ? "" : Meanings[Name].str()));
  }
  return Flags;
}

} // namespace infimum
