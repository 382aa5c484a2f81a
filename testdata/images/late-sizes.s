.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.data
  .fill count, 2, 7
  .space .Lend - .Lstart, 0xee
.Lstart:
  .uleb128 .Lfar - .Lstart
  .sleb128 .Lstart - .Lfar
.Lend:
  .org limit, 0xcc
.Lfar:
count = 3
limit = 200

.text 2
third: .long 3
.text 1
  .p2align 4
second: .long 2, third - first
.text
first: .long 1
