/* Small helpers for objects whose state is GObject properties. */
#pragma once

#include <glib-object.h>
#include <stdbool.h>

typedef void (*SkrovWatchFunc)(gpointer observer);

/* Calls `changed` after each change to one of `properties`, whose names are parted by spaces, for
 * as long as both `object` and `observer`, a GObject too, live. */
void skrov_object_watch(gpointer object, const char *properties, SkrovWatchFunc changed,
                        gpointer observer);

/* Announces a change to each of `properties`, which are parted likewise. */
void skrov_object_notify(gpointer object, const char *properties);

/* A read-only property that is a string, a boolean, an int, a pointer, an object or a boxed value.
 */
GParamSpec *skrov_param_spec_new(const char *name, GType type);

#define SKROV_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
