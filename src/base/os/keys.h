/* The keyboard, where the systems differ. A symbol is an X keysym, as GDK gives on every system. */
#pragma once

#include <stdint.h>

/* The symbols that the code names. */
enum {
    SKROV_KEYSYM_NONE = 0,
    SKROV_KEYSYM_ISO_LOCK = 0xFE01,
    SKROV_KEYSYM_ISO_LEVEL5_LOCK = 0xFE13,
    SKROV_KEYSYM_ISO_LEFT_TAB = 0xFE20,
    SKROV_KEYSYM_BACKSPACE = 0xFF08,
    SKROV_KEYSYM_TAB = 0xFF09,
    SKROV_KEYSYM_RETURN = 0xFF0D,
    SKROV_KEYSYM_ESCAPE = 0xFF1B,
    SKROV_KEYSYM_LEFT = 0xFF51,
    SKROV_KEYSYM_UP = 0xFF52,
    SKROV_KEYSYM_RIGHT = 0xFF53,
    SKROV_KEYSYM_DOWN = 0xFF54,
    SKROV_KEYSYM_PAGE_UP = 0xFF55,
    SKROV_KEYSYM_PAGE_DOWN = 0xFF56,
    SKROV_KEYSYM_MODE_SWITCH = 0xFF7E,
    SKROV_KEYSYM_NUM_LOCK = 0xFF7F,
    SKROV_KEYSYM_KP_SPACE = 0xFF80,
    SKROV_KEYSYM_KP_ENTER = 0xFF8D,
    SKROV_KEYSYM_KP_EQUAL = 0xFFBD,
    SKROV_KEYSYM_F10 = 0xFFC7,
    SKROV_KEYSYM_SHIFT_L = 0xFFE1,
    SKROV_KEYSYM_HYPER_R = 0xFFEE,
    SKROV_KEYSYM_VOID = 0xFFFFFF,
};

/* The character that a symbol types, or 0. */
uint32_t skrov_keysym_to_unicode(uint32_t symbol);

uint32_t skrov_keysym_to_lower(uint32_t symbol);

/* The symbol of a name such as "Page_Up", or SKROV_KEYSYM_NONE. */
uint32_t skrov_keysym_from_name(const char *name);

/* The name that skrov_keysym_from_name() reads. */
char *skrov_keysym_dup_name(uint32_t symbol);

/* Which key GDK means by a keycode, under the present layout. In the keyboard's main block the
 * result is the keycode that X11 has for that position. Other keys each get a higher number. */
uint32_t skrov_os_get_key_position(uint32_t native_keycode);

/* GDK's keycode for a position in the main block. */
uint32_t skrov_os_get_native_keycode(uint32_t position);
