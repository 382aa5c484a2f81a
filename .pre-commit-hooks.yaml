# Given file names, `check` would take included fragments and host assembly for kernels. A search tells them apart.
- id: amdhsa-check
  name: amdhsa check
  description: Find the mistakes in AMDGPU kernels that LLVM lets through
  language: python
  entry: amdhsa check
  pass_filenames: false
  files: '\.(s|S|asm|amdgcn|inc|co|hsaco)$|(^|/)amdhsa\.toml$'
