/* What a probe calls. A variable is announced once, where it is declared, and each line says how
 * many of its call's variables are still in scope. */
#include "shark_read.h"

/* Far past any hunt, and short of the end of the stack. */
#define SHARK_DEEPEST_CALL 1000
/* Of one call, and of globals and statics together. */
#define SHARK_MOST_VARIABLES 128

typedef struct {
    /* Null where a jump has passed over the declaration. */
    const char *name;
    const void *address;
    const shark_type *type;
    /* One more than the slot of an outer variable of the same name, or zero. */
    int hides;
} shark_variable;

static struct {
    /* The first holds the globals. */
    struct { shark_value values; int count; shark_variable variables[SHARK_MOST_VARIABLES]; } calls[SHARK_DEEPEST_CALL + 1];
    int depth, has_ended;
} shark_stack;

/* Written after the learner's source, where every global has been declared. */
void shark_globals(void);

static void shark_declare(int depth, int slot, const char *name, const volatile void *address, const shark_type *type) {
    shark_variable *variables = shark_stack.calls[depth].variables;
    int i;
    if (slot >= SHARK_MOST_VARIABLES) return;
    for (i = shark_stack.calls[depth].count; i < slot; i++) variables[i].name = 0;
    shark_stack.calls[depth].count = slot + 1;
    variables[slot].name = name;
    variables[slot].address = (const void *)address;
    variables[slot].type = type;
    variables[slot].hides = 0;
    for (i = 0; i < slot; i++) {
        if (variables[i].name && shark_same_text(variables[i].name, name)) variables[slot].hides = i + 1;
    }
}

static void shark_local(int slot, const char *name, const volatile void *address, const shark_type *type) {
    shark_declare(shark_stack.depth, slot, name, address, type);
}

static void shark_global(const char *name, const volatile void *address, const shark_type *type) {
    int i;
    for (i = 0; i < shark_stack.calls[0].count; i++) {
        if (shark_stack.calls[0].variables[i].address == address) return;
    }
    shark_declare(0, i, name, address, type);
}

static void shark_look(int depth) {
    shark_value *values = &shark_stack.calls[depth].values, *value;
    shark_variable *variables = shark_stack.calls[depth].variables;
    char is_hidden[SHARK_MOST_VARIABLES + 1] = {0};
    int i, count = shark_stack.calls[depth].count;
    shark_trace.depth = depth;
    for (i = 0; i < count; i++) {
        if (variables[i].name) is_hidden[variables[i].hides] = 1;
    }
    for (i = 0; i < count; i++) {
        if (!variables[i].name || is_hidden[i + 1]) continue;
        value = shark_part(values, variables[i].name, 0, 0);
        if (i == 0 && shark_same_text(value->name, "this")) value->is_pointer = 1;
        shark_memory.values_left = SHARK_MOST_VALUES;
        shark_read(value, variables[i].address, variables[i].type);
    }
    shark_close(values);
}

/* It flushes, so that a program that crashes or is killed leaves its trace. */
static void shark_at(int line, int in_scope) {
    int depth = shark_stack.depth;
    if (shark_stack.has_ended) return;
    if (shark_stack.calls[depth].count > in_scope) shark_stack.calls[depth].count = in_scope;
    shark_look(0);
    shark_look(depth);
    SHARK_WRITE("@ %d %d\n", line, depth);
    if (shark_trace.written > SHARK_MOST_TRACE_BYTES || ++shark_trace.lines == SHARK_MOST_TRACE_LINES) shark_give_up();
    fflush(shark_trace.file);
}

static void shark_end(void) {
    if (shark_stack.has_ended) return;
    shark_stack.has_ended = 1;
    shark_look(0);
    SHARK_WRITE("!\n");
    fflush(shark_trace.file);
}

/* Whether the call is the outermost one of `main`. */
static int shark_enter(const char *name) {
    int is_main = shark_stack.depth == 0 && shark_same_text(name, "main");
    if (!shark_trace.file) shark_trace.file = fopen(SHARK_TRACE_FILE, "wb");
    if (shark_stack.depth == SHARK_DEEPEST_CALL) shark_give_up();
    shark_stack.calls[++shark_stack.depth].count = 0;
    if (!shark_stack.has_ended) SHARK_WRITE("> %d %s\n", shark_stack.depth, name);
    if (is_main) shark_globals();
    return is_main;
}

static void shark_leave(const int *is_main) {
    shark_value *values = &shark_stack.calls[shark_stack.depth--].values;
    shark_free_values(values->first);
    values->first = 0;
    if (*is_main == 1 && shark_stack.depth == 0) shark_end();
}

/* The learner may define `int` as something else. */
typedef int shark_flag;

#if defined __cplusplus
#include "shark_classes.h"
struct shark_call {
    int is_main;
    ~shark_call() { shark_leave(&is_main); }
};
#define SHARK_ENTER(name) shark_call shark_this_call = {shark_enter(name)}
#define SHARK_LEAVE()
#elif defined _MSC_VER
#define SHARK_ENTER(name) shark_flag shark_is_main = shark_enter(name); __try {
#define SHARK_LEAVE() } __finally { shark_leave(&shark_is_main); }
#else
#define SHARK_ENTER(name) shark_flag shark_is_main __attribute__((cleanup(shark_leave))) = shark_enter(name)
#define SHARK_LEAVE()
#endif
