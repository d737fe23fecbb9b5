#include "Trial/Trials.h"
#include "Trial/Dossier.h"

using namespace llvm;

namespace infimum::trial {

CandidateOutcome untried(const Candidate &Fix, StringRef Reason) {
  ClaimOutcome Each;
  Each.Record.WhyNotTried = Each.Record.WhyNoFailure = Reason;
  return {{}, std::vector(Fix.Claims.size(), Each)};
}

namespace {

constexpr StringRef NoFix = "it has no automatic fix";

class Rounds {
public:
  Rounds(ArrayRef<Candidate> Candidates, Parser Parse) : Candidates(Candidates), Parse(Parse) {
    for (auto [Index, Fix] : enumerate(Candidates)) {
      Outcomes.push_back(untried(Fix, "its file has too many fixes to try them all"));
      for (const Claim &Each : Fix.Claims)
        for (const Lead &Toward : Each.Leads)
          for (const LineRange &Step : Toward.Steps)
            for (unsigned Line = Step.First; Line <= Step.Last; ++Line)
              FixesByLine[{Step.File, Line}].insert(Index);
    }
  }

  std::vector<CandidateOutcome> run() {
    constexpr unsigned MostRounds = 10;
    if (Error Problem = Parse({}, [&](Program &Whole, const Changes &None) { study(Whole, None); }))
      giveUp(seq<size_t>(Candidates.size()), std::move(Problem));
    for (unsigned Count = 0; Count < MostRounds && !Pending.empty(); ++Count)
      conclude(nextRound());
    return std::move(Outcomes);
  }

private:
  void giveUp(const auto &Fixes, Error Problem) {
    std::string Why = toString(std::move(Problem));
    for (size_t Index : Fixes)
      Outcomes[Index] = Index < Dossiers.size() ? Dossiers[Index].concludeAlone(Why)
                                                : untried(Candidates[Index], Why);
  }

  void study(Program &Whole, const Changes &None) {
    constexpr size_t MostFixes = 256;
    Finder Functions(Whole, None);
    Bench Old(Whole);
    auto Reached = [&](const Observation &Seen) {
      std::set<size_t> Fixes;
      for (unsigned Id : make_first_range(Seen.Sightings))
        if (auto Found = FixesByLine.find({Whole.lines()[Id].File, Whole.lines()[Id].Number});
            Found != FixesByLine.end())
          Fixes.insert(Found->second.begin(), Found->second.end());
      return Fixes;
    };
    for (auto [Index, Fix] : enumerate(Candidates.take_front(MostFixes))) {
      StringRef Obstacle = Dossiers.emplace_back(Fix, Functions, Old, Reached).obstacle();
      if (Obstacle.empty() && !Fix.Edits.empty())
        Pending.push_back(Index);
      else
        Outcomes[Index] = Dossiers.back().concludeAlone(Fix.Edits.empty() ? NoFix : Obstacle);
    }
  }

  std::set<size_t> nextRound() {
    std::set<size_t> Round, Barred;
    erase_if(Pending, [&](size_t Index) {
      const std::set<size_t> &Companions = Dossiers[Index].companions();
      if (Barred.contains(Index) || any_of(Round, [&](size_t Other) {
            return Companions.contains(Other) || Suspects.contains(Index) ||
                   Suspects.contains(Other);
          }))
        return false;
      Round.insert(Index);
      Barred.insert(Companions.begin(), Companions.end());
      return true;
    });
    return Round;
  }

  void conclude(const std::set<size_t> &Round) {
    std::vector<Edit> Edits;
    for (size_t Index : Round)
      append_range(Edits, Candidates[Index].Edits);
    auto Compare = [&](Program &Whole, const Changes &Edited) {
      Finder Functions(Whole, Edited);
      Bench New(Whole);
      for (size_t Index : Round) {
        std::set<size_t> Others = Round;
        Others.erase(Index);
        if (std::optional<CandidateOutcome> Outcome =
                Dossiers[Index].conclude(Functions, New, Others)) {
          Outcomes[Index] = std::move(*Outcome);
        } else {
          Suspects.insert(Index);
          Pending.push_back(Index);
        }
      }
    };
    if (Error Problem = Parse(Edits, Compare))
      giveUp(Round, std::move(Problem));
  }

  ArrayRef<Candidate> Candidates;
  Parser Parse;
  std::map<std::pair<StringRef, unsigned>, std::set<size_t>> FixesByLine;
  std::deque<Dossier> Dossiers;
  std::vector<CandidateOutcome> Outcomes;
  std::vector<size_t> Pending;
  std::set<size_t> Suspects; ///< They showed harm beside other fixes, and get a round alone.
};

} // namespace

std::vector<CandidateOutcome> runTrials(ArrayRef<Candidate> Candidates, Parser Parse) {
  return Rounds(Candidates, Parse).run();
}

} // namespace infimum::trial
