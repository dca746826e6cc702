/* What the tests need of the system. ON_WINDOWS is 0 or 1. A test that cannot even be compiled for
 * Windows, such as one of file modes, stands within #ifdef G_OS_UNIX. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Skips the running test on Windows, and says whether it did. */
#define skip_on_windows(reason) (ON_WINDOWS && (g_test_skip(reason), TRUE))
#define skip_without_links() skip_on_windows("Wine has no symbolic links")

void make_link(const char *target, const char *path);
void make_hard_link(const char *target, const char *path);

/* ---- Part of a test in a process of its own, where it may be limited or killed ---- */

typedef void (*ChildFunc)(gpointer data);

/* The child gets a copy of `data`. On Windows it is a new run of the test program, so no pointer in
 * that is of any use to it, and main() must call child_take_over(). */
GPid child_start_with(ChildFunc run, gpointer data, size_t size);
#define child_start(run, data) child_start_with(run, data, sizeof *(data))

/* In a child on Windows, does the child's work and exits. Otherwise it returns. */
void child_take_over(void);

/* True if the child ran to its end, false if it was killed. Anything else fails the test. */
bool child_wait(GPid child);

/* Starts a child that must run to its end, and waits for it. */
#define child_run(run, data) g_assert_true(child_wait(child_start(run, data)))

/* Ends a child at once, with no chance to clear up. */
void child_kill(GPid child);
void child_kill_itself(void);

/* For a child of root, whom permissions do not bind: become a user with no rights. */
void child_leave_root(void);
