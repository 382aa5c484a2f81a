// An OpenMP library. These two stand in for the device's runtime, so it links without ROCm.
#pragma omp begin declare target device_type(nohost)
int __kmpc_target_init(void *kernel, void *launch) { return -1; }
void __kmpc_target_deinit(void) {}
#pragma omp end declare target

void fill(int *out) {
#pragma omp target map(from : out[:1])
  *out = 1;
}
