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
  return {.Names = Names, .Does = Role::Compute, .Operation = Operation};
}

constexpr KnownCall compares(llvm::StringLiteral Names, BinaryOperatorKind Relation) {
  return {.Names = Names, .Does = Role::Compare, .Relation = Relation};
}

constexpr KnownCall picks(Role Does, llvm::StringLiteral Names, Direction Way, NanRule Rule,
                          llvm::StringLiteral Arguments = "v") {
  return {.Names = Names, .Does = Does, .Arguments = Arguments, .Way = Way, .Rule = Rule};
}

constexpr KnownCall picksPair(llvm::StringLiteral Names, Direction Way, NanRule Rule) {
  return {.Names = Names, .Does = Role::Functor, .Way = Way, .Rule = Rule, .Indexed = true};
}

// clang-format off
constexpr KnownCall Table[] = {
  // Values that pass through.
  {"__float2half __float2half_rn __float2half_rz __float2half_rd __float2half_ru __double2half "
   "__half2float __float2half2_rn __half2half2 __half22float2 __float22half2_rn __low2half "
   "__high2half __low2float __high2float __low2half2 __high2half2 __lowhigh2highlow "
   "__float2bfloat16 __float2bfloat16_rn __float2bfloat16_rz __double2bfloat16 __bfloat162float "
   "__float2bfloat162_rn __bfloat162bfloat162 __bfloat1622float2 __float22bfloat162_rn "
   "__low2bfloat16 __high2bfloat16 __double2float_rn __int2half_rn __int2float_rn __float2int_rn "
   "__float2int_rz __builtin_expect lrintf lroundf", Role::Convert},
  {"__int_as_float __uint_as_float __float_as_int __float_as_uint __longlong_as_double "
   "__double_as_longlong __ushort_as_half __short_as_half __half_as_ushort __half_as_short "
   "__ushort_as_bfloat16 __short_as_bfloat16 __bfloat16_as_ushort __bfloat16_as_short std::bit_cast",
   Role::Reinterpret},
  {"std::move std::forward std::ref std::cref std::as_const __builtin_assume_aligned "
   "thrust::raw_pointer_cast thrust::device_pointer_cast", Role::Forward},
  {"make_float2 make_float3 make_float4 make_double2 make_double3 make_double4 make_half2 "
   "__halves2half2 __floats2half2_rn make_bfloat162 __halves2bfloat162 __floats2bfloat162_rn "
   "make_pair", Role::Pack},
  {"__shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync", Role::Shuffle, ".v"},
  {"__shfl __shfl_up __shfl_down __shfl_xor shfl shfl_up shfl_down shfl_xor cub::ShuffleDown "
   "cub::ShuffleUp cub::ShuffleIndex rocprim::warp_shuffle rocprim::warp_shuffle_down "
   "rocprim::warp_shuffle_up rocprim::warp_shuffle_xor __builtin_amdgcn_readlane "
   "__builtin_amdgcn_readfirstlane __builtin_amdgcn_mov_dpp __builtin_amdgcn_ds_swizzle",
   Role::Shuffle},
  {"__ldg __ldca __ldcg __ldcs __ldcv __ldlu __nv_atomic_load_n __atomic_load_n "
   "__builtin_nontemporal_load cub::ThreadLoad", Role::Load},
  {"__stcg __stcs __stwb __stwt atomicExch", Role::Store},

  // Arithmetic.
  computes("abs fabs fabsf fabsl __habs __habs2", Op::Abs),
  computes("sqrt sqrtf rsqrt rsqrtf hsqrt __fsqrt_rn __dsqrt_rn", Op::Root),
  computes("exp expf exp2 exp2f exp10 exp10f expm1 expm1f __expf __exp10f hexp hexp2 h2exp h2exp2 "
           "__builtin_amdgcn_exp2f", Op::Exp),
  computes("hypot hypotf norm norm3d norm3df norm4df cuCabs cuCabsf __saturatef", Op::Magnitude),
  computes("__hadd __hadd2 __fadd_rn __dadd_rn", Op::Add),
  computes("__hsub __hsub2 __fsub_rn __dsub_rn", Op::Subtract),
  computes("__hmul __hmul2 __fmul_rn __dmul_rn", Op::Multiply),
  computes("__hdiv __h2div __fdividef fdividef __fdiv_rn __ddiv_rn", Op::Divide),
  computes("__hneg __hneg2", Op::Negate),
  computes("isnan __isnan __isnanf __hisnan __hisnan2", Op::IsNan),
  computes("isinf isfinite __isinf __isinff __finite __finitef __hisinf isinf_sign", Op::IsInfinite),
  computes("signbit __signbit __signbitf", Op::SignBit),
  {"fma fmaf __fmaf_rn __fma_rn __hfma __hfma2", Role::MultiplyAdd},
  {"pow powf __powf", Role::Power},
  compares("__hlt isless", BO_LT),
  compares("__hle islessequal", BO_LE),
  compares("__hgt isgreater", BO_GT),
  compares("__hge isgreaterequal", BO_GE),
  compares("__heq", BO_EQ),
  compares("__hne __hneu", BO_NE),

  // Constants.
  {"nan nanf nanl", Role::NotANumber},
  {"std::numeric_limits::max std::numeric_limits::lowest std::numeric_limits::min "
   "std::numeric_limits::denorm_min std::numeric_limits::infinity std::numeric_limits::quiet_NaN "
   "cub::FpLimits::Max cub::FpLimits::Lowest cub::BaseTraits::Max cub::BaseTraits::Lowest "
   "cub::Traits::Max cub::Traits::Lowest cub::NumericTraits::Max cub::NumericTraits::Lowest "
   "rocprim::numeric_limits::max rocprim::numeric_limits::lowest", Role::Limit},
  picks(Role::Identity, "infimum::max_identity", Max, Compares),
  picks(Role::Identity, "infimum::min_identity", Min, Compares),

  // Steps.
  picks(Role::Step, "max fmax fmaxf fmaxl __hmax __hmax2", Max, Skips),
  picks(Role::Step, "min fmin fminf fminl __hmin __hmin2", Min, Skips),
  picks(Role::Step, "std::max thrust::max cub::max rocprim::max", Max, Compares),
  picks(Role::Step, "std::min thrust::min cub::min rocprim::min", Min, Compares),
  picks(Role::Step, "__hmax_nan __hmax2_nan", Max, Propagates),
  picks(Role::Step, "__hmin_nan __hmin2_nan", Min, Propagates),
  picks(Role::Step, "infimum::maximum", Max, Propagates),
  picks(Role::Step, "infimum::minimum", Min, Propagates),
  picks(Role::Step, "infimum::maximum_number", Max, Skips),
  picks(Role::Step, "infimum::minimum_number", Min, Skips),
  {"std::clamp", Role::Clamp},
  picks(Role::IsNew, "infimum::is_new_max", Max, Propagates),
  picks(Role::IsNew, "infimum::is_new_min", Min, Propagates),
  picks(Role::IsNew, "infimum::is_new_max_number", Max, Skips),
  picks(Role::IsNew, "infimum::is_new_min_number", Min, Skips),
  // The direction is the one in which NaN wins.
  picks(Role::Order, "infimum::LessNanLast", Max, Propagates),
  picks(Role::Order, "infimum::LessNanFirst", Min, Propagates),

  // Function objects.
  picks(Role::Functor, "cub::Max cuda::maximum thrust::maximum", Max, Compares),
  picks(Role::Functor, "cub::Min cuda::minimum thrust::minimum", Min, Compares),
  picks(Role::Functor, "cooperative_groups::greater rocprim::maximum", Max, Compares),
  picks(Role::Functor, "cooperative_groups::less rocprim::minimum", Min, Compares),
  picks(Role::Functor, "infimum::Maximum", Max, Propagates),
  picks(Role::Functor, "infimum::Minimum", Min, Propagates),
  picks(Role::Functor, "infimum::MaximumNumber", Max, Skips),
  picks(Role::Functor, "infimum::MinimumNumber", Min, Skips),
  picksPair("cub::ArgMax rocprim::arg_max", Max, Compares),
  picksPair("cub::ArgMin rocprim::arg_min", Min, Compares),
  picksPair("infimum::ArgMax", Max, Propagates),
  picksPair("infimum::ArgMin", Min, Propagates),
  picksPair("infimum::ArgMaxNumber", Max, Skips),
  picksPair("infimum::ArgMinNumber", Min, Skips),

  // Collectives. Thrust's and std's may have an execution policy in front.
  {"cub::BlockReduce::Reduce cub::WarpReduce::Reduce cub::ThreadReduce", Role::Collective, "vf"},
  {"cub::WarpReduce::HeadSegmentedReduce cub::WarpReduce::TailSegmentedReduce", Role::Collective, "v.f"},
  {"cub::BlockScan::InclusiveScan cub::BlockScan::ExclusiveScan cub::WarpScan::InclusiveScan "
   "cub::WarpScan::ExclusiveScan", Role::Collective, "vwf vwif"},
  {"cooperative_groups::reduce cooperative_groups::inclusive_scan cooperative_groups::exclusive_scan",
   Role::Collective, ".vf"},
  {"rocprim::block_reduce::reduce rocprim::warp_reduce::reduce rocprim::block_scan::inclusive_scan "
   "rocprim::warp_scan::inclusive_scan", Role::Collective, "vwf vw.f vw..f"},
  {"rocprim::block_scan::exclusive_scan rocprim::warp_scan::exclusive_scan", Role::Collective, "vwif vwi.f"},
  {"std::accumulate", Role::Collective, "r.if"},
  {"std::reduce thrust::reduce", Role::Collective, "r.if .r.if"},
  {"std::transform_reduce std::inner_product thrust::inner_product", Role::Collective,
   "r.ift r.sift .r.sift"},
  {"thrust::transform_reduce", Role::Collective, "r.tif .r.tif"},
  {"std::partial_sum std::inclusive_scan thrust::inclusive_scan", Role::Collective, "r.of .r.of"},
  {"std::exclusive_scan thrust::exclusive_scan", Role::Collective, "r.oif .r.oif"},
  {"thrust::reduce_by_key", Role::Collective, "...r.o.f ..r.o.f"},
  {"cub::DeviceReduce::Reduce", Role::Collective, "..ro.fi"},
  {"cub::DeviceReduce::TransformReduce", Role::Collective, "..ro.fti"},
  {"cub::DeviceReduce::ReduceByKey", Role::Collective, "....ro.f"},
  {"cub::DeviceSegmentedReduce::Reduce rocprim::segmented_reduce", Role::Collective, "..ro...fi"},
  {"cub::DeviceScan::InclusiveScan", Role::Collective, "..rof"},
  {"cub::DeviceScan::ExclusiveScan", Role::Collective, "..rofi"},
  {"rocprim::reduce rocprim::inclusive_scan rocprim::exclusive_scan", Role::Collective, "..roi.f ..ro.f"},

  // Whole reductions.
  picks(Role::DeviceCall, "cub::DeviceReduce::Max cub::DeviceSegmentedReduce::Max", Max, Compares, "..ro"),
  picks(Role::DeviceCall, "cub::DeviceReduce::Min cub::DeviceSegmentedReduce::Min", Min, Compares, "..ro"),
  picks(Role::DeviceCall, "infimum::DeviceReduce::Max infimum::DeviceSegmentedReduce::Max", Max, Propagates, "..ro"),
  picks(Role::DeviceCall, "infimum::DeviceReduce::Min infimum::DeviceSegmentedReduce::Min", Min, Propagates, "..ro"),
  picks(Role::DeviceCall, "infimum::DeviceReduce::MaxNumber infimum::DeviceSegmentedReduce::MaxNumber", Max, Skips, "..ro"),
  picks(Role::DeviceCall, "infimum::DeviceReduce::MinNumber infimum::DeviceSegmentedReduce::MinNumber", Min, Skips, "..ro"),
  picks(Role::Search, "cub::DeviceReduce::ArgMax cub::DeviceSegmentedReduce::ArgMax", Max, Compares, "..ro"),
  picks(Role::Search, "cub::DeviceReduce::ArgMin cub::DeviceSegmentedReduce::ArgMin", Min, Compares, "..ro"),
  picks(Role::Search, "thrust::max_element std::max_element", Max, Compares, "r."),
  picks(Role::Search, "thrust::min_element std::min_element", Min, Compares, "r."),
  {"cudnnSetReduceTensorDescriptor", Role::DescribeReduction},
  picks(Role::DescribedReduction, "cudnnReduceTensor", Max, Propagates, "........r..o"),

  // Atomics.
  picks(Role::Atomic, "atomicMax atomicMax_block atomicMax_system unsafeAtomicMax", Max, Skips),
  picks(Role::Atomic, "atomicMin atomicMin_block atomicMin_system unsafeAtomicMin", Min, Skips),
  picks(Role::Atomic, "infimum::atomic_maximum", Max, Propagates),
  picks(Role::Atomic, "infimum::atomic_minimum", Min, Propagates),
  picks(Role::Atomic, "infimum::atomic_maximum_number", Max, Skips),
  picks(Role::Atomic, "infimum::atomic_minimum_number", Min, Skips),
  {"atomicCAS atomicCAS_block atomicCAS_system", Role::CompareAndSwap},

  // Memory.
  {"cudaMalloc cudaMallocAsync cudaMallocPitch hipMalloc hipMallocAsync hipMallocPitch", Role::Allocate},
  {"memcpy cudaMemcpy cudaMemcpyAsync cudaMemcpyToSymbol cudaMemcpyFromSymbol cudaMemcpyToSymbolAsync "
   "cudaMemcpyFromSymbolAsync hipMemcpy hipMemcpyAsync hipMemcpyToSymbol hipMemcpyFromSymbol "
   "hipMemcpyHtoD hipMemcpyDtoH", Role::Copy, "or"},
  {"std::copy thrust::copy std::copy_n thrust::copy_n", Role::Copy, "r.o"},
  {"memset cudaMemset cudaMemsetAsync hipMemset hipMemsetAsync", Role::FillBytes, "ov"},
  {"std::fill std::fill_n thrust::fill thrust::fill_n", Role::Fill, "o.v"},
  {"begin end cbegin cend data get", Role::Elements},
  {"at front back", Role::Element},
  {"thrust::make_transform_iterator", Role::Transformed},

  {"cudaEventElapsedTime hipEventElapsedTime std::duration::count omp_get_wtime", Role::Time},
  {"printf fprintf sprintf snprintf std::print std::println std::format", Role::Print},
};
// clang-format on

