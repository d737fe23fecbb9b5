#include "Support/TimeTrace.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/TimeProfiler.h"
#include <cassert>

using namespace llvm;

namespace infimum {

/// Shorter spans count only in the totals. Clang's -ftime-trace has the same default.
static constexpr unsigned ShortestMicroseconds = 500;

/// LLVM's profiler is global too. It joins threads, but not processes.
static std::vector<std::string> WorkerTraces;

void startTimeTrace() {
  assert(!timeTraceProfilerEnabled() && "a trace is being recorded already");
  timeTraceProfilerInitialize(ShortestMicroseconds, "infimum");
}

void restartTimeTraceInWorker() {
  if (!timeTraceProfilerEnabled())
    return;
  timeTraceProfilerCleanup();
  WorkerTraces.clear();
  timeTraceProfilerInitialize(ShortestMicroseconds, "infimum worker");
}

void addWorkerTimeTrace(StringRef Trace) {
  if (!Trace.empty())
    WorkerTraces.push_back(Trace.str());
}

/// Moves the events of \p Worker to \p Parent. Each trace counts time from its own start.
static void mergeInto(json::Object &Parent, json::Object &Worker) {
  const int64_t Delay =
      *Worker.getInteger("beginningOfTime") - *Parent.getInteger("beginningOfTime");
  for (json::Value &Each : *Worker.getArray("traceEvents")) {
    json::Object &Event = *Each.getAsObject();
    Event["ts"] = Event.getInteger("ts").value_or(0) + Delay;
    Parent.getArray("traceEvents")->push_back(std::move(Each));
  }
}

std::string finishTimeTrace() {
  if (!timeTraceProfilerEnabled())
    return {};
  SmallString<0> Own;
  raw_svector_ostream Out(Own);
  timeTraceProfilerWrite(Out);
  timeTraceProfilerCleanup();
  if (WorkerTraces.empty())
    return std::string(Own);
  json::Value Merged = cantFail(json::parse(Own));
  for (const std::string &Trace : std::exchange(WorkerTraces, {}))
    if (std::optional<json::Value> Worker = expectedToOptional(json::parse(Trace)))
      mergeInto(*Merged.getAsObject(), *Worker->getAsObject());
  return formatv("{0}", Merged);
}

} // namespace infimum
