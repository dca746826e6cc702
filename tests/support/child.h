/* Runs part of a test in a process of its own, where it may be limited or killed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef void (*ChildFunc)(gpointer data);

GPid child_start(ChildFunc run, gpointer data);

/* True if the child ran to its end, false if SIGKILL ended it. Anything else fails the test. */
bool child_wait(GPid child);

/* Both, for a child that must run to its end. */
void child_run(ChildFunc run, gpointer data);

/* For a child of root, whom permissions do not bind: become a user with no rights. */
void child_leave_root(void);
