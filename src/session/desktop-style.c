#include "desktop-style.h"

#include "base/properties.h"

#define PORTAL "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define INTERFACE "org.freedesktop.portal.Settings"
#define NAMESPACE "org.freedesktop.appearance"
#define KEY "color-scheme"

enum {
    PREFERS_DARK = 1
};

enum {
    PROP_DARK = 1
};

struct _SkrovDesktopStyle {
    GObject parent;
    GDBusConnection *bus;
    GCancellable *reading;
    guint subscription;
    bool dark;
};

G_DEFINE_FINAL_TYPE(SkrovDesktopStyle, skrov_desktop_style, G_TYPE_OBJECT)

bool skrov_desktop_style_is_dark(SkrovDesktopStyle *self)
{
    return self->dark;
}

static void set_scheme(SkrovDesktopStyle *self, GVariant *wrapped)
{
    /* Read wraps the number in two variants, and the signal in one. */
    g_autoptr(GVariant) value = g_variant_ref(wrapped);
    while (g_variant_is_of_type(value, G_VARIANT_TYPE_VARIANT)) {
        GVariant *inner = g_variant_get_variant(value);
        g_variant_unref(value);
        value = inner;
    }
    self->dark = g_variant_is_of_type(value, G_VARIANT_TYPE_UINT32) &&
                 g_variant_get_uint32(value) == PREFERS_DARK;
    skrov_object_notify(self, "dark");
}

static void on_read(GObject *bus, GAsyncResult *result, gpointer self)
{
    /* There is no answer once the read is cancelled, when `self` is gone. */
    g_autoptr(GVariant) answer =
        g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    g_autoptr(GVariant) value = answer ? g_variant_get_child_value(answer, 0) : NULL;
    if (value)
        set_scheme(self, value);
}

static void on_setting_changed(GDBusConnection *bus, const char *sender, const char *path,
                               const char *interface, const char *signal, GVariant *arguments,
                               gpointer self)
{
    if (!g_variant_is_of_type(arguments, G_VARIANT_TYPE("(ssv)")))
        return;
    const char *key;
    g_autoptr(GVariant) value = NULL;
    g_variant_get(arguments, "(&s&sv)", NULL, &key, &value);
    if (g_str_equal(key, KEY))
        set_scheme(self, value);
}

SkrovDesktopStyle *skrov_desktop_style_new(GDBusConnection *session_bus_or_null)
{
    SkrovDesktopStyle *self = g_object_new(SKROV_TYPE_DESKTOP_STYLE, NULL);
    if (!session_bus_or_null)
        return self;
    self->bus = g_object_ref(session_bus_or_null);
    self->reading = g_cancellable_new();
    self->subscription = g_dbus_connection_signal_subscribe(
        self->bus, PORTAL, INTERFACE, "SettingChanged", PORTAL_PATH, NAMESPACE,
        G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed, self, NULL);
    g_dbus_connection_call(self->bus, PORTAL, PORTAL_PATH, INTERFACE, "Read",
                           g_variant_new("(ss)", NAMESPACE, KEY), G_VARIANT_TYPE("(v)"),
                           G_DBUS_CALL_FLAGS_NONE, -1, self->reading, on_read, self);
    return self;
}

static void skrov_desktop_style_get_property(GObject *object, guint id, GValue *value,
                                             GParamSpec *spec)
{
    g_value_set_boolean(value, SKROV_DESKTOP_STYLE(object)->dark);
}

static void skrov_desktop_style_finalize(GObject *object)
{
    SkrovDesktopStyle *self = SKROV_DESKTOP_STYLE(object);
    if (self->bus) {
        g_cancellable_cancel(self->reading);
        g_object_unref(self->reading);
        g_dbus_connection_signal_unsubscribe(self->bus, self->subscription);
        g_object_unref(self->bus);
    }
    G_OBJECT_CLASS(skrov_desktop_style_parent_class)->finalize(object);
}

static void skrov_desktop_style_class_init(SkrovDesktopStyleClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = skrov_desktop_style_get_property;
    object_class->finalize = skrov_desktop_style_finalize;
    g_object_class_install_property(object_class, PROP_DARK,
                                    skrov_param_spec_new("dark", G_TYPE_BOOLEAN));
}

static void skrov_desktop_style_init(SkrovDesktopStyle *self)
{
}
