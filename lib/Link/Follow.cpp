#include "Link/Follow.h"
#include "Link/Closure.h"
#include "Link/HandedSeeds.h"
#include "Link/Reconcile.h"
#include "llvm/ADT/DenseSet.h"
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
  /// Follows no watch on the places in \p Decided.
  Follower(const RunResult &Result, const std::set<Place> &Decided) : Result(Result) {
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments) {
        for (const Finding &Found : Judged.Findings)
          if (needsWatch(Found) && !Decided.contains(Found.At))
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

  /// Every assessment other than the summaries, with its watches complete.
  std::vector<Assessment> complete() {
    gatherDigests(followAll());
    findNanFromElsewhere();
    std::vector<Assessment> All;
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments) {
        if (!Judged.Summaries.empty())
          continue;
        std::vector<Watch> &Complete = All.emplace_back(Judged).Watched;
        Complete.clear();
        for (const Watch &Watched : Judged.Watched)
          if (Fixed.contains(Watched.At))
            Complete.push_back(completed(Watched));
      }
    All.push_back(joinHandedSeeds(Result, std::bind_front(&Follower::meanTheSame, this)));
    return All;
  }

  /// The places about which no further file can change the answer: the fix is more doubtful than
  /// \p Limit already, or the finding is a neighbour's and will not be reported.
  std::set<Place> decided(Verdict Limit) {
    gatherDigests(followAll());
    std::multimap<Place, const Finding *> Reported;
    std::set<Place> Doubted;
    for (const UnitResult &Each : Result.Units)
      for (const Assessment &Judged : Each.Assessments)
        for (const Finding &Found : Judged.Findings) {
          Reported.emplace(Found.At, &Found);
          if (Limit == Verdict::Safe && Found.Safety > Limit && !Found.AwaitsTest)
            Doubted.insert(Found.At);
        }
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments)
        for (const Watch &Watched : Judged.Watched)
          // A helper that many kernels share has as many watches as findings.
          if (Fixed.contains(Watched.At) && Reported.contains(Watched.At) &&
              !Doubted.contains(Watched.At) &&
              !Stages.at({&Watched.IfChanged, {}}).Found->Objections.empty())
            for (const auto &[At, Found] : make_range(Reported.equal_range(Watched.At)))
              if (hasLastingObjection(Watched, *Found, Limit))
                Doubted.insert(At);
    for (const auto &[At, Found] : Reported)
      if (Found->AwaitsTest)
        Doubted.erase(At);
    copy_if(Fixed, std::inserter(Doubted, Doubted.end()),
            [&](const Place &At) { return !Reported.contains(At); });
    return Doubted;
  }

  /// The ports that a changed value goes through, and those of functions that may make a NaN for a
  /// step with a fix.
  std::set<std::pair<std::string, Port>> ports() {
    gatherDigests(followAll());
    for (const auto &[In, Row] : UnseenResults)
      if (Stages.at({&Row->Then, Change::NanAsLargest}).Found->ReachesFixedStep)
        Ports.emplace(In->File,
                      Port{Row->From.Name, PortKind::Into, Row->From.Slot, Row->From.Scope});
    return std::move(Ports);
  }

