#include "Support/Workers.h"
#include "Support/TimeTrace.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include <array>
#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace infimum {
namespace {

struct Worker {
  size_t Index;
  pid_t Process;
  std::string Output;
};

} // namespace

static constexpr int OutOfMemoryStatus = 99;

static void setLimit(int Resource, rlim_t Value) {
  rlimit Limit{};
  getrlimit(Resource, &Limit);
  Limit.rlim_cur = std::min(Value, Limit.rlim_max);
  setrlimit(Resource, &Limit);
}

[[noreturn]] static void work(int Pipe, const TaskLimits &PerTask,
                              function_ref<std::string()> Task) {
  // The parent reports a crash. LLVM's handlers would print a trace, and delete the parent's files.
  sys::unregisterHandlers();
  std::ignore = std::signal(SIGALRM, SIG_DFL);
  alarm(PerTask.Seconds);
  setLimit(RLIMIT_CORE, 0);
  setLimit(RLIMIT_STACK, rlim_t{64} << 20);
  if (PerTask.MemoryMegabytes)
    setLimit(RLIMIT_DATA, rlim_t{PerTask.MemoryMegabytes} << 20);
  std::set_new_handler([] { _exit(OutOfMemoryStatus); });
  install_bad_alloc_error_handler([](void *, const char *, bool) { _exit(OutOfMemoryStatus); });
  install_fatal_error_handler([](void *, const char *, bool) { _exit(EXIT_FAILURE); });

  restartTimeTraceInWorker();
  const std::string Output = Task();
  raw_fd_ostream Out(Pipe, /*shouldClose=*/false);
  // The trace is JSON, so it has no null byte of its own.
  Out << finishTimeTrace() << '\0' << Output;
  Out.flush();
  _exit(Out.has_error() ? EXIT_FAILURE : EXIT_SUCCESS);
}

static TaskOutcome finish(Worker &Ended, const TaskLimits &PerTask) {
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, Ended.Process, &Status, 0);
  const int Signal = WIFSIGNALED(Status) ? WTERMSIG(Status) : 0;
  if (Signal == SIGALRM)
    return {"", formatv("it took more than {0} s; raise --timeout", PerTask.Seconds)};
  if (Signal == SIGKILL)
    return {"", "its process was killed, perhaps for lack of memory; lower -j"};
  if (Signal)
    return {"", formatv("Clang or the analysis crashed on it ({0})", strsignal(Signal)), true};
  if (WEXITSTATUS(Status) == OutOfMemoryStatus)
    return {"", formatv("it needed more than {0} MB of memory; raise --max-memory",
                        PerTask.MemoryMegabytes)};
  if (WEXITSTATUS(Status) != EXIT_SUCCESS)
    return {"", "Clang or the analysis crashed on it (fatal error)", true};
  const auto [Trace, Output] = StringRef(Ended.Output).split('\0');
  addWorkerTimeTrace(Trace);
  return {Output.str(), ""};
}

void runIsolated(ArrayRef<size_t> Indices, unsigned Jobs, const TaskLimits &PerTask,
                 function_ref<std::string(size_t)> Task,
                 function_ref<void(size_t, TaskOutcome)> Done) {
  if (Jobs == 0)
    Jobs = hardware_concurrency().compute_thread_count();
  std::vector<Worker> Workers;
  std::vector<pollfd> Pipes;
  while (!Indices.empty() || !Workers.empty()) {
    while (!Indices.empty() && Workers.size() < Jobs) {
      const size_t Index = Indices.front();
      std::array Ends = {-1, -1};
      const pid_t Child = pipe(Ends.data()) == 0 ? fork() : -1;
      if (Child == 0) {
        close(Ends[0]);
        work(Ends[1], PerTask, [&] { return Task(Index); });
      }
      const std::string Why = Child < 0 ? sys::StrError() : "";
      close(Ends[1]);
      if (Child > 0) {
        Workers.push_back({Index, Child, ""});
        Pipes.push_back({Ends[0], POLLIN, 0});
      } else {
        close(Ends[0]);
        if (!Workers.empty())
          break; // Try again when one has ended.
        Done(Index, {"", "no process could be started for it: " + Why});
      }
      Indices = Indices.drop_front();
    }
    if (Workers.empty() || poll(Pipes.data(), Pipes.size(), -1) < 0)
      continue;
    for (size_t Slot = Workers.size(); Slot-- > 0;) {
      if (!Pipes[Slot].revents)
        continue;
      std::array<char, 65536> Chunk;
      const ssize_t Size =
          sys::RetryAfterSignal(-1, read, Pipes[Slot].fd, Chunk.data(), Chunk.size());
      if (Size > 0) {
        Workers[Slot].Output.append(Chunk.data(), Size);
        continue;
      }
      close(Pipes[Slot].fd);
      Done(Workers[Slot].Index, finish(Workers[Slot], PerTask));
      std::swap(Workers[Slot], Workers.back());
      std::swap(Pipes[Slot], Pipes.back());
      Workers.pop_back();
      Pipes.pop_back();
    }
  }
}

} // namespace infimum
