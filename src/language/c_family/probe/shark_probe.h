/* What an instrumented program calls. `../../probe.rs` has the protocol.
 *
 * A variable is announced once, and each site says which of its call's variables are in scope. The
 * probe's headers are both C and C++, but for `shark_classes.h`. They include as little as they can,
 * since any header may declare a name that the learner uses, and so they allocate from fixed tables. */
#include <stddef.h>
#include <stdio.h>
/* Microsoft's has macros with these names, which the learner may give to functions. */
#pragma push_macro("max")
#pragma push_macro("min")
#include <stdlib.h>
#pragma pop_macro("max")
#pragma pop_macro("min")

#include "shark_read.h"

static int shark_chosen[SHARK_SWITCHES];

static struct {
    char request[4096], is_on[SHARK_SITES];
    /* Null for all. */
    const char *wanted;
    long steps, visits, room;
    FILE *trace;
    /* The hash of the last value given for each name. */
    struct { const char *name; unsigned long long hash; } last[256];
} shark_run;

/* Written after the learner's source, where every global has been declared. */
void shark_globals(void);

/* Ends the line at `*rest`, and gives it. */
static char *shark_line(char **rest) {
    char *line = *rest;
    while (**rest && **rest != '\n') ++*rest;
    if (**rest) *(*rest)++ = 0;
    return line;
}

static void shark_begin(void) {
    FILE *file = fopen("shark-request", "rb");
    char *rest = shark_run.request, *line;
    long site;
    if (!file || !fread(rest, 1, sizeof shark_run.request - 1, file)) exit(1);
    fclose(file);
    line = shark_line(&rest);
    shark_run.steps = strtol(line, &line, 10);
    shark_run.visits = strtol(line, &line, 10);
    shark_run.room = strtol(line, &line, 10);
    shark_limits.items = strtol(line, &line, 10);
    shark_limits.values = strtol(line, &line, 10);
    shark_limits.depth = strtol(line, &line, 10);
    line = shark_line(&rest);
    for (site = 0; *line == '*' && site < SHARK_SITES; site++) shark_run.is_on[site] = 1;
    while (*line && *line != '*') shark_run.is_on[strtol(line, &line, 10)] = 1;
    line = shark_line(&rest);
    shark_run.wanted = *line == '*' ? 0 : line;
    while (*rest) site = strtol(rest, &rest, 10), shark_chosen[site] = (int)strtol(rest, &rest, 10);
    if (!(shark_run.trace = fopen("shark-trace", "wb"))) exit(1);
}

static void shark_stop(void) {
    fputs("~\n", shark_run.trace);
    fflush(shark_run.trace);
    /* No destructor of the learner's may run. */
    _Exit(1);
}

/* Every function begins with a step, and so the first reads the request. */
static int shark_step(int count) {
    if (!shark_run.trace) shark_begin();
    if ((shark_run.steps -= count) < 0) shark_stop();
    return 1;
}

static void shark_local(int slot, const char *name, const volatile void *address, const shark_type *type) {
    shark_call *call = &shark_memory.calls[shark_memory.depth];
    shark_variable variable = {name, (const char *)address, type};
    call->variables[slot] = variable;
    call->announced |= 1ULL << slot;
}

static void shark_global(const char *name, const volatile void *address, const shark_type *type) {
    shark_variable variable = {name, (const char *)address, type};
    if (shark_memory.global_count < SHARK_MOST_GLOBALS) shark_memory.globals[shark_memory.global_count++] = variable;
}

static int shark_is_wanted(const char *name) {
    const char *at = shark_run.wanted;
    size_t i;
    for (; at && *at; at++) {
        for (i = 0; *at == ' ' && name[i] && at[i + 1] == name[i];) i++;
        if (*at == ' ' && !name[i] && at[i + 1] == ' ') return 1;
    }
    return !at;
}

static void shark_record(const shark_variable *variable) {
    unsigned long long hash = 0;
    unsigned char place = 0;
    const char *c;
    if (!shark_is_wanted(variable->name)) return;
    shark_spell(variable);
    for (c = variable->name; *c; c++) place = (unsigned char)(place * 31 + *c);
    for (c = shark_text.start; c < shark_text.end; c++) hash = (hash ^ (unsigned char)*c) * 0x100000001B3ULL + 1;
    fputs(variable->name, shark_run.trace);
    c = shark_run.last[place].name;
    if (!c || !shark_same_text(c, variable->name) || shark_run.last[place].hash != hash) {
        shark_run.last[place].name = variable->name;
        shark_run.last[place].hash = hash;
        fputc('=', shark_run.trace);
        shark_run.room -= (long)fwrite(shark_text.start, 1, shark_text.end - shark_text.start, shark_run.trace);
    }
    fputc('\n', shark_run.trace);
    shark_run.room -= 8;
}

/* It flushes, so that a program that crashes leaves its trace. */
static void shark_at(int site, unsigned long long in_scope) {
    shark_call *call = &shark_memory.calls[shark_memory.depth];
    int i;
    call->announced &= in_scope;
    if (!shark_run.is_on[site]) return;
    shark_run.room -= fprintf(shark_run.trace, "@%d\n", site);
    for (i = 0; i < shark_memory.global_count; i++) shark_record(&shark_memory.globals[i]);
    for (i = 0; i < SHARK_MOST_LOCALS; i++) {
        if (call->announced >> i & 1) shark_record(&call->variables[i]);
    }
    if (--shark_run.visits == 0 || shark_run.room < 0) shark_stop();
    fflush(shark_run.trace);
}

static int shark_enter(int is_main) {
    shark_step(0);
    if (shark_memory.depth == SHARK_DEEPEST_CALL) shark_stop();
    shark_memory.calls[++shark_memory.depth].announced = 0;
    if (is_main && !shark_memory.global_count) shark_globals();
    return 0;
}

static void shark_leave(const int *unused) {
    (void)unused;
    shark_memory.depth--;
}

/* The learner may define `int` as something else. */
typedef int shark_flag;

#if defined __cplusplus
#include "shark_classes.h"
struct shark_scope {
    int unused;
    ~shark_scope() { shark_leave(0); }
};
/* A global's first value may have an edit in it. */
static int shark_is_ready = shark_step(0);
#define SHARK_ENTER(is_main) shark_scope shark_this_call = {shark_enter(is_main)}
#define SHARK_LEAVE()
#elif defined _MSC_VER
#define SHARK_ENTER(is_main) shark_enter(is_main); __try {
#define SHARK_LEAVE() } __finally { shark_leave(0); }
#else
#define SHARK_ENTER(is_main) shark_flag shark_this_call __attribute__((cleanup(shark_leave))) = shark_enter(is_main)
#define SHARK_LEAVE()
#endif

/* C gives no address to such a variable. C++ does, and Microsoft's library refuses a keyword that is a macro. */
#ifndef __cplusplus
#define register
#endif
