#include "base/os/keys.h"

#include "win32.h"

/* Only for its tables of symbols, which need no display. */
#include <gdk/gdk.h>

/* X11's keycodes in the main block are the keyboard's own scan codes, plus 8. */
enum {
    SCAN_CODE_OFFSET = 8,
    LAST_SCAN_CODE_OF_MAIN_BLOCK = 0x35,
    FIRST_OTHER_KEY = 256,
};

uint32_t skrov_keysym_to_unicode(uint32_t symbol)
{
    return gdk_keyval_to_unicode(symbol);
}

uint32_t skrov_keysym_to_lower(uint32_t symbol)
{
    return gdk_keyval_to_lower(symbol);
}

uint32_t skrov_keysym_from_name(const char *name)
{
    uint32_t symbol = gdk_keyval_from_name(name);
    return symbol == GDK_KEY_VoidSymbol ? SKROV_KEYSYM_NONE : symbol;
}

char *skrov_keysym_dup_name(uint32_t symbol)
{
    const char *name = gdk_keyval_name(symbol);
    return g_strdup(name ? name : "NoSymbol");
}

/* GDK gives a virtual key, and on AZERTY the virtual Z lies where a US keyboard has W. */
uint32_t skrov_os_get_key_position(uint32_t native_keycode)
{
    UINT scan_code = MapVirtualKeyW(native_keycode, MAPVK_VK_TO_VSC_EX);
    return scan_code > 0 && scan_code <= LAST_SCAN_CODE_OF_MAIN_BLOCK
               ? scan_code + SCAN_CODE_OFFSET
               : native_keycode + FIRST_OTHER_KEY;
}

uint32_t skrov_os_get_native_keycode(uint32_t position)
{
    return position > SCAN_CODE_OFFSET
               ? MapVirtualKeyW(position - SCAN_CODE_OFFSET, MAPVK_VSC_TO_VK)
               : 0;
}
