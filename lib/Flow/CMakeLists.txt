infimum_add_library(infimum_flow
  Boundary.cpp Builder.cpp Effects.cpp EvalAssembly.cpp EvalAtomic.cpp EvalCall.cpp EvalCallback.cpp
  EvalChoice.cpp EvalCollective.cpp EvalContainer.cpp EvalElements.cpp EvalEntry.cpp
  EvalExpression.cpp EvalLibrary.cpp EvalObject.cpp EvalStatement.cpp EvalTensor.cpp EvalUnseen.cpp
  EvalVariable.cpp Facts.cpp Inventory.cpp KnownCalls.cpp MayHoldStep.cpp Memory.cpp
  MemoryControl.cpp MemoryCopy.cpp MemoryPuns.cpp Node.cpp Numbers.cpp OpenTypes.cpp Path.cpp
  PtxText.cpp Queries.cpp Range.cpp Syntax.cpp Tensors.cpp Transfer.cpp Types.cpp Verifier.cpp
  LINKS infimum_results)
