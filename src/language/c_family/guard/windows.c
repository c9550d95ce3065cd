/* `<windows.h>` would take longer to read than most programs. */
#ifdef __cplusplus
extern "C" {
#endif
__declspec(dllimport) void __stdcall ExitProcess(unsigned);
__declspec(dllimport) unsigned long __stdcall GetCurrentDirectoryA(unsigned long, char *);
__declspec(dllimport) unsigned long __stdcall GetFileAttributesA(const char *);
__declspec(dllimport) unsigned long __stdcall GetFileAttributesW(const wchar_t *);
__declspec(dllimport) void *__stdcall GetModuleHandleA(const char *);
__declspec(dllimport) void *__stdcall GetStdHandle(unsigned long);
__declspec(dllimport) int __stdcall VirtualProtect(void *, size_t, unsigned long, unsigned long *);
__declspec(dllimport) size_t __stdcall VirtualQuery(const void *, void *, size_t);
__declspec(dllimport) int __stdcall WriteFile(void *, const void *, unsigned long, unsigned long *, void *);
#ifdef __cplusplus
}
#endif

#define CHECKED_IN_C(X) \
    X(fopen, OPENS_STREAM) X(freopen, OPENS_STREAM) X(_fsopen, OPENS_STREAM) X(_wfopen, OPENS_STREAM + WIDE) \
    X(_open, OPENS_FLAGS) X(_wopen, OPENS_FLAGS + WIDE) X(_creat, WRITES) X(_mkdir, WRITES) X(_wmkdir, WRITES + WIDE) \
    X(rename, MOVES) X(remove, REMOVES) X(_wremove, REMOVES + WIDE) X(_unlink, REMOVES) X(_wunlink, REMOVES + WIDE) \
    X(_rmdir, REMOVES) X(_wrmdir, REMOVES + WIDE) X(socket, CONNECTS) X(system, RUNS) X(_wsystem, RUNS + WIDE) \
    X(_wfreopen, OPENS_STREAM + WIDE) X(_wfsopen, OPENS_STREAM + WIDE) X(fopen_s, OPENS_STREAM + LATER) \
    X(freopen_s, OPENS_STREAM + LATER) X(_wfopen_s, OPENS_STREAM + LATER + WIDE) X(_sopen, OPENS_FLAGS) \
    X(_wfreopen_s, OPENS_STREAM + LATER + WIDE) X(_wsopen, OPENS_FLAGS + WIDE) X(_sopen_s, OPENS_FLAGS + LATER) \
    X(_wsopen_s, OPENS_FLAGS + LATER + WIDE)
#ifdef _WIN64
/* Microsoft's compiler links its C library in, which then calls these. */
#define CHECKED(X) \
    CHECKED_IN_C(X) X(CreateFileA, OPENS_HANDLE) X(CreateFileW, OPENS_HANDLE + WIDE) X(DeleteFileA, REMOVES) \
    X(DeleteFileW, REMOVES + WIDE) X(CreateDirectoryW, WRITES + WIDE) X(RemoveDirectoryW, REMOVES + WIDE) \
    X(MoveFileExW, MOVES + WIDE) X(CreateProcessW, RUNS + LATER + WIDE)
#else
/* In 32 bits a stand-in for one of Windows's own functions would have to know its number of arguments. */
#define CHECKED CHECKED_IN_C
#endif

/* Windows's wall would let these read. */
#define PROCESSES "_popen _wpopen _exec? _exec?? _exec??? _wexec* _spawn* _wspawn* CreateProcess* ShellExecute* WinExec "
#define UNCHECKED \
    "_chdir _wchdir _chdrive _findfirst* _wfindfirst* *sopen_dispatch SetCurrentDirectory* " \
    "FindFirstFile* CreateFile? CreateFileTransacted* OpenFile _lopen CopyFile* CreateHardLink* " \
    "CreateSymbolicLink* GetPrivateProfile* RegOpen* RegGetValue* OpenClipboard URL* Internet* WinHttp* "

