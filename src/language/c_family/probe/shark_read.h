/* Takes a value apart, by a description of its type.
 *
 * A pointer is followed only to a value of its own type that is being recorded anyway, or into a
 * block that the program allocated and has not freed. That also tells how long an array is. */
#include "shark_record.h"

/* Of one array or container. A flat sea with a border has 36 cells. */
#define SHARK_MOST_ITEMS 40
/* Of one variable: enough for a few dozen seas. */
#define SHARK_MOST_VALUES 4096
/* A queue of states that each hold a grid of objects needs five. */
#define SHARK_DEEPEST_VALUE 8
#define SHARK_MOST_TYPES 1024
#define SHARK_MOST_BLOCKS 4096

enum shark_kind {
    SHARK_OPAQUE, SHARK_SIGNED, SHARK_UNSIGNED, SHARK_ARRAY, SHARK_POINTER, SHARK_REFERENCE,
    SHARK_STRUCT, SHARK_FIELD, SHARK_CLASS
};

typedef void shark_reader(shark_value *, const void *);

typedef struct shark_type {
    enum shark_kind kind;
    /* For a field, its offset. */
    size_t size;
    /* What it holds or points to. A struct holds its first field, and each field has the `next`. */
    const struct shark_type *inner, *next;
    const char *name;
    /* Of a C++ class. */
    shark_reader *read;
} shark_type;

static struct {
    shark_type types[SHARK_MOST_TYPES];
    /* `malloc` gives a block no type. */
    struct { const char *start; size_t size; const shark_type *type; } blocks[SHARK_MOST_BLOCKS];
    int type_count, block_count;
    /* Of the variable being read. */
    int values_left, depth, pointers_followed;
} shark_memory;

/* Types that are alike are the same object. */
static const shark_type *shark_describe(
    enum shark_kind kind, size_t size, const shark_type *inner, const shark_type *next, const char *name
) {
    static shark_type opaque;
    shark_type *type = shark_memory.types, *end = type + shark_memory.type_count;
    for (; type < end; type++) {
        if (type->kind == kind && type->size == size && type->inner == inner && type->next == next
            && (!name || shark_same_text(type->name, name))) return type;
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

static void *shark_allocated(void *start, size_t size, int is_blank, const shark_type *type) {
    if (is_blank) shark_clear(start, size);
    if (start && shark_memory.block_count < SHARK_MOST_BLOCKS) {
        shark_memory.blocks[shark_memory.block_count].start = (const char *)start;
        shark_memory.blocks[shark_memory.block_count].type = type;
        shark_memory.blocks[shark_memory.block_count++].size = size;
    }
    return start;
}

static void *shark_freed(const void *start) {
    int i;
    for (i = 0; i < shark_memory.block_count; i++) {
        if (shark_memory.blocks[i].start == start) shark_memory.blocks[i] = shark_memory.blocks[--shark_memory.block_count];
    }
    return (void *)start;
}

static int shark_has_room(size_t count) {
    return count < SHARK_MOST_ITEMS && shark_memory.values_left > 0;
}

static long long shark_integer(const void *address, const shark_type *type) {
    int is_signed = type->kind == SHARK_SIGNED;
    if (type->size == sizeof(int)) return is_signed ? (long long)*(const int *)address : *(const unsigned *)address;
    if (type->size == 1) return is_signed ? *(const signed char *)address : *(const unsigned char *)address;
    if (type->size == sizeof(short)) return is_signed ? *(const short *)address : *(const unsigned short *)address;
    return *(const long long *)address;
}

static void shark_read(shark_value *, const void *, const shark_type *);

static void shark_read_items(shark_value *into, const char *start, size_t count, const shark_type *item) {
    size_t i;
    for (i = 0; i < count && shark_has_room(i); i++) {
        shark_read(shark_part(into, 0, 0, (int)i), start + i * item->size, item);
    }
    shark_close(into);
}

static void shark_read_as(shark_value *into, const char *address, const shark_type *type);

/* The value of this type that lives at `address`, if one is being recorded. */
static shark_value *shark_find(shark_value *pointer, const char *address, const shark_type *type) {
    shark_value *value = pointer->found, *end = shark_trace.values + shark_trace.value_count;
    if (pointer->sought == address && (!value || (value->address == address && value->type == type))) return value;
    pointer->sought = address;
    pointer->found = 0;
    for (value = shark_trace.values; value < end; value++) {
        /* An array's item tells more than a parameter that refers to it. */
        if (value->address == address && value->type == type && (!pointer->found || !value->name)) pointer->found = value;
    }
    return pointer->found;
}

/* How many values of this type may be read at `address`. */
static size_t shark_extent(shark_value *pointer, const char *address, const shark_type *type) {
    size_t count = 0;
    int i;
    shark_value *item = shark_find(pointer, address, type);
    if (item && (type->kind == SHARK_STRUCT || type->kind == SHARK_CLASS)) {
        /* Only a variable that points at an array's start stands for the array. */
        if (item->name || item != item->whole->first || pointer->whole->whole) return 1;
    }
    for (; item && item->address == address + count * type->size && item->type == type; item = item->next) {
        count++;
        if (item->name) break;
    }
    for (i = 0; i < shark_memory.block_count && !count; i++) {
        size_t offset = (size_t)address - (size_t)shark_memory.blocks[i].start;
        if (shark_memory.blocks[i].type && shark_memory.blocks[i].type != type) continue;
        if (offset < shark_memory.blocks[i].size) count = (shark_memory.blocks[i].size - offset) / type->size;
    }
    return count;
}

static void shark_follow(shark_value *into, const char *address, const shark_type *type, int is_reference) {
    size_t count = address && type->size ? shark_extent(into, address, type) : 0;
    int is_object = type->kind == SHARK_STRUCT || type->kind == SHARK_CLASS;
    shark_memory.pointers_followed++;
    if (count && (is_reference || (count == 1 && is_object))) {
        into->is_pointer = !is_reference;
        shark_read_as(into, address, type);
    } else {
        shark_read_items(into, address, count, type);
    }
    shark_memory.pointers_followed--;
}

static void shark_read_as(shark_value *into, const char *address, const shark_type *type) {
    const shark_type *inner = type->inner;
    switch (++shark_memory.depth > SHARK_DEEPEST_VALUE ? SHARK_OPAQUE : type->kind) {
    case SHARK_SIGNED:
    case SHARK_UNSIGNED: shark_set(into, shark_integer(address, type)); break;
    case SHARK_ARRAY: shark_read_items(into, address, inner->size ? type->size / inner->size : 0, inner); break;
    case SHARK_POINTER: shark_follow(into, *(const char *const *)address, inner, 0); break;
    case SHARK_REFERENCE: shark_follow(into, address, inner, 1); break;
    case SHARK_CLASS: type->read(into, address); break;
    case SHARK_STRUCT:
        for (; inner && inner->kind == SHARK_FIELD; inner = inner->next) {
            shark_read(shark_part(into, inner->name, 0, 0), address + inner->size, inner->inner);
        }
        shark_close(into);
        break;
    default: shark_close(into);
    }
    shark_memory.depth--;
}

static void shark_read(shark_value *into, const void *address, const shark_type *type) {
    into->address = (const char *)address;
    into->type = shark_memory.pointers_followed ? 0 : type;
    if (shark_memory.values_left-- > 0) shark_read_as(into, into->address, type);
    else shark_close(into);
}
