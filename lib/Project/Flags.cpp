#include "Project/Flags.h"
#include "Project/Launchers.h"
#include "Project/Nvcc.h"
#include "Support/Paths.h"
#include "Support/ReadText.h"
#include "clang/Basic/LangStandard.h"
#include "clang/Basic/OffloadArch.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace clang::options;

namespace infimum {

using Words = std::vector<std::string>;

/// Expands @file and nvcc's --options-file, where CMake puts the include folders.
static Words expandResponseFiles(ArrayRef<std::string> Given, StringRef Directory,
                                 Words &Problems) {
  // Files that name each other would never end.
  constexpr size_t MaxFiles = 200;
  size_t Files = 0;
  Words Out, Pending;
  const auto Push = [&](ArrayRef<std::string> Next) {
    const Words Expanded = optionFilesAsResponseFiles(Next);
    Pending.insert(Pending.end(), Expanded.rbegin(), Expanded.rend());
  };
  for (Push(Given); !Pending.empty();) {
    std::string Word = std::move(Pending.back());
    Pending.pop_back();
    if (!Word.starts_with('@')) {
      Out.push_back(std::move(Word));
      continue;
    }
    const std::string Path = joinPath(Directory, Word.substr(1));
    if (++Files > MaxFiles) {
      if (Files == MaxFiles + 1)
        Problems.push_back("response files include each other without end, at '" + Path + "'");
      continue;
    }
    const std::optional<std::string> Text = expectedToOptional(readSettings(Path));
    if (!Text) {
      Problems.push_back("cannot read the response file '" + Path + "'");
      continue;
    }
    BumpPtrAllocator Storage;
    StringSaver Saver(Storage);
    SmallVector<const char *> Inner;
    cl::TokenizeGNUCommandLine(*Text, Saver, Inner);
    Push(Words(Inner.begin(), Inner.end()));
  }
  return Out;
}

/// Removes what only forwards a flag: -Xclang -include -Xclang pch.h, or -Wp,-DX
static Words unwrap(ArrayRef<std::string> Given) {
  Words Out;
  for (StringRef Word : Given) {
    if (Word.consume_front("-Wp,"))
      for (const StringRef Item : split(Word, ','))
        Out.push_back(Item.str());
    else if (Word != "-Xclang" && Word != "-Xpreprocessor" && !Word.starts_with("-Xarch_"))
      Out.push_back(Word.str());
  }
  return Out;
}

/// Whether numbers are taken to be finite after \p Flag, if it has a say in that.
static std::optional<bool> assumesFinite(StringRef Flag) {
  return StringSwitch<std::optional<bool>>(Flag)
      .Cases({"-Ofast", "-ffast-math", "-ffinite-math-only", "-fno-honor-infinities",
              "-fno-honor-nans", "-ffp-model=aggressive"},
             true)
      .Cases({"-fno-fast-math", "-fno-finite-math-only"}, false)
      .Default(std::nullopt);
}

/// Takes out the floating-point flags that only the host gets. With nvcc, that is all of them.
static Words takeHostMath(ArrayRef<std::string> Given, bool AsNvcc, BuildFlags &Flags) {
  Words Out;
  for (const std::string &Word : Given) {
    const std::optional<bool> IsFinite = assumesFinite(Word);
    if (IsFinite && (AsNvcc || (!Out.empty() && Out.back() == "-Xarch_host")))
      Flags.HostFiniteMath = *IsFinite;
    else
      Out.push_back(Word);
  }
  return Out;
}

/// Whether \p Name has the form of sm_90 or sm_100f.
static bool isNvidiaGpu(StringRef Name) {
  unsigned Number = 0;
  return Name.consume_front("sm_") && !Name.consumeInteger(10, Number) && Number >= 20 &&
         Number < 1000 && is_contained({"", "a", "f"}, Name);
}

static void addArchitecture(BuildFlags &Flags, StringRef Name) {
  Name = Name.split(':').first; // gfx90a:xnack-
  const clang::OffloadArch Arch = clang::StringToOffloadArch(Name);
  if (clang::IsAMDOffloadArch(Arch) && Name.starts_with("gfx")) {
    Flags.Lang = Language::Hip;
    if (Flags.AmdGpu.empty())
      Flags.AmdGpu = Name;
  } else if (isNvidiaGpu(Name) && Name.compare_numeric(Flags.NvidiaGpu) > 0) {
    Flags.NvidiaGpu = Name;
  }
}

static void addStandard(BuildFlags &Flags, StringRef Name) {
  const clang::LangStandard *Known = clang::LangStandard::getLangStandardForName(Name);
  if (!Known)
    Flags.Problems.push_back(("unknown language standard '" + Name + "'").str());
  else if (Known->isCPlusPlus11())
    Flags.Standard = Name;
}

static void addOption(BuildFlags &Flags, const opt::Arg &Option, const opt::ArgList &All,
                      StringRef Directory) {
  const StringRef Value = Option.getNumValues() ? Option.getValue() : "";
  const std::string Path = joinPath(Directory, Value);
  switch (Option.getOption().getID()) {
  case OPT_D:
  case OPT_U:
    // With nvcc's own mark, CUB uses extensions that Clang lacks.
    if (!Value.empty() && Value.split('=').first != "__NVCC__")
      Flags.Macros.push_back((Option.getOption().getPrefixedName() + Value).str());
    return;
  case OPT_I:
    return Flags.Dirs.push_back(Path);
  case OPT_iquote:
    return Flags.QuoteDirs.push_back(Path);
  case OPT_isystem:
  case OPT_idirafter:
    return Flags.SystemDirs.push_back(Path);
  case OPT_include:
  case OPT_imacros:
    // A name that is not in the working directory is looked up like any include.
    return Flags.ForcedIncludes.push_back(sys::fs::exists(Path) ? Path : Value.str());
  case OPT_std_EQ:
    return addStandard(Flags, Value);
  case OPT_x:
    Flags.Lang = StringSwitch<std::optional<Language>>(Value)
                     .Cases({"cuda", "cu"}, Language::Cuda)
                     .Case("hip", Language::Hip)
                     .Cases({"c++", "c++-header"}, Language::Cxx)
                     .Default(Flags.Lang);
    return;
  case OPT_offload_arch_EQ:
    for (const char *Names : Option.getValues())
      for (const StringRef Name : split(Names, ','))
        addArchitecture(Flags, Name);
    return;
  case OPT_cuda_path_EQ:
    Flags.Toolkits.Cuda = Path;
    return;
  case OPT_rocm_path_EQ:
  case OPT_hip_path_EQ:
    Flags.Toolkits.Rocm = Path;
    return;
  case OPT_Ofast:
    return Flags.Other.push_back("-ffast-math");
  case OPT_ffast_math:
  case OPT_fno_fast_math:
  case OPT_ffinite_math_only:
  case OPT_fno_finite_math_only:
  case OPT_fhonor_infinities:
  case OPT_fno_honor_infinities:
  case OPT_fhonor_nans:
  case OPT_fno_honor_nans:
  case OPT_ffp_model_EQ:
  case OPT_fsigned_char:
  case OPT_funsigned_char:
  case OPT_fms_extensions:
  case OPT_fgpu_rdc:
  case OPT_ftemplate_depth_EQ:
  case OPT_fbracket_depth_EQ:
  case OPT_fconstexpr_depth_EQ:
  case OPT_fconstexpr_steps_EQ:
  case OPT_gcc_install_dir_EQ:
  case OPT_gcc_toolchain:
    return Flags.Other.push_back((Option.getOption().getPrefixedName() + Value).str());
  case OPT_UNKNOWN:
    // GCC has warnings and code generation flags without number, and none of them matters here.
    if (!Value.starts_with("-f") && !Value.starts_with("-m"))
      Flags.Problems.push_back("unknown compiler flag '" + Option.getAsString(All) + "'");
    return;
  default:
    return;
  }
}

static void addWords(BuildFlags &Flags, Words Given, bool AsNvcc, StringRef Directory) {
  if (AsNvcc)
    Given = translateNvcc(Given);
  Given = unwrap(takeHostMath(Given, AsNvcc, Flags));
  SmallVector<const char *> Pointers;
  for (std::string &Word : Given) {
    // hipcc's older name for the flag.
    if (StringRef Target = Word; Target.consume_front("--amdgpu-target="))
      Word = ("--offload-arch=" + Target).str();
    Pointers.push_back(Word.c_str());
  }
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const opt::InputArgList Options = clang::getDriverOptTable().ParseArgs(
      Pointers, MissingIndex, MissingCount, opt::Visibility(ClangOption));
  if (MissingCount)
    Flags.Problems.push_back("the compiler flag '" + Given[MissingIndex] + "' needs a value");
  for (const opt::Arg *Option : Options)
    addOption(Flags, *Option, Options, Directory);
}

void BuildFlags::addFlags(ArrayRef<std::string> Given, StringRef Directory) {
  Words Expanded = expandResponseFiles(Given, Directory, Problems);
  const bool AsNvcc = any_of(Given, isNvccOnly) || any_of(Expanded, isNvccOnly);
  addWords(*this, std::move(Expanded), AsNvcc, Directory);
}

void BuildFlags::addCommand(ArrayRef<std::string> Launched, StringRef Start) {
  std::string Directory = Start.str();
  const Words Command = withoutLaunchers(Launched, Directory);
  const ArrayRef<std::string> Given = Command;
  if (Given.empty())
    return;
  const StringRef Compiler = Given.front();
  const StringRef Name = sys::path::filename(Compiler);
  const std::string Home =
      sys::path::parent_path(sys::path::parent_path(realPath(joinPath(Directory, Compiler)))).str();
  Words Expanded = expandResponseFiles(Given.drop_front(), Directory, Problems);
  // Kokkos's script takes a host compiler's flags, in which a comma does not start another macro.
  if (Name == "nvcc_wrapper")
    for (std::string &Word : Expanded)
      if (Word.starts_with("-D") && !StringRef(Word).contains("\\,"))
        Word = join(split(Word, ','), "\\,");
  if (Name.contains("nvcc") || any_of(Expanded, [](StringRef Word) {
        return Word.starts_with("-gencode") || Word.starts_with("-Xcompiler");
      })) {
    FromNvcc = true;
    if (Compiler.contains('/'))
      Toolkits.Cuda = Home;
  } else if (Name.starts_with("hipcc")) {
    Lang = Language::Hip;
    if (Compiler.contains('/'))
      Toolkits.Rocm = Home;
  }
  addWords(*this, std::move(Expanded), FromNvcc, Directory);
}

} // namespace infimum
