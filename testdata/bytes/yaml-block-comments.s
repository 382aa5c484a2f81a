// A block comment is dropped in indentation. Anywhere else it is text, and a key if it stands alone.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels: []
map:
  /* dropped */
  first: 1
  /* over
     two lines */
  second: [2] /* a key */
  third: 3 /* text */
/* a key too */
list:
  - 1
  /* dropped */
  - 2
.end_amdgpu_metadata
