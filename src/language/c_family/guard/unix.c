#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* `dlsym` itself, found before its import is taken away. */
static void *(*look_up)(void *, const char *);
#define NEXT_LIBRARY ((void *)-1)
#define REAL(name) ((__typeof__(&name))look_up(NEXT_LIBRARY, #name))

#define CHECKED(X) \
    X(fopen, OPENS_STREAM) X(fopen64, OPENS_STREAM) X(freopen, OPENS_STREAM) X(freopen64, OPENS_STREAM) \
    X(open, OPENS_FLAGS) X(open64, OPENS_FLAGS) X(__open_2, OPENS_FLAGS) X(__open64_2, OPENS_FLAGS) \
    X(creat, WRITES) X(mkdir, WRITES) \
    X(truncate, WRITES) X(rename, MOVES) X(remove, REMOVES) X(unlink, REMOVES) X(rmdir, REMOVES) \
    X(socket, CONNECTS) X(getaddrinfo, CONNECTS) X(gethostbyname, CONNECTS) X(kill, SIGNALS) X(system, RUNS) \
    X(_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEE4openEPKcj, OPENS_BUFFER)

/* Only a wall can confine these. */
#define PROCESSES "popen execl* execv* fexecve posix_spawn posix_spawnp "
#define UNCHECKED "chdir fchdir openat* __openat* opendir scandir* glob glob64 *ftw* link linkat symlink* dlopen "

#ifdef __APPLE__
/* There the C++ library cannot be guarded from within. */
#define NOT_IN_THE_LIBRARY "!_Z*filesystem* !_Z*4open* "
#else
#define NOT_IN_THE_LIBRARY ""
#endif
#define HARMLESS_HERE \
    NOT_IN_THE_LIBRARY "!__open* !__xmknod* !__syscall* __* _Z* _Unwind_* _IO_getc _IO_putc _tlv_* dyld_stub_binder " \
    "hton* ntoh* bcmp bcopy bzero explicit_bzero stpcpy stpncpy rawmemchr index rindex ffs* aligned_alloc posix_memalign " \
    "malloc* reallocarray *rand48* *random getentropy arc4random* *_unlocked getline getdelim dprintf asprintf " \
    "vasprintf *locale nl_langinfo* iconv* *gettext bind*textdomain* secure_getenv setenv pthread_* sem_init " \
    "sem_wait sem_post sem_destroy sched_yield sched_getaffinity nanosleep usleep clock_get* gettimeofday " \
    "getrusage getrlimit* setrlimit* getpid getppid getcwd getpagesize sysconf realpath readlink access isatty " \
    "fstat* stat stat64 lstat* opendir readdir* closedir readv writev pread* lseek* poll pipe mmap* munmap " \
    "mach_absolute_time mach_timebase_info os_unfair_lock* fpurge reallocf " \
    "mprotect madvise sigaction sigaltstack sig*set sig*jmp sigprocmask setitimer alarm dl_iterate_phdr dladdr "

static int is_separator(char letter) { return letter == '/'; }
static int is_absolute(const char *path) { return path[0] == '/'; }
static char folded(char letter) { return letter; }
static int writes_by_flags(Word flags) { return ((int)flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)) != 0; }

static int exists(Word path, int is_wide) { return !is_wide && REAL(access)((const char *)path, F_OK) == 0; }

static int has_wall(void) {
    static int known;
    if (!known) known = ((char *(*)(const char *))look_up(NEXT_LIBRARY, "getenv"))("SHARK_NO_WALL") ? -1 : 1;
    return known > 0;
}

/* The learner's own program may have children to end. */
static int is_stranger(Word id) { return IS_COPY ? (int)id != REAL(getpid)() : (int)id == REAL(getppid)(); }

static void say_and_end(const char *text, size_t length) { REAL(_exit)(REAL(write)(2, text, length) ? 1 : 2); }

/* An import may not be bound yet, and binding it would put the real function back in its place. */
static Function real_function(const char *name, void *imported) {
    (void)imported;
    return (Function)look_up(NEXT_LIBRARY, name);
}

static int make_writable(void *slot) {
    static Word last, size;
    if (!size) size = (Word)REAL(sysconf)(_SC_PAGESIZE);
    Word page = (Word)slot / size * size;
    if (page != last && REAL(mprotect)((void *)page, size, PROT_READ | PROT_WRITE)) {
        if (IS_COPY || !has_wall()) REAL(_exit)(1);
        return 0;
    }
    last = page;
    return 1;
}

