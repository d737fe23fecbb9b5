// The infimum command.
#include "Console.h"
#include "Disk.h"
#include "Explain.h"
#include "Fixer.h"
#include "Support/DataFiles.h"
#include "Select.h"
#include "Shards.h"
#include "clang/Basic/Version.h"
#include <csignal>

using namespace llvm;
using namespace infimum;

namespace {

Expected<ExitStatus> print(Expected<std::string> Text) {
  if (!Text)
    return Text.takeError();
  outs() << *Text;
  return ExitStatus::Clean;
}

ExitStatus statusOf(const Report &Content, const Options &Given) {
  if (any_of(Content.Files, [&](const FileReport &Each) {
        return Each.Status == FileStatus::Failed ||
               (Given.Strict && Each.Status == FileStatus::Partial);
      }))
    return ExitStatus::Trouble;
  bool Pending = !Content.Fixed.empty() && (Given.Diff || !Given.ExportFixes.empty());
  bool Remaining = !Content.Findings.empty() && Given.WriteBaseline.empty();
  return Pending || Remaining ? ExitStatus::Findings : ExitStatus::Clean;
}

/// Reports or fixes. \p Result is that of the shards, if they have done the parsing.
Expected<ExitStatus> analyse(Workspace &Space, std::optional<RunResult> Result) {
  const Options &Given = Space.options();
  Expected<Selector> Chooser = Selector::create(Space);
  if (!Chooser)
    return Chooser.takeError();
  Expected<Plan> Work = !Result || Given.Fixing ? Space.plan() : Plan();
  if (!Work)
    return Work.takeError();
  if (!Result)
    Result = run(*Work, Given.Running);
  if (Given.Sharded)
    return print(renderShard(Given, *Result, Space.files().workingDirectory()));

  Expected<Report> Content = Chooser->select(*Result);
  if (!Content)
    return Content.takeError();
  FixAccount Account;
  if (Given.Fixing)
    if (Error Problem = fixFindings(Space, *Work, *Result, *Content).moveInto(Account))
      return Problem;

  if (!Given.WriteBaseline.empty()) {
    if (Error Problem = writeBaseline(Space, *Content))
      return Problem;
    say("wrote " + counted(Content->Findings.size(), "finding") + " to " + Given.WriteBaseline +
        "; with --baseline=" + Given.WriteBaseline + ", only new ones are reported");
  } else if (Given.Diff) {
    errs() << renderText({{}, {}, Content->KeptPlaces, 0, {}}, Space.files(),
                         {false, Given.ShowKept});
  } else {
    Space.print(*Content);
  }
  sayUnreadFiles(*Content, Space.files());
  for (const std::string &Line : Account.Advice)
    say(Line);
  sayTotals(*Content, Account.Headline, Given.ShowKept);
  return statusOf(*Content, Given);
}

Expected<ExitStatus> writeDatabase(Workspace &Space) {
  Expected<Plan> Work = Space.plan();
  if (!Work)
    return Work.takeError();
  std::string Text = jsonDocument(compilationDatabase(*Work));
  const std::string &Output = Space.options().Output;
  if (Output.empty())
    return print(Text);
  if (!Work->Database.empty() && realPath(Output) == realPath(Work->Database))
    return createStringError(Output + " is the database that was read; write to another folder, "
                                      "or delete it first");
  if (Error Problem = writeText(Output, Text))
    return Problem;
  return ExitStatus::Clean;
}

Expected<ExitStatus> execute(ArrayRef<std::string> Arguments) {
  Expected<Options> Given = parseOptions(Arguments);
  if (!Given)
    return Given.takeError();
  Given->Running.Progress = showProgress;
  std::optional<RunResult> Merged;
  switch (Given->What) {
  case Action::Help:
    return print(helpText(Given->Subcommand));
  case Action::Version:
    return print("infimum " INFIMUM_VERSION " (Clang " CLANG_VERSION_STRING ")\n");
  case Action::IncludeDir:
    return print(runtimeIncludeDir() + "\n");
  case Action::Explain:
    return print(explain(Given->Operands.empty() ? "" : Given->Operands.front()));
  case Action::Merge:
    if (Error Problem = mergeShards(*Given, realPath(".")).moveInto(Merged))
      return Problem;
    break;
  case Action::Check:
  case Action::Fix:
  case Action::Compdb:
    break;
  }
  Workspace Space(*Given);
  return Given->What == Action::Compdb ? writeDatabase(Space) : analyse(Space, std::move(Merged));
}

} // namespace

int main(int Count, char **Words) {
  // Past a limit on file size, a write should fail like one to a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  ExitStatus Status = ExitStatus::Trouble;
  if (Error Problem = execute(std::vector<std::string>(Words + 1, Words + Count)).moveInto(Status))
    say("error: " + toString(std::move(Problem)));
  outs().flush();
  if (outs().has_error()) {
    say("error: cannot write to standard output: " + outs().error().message());
    outs().clear_error();
    Status = ExitStatus::Trouble;
  }
  errs().clear_error();
  return static_cast<int>(Status);
}
