// Stands in for cuRAND. Other numbers than the library's would make a trial's example untrue, so
// nothing that draws one has a body.
#pragma once

#include "../common/toolkit.h"

#define __INFIMUM_STATE(name)                                                                      \
  typedef struct name {                                                                            \
    unsigned words[12];                                                                            \
  } name##_t;
__INFIMUM_STATE(curandStateXORWOW)
__INFIMUM_STATE(curandStateMRG32k3a)
__INFIMUM_STATE(curandStatePhilox4_32_10)
#undef __INFIMUM_STATE
typedef curandStateXORWOW curandState, curandState_t;

template <class State>
__device__ void curand_init(unsigned long long, unsigned long long, unsigned long long, State *) {}
template <class State> __device__ void skipahead(unsigned long long, State *) {}
template <class State> __device__ unsigned curand(State *);
template <class State> __device__ uint4 curand4(State *);
template <class State> __device__ float curand_uniform(State *);
template <class State> __device__ float4 curand_uniform4(State *);
template <class State> __device__ double curand_uniform_double(State *);
template <class State> __device__ double2 curand_uniform2_double(State *);
template <class State> __device__ float curand_normal(State *);
template <class State> __device__ float2 curand_normal2(State *);
template <class State> __device__ float4 curand_normal4(State *);
template <class State> __device__ double curand_normal_double(State *);
template <class State> __device__ float curand_log_normal(State *, float, float);
template <class State> __device__ unsigned curand_poisson(State *, double);

typedef struct curandGenerator_st *curandGenerator_t;
typedef enum curandStatus { CURAND_STATUS_SUCCESS } curandStatus_t;
typedef enum curandRngType {
  CURAND_RNG_PSEUDO_DEFAULT,
  CURAND_RNG_PSEUDO_XORWOW,
  CURAND_RNG_PSEUDO_MRG32K3A,
  CURAND_RNG_PSEUDO_MTGP32,
  CURAND_RNG_PSEUDO_PHILOX4_32_10
} curandRngType_t;

curandStatus_t curandCreateGenerator(...);
curandStatus_t curandDestroyGenerator(...);
curandStatus_t curandSetStream(...);
curandStatus_t curandSetGeneratorOffset(...);
curandStatus_t curandSetPseudoRandomGeneratorSeed(...);
curandStatus_t curandGenerate(...);
curandStatus_t curandGenerateUniform(...);
curandStatus_t curandGenerateUniformDouble(...);
curandStatus_t curandGenerateNormal(...);
curandStatus_t curandGenerateNormalDouble(...);
