// Prints each kernel's name and LDS size as AMD's comgr reads them, and fails unless comgr finds its descriptor.
#include <amd_comgr.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_TEXT = 256, LARGEST_FILE = 1 << 20, DESCRIPTOR_SIZE = 64 };

#define REQUIRE(condition) require(condition, #condition)
#define CALL(call) REQUIRE((call) == AMD_COMGR_STATUS_SUCCESS)

static void require(int holds, const char *what) {
    if (!holds) {
        (void)fputs(what, stderr);
        exit(EXIT_FAILURE);
    }
}

static void read_text(amd_comgr_metadata_node_t map, const char *key, char *text) {
    amd_comgr_metadata_node_t node;
    size_t size = 0;
    CALL(amd_comgr_metadata_lookup(map, key, &node));
    CALL(amd_comgr_get_metadata_string(node, &size, NULL));
    REQUIRE(size < LONGEST_TEXT);
    CALL(amd_comgr_get_metadata_string(node, &size, text));
}

static void print_kernel(amd_comgr_data_t object, amd_comgr_metadata_node_t kernel) {
    char name[LONGEST_TEXT] = "", symbol_name[LONGEST_TEXT] = "", lds[LONGEST_TEXT] = "";
    read_text(kernel, ".name", name);
    read_text(kernel, ".symbol", symbol_name);
    read_text(kernel, ".group_segment_fixed_size", lds);

    amd_comgr_symbol_t symbol;
    uint64_t size = 0;
    CALL(amd_comgr_symbol_lookup(object, symbol_name, &symbol));
    CALL(amd_comgr_symbol_get_info(symbol, AMD_COMGR_SYMBOL_INFO_SIZE, &size));
    REQUIRE(size == DESCRIPTOR_SIZE);
    printf("%s %s\n", name, lds);
}

// Standard input has the file. With any argument, it is taken as relocatable.
int main(int argc, char **argv) {
    static char bytes[LARGEST_FILE];
    const size_t size = fread(bytes, 1, sizeof bytes, stdin);
    (void)argv;

    amd_comgr_data_t object;
    amd_comgr_metadata_node_t root, kernels;
    size_t count = 0;
    CALL(amd_comgr_create_data(argc > 1 ? AMD_COMGR_DATA_KIND_RELOCATABLE : AMD_COMGR_DATA_KIND_EXECUTABLE, &object));
    CALL(amd_comgr_set_data(object, size, bytes));
    CALL(amd_comgr_get_data_metadata(object, &root));
    CALL(amd_comgr_metadata_lookup(root, "amdhsa.kernels", &kernels));
    CALL(amd_comgr_get_metadata_list_size(kernels, &count));
    for (size_t index = 0; index < count; index++) {
        amd_comgr_metadata_node_t kernel;
        CALL(amd_comgr_index_list_metadata(kernels, index, &kernel));
        print_kernel(object, kernel);
    }
    return EXIT_SUCCESS;
}
