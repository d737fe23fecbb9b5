// What one run took in and what came of it, as plain data that outlives the parse.
//
//   peak(x, 1, out) took x[0] = -inf and n = 1, and stored -3.4028235e+38 in out[0].
#ifndef INFIMUM_TRIAL_OBSERVATION_H
#define INFIMUM_TRIAL_OBSERVATION_H

#include "Trial/Value.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <set>
#include <vector>

namespace infimum::trial {

/// In one block.
constexpr unsigned MostThreads = 1024;

/// How a number enters or leaves a run.
enum class Route : std::uint8_t { Memory, Result, Print, ExitStatus };

/// One number of the input or the output.
struct Datum {
  std::string Name;       ///< As the source would spell it: "points[1].y".
  std::string Series;     ///< The name without its indices: "points[].y".
  std::int64_t Index = 0; ///< Its place in the series.
  Scalar Type;
  Word Value;
  bool IsSigned = true;
  std::vector<std::int64_t> Choices = {}; ///< As in Shape.
  Route Via = Route::Memory;
  std::string Text = {}; ///< What is printed, if that is no number.

  bool IsPrivate = false; ///< Its name has a member that is not public.
  bool IsGlobal = false;  ///< Its name starts with a global variable.

  bool isInArray() const { return Series != Name; }
  double number() const;
};

/// Memory that was made up for a pointer or an object.
struct Buffer {
  std::string Name;
  std::string Element; ///< The spelling of the type. Empty if the source does not say.
  std::int64_t ElementSize = 0;
  bool IsArray = false;
  bool IsVector = false;
  std::int64_t Begin = 0, End = 0; ///< The bytes that were used.
};

/// The kinds of value that a line of code has worked on.
enum Sighting : std::uint8_t {
  Ran = 1,
  SawNan = 2,
  SawPlusInfinity = 4,
  SawMinusInfinity = 8,
  SawMinusZero = 16,
  SawHuge = 32, ///< Such as FLT_MAX.
  SawTie = 64,
  SawFloat = 128,
};

struct Observation {
  Ending End = Ending::Running;
  std::string Why;
  std::int64_t Cost = 0; ///< In instructions.
  std::vector<Datum> Inputs;
  std::vector<Datum> Outputs;
  std::vector<Buffer> Buffers;
  std::string Printed;
  int ExitStatus = 0;

  llvm::DenseMap<unsigned, std::uint8_t> Sightings; ///< By Program::lineOf().
  llvm::DenseSet<unsigned> Jumps;                   ///< The Id of each that was taken.
  std::set<std::int64_t> Landmarks;                 ///< Of the routines that ran.
  bool Cooperates = false; ///< It asked which thread it is, or waited for others.
  bool UsesRows = false;   ///< It asked for threadIdx.y.
  bool UsesDevice = false; ///< It started a kernel, or called a library that needs a GPU.
  /// blockDim.x and blockDim.y, if a library's collective has said what they must be.
  std::optional<std::pair<unsigned, unsigned>> NeededBlock;
  std::string Scratch; ///< The input that a library was given as its scratch memory, if any.
  bool UsesDynamicShared = false;
  bool HasRace = false;      ///< On a GPU, its outputs would hang on the order of the threads.
  bool UsesAccessor = false; ///< Some input is the result of a function with no body.
  bool MetCutCode = false;   ///< It ended at a statement that does not compile.
  bool LeftDomain = false;   ///< Finite numbers gave 0 / 0, x / 0, log(0) or the like.
};

} // namespace infimum::trial

#endif