#ifdef _MSC_VER
/* Its C library finds some of Windows's functions as it runs. */
#define LOADING "LoadLibraryExW FreeLibrary "
#else
#define LOADING ""
#endif
#define HARMLESS_HERE \
    LOADING "!GetTempFileName* __* _amsg_exit _assert _wassert _cexit _c_exit _configthreadlocale _configure_* " \
    "_crt_at* _errno _get_* _set_* _init* _onexit _register_* _lock* _unlock* _aligned_* _fpreset _beginthreadex " \
    "_endthreadex _setmode _fseek* _ftell* _lseek* _filelength* _fstat* _stat* _wstat* _access _isatty _getcwd " \
    "_wgetcwd _wfullpath _ato* _i64toa _itoa _ultoa _time* _ftime* _localtime* _gmtime* _tzset _hypot _isnan " \
    "_finite _*locale _ismb* _mb* _wcs* _str* _to* _is* _*printf* rand_s Get* Is* Query* Rtl* Tls* Fls* Heap* " \
    "Virtual* Interlocked* *CriticalSection* *SRWLock* *ConditionVariable* InitOnce* InitializeSListHead " \
    "*codePointer MultiByteToWideChar WideCharToMultiByte LCMapString* CompareString* EnumSystemLocales* " \
    "AreFileApisANSI FormatMessage* LocalFree FreeEnvironmentStrings* SetEnvironmentVariable* SetLastError " \
    "SetErrorMode *UnhandledExceptionFilter *VectoredExceptionHandler RaiseException OutputDebugString* ExitProcess " \
    "TerminateProcess ReadFile WriteFile ReadConsole* WriteConsole* PeekNamedPipe FlushFileBuffers SetFilePointer* " \
    "SetEndOfFile SetStdHandle CloseHandle DuplicateHandle FindFirstFile* FindNextFile* FindClose Sleep* " \
    "WaitFor* CreateEvent* SetEvent ResetEvent CreateSemaphore* ReleaseSemaphore CreateMutex* ReleaseMutex " \
    "CreateThread *ExitThread ResumeThread SwitchToThread SetThreadPriority *AtomA DeleteAtom *WaitableTimer* " \
    "SetConsole* LocaleNameToLCID SystemTimeTo* FileTimeTo* SystemFunction036 _filbuf _flsbuf _filwbuf _flswbuf " \
    "*_nolock _fgetchar _fputchar _flushall _fcloseall _eof _tell* _fullpath _msize _recalloc _callnewh _mem* " \
    "_ltoa* _ui64to* _i64to* _ito* _?cvt* _abs64 _rot* _byteswap* _*dclass _*dsign _*dtest _fpclass* _copysign* " \
    "_chgsign* _hypotf _logb _nextafter _scalb _CI* _ftol* _control*fp* _control87 _clearfp _mktime* _difftime* " \
    "_ctime* _sleep _getpid _seh_filter* _XcptFilter _except_handler* _local_unwind* "

static int is_separator(char letter) { return letter == '/' || letter == '\\'; }
static int is_absolute(const char *path) { return is_separator(path[0]) || (path[0] && path[1] == ':'); }
static char folded(char letter) { return letter == '/' ? '\\' : letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }
/* _O_WRONLY, _O_RDWR, _O_TEMPORARY, _O_CREAT and _O_TRUNC */
static int writes_by_flags(Word flags) { return (flags & 0x343) != 0; }
static int is_stranger(Word id) { return id != 0; }
static int has_wall(void) { return 0; }

/* Even to ask for a file on another computer would connect to it. */
static int exists(Word path, int is_wide) {
    const char *text = (const char *)path;
    if (is_separator(text[0]) && is_separator(text[is_wide ? 2 : 1])) return 1;
    return (is_wide ? GetFileAttributesW((const wchar_t *)path) : GetFileAttributesA(text)) != 0xffffffff;
}

static void say_and_end(const char *text, size_t length) {
    unsigned long written;
    WriteFile(GetStdHandle((unsigned long)-12), text, (unsigned long)length, &written, 0);
    ExitProcess(1);
}

static Function real_function(const char *name, void *imported) {
    (void)name;
    return (Function)imported;
}

/* The table may share its page with code. */
static int make_writable(void *slot) {
    unsigned long before, read_write_execute = 0x40;
    if (!VirtualProtect(slot, sizeof slot, read_write_execute, &before)) ExitProcess(1);
    return 1;
}

