#include "Flow/Boundary.h"
#include "Flow/Inventory.h"
#include "Flow/KnownCalls.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace infimum {

// Without template arguments, so that all instances are one.
static std::string plainName(const NamedDecl *Named) {
  std::string Name = Named->getNameAsString();
  for (const DeclContext *Scope = Named->getDeclContext(); Scope; Scope = Scope->getParent())
    if (const auto *Outer = dyn_cast<NamedDecl>(Scope); Outer && Outer->getIdentifier())
      Name = Outer->getName().str() + "::" + Name;
  return Name;
}

Port functionPort(const FunctionDecl *Function, PortKind Kind, unsigned Slot) {
  Reach Scope = !Function->isExternallyVisible() ? Reach::Internal
                : definitionOf(Function)         ? Reach::Defined
                                                 : Reach::Declared;
  return {plainName(Function), Kind, Slot, Scope};
}

Port globalPort(const VarDecl *Variable) {
  // Every unit defines an inline variable, and they are all one.
  bool IsOwn = Variable->getDefinition() && !Variable->isInline() && !Variable->isStaticLocal();
  return {plainName(Variable), PortKind::Global, 0,
          !Variable->isExternallyVisible() ? Reach::Internal
          : IsOwn                          ? Reach::Defined
                                           : Reach::Declared};
}

static Port fieldPort(const FieldDecl *Field) {
  const SourceManager &Sources = Field->getASTContext().getSourceManager();
  SourceLocation At = Sources.getExpansionLoc(Field->getLocation());
  if (Sources.isInMainFile(At))
    return {plainName(Field), PortKind::Field, 0, Reach::Internal};
  // Programs in one repository often have classes of one name.
  return {(llvm::sys::path::filename(Sources.getFilename(At)) + ":" + plainName(Field)).str(),
          PortKind::Field, 0, Reach::Declared};
}

llvm::SetVector<Cell *> reachableFrom(Cell *Object) {
  llvm::SetVector<Cell *> Parts;
  Parts.insert(Object);
  for (size_t I = 0; I < Parts.size(); ++I) {
    Cell *Part = Parts[I];
    Parts.insert_range(llvm::make_second_range(Part->Fields));
    Parts.insert_range(Part->FormerPointees);
    if (Part->Pointee)
      Parts.insert(Part->Pointee);
  }
  return Parts;
}

bool mayHoldFloat(const Cell &Object) {
  QualType Type = Object.Type;
  return Type.isNull() || Object.IsPunned ||
         (classify(Type) != NumberType::Integer && !Type->isPointerType() && !Type->isArrayType());
}

using PortList = llvm::SmallVector<const Port *, 0> Cell::*;

static bool addPorts(Cell *Target, PortList List, llvm::ArrayRef<const Port *> Ports) {
  size_t Before = (Target->*List).size();
  for (const Port *Each : Ports)
    if (!llvm::is_contained(Target->*List, Each))
      (Target->*List).push_back(Each);
  return (Target->*List).size() != Before;
}

static void spread(Graph &Flow, PortList List) {
  llvm::DenseMap<const Cell *, llvm::SmallVector<Cell *, 1>> CopiedTo;
  if (List == &Cell::Inlets)
    for (auto [From, To] : Flow.BulkCopies)
      CopiedTo[From].push_back(To);
  std::vector<Cell *> Pending;
  for (Cell &Each : Flow.Cells)
    if (!(Each.*List).empty())
      Pending.push_back(&Each);
  while (!Pending.empty()) {
    Cell *Outer = Pending.back();
    Pending.pop_back();
    auto HandOn = [&](Cell *Inner) {
      if (Inner && Inner != Outer && addPorts(Inner, List, Outer->*List))
        Pending.push_back(Inner);
    };
    for (Cell *Field : llvm::make_second_range(Outer->Fields)) {
      if (const auto *Declared = dyn_cast_or_null<FieldDecl>(Field->Declared);
          Declared && isUserCode(*Declared) &&
          addPorts(Field, List, Flow.port(fieldPort(Declared))))
        Pending.push_back(Field);
      HandOn(Field);
    }
    HandOn(Outer->Pointee);
    llvm::for_each(Outer->FormerPointees, HandOn);
    llvm::for_each(CopiedTo.lookup(Outer), HandOn);
  }
}

// Where two cells may be one, so may their parts.
static void spreadAliases(Graph &Flow) {
  llvm::SetVector<std::pair<Cell *, Cell *>> Pairs;
  for (Cell &Each : Flow.Cells)
    for (Cell *Other : std::exchange(Each.Aliases, {}))
      Pairs.insert({&Each, Other});
  for (size_t I = 0; I < Pairs.size(); ++I) {
    auto [A, B] = Pairs[I];
    if (!A || !B || A == B)
      continue;
    A->Aliases.push_back(B);
    B->Aliases.push_back(A);
    Pairs.insert({A->Pointee, B->Pointee});
    for (const auto &[Name, Field] : A->Fields)
      Pairs.insert({Field, B->Fields.lookup(Name)});
  }
  for (auto [Whole, Part] : Flow.Overlaps) {
    Whole->Aliases.push_back(Part);
    Part->Aliases.push_back(Whole);
  }
}

// After `s->high = s->all + 1`, another function may write by one member and read by the other.
static void joinMemberPointers(Graph &Flow) {
  const auto MemberOf = [](const Cell &Pointer) {
    const auto *Field = dyn_cast_or_null<FieldDecl>(Pointer.Declared);
    return Field && Pointer.Pointee && !Pointer.Outlets.empty() && isUserCode(*Field) &&
                   !Pointer.Type.isNull() && Pointer.Type->isPointerType()
               ? Field
               : nullptr;
  };
  llvm::DenseMap<const Cell *, llvm::SmallSetVector<const FieldDecl *, 2>> Members;
  for (const Cell &Each : Flow.Cells)
    if (const FieldDecl *Field = Flow.MemberPointers.empty() ? nullptr : MemberOf(Each))
      Members[Each.Pointee].insert(Field);
  for (auto [Pointer, Site] : Flow.MemberPointers) {
    const auto Names = Members.find(Pointer->Pointee);
    if (Names == Members.end() || Names->second.size() < 2)
      continue;
    Pointer->Pointee->IsPunned = true;
    for (const FieldDecl *Each : Names->second) {
      const Port *Member = Flow.port(fieldPort(Each));
      for (Cell *Part : reachableFrom(Pointer->Pointee))
        addPorts(Part, &Cell::Inlets, Member);
      Flow.Handovers.push_back({Pointer->Pointee, Member, Site});
    }
    Members.erase(Names);
  }
}

void findBoundary(Graph &Flow) {
  spread(Flow, &Cell::Inlets);
  spread(Flow, &Cell::Outlets);
  joinMemberPointers(Flow);
  spreadAliases(Flow);
}

} // namespace infimum
