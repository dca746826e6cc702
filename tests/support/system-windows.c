#include "base/os/process.h"
#include "base/os/windows/win32.h"
#include "system.h"

#define ORDER_VARIABLE "SKROV_TEST_CHILD"

enum {
    KILLED = 137
};

void make_link(const char *target, const char *path)
{
    g_error("a test that needs links must call skip_without_links()");
}

void make_hard_link(const char *target, const char *path)
{
    g_autofree wchar_t *existing = skrov_win32_to_path(target);
    g_autofree wchar_t *name = skrov_win32_to_path(path);
    g_assert_true(CreateHardLinkW(name, existing, NULL));
}

/* The child is told its function by the distance from another, which is the same in every run. */
GPid child_start_with(ChildFunc run, gpointer data, size_t size)
{
    g_autofree char *copy = g_base64_encode(data, size);
    g_autofree char *order =
        g_strdup_printf("%lld %s", (long long)((intptr_t)run - (intptr_t)child_take_over), copy);
    g_autofree char *program = skrov_os_dup_program_path();
    g_autofree wchar_t *wide = g_utf8_to_utf16(program, -1, NULL, NULL, NULL);
    PROCESS_INFORMATION child;
    g_setenv(ORDER_VARIABLE, order, TRUE);
    g_assert_true(CreateProcessW(wide, NULL, NULL, NULL, TRUE, 0, NULL, NULL,
                                 &(STARTUPINFOW){sizeof(STARTUPINFOW)}, &child));
    g_unsetenv(ORDER_VARIABLE);
    CloseHandle(child.hThread);
    return child.hProcess;
}

void child_take_over(void)
{
    const char *order = g_getenv(ORDER_VARIABLE);
    if (!order)
        return;
    char *rest = NULL;
    ChildFunc run = (ChildFunc)((intptr_t)child_take_over + g_ascii_strtoll(order, &rest, 10));
    run(g_base64_decode(rest + 1, &(gsize){0}));
    ExitProcess(0);
}

bool child_wait(GPid child)
{
    DWORD status = 0;
    WaitForSingleObject(child, INFINITE);
    g_assert_true(GetExitCodeProcess(child, &status));
    CloseHandle(child);
    if (status == KILLED)
        return false;
    g_assert_cmpuint(status, ==, 0);
    return true;
}

void child_kill(GPid child)
{
    g_assert_true(TerminateProcess(child, KILLED));
}

void child_kill_itself(void)
{
    child_kill(GetCurrentProcess());
}

void child_leave_root(void)
{
}
