// Puts off parsing a function's body until someone asks for it. A trial runs few of a file's
// functions, and their bodies are most of the time that a parse takes.
//
//   The tokens of `float peak(...) { ... }` are kept, and Clang parses them after the file's end,
//   as it does a template's under -fdelayed-template-parsing.
#ifndef INFIMUM_PARSE_DEFERREDBODIES_H
#define INFIMUM_PARSE_DEFERREDBODIES_H

#include "Parse/Observer.h"
#include "clang/Sema/Sema.h"

namespace infimum {

/// Keeps the body of \p Declared, at whose start the parser stands. Returns whether it did, and
/// the parser must then skip what is left of it.
bool deferBody(clang::Sema &Actions, clang::Decl &Declared);

/// Like deferBody(), for a library's function in a header that is being precompiled.
bool storeBody(clang::Preprocessor &PP, clang::Decl &Declared);

/// Whether the body of \p Function is still put off, and names \p Name.
bool deferredBodyNames(clang::Sema &Actions, const clang::FunctionDecl &Function,
                       llvm::StringRef Name);

/// Parses the body of \p Function, if it is still put off or stored. For a template Clang does so
/// itself.
void parseDeferredBody(clang::Sema &Actions, clang::FunctionDecl &Function);

/// A late parse sees the whole file, where the body should see only what comes before it. While
/// this exists, it checks each late parse. Make it at the end of the file.
class LateParseCheck {
public:
  /// \p Finish is called for each function when it has its body.
  LateParseCheck(clang::Sema &Actions, const Observations &Seen,
                 std::function<void(const clang::DeclContext &)> Finish);
  LateParseCheck(const LateParseCheck &) = delete;
  ~LateParseCheck();

  LateDoubts Doubts;
  /// The innermost place of each error in the file, and in the bodies that have been parsed since.
  std::vector<clang::SourceLocation> Errors;

private:
  void parse(clang::LateParsedTemplate &Body);

  clang::Sema &Actions;
  const Observations &Seen;
  std::function<void(const clang::DeclContext &)> Finish;
  clang::Sema::LateTemplateParserCB *ClangsOwn;
  void *Parser;
};

} // namespace infimum

#endif
