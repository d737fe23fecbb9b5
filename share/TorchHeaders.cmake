# The names under which extensions include PyTorch. Each leads to a part of headers/torch.
function(infimum_torch_headers part)
  infimum_alias_headers(torch/infimum_torch/${part}.h torch ${ARGN})
endfunction()

# The same for GPU headers, which hipify moves to another folder and renames.
function(infimum_torch_gpu_headers part)
  string(REPLACE /cuda/ /hip/ hipified "${ARGN}")
  string(REPLACE CUDA HIP hipified "${hipified}")
  string(REPLACE THC THH hipified "${hipified}")
  infimum_torch_headers(${part} ${ARGN} ${hipified})
endfunction()

infimum_torch_headers(macros ATen/Config.h c10/macros/Export.h c10/macros/Macros.h torch/version.h)
infimum_torch_headers(scalar_types
  ATen/AccumulateType.h ATen/NumericUtils.h ATen/OpMathType.h ATen/ceil_div.h c10/core/ScalarType.h
  c10/util/BFloat16-math.h c10/util/BFloat16.h c10/util/Float8_e4m3fn.h c10/util/Float8_e4m3fnuz.h
  c10/util/Float8_e5m2.h c10/util/Float8_e5m2fnuz.h c10/util/Half.h c10/util/complex.h)
infimum_torch_headers(containers
  c10/util/ArrayRef.h c10/util/Exception.h c10/util/Logging.h c10/util/MaybeOwned.h
  c10/util/Optional.h c10/util/SmallVector.h c10/util/StringUtil.h c10/util/accumulate.h
  c10/util/intrusive_ptr.h c10/util/irange.h c10/util/string_view.h)
infimum_torch_headers(aten
  ATen/ATen.h ATen/Context.h ATen/DeviceGuard.h ATen/Dispatch.h ATen/Dispatch_v2.h
  ATen/ExpandUtils.h ATen/Functions.h ATen/NativeFunctions.h ATen/Parallel.h ATen/ScalarType.h
  ATen/Tensor.h ATen/TensorGeometry.h ATen/TensorIndexing.h ATen/TensorOperators.h
  ATen/TensorUtils.h ATen/Utils.h ATen/WrapDimUtils.h ATen/core/Generator.h ATen/core/Tensor.h
  ATen/core/TensorAccessor.h ATen/core/TensorBase.h ATen/core/TensorBody.h
  ATen/native/TypeProperties.h c10/core/Allocator.h c10/core/Device.h c10/core/DeviceGuard.h
  c10/core/DeviceType.h c10/core/GradMode.h c10/core/Scalar.h c10/core/Stream.h
  c10/core/TensorOptions.h)
# Each operation also has a header of its own.
file(READ headers/torch/infimum_torch/operations.inc operations)
string(REGEX MATCHALL "[a-z0-9_]+\\)" operations "${operations}")
string(REPLACE ")" "" operations "${operations}")
foreach(name ${operations} arange cat empty empty_like from_blob full full_like ones ones_like zeros
    zeros_like)
  infimum_torch_headers(aten ATen/ops/${name}.h)
endforeach()
infimum_torch_headers(library
  ATen/core/dispatch/Dispatcher.h ATen/core/op_registration/op_registration.h torch/all.h
  torch/autograd.h torch/csrc/autograd/VariableTypeUtils.h torch/csrc/autograd/custom_function.h
  torch/cuda.h torch/custom_class.h torch/library.h torch/nn/functional.h torch/script.h
  torch/serialize/tensor.h torch/types.h)
infimum_torch_headers(extension
  torch/csrc/utils/pybind.h torch/extension.h torch/python.h torch/torch.h)
infimum_torch_headers(pybind
  pybind11/functional.h pybind11/pybind11.h pybind11/pytypes.h pybind11/stl.h)
infimum_torch_headers(python Python.h)

infimum_torch_gpu_headers(streams
  ATen/cuda/CUDAContext.h ATen/cuda/CUDAContextLight.h ATen/cuda/CUDAEvent.h ATen/cuda/CUDAUtils.h
  ATen/cuda/Exceptions.h c10/cuda/CUDACachingAllocator.h c10/cuda/CUDAException.h
  c10/cuda/CUDAFunctions.h c10/cuda/CUDAGuard.h c10/cuda/CUDAStream.h)
infimum_torch_headers(streams
  ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h ATen/hip/impl/HIPStreamMasqueradingAsCUDA.h)
infimum_torch_gpu_headers(apply ATen/cuda/ApplyGridUtils.cuh ATen/cuda/CUDAApplyUtils.cuh)
infimum_torch_gpu_headers(atomics
  ATen/cuda/Atomic.cuh ATen/native/cuda/KernelUtils.cuh THC/THCAtomics.cuh)
infimum_torch_gpu_headers(generators
  ATen/CUDAGeneratorImpl.h ATen/cuda/CUDAGeneratorImpl.h ATen/cuda/CUDAGraphsUtils.cuh
  ATen/cuda/PhiloxCudaState.h ATen/cuda/PhiloxUtils.cuh ATen/cuda/detail/UnpackRaw.cuh)
infimum_torch_gpu_headers(kernel_loop ATen/cuda/detail/KernelUtils.h)
infimum_torch_gpu_headers(math_compat c10/cuda/CUDAMathCompat.h)
infimum_torch_gpu_headers(numeric_limits ATen/cuda/NumericLimits.cuh)
infimum_torch_gpu_headers(tensor_info
  ATen/cuda/detail/IndexUtils.cuh ATen/cuda/detail/TensorInfo.cuh)
infimum_torch_gpu_headers(thc THC/THC.h THC/THCDeviceUtils.cuh THC/THCGeneral.h THC/THCNumerics.cuh)
infimum_torch_gpu_headers(warps ATen/cuda/DeviceUtils.cuh)
