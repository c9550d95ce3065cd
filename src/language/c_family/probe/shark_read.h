/* Writes a value as the trace has it, by a description of its type.
 *
 * A pointer is followed only into a variable that is in scope, or into a block that the program
 * allocated and has not freed. That also tells how long an array is. */

/* Far past any search, and short of the end of the stack. */
#define SHARK_DEEPEST_CALL 400
/* A site has a bit for each. */
#define SHARK_MOST_LOCALS 64
#define SHARK_MOST_GLOBALS 128
#define SHARK_MOST_TYPES 1024
#define SHARK_MOST_BLOCKS 4096

enum shark_kind {
    SHARK_OPAQUE, SHARK_SIGNED, SHARK_UNSIGNED, SHARK_ARRAY, SHARK_POINTER, SHARK_REFERENCE,
    SHARK_STRUCT, SHARK_FIELD, SHARK_CLASS
};

typedef struct shark_type {
    enum shark_kind kind;
    /* For a field, its offset. */
    size_t size;
    /* What it holds or points to. A struct holds its first field, and each field has the `next`. */
    const struct shark_type *inner, *next;
    const char *name;
    /* Of a C++ class. */
    void (*read)(const void *);
} shark_type;

typedef struct {
    const char *name, *address;
    const shark_type *type;
} shark_variable;

typedef struct {
    shark_variable variables[SHARK_MOST_LOCALS];
    unsigned long long announced;
} shark_call;

static struct { long items, values, depth; } shark_limits;

/* Memory that is not reached costs nothing. */
static struct {
    int depth, global_count, type_count, block_count;
    shark_variable globals[SHARK_MOST_GLOBALS];
    shark_type types[SHARK_MOST_TYPES];
    shark_call calls[SHARK_DEEPEST_CALL + 1];
    struct { const char *start; size_t size; } blocks[SHARK_MOST_BLOCKS];
} shark_memory;

/* The variable being written. */
static struct {
    long values_left, depth;
    /* The mark for the next object's fields. */
    char mark;
    char *end, start[1 << 16];
} shark_text;

/* Types that are alike are the same object. */
static const shark_type *shark_describe(
    enum shark_kind kind, size_t size, const shark_type *inner, const shark_type *next, const char *name
) {
    static shark_type opaque;
    shark_type *type = shark_memory.types, *end = type + shark_memory.type_count;
    for (; type < end; type++) {
        if (type->kind == kind && type->size == size && type->inner == inner && type->next == next
            && type->name == name) return type;
    }
    if (shark_memory.type_count == SHARK_MOST_TYPES) return &opaque;
    shark_memory.type_count++;
    type->kind = kind, type->size = size, type->inner = inner, type->next = next, type->name = name;
    return type;
}

static const shark_type *shark_type_is(enum shark_kind kind, size_t size, const shark_type *inner) {
    return shark_describe(kind, size, inner, 0, 0);
}

/* What has no value yet is given zeros, so that the trace is the same on every run. */
static void shark_clear(const volatile void *start, size_t size) {
    while (start && size) ((char *)start)[--size] = 0;
}

static void *shark_allocated(void *start, size_t size, int is_blank) {
    if (is_blank) shark_clear(start, size);
    if (start && shark_memory.block_count < SHARK_MOST_BLOCKS) {
        shark_memory.blocks[shark_memory.block_count].start = (const char *)start;
        shark_memory.blocks[shark_memory.block_count++].size = size;
    }
    return start;
}

static void *shark_freed(const void *start) {
    int i = shark_memory.block_count;
    while (i-- > 0) {
        if (shark_memory.blocks[i].start == start) shark_memory.blocks[i] = shark_memory.blocks[--shark_memory.block_count];
    }
    return (void *)start;
}

static int shark_same_text(const char *a, const char *b) {
    while (*a && *a == *b) a++, b++;
    return *a == *b;
}

static void shark_put(const char *text) {
    while (*text && shark_text.end < shark_text.start + sizeof shark_text.start) *shark_text.end++ = *text++;
}

static void shark_put_integer(long long integer) {
    char digits[24], *first = digits + sizeof digits;
    unsigned long long rest = integer < 0 ? 0 - (unsigned long long)integer : (unsigned long long)integer;
    *--first = 0;
    do *--first = (char)('0' + rest % 10); while (rest /= 10);
    if (integer < 0) *--first = '-';
    shark_put(first);
}

static void shark_open_fields(void) {
    shark_put(shark_text.mark == '>' ? ">{" : ".{");
    shark_text.mark = '.';
}

static int shark_has_room(size_t count) {
    return (long)count < shark_limits.items && shark_text.values_left > 0;
}

