/* Whether the desktop prefers a dark style, as its settings portal says. GTK 4.8 does not ask.
 *
 * Property: "dark", which is false until the portal has answered, and without one. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define SKROV_TYPE_DESKTOP_STYLE (skrov_desktop_style_get_type())
G_DECLARE_FINAL_TYPE(SkrovDesktopStyle, skrov_desktop_style, SKROV, DESKTOP_STYLE, GObject)

SkrovDesktopStyle *skrov_desktop_style_new(GDBusConnection *session_bus_or_null);
bool skrov_desktop_style_is_dark(SkrovDesktopStyle *self);
