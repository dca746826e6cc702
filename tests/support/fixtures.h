/* Where the tests' input files are. Paths are absolute; `name` may be NULL for the folder. */
#pragma once

#include <glib.h>

/* A file under tests/fixtures, such as ("conformance", "box.png"). */
char *fixture_path(const char *folder, const char *name);

/* A file under $SKROV_TEST_DATA, which holds what may not be copied into the project:
 * "spacerace" and "pngsuite". NULL if the folder is not there. */
char *test_data_path(const char *folder, const char *name);

/* The same, and with NULL it marks the running test as skipped. */
char *test_data_path_or_skip(const char *folder, const char *name);

/* Skips the running test for want of a package, or fails it under SKROV_ALL_PROGRAMS. */
void skip_without(const char *package);

/* Skips the running test in a sanitized build, and says whether it did. It is for a test that flies
 * thousands of tries for a figure, through code that quicker tests take there too. */
#define skip_if_sanitized() (SANITIZED && (g_test_skip("runs in the plain build"), TRUE))

/* The whole of a file that must exist. */
GBytes *read_bytes(const char *path);
char *read_text(const char *path);
