// What describes a tensor: its device, layout and element type. No trial has more than one device.
#pragma once

#include "containers.h"
#include "scalar_types.h"

namespace caffe2 {

struct TypeMeta {
  TypeMeta(c10::ScalarType type = c10::kFloat) : type_(type) {}
  template <class T> static TypeMeta Make() { return c10::CppTypeToScalarType<T>::value; }
  c10::ScalarType toScalarType() const { return type_; }
  size_t itemsize() const { return c10::elementSize(type_); }
  std::string_view name() const;
  friend bool operator==(TypeMeta a, TypeMeta b) { return a.type_ == b.type_; }
  friend bool operator!=(TypeMeta a, TypeMeta b) { return a.type_ != b.type_; }
  friend std::ostream &operator<<(std::ostream &, TypeMeta);

private:
  c10::ScalarType type_;
};

} // namespace caffe2

namespace c10 {

enum class DeviceType : int8_t {
  CPU,
  CUDA,
  HIP,
  XLA,
  XPU,
  MPS,
  Meta,
  PrivateUse1,
  COMPILE_TIME_MAX_DEVICE_TYPES
};
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP,
                     kXLA = DeviceType::XLA, kXPU = DeviceType::XPU, kMPS = DeviceType::MPS,
                     kMeta = DeviceType::Meta, kPrivateUse1 = DeviceType::PrivateUse1;
enum class Layout : int8_t { Strided, Sparse };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse;
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
typedef int8_t DeviceIndex;

std::ostream &operator<<(std::ostream &, DeviceType);
std::string DeviceTypeName(DeviceType, bool lower_case = false);
inline ScalarType typeMetaToScalarType(caffe2::TypeMeta type) { return type.toScalarType(); }

struct Device {
  typedef DeviceType Type;

  Device(DeviceType type, DeviceIndex = -1) : type_(type) {}
  Device(const std::string &);
  DeviceType type() const { return type_; }
  DeviceIndex index() const { return 0; }
  bool has_index() const { return true; }
  bool is_cpu() const { return type_ == kCPU; }
  bool is_cuda() const { return type_ == kCUDA; }
  bool is_hip() const, is_meta() const, is_privateuseone() const;
  std::string str() const;
  bool operator==(const Device &other) const { return type_ == other.type_; }
  bool operator!=(const Device &other) const { return type_ != other.type_; }
  friend std::ostream &operator<<(std::ostream &, const Device &);

private:
  DeviceType type_;
};

struct TensorOptions {
  TensorOptions() = default;
  TensorOptions(ScalarType type) : type_(type) {}
  TensorOptions(caffe2::TypeMeta type) : type_(type) {}
  TensorOptions(Device) {}
  TensorOptions(DeviceType, DeviceIndex = -1) {}
  TensorOptions(Layout) {}
  TensorOptions(MemoryFormat) {}

  caffe2::TypeMeta dtype() const { return type_; }
  TensorOptions dtype(caffe2::TypeMeta type) const { return type; }
  template <class T> TensorOptions dtype() const { return caffe2::TypeMeta::Make<T>(); }
  Device device() const { return kCUDA; }
  TensorOptions device(Device) const { return *this; }
  TensorOptions device(DeviceType, DeviceIndex = -1) const { return *this; }
  TensorOptions device_index(DeviceIndex) const { return *this; }
  TensorOptions layout(Layout) const { return *this; }
  TensorOptions memory_format(MemoryFormat) const { return *this; }
  TensorOptions pinned_memory(bool) const { return *this; }
  TensorOptions requires_grad(bool) const { return *this; }

private:
  caffe2::TypeMeta type_;
};

inline TensorOptions dtype(caffe2::TypeMeta type) { return type; }
template <class T> TensorOptions dtype() { return caffe2::TypeMeta::Make<T>(); }
inline TensorOptions device(Device) { return {}; }
inline TensorOptions layout(Layout) { return {}; }
inline TensorOptions requires_grad(bool = true) { return {}; }

// Any number.
class Scalar {
public:
  Scalar() = default;
  template <class T, class = decltype(double(std::declval<T>()))>
  Scalar(T value) : value_(double(value)) {}

  template <class T> T to() const { return T(value_); }
  float toFloat() const { return value_; }
  double toDouble() const { return value_; }
  int toInt() const { return value_; }
  int64_t toLong() const { return value_; }
  bool toBool() const { return value_; }

private:
  double value_ = 0;
};

#define __INFIMUM_GUARD(Name)                                                                      \
  struct Name {                                                                                    \
    template <class... Target> Name(const Target &...) {}                                          \
    template <class Target> void set_device(const Target &) {}                                     \
    void set_index(DeviceIndex) {}                                                                 \
  };
__INFIMUM_GUARD(DeviceGuard)
__INFIMUM_GUARD(OptionalDeviceGuard)
__INFIMUM_GUARD(InferenceMode)

} // namespace c10

namespace at {

// What Tensor::type() gives. Older code dispatches on it.
struct DeprecatedTypeProperties {
  ScalarType type;

  ScalarType scalarType() const { return type; }
  bool is_cuda() const { return true; }
  std::string toString() const;
  DeprecatedTypeProperties toScalarType(ScalarType other) const { return {other}; }
  operator TensorOptions() const { return type; }
  bool operator==(const DeprecatedTypeProperties &other) const { return type == other.type; }
  bool operator!=(const DeprecatedTypeProperties &other) const { return type != other.type; }
};
inline DeprecatedTypeProperties CPU(ScalarType type) { return {type}; }
inline DeprecatedTypeProperties CUDA(ScalarType type) { return {type}; }

__INFIMUM_GUARD(NoGradGuard)
__INFIMUM_GUARD(AutoGradMode)
__INFIMUM_GUARD(AutoDispatchBelowAutograd)
__INFIMUM_GUARD(AutoDispatchBelowADInplaceOrView)
__INFIMUM_GUARD(AutoNonVariableTypeMode)

} // namespace at
