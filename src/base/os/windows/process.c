#include "base/os/process.h"

#include "base/os/files.h"
#include "skrov-config.h"
#include "win32.h"

#include <fcntl.h>
#include <io.h>
#include <libintl.h>
#include <locale.h>

void skrov_os_start(void)
{
    /* What goes through a pipe is then the same bytes as on other systems. */
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++) {
        if (_fileno(streams[i]) >= 0)
            _setmode(_fileno(streams[i]), _O_BINARY);
    }
    /* No dialog asks for a disk when a recent file was on a drive that is empty now. */
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    /* GLib would start a message bus of its own, which outlives the editor. */
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", FALSE);
    /* The canvas is drawn in software anyway, and this way no graphics driver can spoil it. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
}

char *skrov_os_dup_program_path(void)
{
    const DWORD longest_path = 32768;
    g_autofree wchar_t *wide = g_new0(wchar_t, longest_path);
    return GetModuleFileNameW(NULL, wide, longest_path) > 0 ? skrov_win32_from_path(wide) : NULL;
}

char *skrov_os_dup_installed_path(const char *configured)
{
    /* The program's folder, or the one above it if that is called bin. */
    g_autofree char *prefix = g_win32_get_package_installation_directory_of_module(NULL);
    if (!prefix || !g_str_has_prefix(configured, SKROV_PREFIX))
        return g_strdup(configured);
    return skrov_os_use_slashes(g_build_path("/", prefix, configured + strlen(SKROV_PREFIX), NULL));
}

void skrov_os_bind_text_domain(const char *domain, const char *folder)
{
    g_autofree wchar_t *wide = g_utf8_to_utf16(folder, -1, NULL, NULL, NULL);
    wbindtextdomain(domain, wide);
}

void skrov_os_drop_locale(void)
{
    /* The C library has no category for messages, so gettext goes by the variables. */
    g_setenv("LC_ALL", "C", TRUE);
    (void)setlocale(LC_MESSAGES, "C");
    (void)setlocale(LC_NUMERIC, "C");
}

/* ---- A logout is told to every window, and GTK does not listen ---- */

struct SkrovEndingWatch {
    HWND window; /* never shown */
    GSourceFunc save;
    gpointer data;
};

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM is_ending, LPARAM detail)
{
    const SkrovEndingWatch *watch = (SkrovEndingWatch *)GetWindowLongPtrW(window, GWLP_USERDATA);
    if (message == WM_ENDSESSION && is_ending && watch)
        watch->save(watch->data);
    return DefWindowProcW(window, message, is_ending, detail);
}

SkrovEndingWatch *skrov_ending_watch_new(GSourceFunc save, gpointer data)
{
    const WNDCLASSW class = {.lpfnWndProc = on_message,
                             .hInstance = GetModuleHandleW(NULL),
                             .lpszClassName = L"SkrovEndingWatch"};
    RegisterClassW(&class);
    HWND window = CreateWindowExW(0, class.lpszClassName, L"", WS_POPUP, 0, 0, 0, 0, NULL, NULL,
                                  class.hInstance, NULL);
    SkrovEndingWatch *watch = g_new(SkrovEndingWatch, 1);
    *watch = (SkrovEndingWatch){window, save, data};
    SetWindowLongPtrW(window, GWLP_USERDATA, (LONG_PTR)watch);
    return watch;
}

void skrov_ending_watch_free(SkrovEndingWatch *watch)
{
    DestroyWindow(watch->window);
    g_free(watch);
}
