// LLVM reads these, though they are no YAML.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdgpu_metadata
---
...
---
amdhsa.version: [1, 2]
amdhsa.kernels: []
tabs:
	- { a: 1 }
	- { b: 2 }
commas: [, 1,, 2]
tight: [1]# comment
quoted: 'it''s' // the quote hides this comment, which becomes a key
listed: [1] so does this
!str 1: a key takes no tag
.end_amdgpu_metadata
