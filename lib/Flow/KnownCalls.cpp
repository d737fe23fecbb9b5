#include "Flow/KnownCalls.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace infimum {
namespace {

constexpr Direction Max = Direction::Max, Min = Direction::Min;
constexpr NanRule Compares = NanRule::Compares, Skips = NanRule::Skips,
                  Propagates = NanRule::Propagates;

constexpr KnownCall computes(llvm::StringLiteral Names, Op Operation) {
  return {.Names = Names, .Kind = CallKind::Compute, .Operation = Operation};
}

constexpr KnownCall compares(llvm::StringLiteral Names, Predicate Relation) {
  return {.Names = Names, .Kind = CallKind::Compare, .Relation = Relation};
}

constexpr KnownCall picks(CallKind Kind, llvm::StringLiteral Names, Direction Dir, NanRule Rule,
                          llvm::StringLiteral Arguments = "v") {
  return {.Names = Names, .Kind = Kind, .Arguments = Arguments, .Dir = Dir, .Rule = Rule};
}

constexpr KnownCall picksPair(llvm::StringLiteral Names, Direction Dir, NanRule Rule) {
  return picks(CallKind::Functor, Names, Dir, Rule).with(Indexed);
}

constexpr KnownCall limit(llvm::StringLiteral Names, LimitKind Limit) {
  return {.Names = Names, .Kind = CallKind::Limit, .Limit = Limit};
}

// clang-format off
constexpr KnownCall Table[] = {
  // Values that pass through.
  {"__float2half __float2half_rn __double2half "
   "__half2float __float2half2_rn __half2half2 __half22float2 __float22half2_rn __low2half "
   "__low2float __low2half2 "
   "__float2bfloat16 __float2bfloat16_rn __double2bfloat16 __bfloat162float "
   "__float2bfloat162_rn __bfloat162bfloat162 __bfloat1622float2 __float22bfloat162_rn "
   "__low2bfloat16 __double2float_rn __int2half_rn __int2float_rn __float2int_rn "
   "__float2int_rz __builtin_expect lrintf lroundf", CallKind::Convert},
  KnownCall{"__high2half __high2float __high2half2 __lowhigh2highlow __high2bfloat16",
            CallKind::Convert}.with(HighHalf),
  KnownCall{"__float2half_ru __float2bfloat16_ru __double2float_ru", CallKind::Convert}.with(RoundsUp),
  KnownCall{"__float2half_rd __float2bfloat16_rd __double2float_rd", CallKind::Convert}.with(RoundsDown),
  KnownCall{"__float2half_rz __float2bfloat16_rz __double2float_rz", CallKind::Convert}.with(RoundsToZero),
  {"__int_as_float __uint_as_float __float_as_int __float_as_uint __longlong_as_double "
   "__double_as_longlong __ushort_as_half __short_as_half __half_as_ushort __half_as_short "
   "__ushort_as_bfloat16 __short_as_bfloat16 __bfloat16_as_ushort __bfloat16_as_short std::bit_cast",
   CallKind::Reinterpret},
  {"std::move std::forward std::ref std::cref std::as_const __builtin_assume_aligned "
   "thrust::raw_pointer_cast thrust::device_pointer_cast", CallKind::Forward},
  {"make_float2 make_float3 make_float4 make_double2 make_double3 make_double4 make_half2 "
   "__halves2half2 __floats2half2_rn make_bfloat162 __halves2bfloat162 __floats2bfloat162_rn",
   CallKind::Pack},
  {"make_pair make_tuple make_optional", CallKind::Tuple},
  {"std::tie thrust::tie std::forward_as_tuple", CallKind::Tie},
  {"std::optional::value_or", CallKind::ValueOr},
  {"std::swap thrust::swap", CallKind::Swap},
  {"__shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync __builtin_amdgcn_ds_bpermute "
   "__builtin_amdgcn_ds_permute", CallKind::Shuffle, ".v"},
  {"__shfl __shfl_up __shfl_down __shfl_xor shfl shfl_up shfl_down shfl_xor cub::ShuffleDown "
   "cub::ShuffleUp cub::ShuffleIndex rocprim::warp_shuffle rocprim::warp_shuffle_down "
   "rocprim::warp_shuffle_up rocprim::warp_shuffle_xor __builtin_amdgcn_readlane "
   "__builtin_amdgcn_readfirstlane __builtin_amdgcn_mov_dpp __builtin_amdgcn_ds_swizzle "
   "WARP_SHFL WARP_SHFL_UP WARP_SHFL_DOWN WARP_SHFL_XOR",
   CallKind::Shuffle},
  {"__ldg __ldca __ldcg __ldcs __ldcv __ldlu __nv_atomic_load_n __atomic_load_n __hip_atomic_load "
   "__builtin_nontemporal_load cub::ThreadLoad doLdg std::atomic::load std::optional::value", CallKind::Load},
  {"__stcg __stcs __stwb __stwt atomicExch push_back __atomic_store_n __hip_atomic_store "
   "__nv_atomic_store_n std::atomic::store std::atomic::exchange", CallKind::Store},

  // Arithmetic.
  computes("abs fabs fabsf fabsl __habs __habs2", Op::Abs),
  computes("sqrt sqrtf hsqrt __fsqrt_rn __dsqrt_rn", Op::Root),
  computes("rsqrt rsqrtf hrsqrt __frsqrt_rn", Op::Root).with(Reciprocal),
  computes("expm1 expm1f", Op::Exp).with(MinusOne),
  computes("log logf log2 log2f log10 log10f __logf __log2f __log10f hlog hlog2", Op::Log),
  computes("log1p log1pf", Op::Log).with(PlusOne),
  computes("tanh tanhf __tanhf erf erff atan atanf", Op::Saturate),
  computes("sin sinf cos cosf __sinf __cosf sinpi sinpif cospi cospif", Op::Periodic),
  computes("floor floorf ceil ceilf trunc truncf round roundf rint rintf nearbyint nearbyintf", Op::Round),
  computes("exp expf exp2 exp2f exp10 exp10f __expf __exp10f hexp hexp2 h2exp h2exp2 "
           "__builtin_amdgcn_exp2f", Op::Exp),
  computes("hypot hypotf norm norm3d norm3df norm4df cuCabs cuCabsf __saturatef", Op::Magnitude),
  computes("__hadd __hadd2 __fadd_rn __dadd_rn", Op::Add),
  computes("__hsub __hsub2 __fsub_rn __dsub_rn", Op::Subtract),
  computes("__hmul __hmul2 __fmul_rn __dmul_rn", Op::Multiply),
  computes("__hdiv __h2div __fdividef fdividef __fdiv_rn __ddiv_rn", Op::Divide),
  computes("__hneg __hneg2", Op::Negate),
  computes("isnan at::_isnan __isnan __isnanf __hisnan __hisnan2", Op::IsNan),
  computes("isinf __isinf __isinff __hisinf isinf_sign", Op::IsInfinite),
  computes("isfinite __finite __finitef", Op::IsFinite),
  computes("signbit __signbit __signbitf", Op::SignBit),
  {"fma fmaf __fmaf_rn __fma_rn __hfma __hfma2", CallKind::MultiplyAdd},
  {"pow powf __powf", CallKind::Power},
  compares("__hlt isless ::THCNumerics::lt", Predicate::Less),
  compares("__hle islessequal ::THCNumerics::le", Predicate::LessEqual),
  compares("__hgt isgreater ::THCNumerics::gt", Predicate::Greater),
  compares("__hge isgreaterequal ::THCNumerics::ge", Predicate::GreaterEqual),
  compares("__heq ::THCNumerics::eq", Predicate::Equal),
  compares("__hneu ::THCNumerics::ne", Predicate::NotEqual),

  // Constants.
  {"nan nanf nanl", CallKind::NotANumber},
  limit("std::numeric_limits::max cub::FpLimits::Max cub::BaseTraits::Max cub::Traits::Max "
        "cub::NumericTraits::Max rocprim::numeric_limits::max at::numeric_limits::max "
        "::THCNumerics::max", LimitKind::Largest),
  limit("std::numeric_limits::lowest cub::FpLimits::Lowest cub::BaseTraits::Lowest cub::Traits::Lowest "
        "cub::NumericTraits::Lowest rocprim::numeric_limits::lowest at::numeric_limits::lowest "
        "::THCNumerics::min", LimitKind::Lowest),
  limit("std::numeric_limits::min", LimitKind::SmallestNormal),
  limit("std::numeric_limits::denorm_min", LimitKind::Smallest),
  limit("std::numeric_limits::infinity", LimitKind::Infinity),
  limit("std::numeric_limits::quiet_NaN", LimitKind::Nan),
  picks(CallKind::Identity, "infimum::max_identity", Max, Compares),
  picks(CallKind::Identity, "infimum::min_identity", Min, Compares),
  picks(CallKind::Identity, "at::numeric_limits::lower_bound ::THCNumerics::lower_bound", Max, Compares),
  picks(CallKind::Identity, "at::numeric_limits::upper_bound ::THCNumerics::upper_bound", Min, Compares),

  // Steps.
  picks(CallKind::Step, "max fmax fmaxl __hmax __hmax2 __ocml_fmax_f32 __ocml_fmax_f64", Max, Skips),
  picks(CallKind::Step, "fmaxf", Max, Skips).with(FloatOnly),
  picks(CallKind::Step, "min fmin fminl __hmin __hmin2 __ocml_fmin_f32 __ocml_fmin_f64", Min, Skips),
  picks(CallKind::Step, "fminf", Min, Skips).with(FloatOnly),
  picks(CallKind::Step, "std::max thrust::max cub::max rocprim::max", Max, Compares),
  picks(CallKind::Step, "std::min thrust::min cub::min rocprim::min", Min, Compares),
  picks(CallKind::Step, "__hmax_nan __hmax2_nan fmaximum", Max, Propagates),
  picks(CallKind::Step, "__hmin_nan __hmin2_nan fminimum", Min, Propagates),
  picks(CallKind::Step, "infimum::maximum", Max, Propagates),
  picks(CallKind::Step, "infimum::minimum", Min, Propagates),
  picks(CallKind::Step, "infimum::maximum_number", Max, Skips),
  picks(CallKind::Step, "infimum::minimum_number", Min, Skips),
  {"std::clamp", CallKind::Clamp},
  picks(CallKind::IsNew, "infimum::is_new_max", Max, Propagates),
  picks(CallKind::IsNew, "infimum::is_new_min", Min, Propagates),
  picks(CallKind::IsNew, "infimum::is_new_max_number", Max, Skips),
  picks(CallKind::IsNew, "infimum::is_new_min_number", Min, Skips),
  picks(CallKind::IsNew, "infimum::is_next_max", Max, Propagates),
  picks(CallKind::IsNew, "infimum::is_next_min", Min, Propagates),
  picks(CallKind::IsNew, "infimum::is_next_max_number", Max, Skips),
  picks(CallKind::IsNew, "infimum::is_next_min_number", Min, Skips),
  // The direction is the one in which NaN wins.
  picks(CallKind::Order, "infimum::LessNanLast", Max, Propagates),
  picks(CallKind::Order, "infimum::LessNanFirst", Min, Propagates),

  // Function objects.
  picks(CallKind::Functor, "cub::Max cuda::maximum thrust::maximum", Max, Compares).with(FromCccl),
  picks(CallKind::Functor, "cub::Min cuda::minimum thrust::minimum", Min, Compares).with(FromCccl),
  picks(CallKind::Functor, "cooperative_groups::greater rocprim::maximum", Max, Compares),
  picks(CallKind::Functor, "cooperative_groups::less rocprim::minimum", Min, Compares),
  picks(CallKind::Functor, "infimum::Maximum", Max, Propagates),
  picks(CallKind::Functor, "infimum::Minimum", Min, Propagates),
  picks(CallKind::Functor, "infimum::MaximumNumber", Max, Skips),
  picks(CallKind::Functor, "infimum::MinimumNumber", Min, Skips),
  picksPair("cub::ArgMax rocprim::arg_max", Max, Compares),
  picksPair("cub::ArgMin rocprim::arg_min", Min, Compares),
  picksPair("infimum::ArgMax", Max, Propagates),
  picksPair("infimum::ArgMin", Min, Propagates),
  picksPair("infimum::ArgMaxNumber", Max, Skips),
  picksPair("infimum::ArgMinNumber", Min, Skips),

  // Collectives. Thrust's and std's may have an execution policy in front.
  {"cub::BlockReduce::Reduce cub::WarpReduce::Reduce", CallKind::Collective, "vf"},
  {"cub::ThreadReduce", CallKind::Collective, "vfi vf"},
  {"cub::WarpReduce::HeadSegmentedReduce cub::WarpReduce::TailSegmentedReduce", CallKind::Collective, "v.f"},
  {"cub::BlockScan::InclusiveScan cub::BlockScan::ExclusiveScan cub::WarpScan::InclusiveScan "
   "cub::WarpScan::ExclusiveScan", CallKind::Collective, "vwfc vwfw vwf vwifw vwif"},
  {"cub::WarpScan::Scan", CallKind::Collective, "vwwf vwwif"},
  {"cooperative_groups::reduce cooperative_groups::inclusive_scan cooperative_groups::exclusive_scan",
   CallKind::Collective, ".vf"},
  {"cooperative_groups::reduce_store_async", CallKind::Collective, ".ovf"},
  {"cooperative_groups::reduce_update_async cooperative_groups::inclusive_scan_update "
   "cooperative_groups::exclusive_scan_update", CallKind::Collective, ".uvf"},
  {"rocprim::block_reduce::reduce rocprim::warp_reduce::reduce rocprim::warp_reduce::head_segmented_reduce "
   "rocprim::warp_reduce::tail_segmented_reduce", CallKind::Collective, "vwf vw.f vw..f"},
  {"rocprim::block_scan::inclusive_scan rocprim::warp_scan::inclusive_scan", CallKind::Collective,
   "vwf vwwf vw.cf vw.f vww.f"},
  {"rocprim::block_scan::exclusive_scan rocprim::warp_scan::exclusive_scan", CallKind::Collective,
   "vw.cf vwif vwiwf vwi.f vwiw.f"},
  KnownCall{"std::accumulate", CallKind::Collective, "r.if"}.with(InOrder).with(InSeedType),
  KnownCall{"std::reduce thrust::reduce", CallKind::Collective, "r.if .r.if"}.with(InSeedType),
  KnownCall{"std::transform_reduce std::inner_product thrust::inner_product", CallKind::Collective,
            "r.ift resift .r.ift .r.sift"}.with(InSeedType),
  KnownCall{"thrust::transform_reduce", CallKind::Collective, "r.tif .r.tif"}.with(InSeedType),
  {"thrust::reduce_into", CallKind::Collective, "r.oif .r.oif"},
  {"std::partial_sum std::inclusive_scan thrust::inclusive_scan", CallKind::Collective,
   "r.ofi r.of reoif .r.ofi .r.of .r.oif"},
  KnownCall{"std::exclusive_scan thrust::exclusive_scan", CallKind::Collective, "r.oif .r.oif"}.with(InSeedType),
  {"thrust::transform_inclusive_scan thrust::transform_exclusive_scan", CallKind::Collective,
   "r.otf r.otif .r.otf .r.otif"},
  {"std::transform_inclusive_scan std::transform_exclusive_scan", CallKind::Collective,
   "r.ofti r.oft reoift .r.ofti .r.oft .r.oift"},
  {"thrust::reduce_by_key", CallKind::Collective, "...r.o.f ..r.o.f"},
  {"thrust::inclusive_scan_by_key", CallKind::Collective, "...ro.f ..ro.f"},
  {"thrust::exclusive_scan_by_key", CallKind::Collective, "...roi.f ..roi.f"},
  // From CCCL 3.1 on, CUB's calls can take an environment in place of the scratch and its size.
  {"cub::DeviceReduce::Reduce", CallKind::Collective, "..ro.fi ro.fi"},
  {"cub::DeviceReduce::TransformReduce", CallKind::Collective, "..ro.fti ro.fti"},
  {"cub::DeviceReduce::ReduceByKey", CallKind::Collective, "....ro.f ..ro.f"},
  {"cub::DeviceSegmentedReduce::Reduce rocprim::segmented_reduce", CallKind::Collective,
   "..ro...fi ..ro..fi ro...fi ro..fi"},
  {"cub::DeviceScan::InclusiveScan", CallKind::Collective, "..rof .nxf rof"},
  {"cub::DeviceScan::ExclusiveScan cub::DeviceScan::InclusiveScanInit", CallKind::Collective,
   "..rofi .nxfi rofi"},
  {"cub::DeviceScan::InclusiveScanByKey", CallKind::Collective, "...rof"},
  {"cub::DeviceScan::ExclusiveScanByKey", CallKind::Collective, "...rofi"},
  {"rocprim::reduce rocprim::inclusive_scan rocprim::exclusive_scan", CallKind::Collective, "..roi.f ..ro.f"},
  {"rocprim::inclusive_scan_by_key rocprim::exclusive_scan_by_key", CallKind::Collective, "...ro.f ...roi.f"},
  {"rocprim::reduce_by_key", CallKind::Collective, "...r..o.f"},
  {"rocprim::segmented_inclusive_scan", CallKind::Collective, "..ro..f ..ro...f"},
  {"rocprim::segmented_exclusive_scan", CallKind::Collective, "..ro.i.f ..ro...if"},
  picks(CallKind::GroupStep, "cub::WarpReduce::Max", Max, Compares).with(FromCccl),
  picks(CallKind::GroupStep, "cub::WarpReduce::Min", Min, Compares).with(FromCccl),
  picks(CallKind::GroupStep, "__reduce_max_sync", Max, Skips, ".v"),
  picks(CallKind::GroupStep, "__reduce_min_sync", Min, Skips, ".v"),

  // Whole reductions.
  picks(CallKind::DeviceCall, "cub::DeviceReduce::Max", Max, Compares, ".nro ro"),
  picks(CallKind::DeviceCall, "cub::DeviceSegmentedReduce::Max", Max, Compares, ".nro ro").with(Segmented),
  picks(CallKind::DeviceCall, "cub::DeviceReduce::Min", Min, Compares, ".nro ro"),
  picks(CallKind::DeviceCall, "cub::DeviceSegmentedReduce::Min", Min, Compares, ".nro ro").with(Segmented),
  picks(CallKind::DeviceCall, "infimum::DeviceReduce::Max", Max, Propagates, ".nro ro"),
  picks(CallKind::DeviceCall, "infimum::DeviceSegmentedReduce::Max", Max, Propagates, ".nro ro").with(Segmented),
  picks(CallKind::DeviceCall, "infimum::DeviceReduce::Min", Min, Propagates, ".nro ro"),
  picks(CallKind::DeviceCall, "infimum::DeviceSegmentedReduce::Min", Min, Propagates, ".nro ro").with(Segmented),
  picks(CallKind::DeviceCall, "infimum::DeviceReduce::MaxNumber", Max, Skips, ".nro ro"),
  picks(CallKind::DeviceCall, "infimum::DeviceSegmentedReduce::MaxNumber", Max, Skips, ".nro ro").with(Segmented),
  picks(CallKind::DeviceCall, "infimum::DeviceReduce::MinNumber", Min, Skips, ".nro ro"),
  picks(CallKind::DeviceCall, "infimum::DeviceSegmentedReduce::MinNumber", Min, Skips, ".nro ro").with(Segmented),
  picks(CallKind::Search, "cub::DeviceReduce::ArgMax", Max, Compares, ".nro ro"),
  picks(CallKind::Search, "cub::DeviceSegmentedReduce::ArgMax", Max, Compares, ".nro ro").with(Segmented),
  picks(CallKind::Search, "cub::DeviceReduce::ArgMin", Min, Compares, ".nro ro"),
  picks(CallKind::Search, "cub::DeviceSegmentedReduce::ArgMin", Min, Compares, ".nro ro").with(Segmented),
  picks(CallKind::Search, "thrust::max_element std::max_element", Max, Compares, "r."),
  picks(CallKind::Search, "thrust::min_element std::min_element", Min, Compares, "r."),
  KnownCall{"thrust::minmax_element std::minmax_element", CallKind::BothSearches, "r."}.with(NoDropIn),
  {"cudnnSetReduceTensorDescriptor miopenSetReduceTensorDescriptor", CallKind::DescribeReduction},
  picks(CallKind::DescribedReduction, "miopenReduceTensor", Max, Propagates, "........r..o").with(NoDropIn),
  picks(CallKind::DescribedReduction, "cudnnReduceTensor", Max, Propagates, "........r..o"),

  // Atomics.
  picks(CallKind::Atomic, "atomicMax atomicMax_block unsafeAtomicMax safeAtomicMax", Max, Skips),
  picks(CallKind::Atomic, "atomicMax_system", Max, Skips).with(SystemScope),
  picks(CallKind::Atomic, "atomicMin atomicMin_block unsafeAtomicMin safeAtomicMin", Min, Skips),
  picks(CallKind::Atomic, "atomicMin_system", Min, Skips).with(SystemScope),
  // These take a memory order or a scope.
  picks(CallKind::Atomic, "std::atomic::fetch_max __atomic_fetch_max __scoped_atomic_fetch_max "
        "__hip_atomic_fetch_max __nv_atomic_fetch_max __nv_atomic_max __builtin_amdgcn_ds_fmaxf "
        "__builtin_amdgcn_global_atomic_fmax_f64 __builtin_amdgcn_flat_atomic_fmax_f64", Max, Skips).with(NoDropIn),
  picks(CallKind::Atomic, "std::atomic::fetch_min __atomic_fetch_min __scoped_atomic_fetch_min "
        "__hip_atomic_fetch_min __nv_atomic_fetch_min __nv_atomic_min __builtin_amdgcn_ds_fminf "
        "__builtin_amdgcn_global_atomic_fmin_f64 __builtin_amdgcn_flat_atomic_fmin_f64", Min, Skips).with(NoDropIn),
  {"cuda::atomic_ref std::atomic_ref", CallKind::Refer},
  picks(CallKind::Atomic, "infimum::atomic_maximum", Max, Propagates),
  picks(CallKind::Atomic, "infimum::atomic_minimum", Min, Propagates),
  picks(CallKind::Atomic, "infimum::atomic_maximum_number", Max, Skips),
  picks(CallKind::Atomic, "infimum::atomic_minimum_number", Min, Skips),
  picks(CallKind::Atomic, "gpuAtomicMax", Max, Propagates),
  picks(CallKind::Atomic, "gpuAtomicMin", Min, Propagates),
  {"atomicCAS atomicCAS_block", CallKind::CompareAndSwap},
  KnownCall{"atomicCAS_system", CallKind::CompareAndSwap}.with(SystemScope),

  // Memory.
  {"cudaMalloc cudaMallocAsync cudaMallocPitch cudaMallocManaged cudaMallocHost cudaHostAlloc hipMalloc "
   "hipMallocAsync hipMallocPitch hipMallocManaged hipHostMalloc", CallKind::Allocate},
  {"memcpy cudaMemcpy cudaMemcpyAsync cudaMemcpyToSymbol cudaMemcpyFromSymbol cudaMemcpyToSymbolAsync "
   "cudaMemcpyFromSymbolAsync hipMemcpy hipMemcpyAsync hipMemcpyToSymbol hipMemcpyFromSymbol "
   "hipMemcpyHtoD hipMemcpyDtoH", CallKind::Copy, "or"},
  {"free cudaFree cudaFreeAsync cudaFreeHost cudaHostUnregister cudaMemAdvise cudaMemPrefetchAsync hipFree "
   "hipFreeAsync hipHostFree hipHostUnregister hipMemAdvise hipMemPrefetchAsync", CallKind::Release},
  {"cudaFuncSetAttribute cudaFuncGetAttributes cudaFuncSetCacheConfig cudaOccupancyMaxPotentialBlockSize "
   "cudaOccupancyMaxActiveBlocksPerMultiprocessor hipFuncSetAttribute hipFuncGetAttributes "
   "hipFuncSetCacheConfig hipOccupancyMaxPotentialBlockSize hipOccupancyMaxActiveBlocksPerMultiprocessor",
   CallKind::Release},
  {"cub::DeviceReduce::Sum cub::DeviceSegmentedReduce::Sum cub::DeviceScan::InclusiveSum "
   "cub::DeviceScan::ExclusiveSum", CallKind::Sum, ".nro ro"},
  {"cudaLaunchKernel cudaLaunchCooperativeKernel hipLaunchKernel hipLaunchCooperativeKernel", CallKind::Launch, "f..r"},
  {"cudaLaunchKernelExC", CallKind::Launch, ".fr"},
  {"cudaLaunchKernelEx", CallKind::Launch, ".f"},
  {"std::copy thrust::copy std::copy_n thrust::copy_n", CallKind::Copy, "r.o"},
  {"cub::BlockLoad::Load cub::WarpLoad::Load rocprim::block_load::load", CallKind::Copy, "ro.v ro"},
  {"cub::BlockStore::Store cub::WarpStore::Store rocprim::block_store::store", CallKind::Copy, "or"},
  {"memset cudaMemset cudaMemsetAsync hipMemset hipMemsetAsync", CallKind::FillBytes, "ov"},
  {"std::fill std::fill_n thrust::fill thrust::fill_n", CallKind::Fill, "o.v"},
  {"assign", CallKind::Refill, "nv"},
  {"std::array::fill", CallKind::Refill},
  {"resize", CallKind::Emplace, "nv"},
  {"emplace emplace_after emplace_back emplace_front try_emplace make_unique make_shared",
   CallKind::Emplace},
  {"begin end cbegin cend rbegin rend data get make_permutation_iterator permutation_iterator "
   "make_reverse_iterator ArgIndexInputIterator", CallKind::Elements},
  {"at front back", CallKind::Element},
  {"make_transform_iterator transform_iterator TransformInputIterator", CallKind::Transformed},
  {"make_zip_iterator zip_iterator", CallKind::Zipped},

  {"cudaEventElapsedTime hipEventElapsedTime std::duration::count omp_get_wtime", CallKind::Time},
  {"printf fprintf sprintf snprintf fwrite std::to_string std::print std::println std::format", CallKind::Print},
};
// clang-format on

llvm::StringRef libraryOf(const NamespaceDecl &Namespace) {
  return llvm::StringSwitch<llvm::StringRef>(Namespace.getName())
      .Cases({"cub", "hipcub"}, "cub")
      .Cases({"at", "c10", "torch"}, "at")
      .Cases({"std", "cuda", "thrust", "rocprim", "cooperative_groups", "infimum"},
             Namespace.getName())
      .Default("");
}

// The library whose namespace holds Declared. Only the outermost namespace counts, so that a
// project's own ops::cuda is not taken for the toolkit's.
llvm::StringRef libraryOf(const Decl &Declared) {
  llvm::StringRef Library;
  bool InStd = false;
  for (const DeclContext *Scope = Declared.getDeclContext(); Scope; Scope = Scope->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope)) {
      InStd |= Namespace->getName() == "std";
      // CUB and Thrust can be wrapped in a namespace of the project's.
      if (Library != "cub" && Library != "thrust")
        Library = libraryOf(*Namespace);
    }
  return InStd && Library == "cuda" ? "std" : Library;
}

