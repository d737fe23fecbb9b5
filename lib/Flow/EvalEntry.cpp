// Starts evaluation at an entry point, whose arguments come in, and whose results leave, by ports.
#include "Flow/Boundary.h"
#include "Flow/Evaluator.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace infimum {

void Evaluator::enterFromOutside(const FunctionDecl *Entry, Ref Object) {
  auto PortOf = [&](PortKind Kind, unsigned Slot) {
    return Flow.port(functionPort(Entry, Kind, Slot));
  };
  size_t First = Flow.Frames.size();
  Ref Result = enter(Entry, Object, {});
  sink(Result, Op::Escape, nullptr, PortOf(PortKind::OutOf, Port::Result));
  if (isa<CXXMethodDecl>(Entry)) {
    Object.Object->Inlets.push_back(PortOf(PortKind::Into, Port::Object));
    Object.Object->Outlets.push_back(PortOf(PortKind::OutOf, Port::Object));
  }
  for (auto [Slot, Parameter] : llvm::enumerate(Entry->parameters())) {
    Cell *Argument = Flow.Frames[First].Variables.lookup(Parameter).Object;
    Argument->Inlets.push_back(PortOf(PortKind::Into, Slot));
    // The caller does not see what is assigned to a parameter that it passed by value.
    for (Cell *Part : reachableFrom(Argument))
      if (Parameter->getType()->isReferenceType() || Part->Where == Space::Global)
        Part->Outlets.push_back(PortOf(PortKind::OutOf, Slot));
  }
}

// The methods of a class that keeps numbers, where nothing in sight calls them.
static std::vector<const FunctionDecl *> uncalledMethods(const CXXRecordDecl *Class,
                                                         const UnitState &Unit) {
  std::vector<const FunctionDecl *> Methods;
  if (llvm::none_of(Class->fields(), [](const FieldDecl *Field) {
        const QualType Type = Field->getType();
        return isFloating(
            classify(Type->isArrayType() || ownsElements(Type) ? elementType(Type) : Type));
      }))
    return Methods;
  for (const CXXMethodDecl *Method : Class->methods()) {
    const FunctionDecl *Definition = nullptr;
    if (Method->isInstance() && !Method->isImplicit() && Method->hasBody(Definition) &&
        Definition->getBody() && !isa<CXXDestructorDecl>(Method) &&
        !Unit.Contents.Functions.lookup(Definition).Called)
      Methods.push_back(Definition);
  }
  return Methods;
}

// Seeds, steps and uses are spread over the methods: construct once, then call in any order.
void Evaluator::runClass(const CXXRecordDecl *Class, llvm::ArrayRef<const FunctionDecl *> Methods) {
  Ref Object{Mem.unknown(Unit.Context.getCanonicalTagType(Class))};
  const auto *Constructor = llvm::find_if(Methods, llvm::IsaPred<CXXConstructorDecl>);
  Frame &Outside = Flow.Frames.emplace_back();
  Outside.Function = Flow.Entry;
  Outside.ThisObject = Object;
  if (Constructor != Methods.end()) {
    enterFromOutside(*Constructor, Object);
  } else {
    llvm::SaveAndRestore InClass(Build.Active, &Outside);
    initializeMembers(Object, Class, nullptr);
  }
  Mem.loop([&] {
    for (const FunctionDecl *Each : Methods)
      if (!isa<CXXConstructorDecl>(Each))
        fork(
            Each->getBody(), Build.make(Op::Data, NumberType::Integer, nullptr),
            [&] { enterFromOutside(Each, Object); }, [] {});
  });
}

void Evaluator::run(const FunctionDecl *Entry, bool Alone) {
  llvm::TimeTraceScope Timer("Evaluate");
  Flow.Entry = Entry;
  Flow.Allowance = Unit.Work.forEntry();
  const auto *Method = dyn_cast<CXXMethodDecl>(Entry);
  std::vector<const FunctionDecl *> Methods;
  if (Method && !Alone && !Method->getParent()->isLambda())
    Methods = uncalledMethods(Method->getParent(), Unit);
  if (llvm::is_contained(Methods, Entry))
    runClass(Method->getParent(), Methods);
  else
    enterFromOutside(Entry, {Mem.unknown({})});
  if (Flow.isFull() && !Flow.CutShort)
    Flow.CutShort = Entry->getBody();
  Unit.Work.spend(Flow.size());
  attachPayloads();
  handOverAddresses();
  Mem.finish();
  findBoundary(Flow);
  inferFacts(Flow);
#ifndef NDEBUG
  if (std::string Fault = verify(Flow); !Fault.empty())
    llvm::report_fatal_error("broken graph: " + llvm::Twine(Fault));
#endif
}

} // namespace infimum
