#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <mach-o/loader.h>
#include <mach-o/nlist.h>

/* `_fopen$DARWIN_EXTSN` is `fopen`. */
static void guard_symbol(const char *symbol, void **slot) {
    char name[256];
    size_t length = 0;
    for (symbol += *symbol == '_'; *symbol && *symbol != '$' && length + 1 < sizeof name; symbol++) {
        name[length++] = *symbol;
    }
    name[length] = 0;
    /* Variables are imported in the same way, and these are the ones that no pattern allows. */
    if (!lists("_DefaultRuneLocale environ mach_task_self_ opt* ", name)) guard_import(name, slot);
}

static void guard_image(const struct mach_header_64 *header, Word slide) {
    const struct symtab_command *table = 0;
    const struct dysymtab_command *indirect = 0;
    Word file = 0;
    /* The first pass finds the tables, and the second the imports. */
    for (int pass = 0; pass < 2; pass++) {
        const struct load_command *command = (const struct load_command *)(header + 1);
        for (uint32_t left = header->ncmds; left; left--) {
            const struct segment_command_64 *segment = (const struct segment_command_64 *)command;
            int is_segment = command->cmd == LC_SEGMENT_64;
            if (command->cmd == LC_SYMTAB) table = (const struct symtab_command *)command;
            if (command->cmd == LC_DYSYMTAB) indirect = (const struct dysymtab_command *)command;
            if (is_segment && is_same(segment->segname, SEG_LINKEDIT)) file = slide + segment->vmaddr - segment->fileoff;
            for (uint32_t index = 0; pass && is_segment && index < segment->nsects; index++) {
                const struct section_64 *section = (const struct section_64 *)(segment + 1) + index;
                uint32_t type = section->flags & SECTION_TYPE;
                if (type != S_LAZY_SYMBOL_POINTERS && type != S_NON_LAZY_SYMBOL_POINTERS) continue;
                const uint32_t *numbers = (const uint32_t *)(file + indirect->indirectsymoff) + section->reserved1;
                for (size_t slot = 0; slot < section->size / sizeof(void *); slot++) {
                    if (numbers[slot] & (INDIRECT_SYMBOL_LOCAL | INDIRECT_SYMBOL_ABS)) continue;
                    const struct nlist_64 *symbol = (const struct nlist_64 *)(file + table->symoff) + numbers[slot];
                    if ((symbol->n_type & N_TYPE) != N_UNDF) continue;
                    const char *name = (const char *)(file + table->stroff + symbol->n_un.n_strx);
                    guard_symbol(name, (void **)(slide + section->addr) + slot);
                }
            }
            command = (const struct load_command *)((const char *)command + command->cmdsize);
        }
    }
}

/* Those of the program, and of gcc's C++ library, which opens files for it. */
static void guard_imports(void) {
    for (uint32_t index = 0; index < REAL(_dyld_image_count)(); index++) {
        const struct mach_header_64 *header = (const struct mach_header_64 *)REAL(_dyld_get_image_header)(index);
        if (header->filetype == MH_EXECUTE || lists("*/libstdc++.* ", REAL(_dyld_get_image_name)(index))) {
            guard_image(header, (Word)REAL(_dyld_get_image_vmaddr_slide)(index));
        }
    }
}
#endif

