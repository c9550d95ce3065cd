/* What a copy may call as it is. The first pattern that fits decides, and one with a ! says no. These
   are ISO C's, less those that name a file or a command. */
static const char HARMLESS[] = HARMLESS_HERE
    "mem* str* wcs* wmem* wc* mb* btowc is* to* *printf *scanf *printf_s *scanf_s getc getchar gets getwc getwchar "
    "putc putchar puts putwc putwchar unget* fget* fput* fread fwrite fflush fclose feof ferror clearerr fseek* "
    "ftell* fsetpos* rewind setbuf setvbuf perror malloc calloc realloc free qsort* bsearch abs labs llabs *div "
    "ato* rand srand rand_r exit _exit _Exit quick_exit abort atexit at_quick_exit getenv signal raise *setjmp* "
    "*longjmp* setlocale localeconv time times clock difftime mktime localtime* gmtime* ctime* asctime* timespec_get "
    "*sin *sinf *sinl *sinh* *cos *cosf *cosl *cosh* *tan *tanf *tanl *tanh* atan2* exp* log log2* log10* log1p* "
    "logb* logf logl pow* sqrt* cbrt* hypot* ceil* floor* trunc truncf truncl *round *roundf *roundl *rint "
    "*rintf *rintl nearbyint* fabs* fmod* fmin* fmax* fma fdim* frexp* ldexp* modf* remainder* copysign* nan* "
    "nextafter* scalbn* erf* ?gamma* fe?et* sleep read write close dup dup2 fdopen fileno _read _write _close _dup "
    "_dup2 _fdopen _fileno ";

static const char DEVICES[] = "/dev/null /dev/stdout /dev/stderr nul NUL con CON CONOUT$ ";
/* The first two paths are for the C++ library's time zones. */
static const char READABLE[] =
    "!*..* /usr/share/zoneinfo/* /etc/localtime /dev/stdin /dev/fd/0 /proc/self/fd/0 /dev/random /dev/urandom /dev/zero ";
/* With no wall these are left out, as they do nothing that a judged program could see. */
static const char CONSOLE_COMMANDS[] = "*pause* *PAUSE* *cls *CLS *clear *chcp?* *color?* *mode?con* *title?* ";

/* The pattern ends at a space. It may have * for any letters and ? for one. */
static int fits(const char *pattern, const char *name) {
    for (; *pattern != '*'; pattern++, name++) {
        if (*pattern == ' ') return !*name;
        if (!*name || (*pattern != *name && *pattern != '?')) return 0;
    }
    if (pattern[1] == ' ') return 1;
    do {
        if (fits(pattern + 1, name)) return 1;
    } while (*name++);
    return 0;
}

static int lists(const char *patterns, const char *name) {
    while (*patterns) {
        int is_denial = *patterns == '!';
        if (fits(patterns + is_denial, name)) return !is_denial;
        while (*patterns++ != ' ') continue;
    }
    return 0;
}

static void refuse(const char *act, const char *call, const char *path) {
    const char *parts[] = {"\nshark: refused ", act, " by ", call, ": ", path, "\n"};
    static char text[sizeof folder + 256];
    size_t length = 0;
    for (size_t index = 0; index < sizeof parts / sizeof *parts; index++) {
        for (const char *at = parts[index]; *at && length < sizeof text; at++) text[length++] = *at;
    }
    say_and_end(text, length);
}

/* By its letters alone, since a copy can neither make a link nor change its folder. */
static int is_inside(const char *path) {
    if (is_absolute(path)) {
        const char *ours = folder;
        for (; *ours && folded(*ours) == folded(*path); ours++) path++;
        if (*ours || !is_separator(*path)) return 0;
    }
    for (int depth = 0; *path; path += *path != 0) {
        const char *part = path;
        while (*path && !is_separator(*path)) path++;
        if (path - part == 2 && part[0] == '.' && part[1] == '.') {
            if (--depth < 0) return 0;
        } else if (path - part > (part[0] == '.')) {
            depth++;
        }
    }
    return 1;
}

/* Into a buffer as long as `folder`. Letters outside ASCII are of no consequence here. */
static const char *narrow(Word text, int kind, char *buffer) {
    const unsigned short *wide = (const unsigned short *)text;
    if (!text || !(kind & WIDE)) return text ? (const char *)text : "";
    size_t length = 0;
    for (; wide[length]; length++) {
        if (length + 1 == sizeof folder) return "/";
        buffer[length] = wide[length] < 128 ? (char)wide[length] : '?';
    }
    buffer[length] = 0;
    return buffer;
}

/* Added to a kind, where the first argument only takes the result, as in `fopen_s` */
enum { LATER = 32 };
/* A kind whose argument is a shell's command */
enum { RUNS = 64 };

