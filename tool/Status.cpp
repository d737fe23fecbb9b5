#include "Status.h"
#include "Console.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"
#include <array>
#include <csignal>
#include <unistd.h>

using namespace llvm;

namespace infimum {

Error checkAnythingWasRead(const Report &Content, const Options &Given) {
  const PlanOptions &Input = Given.Input;
  if (!Content.Files.empty() || (Input.FiltersPaths && !Input.Paths.empty()))
    return Error::success();
  const std::string Where = !Input.Paths.empty()      ? join(Input.Paths, ", ")
                            : Input.BuildPath.empty() ? "."
                                                      : "the database of " + Input.BuildPath;
  const std::string Why = "nothing was checked: no CUDA or HIP code was found in " + Where +
                          "; ignored, vendored and built files count only if they are named";
  // A project may have no GPU code yet, but a database was given in order to be used.
  if (Given.Strict || (Input.Paths.empty() && !Input.BuildPath.empty()))
    return createStringError(Why);
  say(Why);
  return Error::success();
}

ExitStatus statusOf(const Report &Content, const Plan &Work, const Options &Given) {
  const auto Has = [&](FileStatus Status) {
    return any_of(Content.Files, [&](const FileReport &Each) { return Each.Status == Status; });
  };
  if (Has(FileStatus::Failed) ||
      (Given.Strict && (Has(FileStatus::Partial) || !Work.Omissions.empty())))
    return ExitStatus::Trouble;
  const bool Pending = !Content.Fixed.empty() && !Given.editsFiles();
  const bool Remaining = !Content.Findings.empty() && Given.WriteBaseline.empty();
  return Pending || Remaining ? ExitStatus::Findings : ExitStatus::Clean;
}

[[noreturn]] static void giveUp(StringRef Line) {
  std::ignore = write(STDERR_FILENO, Line.data(), Line.size());
  _exit(static_cast<int>(ExitStatus::Trouble));
}

void refuseWhenExhausted() {
  static constexpr StringLiteral NoMemory = "infimum: error: out of memory\n";
  std::set_new_handler([] { giveUp(NoMemory); });
  install_bad_alloc_error_handler([](void *, const char *, bool) { giveUp(NoMemory); });

  // LLVM's readers, such as that of .clang-format, recurse as deep as their input is nested.
  static std::array<char, 1 << 16> Spare;
  const stack_t Stack{.ss_sp = Spare.data(), .ss_flags = 0, .ss_size = Spare.size()};
  sigaltstack(&Stack, nullptr);
  struct sigaction Action{};
  Action.sa_flags = SA_ONSTACK;
  Action.sa_handler = [](int) {
    giveUp("infimum: error: the command crashed; unless an input is nested very deeply, that is a "
           "bug in Infimum\n");
  };
  sigaction(SIGSEGV, &Action, nullptr);
}

} // namespace infimum
