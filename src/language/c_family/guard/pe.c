/* The offsets are from "PE Format" in Microsoft's documentation. */
#define NUMBER_AT(address) (*(const uint32_t *)(address))

/* Variables are imported in the same way as functions. */
static int is_code(const void *address) {
    struct {
        void *base, *allocation;
        Word first_protection, size;
        uint32_t state, protection, type;
    } memory;
    return !VirtualQuery(address, &memory, sizeof memory) || (memory.protection & 0xf0);
}

/* Both C and C++ are linked statically, so the program's own imports are all that there are. */
static void begin(void) {
    GetCurrentDirectoryA(sizeof folder, folder);
    char *base = (char *)GetModuleHandleA(0);
    const char *optional_header = base + NUMBER_AT(base + 0x3c) + 24;
    const char *library = base + NUMBER_AT(optional_header + (sizeof(Word) == 8 ? 120 : 104));
    for (; NUMBER_AT(library + 12); library += 20) {
        int is_network = lists("ws2_32.* WS2_32.* wsock32.* WSOCK32.* ", base + NUMBER_AT(library + 12));
        const Word *entry = (const Word *)(base + NUMBER_AT(library));
        for (void **slot = (void **)(base + NUMBER_AT(library + 16)); *entry; entry++, slot++) {
            const char *name = (intptr_t)*entry < 0 ? "#ordinal" : base + *entry + 2;
            if (is_code(*slot)) guard_import(is_network ? "socket" : name, slot);
        }
    }
}

#if defined(__GNUC__) || defined(__clang__)
__attribute__((constructor(101))) static void begin_first(void) { begin(); }
#else
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) void(__cdecl *judge_guard)(void) = begin;
#endif
