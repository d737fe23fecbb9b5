# The first two build the command in pre-commit's own environment, which needs LLVM's development
# files. The last two use the one on PATH. A fix can span files, so one process must see them all.
# The command drops the files that hold no GPU code, and those that are vendored or built.
- id: infimum
  name: infimum
  description: Report min/max reductions that go wrong on infinities, NaN or signed zeros.
  entry: infimum check --filter-paths
  language: python
  files: \.(cu|cuh|hip|CU|CUH|HIP|C|H|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp)$
  require_serial: true
- id: infimum-fix
  name: infimum fix
  description: Apply the safe fixes. Needs 'vendor' or 'runtime-include' in .infimum.yaml.
  entry: infimum fix --filter-paths --require-runtime
  language: python
  files: \.(cu|cuh|hip|CU|CUH|HIP|C|H|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp)$
  require_serial: true
- id: infimum-system
  name: infimum
  description: Report min/max reductions that go wrong on infinities, NaN or signed zeros.
  entry: infimum check --filter-paths
  language: system
  files: \.(cu|cuh|hip|CU|CUH|HIP|C|H|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp)$
  require_serial: true
- id: infimum-fix-system
  name: infimum fix
  description: Apply the safe fixes. Needs 'vendor' or 'runtime-include' in .infimum.yaml.
  entry: infimum fix --filter-paths --require-runtime
  language: system
  files: \.(cu|cuh|hip|CU|CUH|HIP|C|H|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp)$
  require_serial: true
