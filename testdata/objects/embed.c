// A program's own copies of code objects, as `hipModuleLoadData` takes them, among what only looks like one.
const char lookalikes[] = "__CLANG_OFFLOAD_BUNDLE__hip-amdgcn CCOB\3\0\1\0 \177ELF\2\1\1\100";
const unsigned char code_object[] = {
#embed "pair.hsaco"
};
const unsigned char bundle[] = {
#embed "plain.bundle"
};
const unsigned char compressed_bundle[] = {
#embed "zstd-3.bundle"
};
