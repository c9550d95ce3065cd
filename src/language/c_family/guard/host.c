/* Runs the program on board after board, each in a fork made before any of its own code has run.
   `../../host.rs` has the protocol. */

#ifdef __APPLE__
#define PEAK_UNIT 1
#else
#define PEAK_UNIT 1024
#endif

/* Their headers are slow to read as C++, or hide them from C. */
typedef char *(*Getenv)(const char *);
typedef int (*Snprintf)(char *, size_t, const char *, ...);
typedef pid_t (*Wait4)(pid_t, int *, int, struct rusage *);

/* It returns only in a fork, which then goes on to be the program. */
static void serve(const char *input, const char *mark) {
    /* Looked up once, for all the runs. */
    Snprintf format = (Snprintf)look_up(NEXT_LIBRARY, "snprintf");
    Wait4 wait_for = (Wait4)look_up(NEXT_LIBRARY, "wait4");
    __typeof__(&read) receive = REAL(read);
    __typeof__(&write) send = REAL(write);
    __typeof__(&fork) split = REAL(fork);
    __typeof__(&open) open_file = REAL(open);
    __typeof__(&close) close_file = REAL(close);
    static char text[256];
    int length = format(text, sizeof text, "%sready\n", mark);
    while (!starts_processes && send(2, text, length) > 0 && send(1, text, length) > 0 && receive(0, text, 1) == 1) {
        pid_t run = split();
        if (run == 0) {
            /* The lowest free number is the one just closed. */
            close_file(0);
            open_file(input, O_RDONLY);
            return;
        }
        int status;
        static struct rusage used;
        if (run < 0 || wait_for(run, &status, 0, &used) != run) break;
        long long microseconds = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000LL + used.ru_utime.tv_usec +
                                 used.ru_stime.tv_usec;
        length = format(text, sizeof text, "%s%d %lld %lld\n%sready\n", mark,
                        WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), microseconds,
                        (long long)used.ru_maxrss * PEAK_UNIT, mark);
    }
    REAL(_exit)(0);
}

__attribute__((constructor(101))) static void begin(void) {
    look_up = (void *(*)(void *, const char *))dlsym(NEXT_LIBRARY, "dlsym");
    if (!REAL(getcwd)(folder, sizeof folder)) folder[0] = '?';
    guard_imports();
    Getenv variable = (Getenv)look_up(NEXT_LIBRARY, "getenv");
    if (variable("SHARK_HOST_MARK")) serve(variable("SHARK_HOST_INPUT"), variable("SHARK_HOST_MARK"));
}
