#include "system.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

void make_link(const char *target, const char *path)
{
    g_assert_no_errno(symlink(target, path));
}

void make_hard_link(const char *target, const char *path)
{
    g_assert_no_errno(link(target, path));
}

GPid child_start_with(ChildFunc run, gpointer data, size_t size)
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

void child_take_over(void)
{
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

void child_kill(GPid child)
{
    g_assert_no_errno(kill(child, SIGKILL));
}

void child_kill_itself(void)
{
    child_kill(getpid());
}

void child_leave_root(void)
{
    const uid_t nobody = 65534;
    if (geteuid() == 0) {
        g_assert_no_errno(setgid(nobody));
        g_assert_no_errno(setuid(nobody));
    }
}
