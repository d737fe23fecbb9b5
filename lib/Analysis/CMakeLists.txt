infimum_add_library(infimum_analysis Builder.cpp EvalAtomic.cpp EvalCall.cpp EvalChoice.cpp
  EvalCollective.cpp EvalExpression.cpp EvalLibrary.cpp EvalObject.cpp EvalStatement.cpp Facts.cpp
  Graph.cpp Grouping.cpp Inventory.cpp KnownCalls.cpp Memory.cpp Model.cpp Numbers.cpp Reduction.cpp Syntax.cpp Uses.cpp)
