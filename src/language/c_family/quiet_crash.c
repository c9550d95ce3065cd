/* Linked into every program on Windows, where Error Reporting would hold a crashed one for seconds.
   It is compiled as C or as C++, whichever the compiler takes it for. */
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);

/* SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX */
#define NO_DIALOGS 3

#if defined(__GNUC__) || defined(__clang__)
__attribute__((constructor(101))) static void quieten(void) { SetErrorMode(NO_DIALOGS); }
#else
static void __cdecl quieten(void) { SetErrorMode(NO_DIALOGS); }
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) void(__cdecl *shark_quieten)(void) = quieten;
#endif
