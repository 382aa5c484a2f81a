.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.globl function, public_alias, constant
.type function, @function
.protected function
function: .long 0, 0
.size function, . - function
alias = function
inner = function + 4
public_alias = function
constant = 7
variable = 1
variable = variable + 1
.Ltemporary = 3
length = .Lend - function
.Lend:

another_name = never_defined
.type typed, @object
.hidden hidden
.weak weak
.size only_sized, 4
.weakref optional, maybe_there
.weakref unused, never_there

.comm common, 8, 4
.local aligned
.lcomm small, 3
.comm aligned, 5, 3
.amdgpu_lds tile, 16
.amdgpu_lds wide_tile, 32, 16

.data
  .quad alias, inner, public_alias, another_name + 1, optional, common, aligned
  .long tile@abs32@lo
.ident "one"
.ident "two"
