#include "shortcut.h"

#include "base/error.h"
#include "base/os/keys.h"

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
    gunichar character = skrov_keysym_to_unicode(symbol);
    if (g_unichar_isgraph(character) && !g_unichar_isalpha(character))
        modifiers &= ~SKROV_MODIFIER_SHIFT;
    return (SkrovShortcut){skrov_keysym_to_lower(symbol), modifiers};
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
    *shortcut = skrov_shortcut_make(skrov_keysym_from_name(text), modifiers);
    return shortcut->symbol != SKROV_KEYSYM_NONE;
}

static void append_name(GString *text, uint32_t symbol)
{
    g_autofree char *name = skrov_keysym_dup_name(symbol);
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
        {SKROV_KEYSYM_LEFT, "←"},
        {SKROV_KEYSYM_UP, "↑"},
        {SKROV_KEYSYM_RIGHT, "→"},
        {SKROV_KEYSYM_DOWN, "↓"},
        {'-', "−"},
        {SKROV_KEYSYM_PAGE_UP, "Page Up"},
        {SKROV_KEYSYM_PAGE_DOWN, "Page Down"},
        {SKROV_KEYSYM_ESCAPE, "Esc"},
        {SKROV_KEYSYM_RETURN, NC_("key", "Enter")},
        {SKROV_KEYSYM_KP_ENTER, NC_("key", "Keypad Enter")},
        {SKROV_KEYSYM_BACKSPACE, NC_("key", "Backspace")},
        {' ', NC_("key", "Space")},
        /* In a sentence these two would pass for punctuation. */
        {',', NC_("key", "Comma")},
        {'.', NC_("key", "Period")},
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
    gunichar character = skrov_keysym_to_unicode(shortcut.symbol);
    if (label) {
        g_string_append(text, label);
    } else if (g_unichar_isgraph(character)) {
        if (shortcut.symbol >= SKROV_KEYSYM_KP_SPACE && shortcut.symbol <= SKROV_KEYSYM_KP_EQUAL)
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
    bool is_modifier =
        (symbol >= SKROV_KEYSYM_SHIFT_L && symbol <= SKROV_KEYSYM_HYPER_R) ||
        (symbol >= SKROV_KEYSYM_ISO_LOCK && symbol <= SKROV_KEYSYM_ISO_LEVEL5_LOCK) ||
        symbol == SKROV_KEYSYM_MODE_SWITCH || symbol == SKROV_KEYSYM_NUM_LOCK;
    bool moves_focus = symbol == SKROV_KEYSYM_TAB || symbol == SKROV_KEYSYM_ISO_LEFT_TAB ||
                       (symbol == SKROV_KEYSYM_F10 && !shortcut.modifiers);
    return symbol != SKROV_KEYSYM_NONE && symbol != SKROV_KEYSYM_VOID && !is_modifier &&
           !moves_focus;
}

bool skrov_shortcut_types_text(SkrovShortcut shortcut)
{
    return !(shortcut.modifiers & ~SKROV_MODIFIER_SHIFT) &&
           g_unichar_isprint(skrov_keysym_to_unicode(shortcut.symbol));
}
