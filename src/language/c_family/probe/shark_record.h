/* The trace, and a tree of the values last written to it. To update a value, either set it, or
 * update each of its parts and close it. What differs is recorded.
 *
 * All of the probe's headers but one are both C and C++. They include only these two, since any
 * other may declare a name that the learner uses, and so they allocate from fixed tables. */
#include <stddef.h>
#include <stdio.h>

#define SHARK_TRACE_FILE "shark-trace"
#define SHARK_MOST_TRACE_BYTES (8 << 20)
#define SHARK_MOST_TRACE_LINES 100000
/* Of all calls in progress. Memory that is not reached costs nothing. */
#define SHARK_MOST_VALUES_HELD (1 << 16)
#define SHARK_LONGEST_KEY 31

enum shark_state { SHARK_NEW, SHARK_INTEGER, SHARK_OTHER, SHARK_PARTS };

typedef struct shark_value {
    /* `whole` is null for a call, whose parts are its variables. */
    struct shark_value *whole, *first, *next;
    /* The last of the parts that have been met in this update. They are the first ones. */
    struct shark_value *met;
    /* What it adds to the path: a name if it has one, or else a key, or else an index. */
    const char *name;
    char key[SHARK_LONGEST_KEY + 1];
    int index;
    /* Its fields are reached with `->`. */
    int is_pointer;
    enum shark_state state;
    long long integer;
    /* Where it lives. With no type, it was itself reached by a pointer, and may be gone. */
    const char *address;
    const struct shark_type *type;
    /* For a pointer: what it held when last looked up, and what was found there. */
    const char *sought;
    struct shark_value *found;
} shark_value;

static struct {
    FILE *file;
    long written, lines;
    /* Of the call whose values are being updated. */
    int depth;
    shark_value values[SHARK_MOST_VALUES_HELD], *unused;
    int value_count;
} shark_trace;

static void shark_give_up(void) {
    fputs("~\n", shark_trace.file);
    fflush(shark_trace.file);
#ifdef _MSC_VER
    __debugbreak();
#else
    __builtin_trap();
#endif
}

#define SHARK_WRITE(...) (shark_trace.written += fprintf(shark_trace.file, __VA_ARGS__))

static void shark_write_path(const shark_value *value) {
    const shark_value *whole = value->whole;
    if (!whole) return;
    shark_write_path(whole);
    if (value->name) SHARK_WRITE("%s%s", !whole->whole ? "" : whole->is_pointer ? "->" : ".", value->name);
    else if (value->key[0]) SHARK_WRITE("[%s]", value->key);
    else SHARK_WRITE("[%d]", value->index);
}

static void shark_begin_record(char sign, const shark_value *value) {
    if (shark_trace.written > SHARK_MOST_TRACE_BYTES) shark_give_up();
    SHARK_WRITE("%c %d ", sign, shark_trace.depth);
    shark_write_path(value);
}

static void shark_record_gone(const shark_value *value) {
    shark_begin_record('-', value);
    SHARK_WRITE("\n");
}

static shark_value *shark_new_value(void) {
    static shark_value blank;
    shark_value *value = shark_trace.unused;
    if (value) shark_trace.unused = value->next;
    else if (shark_trace.value_count == SHARK_MOST_VALUES_HELD) shark_give_up();
    else value = &shark_trace.values[shark_trace.value_count++];
    *value = blank;
    return value;
}

/* Frees a list of values, with their parts. */
static void shark_free_values(shark_value *value) {
    while (value) {
        shark_value *next = value->next;
        shark_free_values(value->first);
        value->type = 0;
        value->next = shark_trace.unused;
        shark_trace.unused = value;
        value = next;
    }
}

static int shark_same_text(const char *a, const char *b) {
    while (*a && *a == *b) a++, b++;
    return *a == *b;
}

static shark_value *shark_part(shark_value *whole, const char *name, const char *key, int index) {
    shark_value **place = whole->met ? &whole->met->next : &whole->first, **link = place, *part;
    if (whole->state == SHARK_INTEGER || whole->state == SHARK_OTHER) shark_record_gone(whole);
    whole->state = SHARK_PARTS;
    for (; (part = *link) != 0; link = &part->next) {
        if (name && part->name) {
            if (part->name == name || shark_same_text(part->name, name)) break;
        } else if (name == part->name && part->index == index && (!key || shark_same_text(part->key, key))) {
            break;
        }
    }
    if (part) {
        *link = part->next;
    } else {
        part = shark_new_value();
        part->whole = whole;
        part->name = name;
        part->index = index;
        if (key) snprintf(part->key, sizeof part->key, "%s", key);
    }
    part->next = *place;
    return whole->met = *place = part;
}

static void shark_become(shark_value *value, enum shark_state leaf) {
    if (value->state == SHARK_PARTS) shark_record_gone(value);
    shark_free_values(value->first);
    value->first = 0;
    value->state = leaf;
    shark_begin_record('=', value);
}

static void shark_set(shark_value *value, long long integer) {
    if (value->state == SHARK_INTEGER && value->integer == integer) return;
    value->integer = integer;
    shark_become(value, SHARK_INTEGER);
    SHARK_WRITE("\t%lld\n", integer);
}

static void shark_close(shark_value *whole) {
    shark_value **rest = whole->met ? &whole->met->next : &whole->first, *part;
    if (!whole->met && whole->whole && whole->state != SHARK_OTHER) {
        shark_become(whole, SHARK_OTHER);
        SHARK_WRITE("\t?\n");
    }
    for (part = *rest; part; part = part->next) shark_record_gone(part);
    shark_free_values(*rest);
    *rest = whole->met = 0;
}
