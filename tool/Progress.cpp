#include "Progress.h"
#include "Support/Printable.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <array>
#include <atomic>
#include <charconv>
#include <csignal>
#include <unistd.h>

using namespace llvm;

namespace infimum {

static constexpr unsigned FirstPause = 10, LaterPause = 30;
static std::atomic<unsigned> Seconds, FilesDone, FilesInAll;

/// A timer keeps the lines coming while one file takes long. This may not allocate memory.
static void printLine(int) {
  const int Saved = errno;
  std::array<char, 100> Line;
  char *End = Line.data();
  const auto Text = [&](StringRef Part) { End = copy(Part, End); };
  const auto Number = [&](unsigned Value) { End = std::to_chars(End, End + 10, Value).ptr; };
  Text("infimum: still working after ");
  Number(Seconds += Seconds == 0 ? FirstPause : LaterPause);
  Text(" s");
  if (FilesDone < FilesInAll) {
    Text("; ");
    Number(FilesDone);
    Text(" of ");
    Number(FilesInAll);
    Text(" files done");
  }
  Text("\n");
  std::ignore = write(STDERR_FILENO, Line.data(), End - Line.data());
  alarm(LaterPause);
  errno = Saved;
}

void startProgress() {
  if (errs().is_displayed())
    return;
  struct sigaction Action{};
  Action.sa_handler = printLine;
  Action.sa_flags = SA_RESTART;
  sigaction(SIGALRM, &Action, nullptr);
  alarm(FirstPause);
}

void showProgress(unsigned Done, unsigned Total, StringRef File) {
  FilesDone = Done;
  FilesInAll = Total;
  if (!errs().is_displayed())
    return;
  errs() << "\r\033[K";
  if (Done < Total)
    errs() << "[" << Done << "/" << Total << "] "
           << inertInLog(printable(sys::path::filename(File).take_front(60)));
}

void stopProgress() { alarm(0); }

} // namespace infimum
