// Compiled twice with different names, for a host library with two bundles. It needs no ROCm headers.
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

extern "C" __attribute__((global)) void NAME(int *out) { *out = 1; }
