infimum_add_library(infimum_flow
  Builder.cpp EvalAtomic.cpp EvalCall.cpp EvalChoice.cpp EvalCollective.cpp EvalExpression.cpp
  EvalLibrary.cpp EvalObject.cpp EvalStatement.cpp Facts.cpp Inventory.cpp KnownCalls.cpp
  MayHoldStep.cpp Memory.cpp Node.cpp Numbers.cpp Queries.cpp Syntax.cpp Types.cpp Verifier.cpp)
