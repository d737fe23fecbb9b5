#include "Flow/Evaluator.h"
#include "Flow/Syntax.h"
#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace infimum {

static bool endsInJump(const Stmt *Statement) {
  if (const auto *Block = dyn_cast<CompoundStmt>(Statement))
    return !Block->body_empty() && endsInJump(Block->body_back());
  if (const auto *Case = dyn_cast<SwitchCase>(Statement))
    return endsInJump(Case->getSubStmt());
  return isa<ReturnStmt, BreakStmt, ContinueStmt>(Statement);
}

// A continue lands at the end of its loop's body, and a break at the loop itself.
static const void *endOfBody(const Stmt *Loop) { return reinterpret_cast<const char *>(Loop) + 1; }

void Evaluator::exec(const Stmt *Statement) {
  if (!Statement)
    return;
  if (const auto *Expression = dyn_cast<Expr>(Statement)) {
    eval(Expression);
  } else if (const auto *Block = dyn_cast<CompoundStmt>(Statement)) {
    execSequence({Block->body_begin(), Block->size()});
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(Statement)) {
    for (const Decl *Each : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Each))
        declare(Variable);
  } else if (const auto *If = dyn_cast<IfStmt>(Statement)) {
    execIf(If, {});
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(Statement)) {
    execBreakable(Switch, [&] { execSwitch(Switch); });
  } else if (const auto *For = dyn_cast<ForStmt>(Statement)) {
    exec(For->getInit());
    execLoop(For, For->getCond(), [&] {
      exec(For->getBody());
      Mem.land(endOfBody(For));
      exec(For->getInc());
    });
  } else if (const auto *While = dyn_cast<WhileStmt>(Statement)) {
    execLoop(While, While->getCond(), [&] { exec(While->getBody()); });
  } else if (const auto *Do = dyn_cast<DoStmt>(Statement)) {
    // do { ... } while (0) is no loop.
    if (settled(Do->getCond(), nullptr) == false)
      execBreakable(Do, [&] { exec(Do->getBody()); });
    else
      execLoop(Do, nullptr, [&] {
        exec(Do->getBody());
        Mem.land(endOfBody(Do));
        const Node *Condition = value(Do->getCond());
        Flow.LoopTests[Do].push_back(Condition);
      });
  } else if (const auto *Each = dyn_cast<CXXForRangeStmt>(Statement)) {
    const VarDecl *Variable = Each->getLoopVariable();
    Ref Range = eval(Each->getRangeInit());
    execLoop(Each, nullptr, [&] {
      Ref Element = Mem.element(Range, Build.make(Op::Data, NumberType::Integer, nullptr));
      Ref Bound = Element;
      if (!Variable->getType()->isReferenceType()) {
        Bound = {Mem.allocate(Variable->getType(), Space::Register, Variable)};
        Mem.copy(Bound, Element);
      }
      bind(Variable, Bound);
      exec(Each->getBody());
    });
  } else if (const auto *Return = dyn_cast<ReturnStmt>(Statement)) {
    execReturn(Return->getRetValue());
    Mem.jump(Build.Active, Build.Active->Result);
  } else if (isa<BreakStmt, ContinueStmt, GotoStmt, IndirectGotoStmt>(Statement)) {
    execJump(Statement);
  } else if (const auto *Label = dyn_cast<LabelStmt>(Statement)) {
    execLabelled(Label, {});
  } else if (const auto *Assembly = dyn_cast<GCCAsmStmt>(Statement)) {
    execAssembly(Assembly);
  } else if (const auto *Case = dyn_cast<SwitchCase>(Statement)) {
    exec(Case->getSubStmt());
  } else if (const auto *Captured = dyn_cast<CapturedStmt>(Statement)) {
    exec(Captured->getCapturedStmt());
  } else {
    for (const Stmt *Child : Statement->children())
      exec(Child);
  }
}

void Evaluator::execSequence(Statements Sequence) {
  while (!Sequence.empty()) {
    const Stmt *Statement = Sequence.consume_front();
    if (const auto *Label = dyn_cast<LabelStmt>(Statement)) {
      execLabelled(Label, Sequence);
      return;
    }
    // What follows `if (c) continue;` is its else branch, as far as a label.
    const auto *If = dyn_cast<IfStmt>(Statement);
    bool Forks = If && !If->getElse() && If->getThen() && endsInJump(If->getThen());
    if (!Forks)
      exec(Statement);
    if (!Forks && !endsInJump(Statement))
      continue;
    Statements Skipped = Sequence.take_until(llvm::IsaPred<LabelStmt>);
    if (Forks)
      execIf(If, Skipped);
    Sequence = Sequence.drop_front(Skipped.size());
  }
}

void Evaluator::execLabelled(const LabelStmt *Label, Statements Rest) {
  auto Body = [&] {
    exec(Label->getSubStmt());
    execSequence(Rest);
  };
  auto JumpsBack = [&](const Stmt *Code) {
    return contains(Code, [&](const Stmt *Each) {
      return isa<GotoStmt>(Each) && cast<GotoStmt>(Each)->getLabel() == Label->getDecl();
    });
  };
  Mem.land(Label->getDecl());
  if (!JumpsBack(Label) && llvm::none_of(Rest, JumpsBack))
    return Body();
  Mem.loop([&] {
    Body();
    Mem.land(Label->getDecl());
  });
}

