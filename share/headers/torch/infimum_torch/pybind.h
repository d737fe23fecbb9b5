// The part of pybind11 that declares a module.
#pragma once

#include "containers.h"
#include "python.h"

namespace pybind11 {

#define __INFIMUM_TAKES_ALL(Result, name) template <class... Rest> Result name(Rest &&...) const;

struct object {
  object();
  template <class T> object(const T &);
  template <class T> T cast() const;
  template <class Key> object operator[](const Key &) const;
  __INFIMUM_TAKES_ALL(object, operator())
  __INFIMUM_TAKES_ALL(object, attr)
  __INFIMUM_TAKES_ALL(void, append)
  size_t size() const;
  bool is_none() const;
  const object *begin() const, *end() const;
};
typedef object handle;

// clang-format off
#define __INFIMUM_OBJECT(Name) struct Name : object { using object::object; };
__INFIMUM_OBJECT(args) __INFIMUM_OBJECT(bytes) __INFIMUM_OBJECT(dict) __INFIMUM_OBJECT(function)
__INFIMUM_OBJECT(kwargs) __INFIMUM_OBJECT(list) __INFIMUM_OBJECT(none) __INFIMUM_OBJECT(str)
__INFIMUM_OBJECT(tuple)
#undef __INFIMUM_OBJECT

struct module_ : object {
  // clang-format on
  __INFIMUM_TAKES_ALL(module_ &, def)
  __INFIMUM_TAKES_ALL(module_, def_submodule)
  object doc();
  static module_ import(const char *name);
};
typedef module_ module;

template <class T, class... Bases> struct class_ : object {
  template <class... Rest> class_(const Rest &...);
  __INFIMUM_TAKES_ALL(class_ &, def)
  __INFIMUM_TAKES_ALL(class_ &, def_static)
  __INFIMUM_TAKES_ALL(class_ &, def_readonly)
  __INFIMUM_TAKES_ALL(class_ &, def_readwrite)
  __INFIMUM_TAKES_ALL(class_ &, def_property)
  __INFIMUM_TAKES_ALL(class_ &, def_property_readonly)
};
template <class T> struct enum_ : object {
  template <class... Rest> enum_(const Rest &...);
  __INFIMUM_TAKES_ALL(enum_ &, value)
  enum_ &export_values();
};
#undef __INFIMUM_TAKES_ALL

struct arg {
  explicit arg(const char *name = nullptr);
  template <class T> arg operator=(const T &) const;
  arg noconvert() const;
};
inline namespace literals {
arg operator""_a(const char *, size_t);
}

template <class... Parameters, class... Factory> object init(const Factory &...);
template <class... Parts> tuple make_tuple(const Parts &...);
template <class T> T cast(const object &);
template <class T> object cast(const T &);
template <class T> bool isinstance(const object &);
template <class Save, class Restore> object pickle(const Save &, const Restore &);
template <class... Parameters> struct overload_picker {
  template <class Result> auto operator()(Result (*chosen)(Parameters...)) const { return chosen; }
  template <class Result, class Class>
  auto operator()(Result (Class::*chosen)(Parameters...)) const {
    return chosen;
  }
};
template <class... Parameters> constexpr overload_picker<Parameters...> overload_cast{};
struct is_operator {};
template <class... Guards> struct call_guard {};
struct gil_scoped_acquire {};
struct gil_scoped_release {};
enum class return_value_policy { automatic, copy, move, reference, reference_internal };

} // namespace pybind11

#define PYBIND11_MODULE(name, module, ...)                                                         \
  static void C10_CONCATENATE(__infimum_module_, __COUNTER__)(::pybind11::module_ & module)
