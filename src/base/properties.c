#include "properties.h"

void skrov_object_watch(gpointer object, const char *properties, SkrovWatchFunc changed,
                        gpointer observer)
{
    g_auto(GStrv) names = g_strsplit(properties, " ", -1);
    for (char **name = names; *name; name++) {
        /* GObject would accept a misspelt name, and never call. */
        g_return_if_fail(g_object_class_find_property(G_OBJECT_GET_CLASS(object), *name));
        g_autofree char *signal = g_strconcat("notify::", *name, NULL);
        g_signal_connect_object(object, signal, G_CALLBACK(changed), observer, G_CONNECT_SWAPPED);
    }
}

void skrov_object_notify(gpointer object, const char *properties)
{
    g_auto(GStrv) names = g_strsplit(properties, " ", -1);
    for (char **name = names; *name; name++)
        g_object_notify(object, *name);
}

GParamSpec *skrov_param_spec_new(const char *name, GType type)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    switch (type) {
    case G_TYPE_STRING:
        return g_param_spec_string(name, NULL, NULL, NULL, flags);
    case G_TYPE_BOOLEAN:
        return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
    case G_TYPE_INT:
        return g_param_spec_int(name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
    case G_TYPE_POINTER:
        return g_param_spec_pointer(name, NULL, NULL, flags);
    default:
        return G_TYPE_IS_OBJECT(type) ? g_param_spec_object(name, NULL, NULL, type, flags)
                                      : g_param_spec_boxed(name, NULL, NULL, type, flags);
    }
}
