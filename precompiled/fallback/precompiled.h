/* Read in place of the precompiled header by a compiler that cannot use it; see ../meson.build. */

/* GLib defines five functions for each type that g_autoptr() can hold, and clang-tidy spends a
 * third of its time on the thousands of them. It does not follow cleanups, so a declaration will
 * do. */
#ifdef __clang_analyzer__
#pragma clang system_header
#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__
#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup) \
    typedef Type *Type##_autoptr;                                 \
    void glib_autoptr_cleanup_##Type(Type **pointer);
#endif