static void check(const char *call, int kind, Word first, Word second, Word third, Word fifth) {
    char buffer[sizeof folder];
    int changes = 1, does = kind & ~WIDE;
    switch (does) {
    case CONNECTS: refuse("connection", call, ""); return;
    case SIGNALS: if (is_stranger(first)) refuse("signal", call, ""); return;
    case OPENS_STREAM: changes = lists("w* a* *+* *D* ", narrow(second, kind, buffer)); break;
    case OPENS_FLAGS: changes = writes_by_flags(second); break;
    /* All but GENERIC_READ and FILE_GENERIC_READ, or all but OPEN_EXISTING */
    case OPENS_HANDLE:
        changes = ((uint32_t)second & ~0x80120089u) || (uint32_t)fifth != 3;
        /* With neither GENERIC_READ nor FILE_READ_DATA, as in `stat` */
        if (!changes && !((uint32_t)second & 0x80000001u)) return;
        break;
    /* ios::app, ios::out and ios::trunc */
    case OPENS_BUFFER: changes = (third & 0x31) != 0; first = second; call = "open"; break;
    case MOVES: check(call, WRITES + (kind & WIDE), second, 0, 0, 0); break;
    }
    const char *path = narrow(first, kind, buffer);
    if (is_inside(path) || (does < WRITES && lists(DEVICES, path))) return;
    if (changes) refuse(does == REMOVES ? "removal" : "write", call, path);
    /* One that is not there is missed as it would be at an online judge. */
    if (!lists(READABLE, path) && exists(first, kind & WIDE)) refuse("read", call, path);
}

#define NUMBER(name, kind) NUMBER_##name,
enum { CHECKED(NUMBER) CHECKED_COUNT };
#define ROW(name, kind) {#name, kind, 0},
static struct {
    const char *name;
    int kind;
    void *imported;
} checked[] = {CHECKED(ROW)};

static Word check_and_call(int number, Word a, Word b, Word c, Word d, Word e, Word f, Word g) {
    int kind = checked[number].kind;
    if (!(kind & RUNS)) {
        check(checked[number].name, kind & ~LATER, kind & LATER ? b : a, kind & LATER ? c : b, c, e);
    } else if (IS_COPY || !has_wall()) {
        char buffer[sizeof folder];
        if (lists(CONSOLE_COMMANDS, narrow(kind & LATER ? b : a, kind, buffer))) return 0;
        refuse("process", checked[number].name, "");
    }
    Function real = real_function(checked[number].name, checked[number].imported);
#ifdef __APPLE__
    /* There the optional argument of `open` is passed in another way. */
    if (checked[number].kind == OPENS_FLAGS) return ((Word(*)(Word, Word, ...))real)(a, b, 0666);
#endif
    return real(a, b, c, d, e, f, g);
}

/* The caller clears its own arguments away, so to take too many does no harm. */
#ifdef __clang__
#define OF_ANY_TYPE __attribute__((no_sanitize("function")))
#else
#define OF_ANY_TYPE
#endif
#define STAND_IN(name, kind) \
    OF_ANY_TYPE static Word stand_in_##name(Word a, Word b, Word c, Word d, Word e, Word f, Word g) { \
        return check_and_call(NUMBER_##name, a, b, c, d, e, f, g); \
    }
CHECKED(STAND_IN)
#define ADDRESS(name, kind) stand_in_##name,
static const Function stand_ins[] = {CHECKED(ADDRESS)};

OF_ANY_TYPE static void refuse_unknown(void) { refuse("call", "unknown", ""); }
OF_ANY_TYPE static void refuse_process(void) { refuse("process", "exec", ""); }

/* A process that it starts could outlast a warm run. */
static int starts_processes;

static int is_same(const char *one, const char *other) {
    while (*one && *one == *other) one++, other++;
    return *one == *other;
}

/* `slot` holds the address of the imported function `name`. */
static void guard_import(const char *name, void **slot) {
    void *replacement = 0;
    for (int number = 0; number < CHECKED_COUNT; number++) {
        if (is_same(checked[number].name, name)) {
            replacement = (void *)stand_ins[number];
            if (*slot != replacement) checked[number].imported = *slot;
        }
    }
    if (!replacement && !has_wall()) {
        if (lists(UNCHECKED, name)) replacement = (void *)refuse_unknown;
        if (lists(PROCESSES, name)) replacement = (void *)refuse_process;
    }
    if (!replacement && IS_COPY && !lists(HARMLESS, name)) replacement = (void *)refuse_unknown;
    if (!IS_COPY && lists("system popen *fork posix_spawn* clone daemon ", name)) starts_processes = 1;
    if (replacement && make_writable(slot)) *slot = replacement;
}