llvm::StringRef libraryOf(const NamespaceDecl &Namespace) {
  return llvm::StringSwitch<llvm::StringRef>(Namespace.getName())
      .Cases({"cub", "hipcub"}, "cub")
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

bool isUserCode(const Decl &Declared) {
  // A builtin is declared where it is first used.
  const FunctionDecl *Function = Declared.getAsFunction();
  if (isInSystemHeader(Declared) ||
      (Function && Function->isImplicit() && Function->getBuiltinID()))
    return false;
  // Projects do write in std and cuda, but a file in these namespaces is a vendored library.
  llvm::StringRef Library = libraryOf(Declared);
  return Library.empty() || Library == "std" || Library == "cuda";
}

std::string libraryName(const NamedDecl &Declared) {
  if (!Declared.getIdentifier() || isUserCode(Declared))
    return "";
  std::string Name = libraryOf(Declared).str();
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Declared.getDeclContext()))
    // libcu++ declares the members in a base class.
    Name += Class->getName().contains("numeric_limits") ? "::numeric_limits"
                                                        : "::" + Class->getName().str();
  return Name.empty() ? Declared.getName().str() : Name + "::" + Declared.getName().str();
}

const KnownCall *findKnownCall(llvm::StringRef Name) {
  static const llvm::StringMap<const KnownCall *> Rows = [] {
    llvm::StringMap<const KnownCall *> ByName;
    for (const KnownCall &Row : Table)
      for (llvm::StringRef Each : llvm::split(Row.Names, ' '))
        ByName[Each] = &Row;
    return ByName;
  }();
  if (const KnownCall *Row = Rows.lookup(Name))
    return Row;
  llvm::StringRef Bare = Name.contains("::") ? Name.rsplit("::").second : Name;
  Bare.consume_front("__builtin_");
  const KnownCall *Row = Rows.lookup(Bare);
  // A member called max is no fmaxf, and the runtime's drop-in is not the call that it replaces.
  bool Misleads =
      Row && ((Row->Does == Role::Step && Name.count("::") > 1) || Name.starts_with("infimum::"));
  return Misleads ? nullptr : Row;
}

} // namespace infimum
