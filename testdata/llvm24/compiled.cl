// Mixes enough kinds of arithmetic and memory access for a compiler to use many encodings.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define ID __builtin_amdgcn_workitem_id_x()
#define POLYNOMIAL(type) \
    kernel void polynomial_##type(global type *data, type scale, int count) { \
        type x = data[ID], sum = 0; \
        for (int i = 0; i < count; i++) sum = x < (type)77 ? sum * x + (type)4 : sum / scale - (type)1000.1; \
        data[ID + 5000] = sum; \
    }
POLYNOMIAL(half) POLYNOMIAL(float) POLYNOMIAL(double) POLYNOMIAL(short) POLYNOMIAL(int) POLYNOMIAL(long)

constant int table[] = {3, 1000, 7, 9};
__attribute__((noinline)) int look_up(int index) { return table[index & 3]; }

kernel void exchange(global int *data, global half2 *pairs) {
    local int shared[256];
    shared[ID] = look_up(data[ID]);
    __builtin_amdgcn_s_barrier();
    data[ID] = shared[255 - ID] + __builtin_amdgcn_update_dpp(0, data[0], 0x101, 15, 15, true);
    pairs[ID] = pairs[ID] * (half2)(1.0h, 3.0h) + (half2)(0.5h);
}