private:
  bool hasLastingObjection(const Watch &Watched, const Finding &Found, Verdict Limit) const {
    return any_of(Stages.at({&Watched.IfChanged, {}}).Found->Objections, [&](const auto &Harm) {
      // Reading another file may answer these two.
      return Harm.Rule != RuleId::Unfollowed && Harm.Rule != RuleId::UnreadFile &&
             !Harm.canBeMended() && Harm.reason().verdict() > Limit &&
             concerns(Harm, Watched, Found);
    });
  }

  ArrayRef<std::pair<Unit, const Effect *>> rowsOf(const Port &Edge) const {
    const auto Found = Effects.find(Edge.Name);
    if (Found == Effects.end())
      return {};
    return Found->second;
  }

  /// Builds the graph of all that the watches, and the NaNs from elsewhere, lead to.
  std::vector<Vertex *> followAll() {
    std::vector<Vertex *> Starts;
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments)
        for (const Watch &Watched : Judged.Watched)
          if (Fixed.contains(Watched.At))
            Starts.push_back(stage(&Each, Watched.IfChanged, {}));
    expand();
    // A NaN that is there today changes nothing, so no file needs to be read for where it goes.
    const auto OfWatches = Ports;
    for (const auto &[In, Row] : unseenResults())
      Starts.push_back(stage(In, Row->Then, Change::NanAsLargest));
    expand();
    Ports = OfWatches;
    return Starts;
  }

  Vertex *stage(Unit In, const Consequences &Then, Change Incoming) {
    auto [Entry, IsNew] = Stages.try_emplace({&Then, Incoming});
    if (IsNew)
      Pending.emplace_back(In, &Then, Incoming);
    return &Entry->second;
  }

  void expand() {
    while (!Pending.empty()) {
      const auto [In, Then, Incoming] = Pending.back();
      Pending.pop_back();
      Vertex &Own = Stages.at({Then, Incoming});
      for (const Objection &Each : Then->Objections) {
        Own.Found->add(Each);
        if (Each.Rule == RuleId::NanDropped && Fixed.contains(Each.At)) {
          Own.Found->ReachesFixedStep = true;
          FixedSteps[&Own].push_back(&Each.At);
        }
      }
      for (const Exit &Leaving : Then->Exits) {
        if (Leaving.Through.Kind == PortKind::Into && !isDefined(In, Leaving.Through))
          Own.Found->add({RuleId::Unfollowed, Leaving.At});
        Own.Next.push_back(
            crossing(In, *Then, Leaving.Through, Leaving.IsAsItCame ? Incoming : Leaving.What));
      }
    }
  }

  /// Many functions hand a value to one port, so what lies behind it is looked up once.
  Vertex *crossing(Unit From, const Consequences &Then, const Port &Edge, Change What) {
    const bool KnowsEntry = Edge.Kind == PortKind::Field || Edge.Kind == PortKind::Outside;
    auto [Entry, IsNew] = Crossings.try_emplace({From, Edge, What, KnowsEntry ? Then.Entry : ""});
    Vertex &Made = Entry->second;
    if (!IsNew)
      return &Made;
    addBlindSpots(From, Edge, *Made.Found);
    for (const auto &[To, Row] : rowsOf(Edge))
      if ((Row->When & setOf(What)) && connects(From, Then, Edge, To, *Row))
        Made.Next.push_back(stage(To, Row->Then, What));
    return &Made;
  }

  Watch completed(const Watch &Watched) {
    Watch Made = Watched;
    const std::set<Objection> &All = Stages.at({&Watched.IfChanged, {}}).Found->Objections;
    Made.IfChanged = {Watched.IfChanged.Entry, {All.begin(), All.end()}, {}};
    if (const auto Found = NanFromElsewhere.find(Watched.At);
        Watched.IsOfNan && Found != NanFromElsewhere.end())
      Made.IfChanged.Objections.push_back(Found->second);
    return Made;
  }

  /// What the units do with the results of functions that no unit defines.
  ArrayRef<std::pair<Unit, const Effect *>> unseenResults() {
    for (const auto &Rows : Effects)
      for (const auto &[In, Row] : Rows.second)
        if (!Fixed.empty() && Row->From.Kind == PortKind::OutOf &&
            (Row->When & setOf(Change::NanAsLargest)) && !isDefined(In, Row->From))
          UnseenResults.emplace_back(In, Row);
    return UnseenResults;
  }

  /// Finds the steps with a fix that a NaN can reach which another entry point makes from finite
  /// data, or which a function out of sight may.
  void findNanFromElsewhere() {
    DenseSet<const Vertex *> Seen;
    const auto NoteSteps = [&](const Vertex *First, const Objection &Doubt) {
      expand();
      for (SmallVector<const Vertex *> Open = {First}; !Open.empty();)
        if (const Vertex *Each = Open.pop_back_val(); Seen.insert(Each).second) {
          for (const Place *At : FixedSteps.lookup(Each))
            NanFromElsewhere.try_emplace(*At, Doubt);
          append_range(Open, Each->Next);
        }
    };
    for (const UnitResult &Each : concat<const UnitResult>(Result.Units, Result.Neighbours))
      for (const Assessment &Judged : Each.Assessments)
        for (const Consequences &Made : Judged.Summaries.MadeNans)
          for (const Exit &Leaving : Made.Exits)
            if (!Fixed.empty())
              NoteSteps(crossing(&Each, Made, Leaving.Through, Leaving.What),
                        {RuleId::MadeNan, Leaving.At});
    for (const Effect *Row : make_second_range(UnseenResults))
      NoteSteps(&Stages.at({&Row->Then, Change::NanAsLargest}), {RuleId::UnseenElements, {}});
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

  void addBlindSpots(Unit From, const Port &Edge, Digest &Found) {
    if (Edge.Kind == PortKind::Outside)
      return;
    if (Edge.Kind == PortKind::Into) {
      if (isDefined(From, Edge))
        return;

    } else {
      // A bare word is weak evidence, so it counts only among files that belong together.
      for (const auto &[To, At, IsOwn] : Unfollowed[Edge.key()])
        if (From == To || (!IsOwn && (shareFolder(From, To) || shareHeader(From, To)) &&
                           meanTheSame(From, Edge, To)))
          Found.add({RuleId::HiddenCode, *At});
    }
    if (Edge.Scope == Reach::Internal)
      return;
    Ports.emplace(From->File, Edge);
    if (const auto Mentions = Result.Mentioners.find(mentionKey(From->File, Edge));
        Mentions != Result.Mentioners.end())
      for (const Place &At : Mentions->second)
        if (!Result.hasRead(At.File))
          Found.add({RuleId::UnreadFile, At});
  }

  const RunResult &Result;
  std::set<Place> Fixed;
  StringMap<std::set<Unit>> Definers;
  std::map<std::string, std::vector<std::pair<Unit, const Effect *>>> Effects;
  std::map<Place, Objection> NanFromElsewhere;
  std::vector<std::pair<Unit, const Effect *>> UnseenResults;
  std::set<std::pair<std::string, Port>> Ports;
  std::map<std::pair<const Consequences *, Change>, Vertex> Stages;
  std::map<std::tuple<Unit, Port, Change, std::string>, Vertex> Crossings;
  std::vector<std::tuple<Unit, const Consequences *, Change>> Pending;
  DenseMap<const Vertex *, std::vector<const Place *>> FixedSteps;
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
  return Follower(Result, {}).complete();
}

std::set<std::pair<std::string, Port>> portsInUse(const RunResult &Result, Verdict Limit) {
  return Follower(Result, Follower(Result, {}).decided(Limit)).ports();
}

} // namespace infimum
