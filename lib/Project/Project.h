// Works out the command for any file of the user's project.
//
//   For src/a.cu it joins the database's flags, the configuration's and those after "--".
#ifndef INFIMUM_PROJECT_PROJECT_H
#define INFIMUM_PROJECT_PROJECT_H

#include "Project/BuildScripts.h"
#include "Project/Database.h"
#include "Project/IncludeGraph.h"
#include "Project/Plan.h"
#include "Project/SourceTree.h"
#include "Project/Toolkit.h"

namespace infimum {

/// A project's files, its compilation database and the toolkits.
class Project {
public:
  /// \p Paths are the real paths of those in \p Options.
  static llvm::Expected<std::shared_ptr<Project>> open(const PlanOptions &Options,
                                                       llvm::ArrayRef<std::string> Paths);

  /// The project's files.
  SourceTree &tree() { return Tree; }
  /// Its compilation database, which is empty if it has none.
  const Database &database() const { return Commands; }

  /// A unit for each different command of the real path \p File.
  llvm::Expected<std::vector<Unit>> unitsFor(const std::string &File);
  /// What \p File includes, under its first command.
  const IncludeGraph &includesOf(const std::string &File);
  /// The project's source files that may include \p Header, in order of path.
  std::vector<std::string> includersOf(const std::string &Header);
  /// The folder that tells vendored code from the user's, for \p File.
  llvm::StringRef rootFor(const std::string &File) const;

private:
  Project(const PlanOptions &Options, llvm::ArrayRef<std::string> Paths, Toolkits System);
  llvm::Expected<std::vector<BuildFlags>> flagsFor(const std::string &File,
                                                   const FileSettings &Settings) const;

  PlanOptions Options;
  SourceTree Tree;
  Toolkits System;
  Database Commands;
  BuildScripts Scripts;
  llvm::StringMap<IncludeGraph> Graphs;
};

} // namespace infimum

#endif
