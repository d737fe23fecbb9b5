infimum_add_library(infimum_flow
  Boundary.cpp Builder.cpp EvalAtomic.cpp EvalCall.cpp EvalChoice.cpp EvalCollective.cpp
  EvalEntry.cpp EvalExpression.cpp EvalLibrary.cpp EvalObject.cpp EvalStatement.cpp EvalUnseen.cpp
  Facts.cpp Inventory.cpp KnownCalls.cpp MayHoldStep.cpp Memory.cpp Node.cpp Numbers.cpp Queries.cpp
  Range.cpp Syntax.cpp Transfer.cpp Types.cpp Verifier.cpp
  EvalTensor.cpp Tensors.cpp
  LINKS infimum_results)