bool isInSystemHeader(const Decl &Declared) {
  const SourceManager &Sources = Declared.getASTContext().getSourceManager();
  SourceLocation At = Sources.getExpansionLoc(Declared.getLocation());
  return At.isInvalid() || Sources.isInSystemHeader(At) || Sources.isWrittenInBuiltinFile(At);
}

} // namespace

bool KnownCall::computesValue() const {
  switch (Kind) {
  case CallKind::Convert:
  case CallKind::Reinterpret:
  case CallKind::Forward:
  case CallKind::Pack:
  case CallKind::Load:
  case CallKind::Compute:
  case CallKind::MultiplyAdd:
  case CallKind::Power:
  case CallKind::Compare:
  case CallKind::NotANumber:
  case CallKind::Limit:
  case CallKind::Identity:
  case CallKind::IsNew:
  case CallKind::Order:
  case CallKind::Step:
  case CallKind::Clamp:
  case CallKind::Functor:
    return true;
  default:
    return false;
  }
}

bool KnownCall::compares() const {
  switch (Kind) {
  case CallKind::Compare:
  case CallKind::IsNew:
  case CallKind::Order:
  case CallKind::Step:
  case CallKind::Clamp:
  case CallKind::Functor:
  case CallKind::Collective:
  case CallKind::GroupStep:
  case CallKind::BothSearches:
  case CallKind::DeviceCall:
  case CallKind::Search:
  case CallKind::Atomic:
  case CallKind::CompareAndSwap:
  case CallKind::DescribeReduction:
  case CallKind::DescribedReduction:
    return true;
  default:
    return false;
  }
}

