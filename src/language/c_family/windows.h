/* Stands in for Microsoft's header, as far as a solution uses it: its types, and its clocks. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef int BOOL, INT;
typedef unsigned UINT;
typedef long LONG;
typedef unsigned long DWORD, ULONG;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define ZeroMemory(start, size) memset(start, 0, size)
#define CopyMemory memcpy
#define GetTickCount() ((DWORD)GetTickCount64())
#define timeGetTime GetTickCount

static inline ULONGLONG GetTickCount64(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000ULL + now.tv_nsec / 1000000;
}
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *now) { return now->QuadPart = GetTickCount64(), TRUE; }
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { return rate->QuadPart = 1000, TRUE; }
