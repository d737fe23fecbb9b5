// nvcc's options, as `nvcc --help` lists them.
#ifndef INFIMUM_PROJECT_NVCCOPTIONS_H
#define INFIMUM_PROJECT_NVCCOPTIONS_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace infimum::nvcc {

/// An option is written --Long or -Short.
struct Spelling {
  llvm::StringLiteral Long;
  llvm::StringLiteral Short;
};

enum class Action : std::uint8_t {
  Drop,         ///< No value, and no effect on parsing.
  DropValue,    ///< One value, and no effect on parsing.
  Emit,         ///< No value. Becomes Option::Clang.
  Join,         ///< Becomes Option::Clang followed by the value.
  JoinEach,     ///< The same, for each item of a list.
  Language,     ///< -x cu
  Architecture, ///< -gencode arch=compute_80,code=sm_80
  HostOptions,  ///< -Xcompiler -fPIC,-DX
  Relocatable,  ///< -rdc=true
  Stream,       ///< --default-stream per-thread
  OptionsFile
};

struct Option {
  Spelling Name;
  Action Handling;
  llvm::StringLiteral Clang = "";
};

/// The options that affect parsing.
inline constexpr Option Translated[] = {
    {{"define-macro", "D"}, Action::JoinEach, "-D"},
    {{"undefine-macro", "U"}, Action::JoinEach, "-U"},
    {{"include-path", "I"}, Action::JoinEach, "-I"},
    {{"system-include", "isystem"}, Action::JoinEach, "-isystem"},
    {{"pre-include", "include"}, Action::JoinEach, "--include="},
    {{"std", "std"}, Action::Join, "-std="},
    {{"ftemplate-depth", "ftemplate-depth"}, Action::Join, "-ftemplate-depth="},
    {{"x", "x"}, Action::Language},
    {{"gpu-architecture", "arch"}, Action::Architecture},
    {{"gpu-code", "code"}, Action::Architecture},
    {{"generate-code", "gencode"}, Action::Architecture},
    {{"compiler-options", "Xcompiler"}, Action::HostOptions},
    {{"relocatable-device-code", "rdc"}, Action::Relocatable, "-D__CUDACC_RDC__"},
    {{"device-c", "dc"}, Action::Emit, "-D__CUDACC_RDC__"},
    {{"device-debug", "G"}, Action::Emit, "-D__CUDACC_DEBUG__"},
    {{"extensible-whole-program", "ewp"}, Action::Emit, "-D__CUDACC_EWP__"},
    {{"expt-relaxed-constexpr", "expt-relaxed-constexpr"},
     Action::Emit,
     "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {{"extended-lambda", "extended-lambda"}, Action::Emit, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {{"expt-extended-lambda", "expt-extended-lambda"},
     Action::Emit,
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {{"default-stream", "default-stream"},
     Action::Stream,
     "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"},
    {{"options-file", "optf"}, Action::OptionsFile}};

/// The other options without a value. --use_fast_math is one: unlike -ffast-math, it keeps NaN and
/// infinity.
inline constexpr Spelling Switches[] = {
    {"cuda", "cuda"},
    {"cubin", "cubin"},
    {"fatbin", "fatbin"},
    {"ptx", "ptx"},
    {"optix-ir", "optix-ir"},
    {"ltoir", "ltoir"},
    {"preprocess", "E"},
    {"generate-dependencies", "M"},
    {"generate-nonsystem-dependencies", "MM"},
    {"generate-dependencies-with-compile", "MD"},
    {"generate-nonsystem-dependencies-with-compile", "MMD"},
    {"generate-dependency-targets", "MP"},
    {"compile", "c"},
    {"device-w", "dw"},
    {"device-link", "dlink"},
    {"link", "link"},
    {"lib", "lib"},
    {"run", "run"},
    {"objdir-as-tempdir", "objtemp"},
    {"allow-unsupported-compiler", "allow-unsupported-compiler"},
    {"use-local-env", "use-local-env"},
    {"force-cl-env-setup", "force-cl-env-setup"},
    {"profile", "pg"},
    {"debug", "g"},
    {"generate-line-info", "lineinfo"},
    {"dlink-time-opt", "dlto"},
    {"lto", "lto"},
    {"gen-opt-lto", "gen-opt-lto"},
    {"no-exceptions", "noeh"},
    {"shared", "shared"},
    {"no-host-device-initializer-list", "nohdinitlist"},
    {"no-host-device-move-forward", "nohdmoveforward"},
    {"m64", "m64"},
    {"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler"},
    {"forward-unknown-to-host-linker", "forward-unknown-to-host-linker"},
    {"forward-unknown-opts", "forward-unknown-opts"},
    {"dont-use-profile", "noprof"},
    {"dryrun", "dryrun"},
    {"verbose", "v"},
    {"fdevice-syntax-only", "fdevice-syntax-only"},
    {"keep", "keep"},
    {"save-temps", "save-temps"},
    {"clean-targets", "clean"},
    {"no-device-link", "nodlink"},
    {"use_fast_math", "use_fast_math"},
    {"extra-device-vectorization", "extra-device-vectorization"},
    {"disable-warnings", "w"},
    {"keep-device-functions", "keep-device-functions"},
    {"source-in-ptx", "src-in-ptx"},
    {"restrict", "restrict"},
    {"Wreorder", "Wreorder"},
    {"Wdefault-stream-launch", "Wdefault-stream-launch"},
    {"Wmissing-launch-bounds", "Wmissing-launch-bounds"},
    {"Wext-lambda-captures-this", "Wext-lambda-captures-this"},
    {"Wno-deprecated-declarations", "Wno-deprecated-declarations"},
    {"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets"},
    {"resource-usage", "res-usage"},
    {"no-compress", "no-compress"},
    {"qpp-config", "qpp-config"},
    {"compile-as-tools-patch", "astoolspatch"},
    {"list-gpu-code", "code-ls"},
    {"list-gpu-arch", "arch-ls"},
    {"display-error-number", "err-no"},
    {"no-display-error-number", "no-err-no"},
    {"augment-host-linker-script", "aug-hls"},
    {"relocatable-link", "r"},
    {"relocatable-ptx", "reloc-ptx"},
    {"jobserver", "jobserver"},
    {"help", "h"},
    {"version", "V"},
    {"no-align-double", "no-align-double"}};

/// The other options with a value.
inline constexpr Spelling Settings[] = {
    {"output-file", "o"},
    {"library", "l"},
    {"library-path", "L"},
    {"output-directory", "odir"},
    {"compiler-bindir", "ccbin"},
    {"archiver-binary", "arbin"},
    {"cudart", "cudart"},
    {"cudadevrt", "cudadevrt"},
    {"libdevice-directory", "ldir"},
    {"target-directory", "target-dir"},
    {"optimization-info", "opt-info"},
    {"optimize", "O"},
    {"Ofast-compile", "Ofc"},
    {"dopt", "dopt"},
    {"ftemplate-backtrace-limit", "ftemplate-backtrace-limit"},
    {"machine", "m"},
    {"linker-options", "Xlinker"},
    {"archive-options", "Xarchive"},
    {"ptxas-options", "Xptxas"},
    {"nvlink-options", "Xnvlink"},
    {"static-global-template-stub", "static-global-template-stub"},
    {"device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility"},
    {"threads", "t"},
    {"split-compile", "split-compile"},
    {"split-compile-extended", "split-compile-extended"},
    {"fdevice-time-trace", "fdevice-time-trace"},
    {"keep-dir", "keep-dir"},
    {"time", "time"},
    {"run-args", "run-args"},
    {"input-drive-prefix", "idp"},
    {"dependency-drive-prefix", "ddp"},
    {"drive-prefix", "dp"},
    {"dependency-target-name", "MT"},
    {"entries", "e"},
    {"maxrregcount", "maxrregcount"},
    {"ftz", "ftz"},
    {"prec-div", "prec-div"},
    {"prec-sqrt", "prec-sqrt"},
    {"fmad", "fmad"},
    {"Werror", "Werror"},
    {"diag-error", "diag-error"},
    {"diag-suppress", "diag-suppress"},
    {"diag-warn", "diag-warn"},
    {"host-linker-script", "hls"},
    {"brief-diagnostics", "brief-diag"},
    {"jump-table-density", "jtd"},
    {"device-stack-protector", "device-stack-protector"},
    {"compress-mode", "compress-mode"},
    {"frandom-seed", "frandom-seed"},
    {"sanitize", "sanitize"},
    {"dependency-output", "MF"},
    {"cudafe-options", "Xcudafe"},
    {"fatbin-options", "Xfatbin"},
    {"cicc-options", "Xcicc"}};

} // namespace infimum::nvcc

#endif
