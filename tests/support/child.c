#include "child.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

GPid child_start(ChildFunc run, gpointer data)
{
    (void)fflush(NULL);
    GPid child = fork();
    g_assert_no_errno(child);
    if (child == 0) {
        run(data);
        _exit(0);
    }
    return child;
}

bool child_wait(GPid child)
{
    int status = 0;
    g_assert_no_errno(waitpid(child, &status, 0));
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        return false;
    g_assert_cmpint(status, ==, 0);
    return true;
}

void child_run(ChildFunc run, gpointer data)
{
    g_assert_true(child_wait(child_start(run, data)));
}

void child_leave_root(void)
{
    const uid_t nobody = 65534;
    if (geteuid() == 0) {
        g_assert_no_errno(setgid(nobody));
        g_assert_no_errno(setuid(nobody));
    }
}