static long long shark_integer(const void *address, const shark_type *type) {
    int is_signed = type->kind == SHARK_SIGNED;
    if (type->size == sizeof(int)) return is_signed ? (long long)*(const int *)address : *(const unsigned *)address;
    if (type->size == 1) return is_signed ? *(const signed char *)address : *(const unsigned char *)address;
    if (type->size == sizeof(short)) return is_signed ? *(const short *)address : *(const unsigned short *)address;
    return *(const long long *)address;
}

static void shark_read(const void *address, const shark_type *type);

/* `name` is null for an item of a list. */
static void shark_read_part(const char *name, const void *address, const shark_type *type) {
    if (name) shark_put(name), shark_put(":");
    shark_text.mark = '.';
    shark_read(address, type);
    shark_put(",");
}

static void shark_read_items(const char *start, size_t count, const shark_type *item) {
    size_t i;
    shark_put("[");
    for (i = 0; i < count && shark_has_room(i); i++) shark_read_part(0, start + i * item->size, item);
    shark_put("]");
}

/* How many values of `type` may be read at `address`, in the `size` bytes at `start`. Objects count as an
 * array only from its start, and only if `may_be_array`. */
static size_t shark_count_in(const char *start, size_t size, const char *address, const shark_type *type, int may_be_array) {
    size_t offset = (size_t)address - (size_t)start, count = offset < size ? (size - offset) / type->size : 0;
    int is_object = type->kind == SHARK_STRUCT || type->kind == SHARK_CLASS;
    return count > 1 && is_object && (offset || !may_be_array) ? 1 : count;
}

static size_t shark_count_at(const shark_variable *variable, const char *address, const shark_type *type) {
    const shark_type *whole = variable->type;
    const shark_type *item = whole;
    while (item->kind == SHARK_ARRAY && item != type) item = item->inner;
    if (whole->kind == SHARK_REFERENCE) return 0;
    /* Only a variable that points into an array of such objects stands for the array. */
    if (item == type && shark_text.depth == 1 && (size_t)(address - variable->address) < whole->size) {
        return (whole->size - (size_t)(address - variable->address)) / type->size;
    }
    return shark_count_in(variable->address, whole->size, address, type, 0);
}

static size_t shark_extent(const char *address, const shark_type *type) {
    size_t count = 0;
    int i, depth;
    for (i = 0; i < shark_memory.global_count && !count; i++) count = shark_count_at(&shark_memory.globals[i], address, type);
    for (depth = 1; depth <= shark_memory.depth && !count; depth++) {
        const shark_call *call = &shark_memory.calls[depth];
        for (i = 0; i < SHARK_MOST_LOCALS && call->announced >> i && !count; i++) {
            if (call->announced >> i & 1) count = shark_count_at(&call->variables[i], address, type);
        }
    }
    for (i = shark_memory.block_count; i-- > 0 && !count;) {
        count = shark_count_in(shark_memory.blocks[i].start, shark_memory.blocks[i].size, address, type, 1);
    }
    return count;
}

static void shark_follow(const char *address, const shark_type *type, int is_reference) {
    size_t count = address && type->size ? shark_extent(address, type) : 0;
    int is_object = type->kind == SHARK_STRUCT || type->kind == SHARK_CLASS;
    if (!count) {
        shark_put("?");
    } else if (is_reference || (count == 1 && is_object)) {
        shark_text.mark = is_reference ? '.' : '>';
        shark_read(address, type);
    } else {
        shark_read_items(address, count, type);
    }
}

static void shark_read(const void *start, const shark_type *type) {
    const char *address = (const char *)start;
    const shark_type *inner = type->inner;
    shark_text.values_left--;
    switch (++shark_text.depth > shark_limits.depth ? SHARK_OPAQUE : type->kind) {
    case SHARK_SIGNED:
    case SHARK_UNSIGNED: shark_put_integer(shark_integer(address, type)); break;
    case SHARK_ARRAY: shark_read_items(address, inner->size ? type->size / inner->size : 0, inner); break;
    case SHARK_POINTER: shark_follow(*(const char *const *)address, inner, 0); break;
    case SHARK_REFERENCE: shark_follow(address, inner, 1); break;
    case SHARK_CLASS: type->read(address); break;
    case SHARK_STRUCT:
        shark_open_fields();
        for (; inner && inner->kind == SHARK_FIELD; inner = inner->next) {
            shark_read_part(inner->name, address + inner->size, inner->inner);
        }
        shark_put("}");
        break;
    default: shark_put("?");
    }
    shark_text.depth--;
}

static void shark_spell(const shark_variable *variable) {
    shark_text.end = shark_text.start;
    shark_text.values_left = shark_limits.values;
    shark_text.mark = shark_same_text(variable->name, "this") ? '>' : '.';
    shark_read(variable->address, variable->type);
}
