/* GTK reads the keyboard's layout from a DLL of Windows, which Wine 8 lacks. This one stands in for
 * it, with the characters that Wine gives for the layout of the X server. */
#include <windows.h>

enum {
    KEYS = 256,
    SHIFT = 1,
    CONTROL = 2,
    ALT = 4,
    NO_LEVEL = 0x0F,
    NO_CHARACTER = 0xF000,
    FOLLOWS_CAPS_LOCK = 1,
};

/* The structures of Microsoft's kbd.h, as far as GTK reads them. */
typedef struct {
    BYTE key, bit;
} ModifierKey;

typedef struct {
    const ModifierKey *keys;
    WORD highest_bits;
    BYTE level_of_bits[3];
} Modifiers;

typedef struct {
    BYTE key, attributes;
    WCHAR characters[2];
} Row;

typedef struct {
    const Row *rows;
    BYTE levels, row_size;
} Table;

typedef struct {
    const Modifiers *modifiers;
    const Table *tables;
    const void *unused[11];
} Layout;

static WCHAR find_character(UINT key, BOOL with_shift)
{
    const BYTE state[KEYS] = {[VK_SHIFT] = with_shift ? 0x80 : 0};
    WCHAR text[4];
    int length = ToUnicode(key, MapVirtualKeyW(key, MAPVK_VK_TO_VSC), state, text, 4, 0);
    return length == 1 ? text[0] : NO_CHARACTER;
}

__declspec(dllexport) const Layout *KbdLayerDescriptor(void);

const Layout *KbdLayerDescriptor(void)
{
    static const ModifierKey keys[] = {
        {VK_SHIFT, SHIFT}, {VK_CONTROL, CONTROL}, {VK_MENU, ALT}, {0}};
    static const Modifiers modifiers = {keys, CONTROL, {0, 1, NO_LEVEL}};
    static Row rows[KEYS];
    static const Table tables[] = {{rows, 2, sizeof(Row)}, {0}};
    static const Layout layout = {&modifiers, tables};

    Row *next = rows;
    for (UINT key = 1; key < KEYS; key++) {
        Row row = {key,
                   key >= 'A' && key <= 'Z' ? FOLLOWS_CAPS_LOCK : 0,
                   {find_character(key, FALSE), find_character(key, TRUE)}};
        if (row.characters[0] != NO_CHARACTER)
            *next++ = row;
    }
    return &layout;
}
