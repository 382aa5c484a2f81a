// What is no 64-bit integer may still be a number to C.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels: []
numbers: [0x1.8p1, -0x.8p0, 0x1.fffffffffffffffp0, 0x123456789abcdef0123456789abcdef, 0x1p9999, 0x1p-1074, "\0"]
strings: [0x, 0x.p1, 0x1p, --0x1]
.end_amdgpu_metadata
