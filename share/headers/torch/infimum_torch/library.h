// Registering operators, and giving them a gradient.
#pragma once

#include "aten.h"

namespace c10 {

enum class DispatchKey { CPU, CUDA, HIP, Meta, Autograd, Autocast, CompositeImplicitAutograd };

// A value of any type that a script can hold.
struct IValue {
  IValue();
  template <class T> IValue(const T &);
  template <class T> T to() const;
  bool toBool() const, isNone() const;
  int64_t toInt() const;
  double toDouble() const;
  at::Tensor toTensor() const;
  List<int64_t> toIntList() const;
  std::vector<int64_t> toIntVector() const;
  std::vector<at::Tensor> toTensorVector() const;
  const std::string &toStringRef() const;
};

template <class Signature> struct TypedOperatorHandle;
template <class Result, class... Parameters> struct TypedOperatorHandle<Result(Parameters...)> {
  Result call(Parameters...) const;
};
struct OperatorHandle {
  template <class Signature> TypedOperatorHandle<Signature> typed() const;
};
struct Dispatcher {
  static Dispatcher &singleton();
  OperatorHandle findSchemaOrThrow(const char *name, const char *overload);
};

struct RegisterOperators {
  template <class... Rest> RegisterOperators(const Rest &...) {}
  template <class... Rest> RegisterOperators &&op(const Rest &...);
};

} // namespace c10

#define C10_LOG_API_USAGE_ONCE(name)

namespace torch {

template <class... Parameters> int init();
template <class T> struct class_ {
  template <class... Rest> class_(const Rest &...);
  template <class... Rest> class_ &def(const Rest &...);
  template <class... Rest> class_ &def_pickle(const Rest &...);
  template <class... Rest> class_ &def_readwrite(const Rest &...);
};
struct CustomClassHolder : c10::intrusive_ptr_target {};

struct Library {
  template <class... Rest> Library &def(const Rest &...);
  template <class... Rest> Library &impl(const Rest &...);
  template <class T> torch::class_<T> class_(const char *name);
};
template <class Function> Function dispatch(DispatchKey, Function);

namespace jit {
using c10::IValue;
using c10::RegisterOperators;
} // namespace jit

namespace autograd {

typedef Tensor Variable;
typedef std::vector<Tensor> variable_list, tensor_list;

struct AutogradContext {
  std::unordered_map<std::string, IValue> saved_data;
  void save_for_backward(variable_list), mark_dirty(const variable_list &),
      mark_non_differentiable(const variable_list &), set_materialize_grads(bool);
  variable_list get_saved_variables() const;
  bool needs_input_grad(size_t) const;
};

template <class Derived> struct Function {
  template <class Self = Derived, class... Arguments>
  static auto apply(Arguments &&...given)
      -> decltype(Self::forward(nullptr, std::forward<Arguments>(given)...));
};

} // namespace autograd
} // namespace torch

#define TORCH_LIBRARY(name, library)                                                               \
  static void C10_CONCATENATE(__infimum_register_, __COUNTER__)(::torch::Library & library)
#define TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define TORCH_LIBRARY_IMPL(name, key, library) TORCH_LIBRARY(name, library)
#define TORCH_FN(...) (__VA_ARGS__)
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema
