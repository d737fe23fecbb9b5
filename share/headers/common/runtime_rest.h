// The part of runtime_api.h that has no bearing on numbers: graphs, pools, peers and settings. It
// lets the functions that use it compile. A trial ends at a call that has no body.
#pragma once

enum __API(StreamCaptureStatus) {
  __API(StreamCaptureStatusNone),
  __API(StreamCaptureStatusActive),
  __API(StreamCaptureStatusInvalidated)
};
enum __API(StreamCaptureMode) {
  __API(StreamCaptureModeGlobal),
  __API(StreamCaptureModeThreadLocal),
  __API(StreamCaptureModeRelaxed)
};
enum __API(MemoryType) {
  __API(MemoryTypeUnregistered),
  __API(MemoryTypeHost),
  __API(MemoryTypeDevice),
  __API(MemoryTypeManaged)
};
enum __API(Limit) {
  __API(LimitStackSize),
  __API(LimitPrintfFifoSize),
  __API(LimitMallocHeapSize),
  __API(LimitPersistingL2CacheSize)
};
enum __API(SharedMemConfig) {
  __API(SharedMemBankSizeDefault),
  __API(SharedMemBankSizeFourByte),
  __API(SharedMemBankSizeEightByte)
};
enum __API(MemoryAdvise) {
  __API(MemAdviseSetReadMostly),
  __API(MemAdviseSetPreferredLocation),
  __API(MemAdviseSetAccessedBy)
};
enum __API(MemPoolAttr) {
  __API(MemPoolAttrReleaseThreshold),
  __API(MemPoolAttrUsedMemCurrent),
  __API(MemPoolAttrUsedMemHigh)
};
enum __API(MemLocationType) { __API(MemLocationTypeDevice), __API(MemLocationTypeHost) };
enum {
  __API(CpuDeviceId) = -1,
  __API(DeviceScheduleAuto),
  __API(DeviceScheduleSpin),
  __API(DeviceScheduleYield),
  __API(DeviceScheduleBlockingSync),
  __API(DeviceMapHost),
  __API(IpcMemLazyEnablePeerAccess)
};

typedef struct __API(GraphNodeState) * __API(GraphNode_t);
typedef struct __API(MemPoolState) * __API(MemPool_t);
typedef void (*__API(HostFn_t))(void *);
struct __API(IpcMemHandle_t) {
  char reserved[64];
};
struct __API(IpcEventHandle_t) {
  char reserved[64];
};
struct __API(MemLocation) {
  __API(MemLocationType) type;
  int id;
};
struct __API(PointerAttributes) {
  __API(MemoryType) type;
  int device;
  void *devicePointer, *hostPointer;
};

__INFIMUM_CALL(StreamIsCapturing)(__API(Stream_t), __API(StreamCaptureStatus) * status) {
  *status = __API(StreamCaptureStatusNone);
  return __INFIMUM_OK;
}

__INFIMUM_NO_OP(DeviceDisablePeerAccess)
__INFIMUM_NO_OP(DeviceEnablePeerAccess)
__INFIMUM_NO_OP(DeviceSetLimit)
__INFIMUM_NO_OP(DeviceSetSharedMemConfig)
__INFIMUM_NO_OP(FuncSetSharedMemConfig)
__INFIMUM_NO_OP(MemAdvise)
__INFIMUM_NO_OP(MemPoolSetAttribute)
__INFIMUM_NO_OP(SetDeviceFlags)
__INFIMUM_NO_OP(StreamAttachMemAsync)

#define __INFIMUM_DECLARE(name) __INFIMUM_STATUS __API(name)(...);
__INFIMUM_DECLARE(DeviceCanAccessPeer)
__INFIMUM_DECLARE(DeviceGetDefaultMemPool)
__INFIMUM_DECLARE(DeviceGetLimit)
__INFIMUM_DECLARE(DeviceGetMemPool)
__INFIMUM_DECLARE(DeviceGetPCIBusId)
__INFIMUM_DECLARE(DeviceGetStreamPriorityRange)
__INFIMUM_DECLARE(GraphCreate)
__INFIMUM_DECLARE(GraphDestroy)
__INFIMUM_DECLARE(GraphExecDestroy)
__INFIMUM_DECLARE(GraphExecUpdate)
__INFIMUM_DECLARE(GraphGetNodes)
__INFIMUM_DECLARE(GraphInstantiate)
__INFIMUM_DECLARE(GraphInstantiateWithFlags)
__INFIMUM_DECLARE(GraphLaunch)
__INFIMUM_DECLARE(GraphUpload)
__INFIMUM_DECLARE(IpcCloseMemHandle)
__INFIMUM_DECLARE(IpcGetEventHandle)
__INFIMUM_DECLARE(IpcGetMemHandle)
__INFIMUM_DECLARE(IpcOpenEventHandle)
__INFIMUM_DECLARE(IpcOpenMemHandle)
__INFIMUM_DECLARE(LaunchHostFunc)
__INFIMUM_DECLARE(MemPoolGetAttribute)
__INFIMUM_DECLARE(PointerGetAttributes)
__INFIMUM_DECLARE(StreamAddCallback)
__INFIMUM_DECLARE(StreamBeginCapture)
__INFIMUM_DECLARE(StreamEndCapture)
__INFIMUM_DECLARE(StreamGetCaptureInfo)

#include "runtime_textures.h"

#undef __INFIMUM_DECLARE
