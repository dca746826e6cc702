#include "base/os/dialogs.h"

#include "win32.h"

#include <gdk/win32/gdkwin32.h>

/* Its start stays on the screen if it is too large to fit. */
static LONG place(LONG size, LONG middle, LONG least, LONG most)
{
    return MAX(MIN(middle - size / 2, most - size), least);
}

static void centre(GdkFrameClock *clock, GdkSurface *dialog)
{
    g_signal_handlers_disconnect_by_func(clock, centre, dialog);
    HWND window = gdk_win32_surface_get_handle(dialog);
    HWND owner = GetWindow(window, GW_OWNER);
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    RECT own;
    RECT parent;
    if (!owner || !GetWindowRect(window, &own) || !GetWindowRect(owner, &parent) ||
        !GetMonitorInfoW(MonitorFromWindow(owner, MONITOR_DEFAULTTONEAREST), &monitor))
        return;
    RECT room = monitor.rcWork;
    SetWindowPos(
        window, NULL,
        place(own.right - own.left, (parent.left + parent.right) / 2, room.left, room.right),
        place(own.bottom - own.top, (parent.top + parent.bottom) / 2, room.top, room.bottom), 0, 0,
        SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

/* GTK 4.8 centres it before it has a size, which leaves its corner in the middle. */
void skrov_os_centre_dialog(GdkSurface *dialog)
{
    g_signal_connect_object(gdk_surface_get_frame_clock(dialog), "after-paint", G_CALLBACK(centre),
                            dialog, 0);
}
