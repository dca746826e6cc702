/* What the files of this folder share. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

/* Without the last of these, nobody could rename or remove a file that Skrov has open. */
#define SKROV_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

typedef HANDLE SkrovHandle;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(SkrovHandle, CloseHandle, INVALID_HANDLE_VALUE)

/* A path as the system takes it. It is absolute and begins with \\?\, which lifts the limit of 260
 * characters whatever the registry says. Text that is no path becomes one that cannot be opened. */
wchar_t *skrov_win32_to_path(const char *path);

/* The way back from skrov_win32_to_path(), with "/" and without the prefix. */
char *skrov_win32_from_path(const wchar_t *path);

/* Opens a file or a folder only to ask about it, which no other program can prevent. */
HANDLE skrov_win32_open_to_ask(const char *path);

/* Takes over `handle`, which may be invalid. `flags` and `mode` are those of open() and fopen(). */
FILE *skrov_win32_to_file(HANDLE handle, int flags, const char *mode);

HANDLE skrov_win32_get_handle(FILE *file);

/* Sets errno from GetLastError(), and returns false. */
bool skrov_win32_fail(void);

/* After a call that failed: if that was because a file is open elsewhere, pauses and returns true,
 * for two seconds in all. Otherwise it sets errno. `tries` starts at 0. */
bool skrov_win32_try_again(int *tries);
