#include "shortcut.h"

#include "base/error.h"

#include <xkbcommon/xkbcommon.h>

enum {
    LONGEST_KEY_NAME = 64
};

/* By keycode. A space stands for a key that bears no character. */
static const char us_layout[SKROV_N_KEYCODES + 1] =
    "          1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

static const struct {
    SkrovModifiers modifier;
    const char *text, *label;
} modifier_names[] = {
    {SKROV_MODIFIER_CONTROL, "<Control>", NC_("key", "Ctrl")},
    {SKROV_MODIFIER_ALT, "<Alt>", NC_("key", "Alt")},
    {SKROV_MODIFIER_SUPER, "<Super>", NC_("key", "Super")},
    {SKROV_MODIFIER_SHIFT, "<Shift>", NC_("key", "Shift")},
};

uint32_t skrov_keycode_get_us_symbol(uint32_t keycode)
{
    return keycode < SKROV_N_KEYCODES && us_layout[keycode] != ' ' ? (uint8_t)us_layout[keycode]
                                                                   : 0;
}

uint32_t skrov_keycode_find_us_symbol(uint32_t symbol)
{
    for (uint32_t keycode = 0; symbol && keycode < SKROV_N_KEYCODES; keycode++) {
        if (skrov_keycode_get_us_symbol(keycode) == symbol)
            return keycode;
    }
    return 0;
}

SkrovShortcut skrov_shortcut_make(uint32_t symbol, SkrovModifiers modifiers)
{
    gunichar character = xkb_keysym_to_utf32(symbol);
    if (g_unichar_isgraph(character) && !g_unichar_isalpha(character))
        modifiers &= ~SKROV_MODIFIER_SHIFT;
    return (SkrovShortcut){xkb_keysym_to_lower(symbol), modifiers};
}

bool skrov_shortcut_parse(const char *text, SkrovShortcut *shortcut)
{
    SkrovModifiers modifiers = SKROV_MODIFIER_NONE;
    while (*text == '<') {
        size_t i = 0;
        while (i < G_N_ELEMENTS(modifier_names) && !g_str_has_prefix(text, modifier_names[i].text))
            i++;
        if (i == G_N_ELEMENTS(modifier_names))
            return false;
        modifiers |= modifier_names[i].modifier;
        text += strlen(modifier_names[i].text);
    }
    *shortcut = skrov_shortcut_make(xkb_keysym_from_name(text, XKB_KEYSYM_NO_FLAGS), modifiers);
    return shortcut->symbol != XKB_KEY_NoSymbol;
}

static void append_name(GString *text, uint32_t symbol)
{
    char name[LONGEST_KEY_NAME];
    xkb_keysym_get_name(symbol, name, sizeof name);
    g_string_append(text, name);
}

char *skrov_shortcut_format(SkrovShortcut shortcut)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(modifier_names); i++) {
        if (shortcut.modifiers & modifier_names[i].modifier)
            g_string_append(text, modifier_names[i].text);
    }
    append_name(text, shortcut.symbol);
    return g_string_free(text, FALSE);
}

/* NULL for a key that goes by its character or its keysym's name. */
static const char *find_key_label(uint32_t symbol)
{
    static const struct {
        uint32_t symbol;
        const char *label;
    } labels[] = {
        {XKB_KEY_Left, "←"},
        {XKB_KEY_Up, "↑"},
        {XKB_KEY_Right, "→"},
        {XKB_KEY_Down, "↓"},
        {XKB_KEY_minus, "−"},
        {XKB_KEY_Page_Up, "Page Up"},
        {XKB_KEY_Page_Down, "Page Down"},
        {XKB_KEY_Escape, "Esc"},
        {XKB_KEY_Return, NC_("key", "Enter")},
        {XKB_KEY_KP_Enter, NC_("key", "Keypad Enter")},
        {XKB_KEY_BackSpace, NC_("key", "Backspace")},
        {XKB_KEY_space, NC_("key", "Space")},
        /* In a sentence these two would pass for punctuation. */
        {XKB_KEY_comma, NC_("key", "Comma")},
        {XKB_KEY_period, NC_("key", "Period")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (labels[i].symbol == symbol)
            return g_dpgettext2(NULL, "key", labels[i].label);
    }
    return NULL;
}

char *skrov_shortcut_dup_label(SkrovShortcut shortcut)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(modifier_names); i++) {
        if (shortcut.modifiers & modifier_names[i].modifier)
            g_string_append_printf(text, "%s+", g_dpgettext2(NULL, "key", modifier_names[i].label));
    }
    const char *label = find_key_label(shortcut.symbol);
    gunichar character = xkb_keysym_to_utf32(shortcut.symbol);
    if (label) {
        g_string_append(text, label);
    } else if (g_unichar_isgraph(character)) {
        if (shortcut.symbol >= XKB_KEY_KP_Space && shortcut.symbol <= XKB_KEY_KP_Equal)
            g_string_append_printf(text, "%s ", C_("key", "Keypad"));
        g_string_append_unichar(text, g_unichar_toupper(character));
    } else {
        append_name(text, shortcut.symbol);
        g_strdelimit(text->str, "_", ' ');
    }
    return g_string_free(text, FALSE);
}

bool skrov_shortcut_is_usable(SkrovShortcut shortcut)
{
    uint32_t symbol = shortcut.symbol;
    bool is_modifier = (symbol >= XKB_KEY_Shift_L && symbol <= XKB_KEY_Hyper_R) ||
                       (symbol >= XKB_KEY_ISO_Lock && symbol <= XKB_KEY_ISO_Level5_Lock) ||
                       symbol == XKB_KEY_Mode_switch || symbol == XKB_KEY_Num_Lock;
    bool moves_focus = symbol == XKB_KEY_Tab || symbol == XKB_KEY_ISO_Left_Tab ||
                       (symbol == XKB_KEY_F10 && !shortcut.modifiers);
    return symbol != XKB_KEY_NoSymbol && symbol != XKB_KEY_VoidSymbol && !is_modifier &&
           !moves_focus;
}

bool skrov_shortcut_types_text(SkrovShortcut shortcut)
{
    return !(shortcut.modifiers & ~SKROV_MODIFIER_SHIFT) &&
           g_unichar_isprint(xkb_keysym_to_utf32(shortcut.symbol));
}