void Evaluator::execJump(const Stmt *Jump) {
  if (const auto *Goto = dyn_cast<GotoStmt>(Jump)) {
    Gotos.push_back(Goto);
    return Mem.jump(Goto->getLabel());
  }
  for (const Stmt *Around : llvm::reverse(Breakable))
    if (isa<BreakStmt>(Jump) || (isa<ContinueStmt>(Jump) && !isa<SwitchStmt>(Around)))
      return Mem.jump(isa<BreakStmt>(Jump) ? Around : endOfBody(Around));
  Flow.CutShort = Jump;
}

void Evaluator::execBreakable(const Stmt *Statement, Action Body) {
  Breakable.push_back(Statement);
  Body();
  Breakable.pop_back();
  Mem.land(endOfBody(Statement));
  Mem.land(Statement);
}

// A comparison that ends the loop looks for the first of something, not for the best.
bool Evaluator::leavesLoop(const Stmt *Branch) const {
  if (!Branch || Loops.empty() || Loops.back().In != Build.Active)
    return false;
  while (const auto *Block = dyn_cast_or_null<CompoundStmt>(Branch))
    Branch = Block->body_back();
  return isa_and_nonnull<ReturnStmt, CXXThrowExpr>(Branch) ||
         (isa_and_nonnull<BreakStmt>(Branch) && Breakable.back() == Loops.back().Loop);
}

void Evaluator::execIf(const IfStmt *If, Statements Rest) {
  exec(If->getInit());
  exec(If->getConditionVariableDeclStmt());
  auto Then = [&] { exec(If->getThen()); };
  auto Else = [&] {
    exec(If->getElse());
    execSequence(Rest);
  };
  if (!If->getCond()) {
    Else();
    return;
  }
  Node *Condition = value(If->getCond());
  bool Leaves = leavesLoop(If->getThen()) || leavesLoop(If->getElse());
  // A loop that counts its rounds comes to an end without this test.
  if (const auto *For = Leaves ? dyn_cast<ForStmt>(Loops.back().Loop) : nullptr;
      Leaves && !isa<CXXForRangeStmt>(Loops.back().Loop) &&
      !(For && For->getCond() && For->getInc()))
    Flow.LoopTests[Loops.back().Loop].push_back(Condition);
  std::optional<bool> Holds = settled(If->getCond(), Condition);
  if (!Holds)
    return fork(If, Condition, Then, Else, /*RepeatsOperands=*/Rest.size() <= 1,
                /*MayBeStep=*/!Leaves);
  skip(If->getCond(), *Holds ? If->getElse() : If->getThen());
  for (const Stmt *Each : *Holds ? Rest : Statements())
    skip(If->getCond(), Each);
  *Holds ? Then() : Else();
}

void Evaluator::execSwitch(const SwitchStmt *Switch) {
  exec(Switch->getInit());
  Node *Subject = value(Switch->getCond());
  if (const auto *Body = dyn_cast_or_null<CompoundStmt>(Switch->getBody()))
    execCases(Switch->getCond(), Subject, {Body->body_begin(), Body->size()}, 0);
}

// A switch is a chain of ifs that ends in its default.
void Evaluator::execCases(const Expr *Subject, Node *Value, Statements Body, size_t From) {
  const auto *Next = llvm::find_if(Body.drop_front(From), llvm::IsaPred<CaseStmt>);
  if (Next == Body.end()) {
    const auto *Default = llvm::find_if(Body, llvm::IsaPred<DefaultStmt>);
    execSequence({Default, Body.end()});
    return;
  }
  Node *Matches = nullptr;
  std::optional<bool> Known = false;
  for (const auto *Case = cast<CaseStmt>(*Next); Case;
       Case = dyn_cast<CaseStmt>(Case->getSubStmt())) {
    Node *Test = Build.compare(Predicate::Equal, Subject, Value, value(Case->getLHS()));
    Matches = Matches ? Build.make(Op::Or, NumberType::Integer, nullptr, {Matches, Test}) : Test;
    if (Known == false)
      Known = settled(nullptr, Test);
  }
  auto Then = [&] { execSequence({Next, Body.end()}); };
  auto Else = [&] { execCases(Subject, Value, Body, Next - Body.begin() + 1); };
  if (Known)
    *Known ? Then() : Else();
  else
    fork(*Next, Matches, Then, Else);
}

void Evaluator::execLoop(const Stmt *Loop, const Expr *Condition, Action Body) {
  Loops.push_back({Loop, Build.Active, Build.Under});
  Mem.loop([&] {
    const Guard *Outer = Build.Under;
    if (Condition) {
      Build.Under = Build.guard(value(Condition), true, Loop);
      Flow.LoopTests[Loop].push_back(Build.Under->Condition);
    }
    execBreakable(Loop, Body);
    Build.Under = Outer;
  });
  Loops.pop_back();
}

void Evaluator::execReturn(const Expr *Returned) {
  if (!Returned)
    return;
  Frame &Current = *Build.Active;
  QualType Type = Current.Function->getReturnType();
  Ref Given{Mem.allocate(Type, Space::Register, Current.Function)};
  if (Type->isReferenceType() && !Type.getNonReferenceType().isConstQualified())
    Current.ReturnedReference = Given = eval(Returned);
  else
    initialize(Given, Returned, Type);
  Mem.zip({Current.Result}, Given, [&](Ref To, Ref From) {
    // An earlier return that a loop or an outer condition hid still counts.
    Mem.write(To, Build.merge({Mem.read(From)}, {To.Object->Value}));
  });
}

} // namespace infimum
