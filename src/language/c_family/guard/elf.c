#ifndef __APPLE__
#include <link.h>

extern ElfW(Dyn) _DYNAMIC[];

static Word dynamic_value(const ElfW(Dyn) * entry, Word tag) {
    while (entry->d_tag != DT_NULL && (Word)entry->d_tag != tag) entry++;
    return entry->d_un.d_val;
}

/* Some loaders add the module's own address to these, and some do not. */
static Word dynamic_address(const struct link_map *module, Word tag) {
    Word address = dynamic_value(module->l_ld, tag);
    return address < module->l_addr ? address + module->l_addr : address;
}

static void guard_table(const struct link_map *module, Word table_tag, Word size_tag, Word format) {
    const ElfW(Sym) *symbols = (const ElfW(Sym) *)dynamic_address(module, DT_SYMTAB);
    const char *names = (const char *)dynamic_address(module, DT_STRTAB);
    Word at = dynamic_address(module, table_tag), end = at + dynamic_value(module->l_ld, size_tag);
    for (; at < end; at += format == DT_RELA ? sizeof(ElfW(Rela)) : sizeof(ElfW(Rel))) {
        const ElfW(Rel) *entry = (const ElfW(Rel) *)at;
        const ElfW(Sym) *symbol = symbols + (entry->r_info >> (sizeof(Word) == 8 ? 32 : 8));
        if (symbol->st_shndx == SHN_UNDEF && (symbol->st_info & 15) == STT_FUNC) {
            guard_import(names + symbol->st_name, (void **)(module->l_addr + entry->r_offset));
        }
    }
}

/* Those of the program, which comes first, and of the C++ library, which opens files for it. */
static void guard_imports(void) {
    const struct link_map *module = ((const struct r_debug *)dynamic_value(_DYNAMIC, DT_DEBUG))->r_map;
    for (; module; module = module->l_next) {
        if (module->l_prev && !lists("*/libstdc++.* */libc++.* ", module->l_name)) continue;
        guard_table(module, DT_JMPREL, DT_PLTRELSZ, dynamic_value(module->l_ld, DT_PLTREL));
        guard_table(module, DT_RELA, DT_RELASZ, DT_RELA);
        guard_table(module, DT_REL, DT_RELSZ, DT_REL);
    }
}

/* clang links its sanitizer in, with versions of these that are then no imports. Ours override them. */
#if defined(__clang__) && IS_COPY
#if __has_feature(address_sanitizer)
#define OVERRIDE(name, call) \
    Word judge_##name(Word, Word, Word) __asm__(#name); \
    Word judge_##name(Word a, Word b, Word c) { return ((Function)call)(a, b, c, 0, 0, 0, 0); }
OVERRIDE(fopen, stand_in_fopen) OVERRIDE(fopen64, stand_in_fopen64) OVERRIDE(freopen, stand_in_freopen)
OVERRIDE(freopen64, stand_in_freopen64) OVERRIDE(getaddrinfo, stand_in_getaddrinfo)
OVERRIDE(gethostbyname, stand_in_gethostbyname) OVERRIDE(popen, refuse_unknown)
OVERRIDE(posix_spawn, refuse_unknown) OVERRIDE(posix_spawnp, refuse_unknown)
#endif
#endif
#endif