llvm::ArrayRef<KnownCall> knownCalls() { return Table; }

bool isUserCode(const Decl &Declared) {
  // A builtin is declared where it is first used.
  const FunctionDecl *Function = Declared.getAsFunction();
  if (isInSystemHeader(Declared) ||
      (Function && Function->isImplicit() && Function->getBuiltinID()))
    return false;
  // Projects do write in std, cuda and at, but a file in these namespaces is a vendored library.
  llvm::StringRef Library = libraryOf(Declared);
  return Library.empty() || Library == "std" || Library == "cuda" || Library == "at";
}

std::string libraryName(const NamedDecl &Declared) {
  if (!Declared.getIdentifier() || isUserCode(Declared))
    return "";
  std::string Name = libraryOf(Declared).str();
  // libcu++ declares members in base classes, and other libraries have an optional of their own.
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Declared.getDeclContext())) {
    llvm::StringRef Owner = Class->getName();
    // A copy of the standard's class keeps its meaning, though its min() may well be the lowest.
    if (Owner == "numeric_limits" && Name.empty() && Declared.getName() != "min")
      Name = "std::numeric_limits";
    else if (Owner == "optional" || (Owner.contains("atomic") && (Name == "std" || Name == "cuda")))
      Name = Owner == "optional" ? "std::optional" : "std::atomic";
    else
      Name += Owner.contains("numeric_limits") ? "::numeric_limits" : "::" + Owner.str();
  }
  return Name.empty() ? Declared.getName().str() : Name + "::" + Declared.getName().str();
}

