/* A key with its modifiers, as it is pressed, stored and shown. Keys are X keysyms and keycodes on
 * every system, so a keycode stands for a position. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    SKROV_MODIFIER_NONE = 0,
    SKROV_MODIFIER_CONTROL = 1 << 0,
    SKROV_MODIFIER_ALT = 1 << 1,
    SKROV_MODIFIER_SUPER = 1 << 2,
    SKROV_MODIFIER_SHIFT = 1 << 3,
} SkrovModifiers;

typedef struct {
    uint32_t symbol; /* in lower case; 0 for no key */
    SkrovModifiers modifiers;
} SkrovShortcut;

typedef struct {
    uint32_t symbol; /* under a layout such as Russian, that of a Latin one */
    SkrovModifiers modifiers;
    uint32_t keycode;
} SkrovKeyPress;

/* The keys that bear letters, digits and signs have codes below this. */
enum {
    SKROV_N_KEYCODES = 62
};

/* What a US keyboard has at that position, or 0 outside its main block; and the other way round. */
uint32_t skrov_keycode_get_us_symbol(uint32_t keycode);
uint32_t skrov_keycode_find_us_symbol(uint32_t symbol);

/* Drops Shift from a sign or a digit, since it depends on the layout which of those need it. */
SkrovShortcut skrov_shortcut_make(uint32_t symbol, SkrovModifiers modifiers);

/* The text is as GTK writes it, such as "<Control><Shift>n". */
bool skrov_shortcut_parse(const char *text, SkrovShortcut *shortcut);
char *skrov_shortcut_format(SkrovShortcut shortcut);

/* For people, such as "Ctrl+Shift+N". */
char *skrov_shortcut_dup_label(SkrovShortcut shortcut);

/* Not for a modifier alone, nor for Tab and F10, without which there is no way round the window. */
bool skrov_shortcut_is_usable(SkrovShortcut shortcut);

/* Whether a text field would take it as a character. */
bool skrov_shortcut_types_text(SkrovShortcut shortcut);

static inline bool skrov_shortcut_equal(SkrovShortcut a, SkrovShortcut b)
{
    return a.symbol == b.symbol && a.modifiers == b.modifiers;
}
