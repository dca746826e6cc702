#include "base/os/keys.h"

#include <glib.h>
#include <xkbcommon/xkbcommon.h>

uint32_t skrov_keysym_to_unicode(uint32_t symbol)
{
    return xkb_keysym_to_utf32(symbol);
}

uint32_t skrov_keysym_to_lower(uint32_t symbol)
{
    return xkb_keysym_to_lower(symbol);
}

uint32_t skrov_keysym_from_name(const char *name)
{
    return xkb_keysym_from_name(name, XKB_KEYSYM_NO_FLAGS);
}

char *skrov_keysym_dup_name(uint32_t symbol)
{
    char name[64];
    xkb_keysym_get_name(symbol, name, sizeof name);
    return g_strdup(name);
}

/* Wayland has the keycodes of X11, and neither lets the layout change them. */
uint32_t skrov_os_get_key_position(uint32_t native_keycode)
{
    return native_keycode;
}

uint32_t skrov_os_get_native_keycode(uint32_t position)
{
    return position;
}
