/* The system headers that take most of the time to compile a file; see ../meson.build. */
#include <gio/gio.h>
#include <math.h>

#if __has_include(<adwaita.h>)
#include <adwaita.h>
#endif
