#include "Link/Follow.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace infimum {

namespace {

using Unit = const UnitResult *;

bool shareFolder(Unit A, Unit B) {
  return sys::path::parent_path(A->File) == sys::path::parent_path(B->File);
}

bool shareHeader(Unit A, Unit B) {
  return any_of(make_first_range(A->Inputs),
                [&](const std::string &File) { return B->Inputs.contains(File); });
}

class Follower {
public:
  explicit Follower(const RunResult &Result) : Result(Result) {
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments) {
        for (const Finding &Found : Judged.Findings)
          if (!Found.Edits.empty())
            Fixed.insert(Found.At);
        for (const std::string &Name : Judged.Summaries.Functions)
          Definers[Name].insert(&Each);
        for (const Effect &Row : Judged.Summaries.Effects) {
          Effects[Row.From.Name].emplace_back(&Each, &Row);
          if (Row.From.Kind == PortKind::Global && Row.From.Scope == Reach::Defined)
            Definers[Row.From.Name].insert(&Each);
        }
        for (const Note &Name : Judged.Summaries.UnfollowedNames)
          Unfollowed[Name.Message].push_back({&Each, &Name.At, false});
        for (const Note &Name : Judged.Summaries.UnfollowedOwnNames)
          Unfollowed[Name.Message].push_back({&Each, &Name.At, true});
        if (Judged.Summaries.HasMain)
          Programs.insert(&Each);
      }
  }

  /// Calls \p Visit with each assessment, once its watches are complete.
  void run(function_ref<void(Assessment)> Visit) {
    if (!Fixed.empty())
      findNanFromElsewhere();
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments) {
        if (!Judged.Summaries.empty())
          continue;
        Assessment Copy = Judged;
        erase_if(Copy.Watched, [&](const Watch &Watched) { return !Fixed.contains(Watched.At); });
        for (Watch &Watched : Copy.Watched) {
          Watched.IfChanged = follow(&Each, Watched.IfChanged);
          if (const auto Found = NanFromElsewhere.find(Watched.At);
              Watched.IsOfNan && Found != NanFromElsewhere.end())
            Watched.IfChanged.Objections.push_back(Found->second);
        }
        Visit(std::move(Copy));
      }
  }

  std::set<std::pair<std::string, Port>> Ports;