const KnownCall *findKnownCall(llvm::StringRef Name) {
  static const llvm::StringMap<const KnownCall *> Rows = [] {
    llvm::StringMap<const KnownCall *> ByName;
    for (const KnownCall &Row : Table)
      for (llvm::StringRef Each : llvm::split(Row.Names, ' ')) {
        assert(!Each.empty() && !ByName.contains(Each) && "each name has one row");
        ByName[Each] = &Row;
      }
    return ByName;
  }();
  if (const KnownCall *Row = Rows.lookup(Name))
    return Row;
  // A member of a class that is not instantiated comes under the name of the class as written.
  auto [Owner, Member] = Name.rsplit("::");
  if (llvm::is_contained({"cuda::atomic", "cuda::atomic_ref", "std::atomic_ref"}, Owner))
    return Rows.lookup(("std::atomic::" + Member).str());
  llvm::StringRef Bare = Name.contains("::") ? Name.rsplit("::").second : Name;
  Bare.consume_front("__builtin_");
  const KnownCall *Row = Rows.lookup(Bare);
  // A member called max is no fmaxf, and the runtime's drop-in is not the call that it replaces.
  bool Misleads = Row && ((Row->Kind == CallKind::Step && Name.count("::") > 1) ||
                          Name.starts_with("infimum::"));
  return Misleads ? nullptr : Row;
}

} // namespace infimum