private:
  using Stage = std::pair<Unit, const Consequences *>;

  ArrayRef<std::pair<Unit, const Effect *>> rowsOf(const Port &Edge) const {
    const auto Found = Effects.find(Edge.Name);
    if (Found == Effects.end())
      return {};
    return Found->second;
  }

  /// Calls \p Visit with \p First and all that its exits lead to, other than what is in \p Seen.
  void traverse(Stage First, std::set<const Consequences *> &Seen,
                function_ref<void(Unit, const Consequences &)> Visit) {
    for (std::vector<Stage> Pending = {First}; !Pending.empty();) {
      const auto [From, Then] = Pending.back();
      Pending.pop_back();
      Visit(From, *Then);
      for (const Exit &Leaving : Then->Exits)
        for (const auto &[To, Row] : rowsOf(Leaving.Through))
          if ((Row->When & setOf(Leaving.What)) &&
              connects(From, *Then, Leaving.Through, To, *Row) && Seen.insert(&Row->Then).second)
            Pending.emplace_back(To, &Row->Then);
    }
  }

  Consequences follow(Unit Start, const Consequences &First) {
    std::set<Objection> Objections;
    std::set<const Consequences *> Seen;
    traverse({Start, &First}, Seen, [&](Unit From, const Consequences &Then) {
      Objections.insert(Then.Objections.begin(), Then.Objections.end());
      for (const Exit &Leaving : Then.Exits)
        addBlindSpots(From, Leaving, Objections);
    });
    return {First.Entry, {Objections.begin(), Objections.end()}, {}};
  }

  /// Finds the steps with a fix that a NaN can reach which another entry point makes from finite
  /// data, or which a function out of sight may.
  void findNanFromElsewhere() {
    const auto NoteSteps = [&](Stage First, std::set<const Consequences *> &Seen,
                               const Objection &Doubt) {
      bool Found = false;
      traverse(First, Seen, [&](Unit, const Consequences &Then) {
        for (const Objection &Each : Then.Objections)
          if (Each.Rule == RuleId::NanDropped && Fixed.contains(Each.At)) {
            NanFromElsewhere.try_emplace(Each.At, Doubt);
            Found = true;
          }
      });
      return Found;
    };
    std::set<const Consequences *> Seen;
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments)
        for (const Consequences &Made : Judged.Summaries.MadeNans)
          for (const Exit &Leaving : Made.Exits) {
            const Consequences One{Made.Entry, {}, {Leaving}};
            NoteSteps({&Each, &One}, Seen, {RuleId::MadeNan, Leaving.At});
          }
    for (const auto &Rows : Effects)
      for (const auto &[In, Row] : Rows.second)
        if (Row->From.Kind == PortKind::OutOf && (Row->When & setOf(Change::NanAsLargest)) &&
            !isDefined(In, Row->From))
          if (std::set<const Consequences *> Fresh;
              NoteSteps({In, &Row->Then}, Fresh, {RuleId::UnseenElements, {}}))
            Ports.emplace(In->File,
                          Port{Row->From.Name, PortKind::Into, Row->From.Slot, Row->From.Scope});
  }

  bool isDefined(Unit From, const Port &Function) {
    return any_of(Definers[Function.Name],
                  [&](Unit To) { return meanTheSame(From, Function, To); });
  }

  bool isRequested(Unit Each) const {
    return Each >= Result.Units.data() && Each < Result.Units.data() + Result.Units.size();
  }
  bool areTwoPrograms(Unit A, Unit B) const {
    return A != B && Programs.contains(A) && Programs.contains(B);
  }

  /// Whether \p Edge, as \p From names it, and the same name in \p To, can be one thing. Programs
  /// in one repository often share names, so a definition in a file's own folder hides the others.
  bool meanTheSame(Unit From, const Port &Edge, Unit To) {
    if (From == To || Edge.Scope == Reach::Internal)
      return From == To;
    const std::set<Unit> &All = Definers[Edge.Name];
    if ((Edge.Scope == Reach::Defined && All.contains(To)) || areTwoPrograms(From, To))
      return false;
    return shareFolder(From, To) || none_of(All, [&](Unit Each) {
             return shareFolder(Each, To) &&
                    (Edge.Scope == Reach::Defined ||
                     any_of(All, [&](Unit Own) { return shareFolder(Own, From); }));
           });
  }

  bool connects(Unit From, const Consequences &Then, const Port &Edge, Unit To, const Effect &Row) {
    if (Row.From.Kind != Edge.Kind || Row.From.Slot != Edge.Slot ||
        (From != To && Row.From.Scope == Reach::Internal))
      return false;
    // Within one entry point, the graph knows which object is which.
    if ((Edge.Kind == PortKind::Field || Edge.Kind == PortKind::Outside) && From == To &&
        Then.Entry == Row.Then.Entry)
      return false;
    return Edge.Kind == PortKind::Outside
               ? shareFolder(From, To) && !areTwoPrograms(From, To) && isRequested(To)
               : meanTheSame(From, Edge, To);
  }

  void addBlindSpots(Unit From, const Exit &Leaving, std::set<Objection> &Objections) {
    const Port &Edge = Leaving.Through;
    if (Edge.Kind == PortKind::Outside)
      return;
    if (Edge.Kind == PortKind::Into) {
      if (isDefined(From, Edge))
        return;
      Objections.insert({RuleId::Unfollowed, Leaving.At});
    } else {
      // A bare word is weak evidence, so it counts only among files that belong together.
      for (const auto &[To, At, IsOwn] : Unfollowed[Edge.key()])
        if (From == To || (!IsOwn && (shareFolder(From, To) || shareHeader(From, To)) &&
                           meanTheSame(From, Edge, To)))
          Objections.insert({RuleId::HiddenCode, *At});
    }
    if (Edge.Scope == Reach::Internal)
      return;
    Ports.emplace(From->File, Edge);
    if (const auto Found = Result.Mentioners.find(mentionKey(From->File, Edge));
        Found != Result.Mentioners.end())
      for (const Place &At : Found->second)
        if (!Result.hasRead(At.File))
          Objections.insert({RuleId::UnreadFile, At});
  }

  const RunResult &Result;
  std::set<Place> Fixed;
  StringMap<std::set<Unit>> Definers;
  std::map<std::string, std::vector<std::pair<Unit, const Effect *>>> Effects;
  std::map<Place, Objection> NanFromElsewhere;
  struct Mention {
    Unit In;
    const Place *At;
    bool IsOwn;
  };
  StringMap<std::vector<Mention>> Unfollowed;
  std::set<Unit> Programs; ///< The units with a main(), no two of which are linked together.
};

} // namespace

std::vector<Assessment> followWatches(const RunResult &Result) {
  const TimeTraceScope Timed("Follow");
  std::vector<Assessment> All;
  Follower(Result).run([&](Assessment Each) { All.push_back(std::move(Each)); });
  return All;
}

std::set<std::pair<std::string, Port>> portsInUse(const RunResult &Result) {
  Follower Search(Result);
  Search.run([](const Assessment &) {});
  return std::move(Search.Ports);
}

} // namespace infimum
