#include "edit/tool.h"
#include "session/preferences.h"

#include <xkbcommon/xkbcommon-keysyms.h>

/* The keycodes of the keys that a US keyboard marks so. */
enum {
    AT_1 = 10,
    AT_6 = 15,
    AT_0 = 19,
    AT_Q = 24,
    AT_W = 25,
    AT_Z = 52,
};

typedef struct {
    GSettings *preferences;
    SkrovKeymap *keymap;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
    f->preferences = skrov_preferences_new(false);
    f->keymap = skrov_keymap_new();
    skrov_keymap_follow(f->keymap, f->preferences);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    g_settings_reset(f->preferences, "keys");
    g_object_unref(f->keymap);
    g_object_unref(f->preferences);
}

static const char *find(const Fixture *f, SkrovScope scope, SkrovKeyPress press)
{
    const SkrovCommand *command = skrov_keymap_find(f->keymap, scope, press);
    return command ? command->id : NULL;
}

static const char *find_symbol(const Fixture *f, uint32_t symbol)
{
    return find(f, SKROV_SCOPE_EDITOR, (SkrovKeyPress){symbol});
}

static void assert_expands(SkrovKeymap *keymap, const char *text, const char *expected)
{
    g_autofree char *expanded = skrov_keymap_expand(keymap, text);
    g_assert_cmpstr(expanded, ==, expected);
}

static void store(const Fixture *f, const char *text)
{
    g_settings_set_value(f->preferences, "keys", g_variant_new_parsed(text));
}

static void test_defaults_are_sound(Fixture *f, gconstpointer data)
{
    for (const SkrovCommand *command = skrov_commands; command->id; command++) {
        g_assert_true(skrov_command_find(command->id) == command);
        g_auto(GStrv) names = g_strsplit(command->keys ? command->keys : "", " ", -1);
        guint count = 0;
        for (const SkrovShortcut *key = skrov_keymap_get_keys(f->keymap, command); key->symbol;
             key++, count++)
            g_assert_null(skrov_keymap_find_conflict(f->keymap, command, *key));
        g_assert_cmpuint(count, ==, g_strv_length(names));
    }
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        g_autofree char *id = g_strconcat("win.tool::", (*tool)->id, NULL);
        g_assert_nonnull(skrov_command_find(id));
    }
    assert_expands(f->keymap, "{win.save-as}; {win.stop}; {win.seek-contact(-1)}; {canvas.up}.",
                   "Ctrl+Shift+S; Esc; Page Up; ↑.");
}

static void test_azerty(Fixture *f, gconstpointer data)
{
    const uint32_t layout[SKROV_N_KEYCODES] = {
        [AT_1] = '&', [AT_6] = '-', [AT_Q] = 'a', [AT_W] = 'z', [AT_Z] = 'w'};
    skrov_keymap_set_layout(f->keymap, layout);
    g_assert_cmpstr(find(f, SKROV_SCOPE_STEERING, (SkrovKeyPress){'z', 0, AT_W}), ==, "steer.up");
    g_assert_null(find(f, SKROV_SCOPE_STEERING, (SkrovKeyPress){'w', 0, AT_Z}));
    g_assert_cmpstr(find(f, SKROV_SCOPE_PALETTE, (SkrovKeyPress){'&', 0, AT_1}), ==, "swatch.1");
    g_assert_cmpstr(find(f, SKROV_SCOPE_PALETTE, (SkrovKeyPress){'1', SKROV_MODIFIER_SHIFT, AT_1}),
                    ==, "swatch.1");
    g_assert_cmpstr(
        find(f, SKROV_SCOPE_EDITOR, (SkrovKeyPress){XKB_KEY_agrave, SKROV_MODIFIER_CONTROL, AT_0}),
        ==, "win.zoom-fit");
    /* Other letters go by what the key bears. */
    g_assert_cmpstr(find(f, SKROV_SCOPE_EDITOR, (SkrovKeyPress){'z', SKROV_MODIFIER_CONTROL, AT_W}),
                    ==, "win.undo");
    assert_expands(f->keymap, "{steer.up} {swatch.1}", "Z 1");

    const SkrovCommand *left = skrov_command_find("steer.left");
    skrov_keymap_replace(
        f->keymap, left,
        skrov_command_read_key(left, (SkrovKeyPress){'a', SKROV_MODIFIER_CONTROL, AT_Q}));
    g_assert_cmpstr(find(f, SKROV_SCOPE_STEERING, (SkrovKeyPress){'q', 0, AT_Q}), ==, "steer.left");
    g_assert_true(skrov_keymap_find_conflict(f->keymap, skrov_command_find("win.fly"),
                                             (SkrovShortcut){'a'}) == left);
}

static void test_a_key_is_taken_from_its_owner(Fixture *f, gconstpointer data)
{
    g_autoptr(SkrovKeymap) other = skrov_keymap_new();
    skrov_keymap_follow(other, f->preferences);
    const SkrovCommand *fly = skrov_command_find("win.fly");
    const SkrovCommand *brush = skrov_command_find("win.tool::brush");
    g_assert_true(skrov_keymap_find_conflict(f->keymap, fly, (SkrovShortcut){'b'}) == brush);
    g_assert_null(skrov_keymap_find_conflict(f->keymap, fly, (SkrovShortcut){XKB_KEY_Insert}));

    skrov_keymap_replace(f->keymap, fly, (SkrovShortcut){'b'});
    g_assert_cmpstr(find_symbol(f, 'b'), ==, "win.fly");
    g_assert_null(find_symbol(f, XKB_KEY_F5));
    assert_expands(other, "{win.fly} {win.tool::brush}", "B “Brush”");
    skrov_keymap_add(f->keymap, fly, (SkrovShortcut){XKB_KEY_F12});
    g_autofree char *labels = skrov_keymap_dup_labels(other, fly);
    g_assert_cmpstr(labels, ==, "B, F12");

    /* Both have it then, and the chosen one wins. */
    skrov_keymap_reset(f->keymap, brush);
    g_assert_true(skrov_keymap_find_conflict(other, brush, (SkrovShortcut){'b'}) == fly);
    skrov_keymap_clear(f->keymap, skrov_command_find("win.restart"));
    g_assert_null(find_symbol(f, 'r'));
    skrov_keymap_reset_all(f->keymap);
    assert_expands(other, "{win.fly} {win.tool::brush} {win.restart}", "F5 B R");

    /* A reset gives the key back. */
    skrov_keymap_replace(f->keymap, fly, (SkrovShortcut){'b'});
    skrov_keymap_reset(f->keymap, fly);
    assert_expands(other, "{win.fly} {win.tool::brush}", "F5 B");
}

static void test_a_choice_beats_a_default(Fixture *f, gconstpointer data)
{
    store(f, "{'win.tool::fill': 'F5', 'win.later': 'F11'}");
    g_assert_cmpstr(find_symbol(f, XKB_KEY_F5), ==, "win.tool::fill");
    skrov_keymap_reset(f->keymap, skrov_command_find("win.tool::fill"));
    g_autoptr(GVariant) stored = g_settings_get_value(f->preferences, "keys");
    g_autofree char *text = g_variant_print(stored, FALSE);
    g_assert_cmpstr(text, ==, "{'win.later': 'F11'}");
}

static void test_broken_bindings(Fixture *f, gconstpointer data)
{
    store(f, "{'win.fly': 'Nonsense', 'win.save': '<Control>', 'win.open': '<Hyperspace>o', "
             "'win.pause': 'F11 åäö', 'win.watch': 'Tab', 'win.restart': 'Shift_L', "
             "'steer.up': '<Control>i', 'win.new': ' ', 'win.undo': '<Shift><Alt>U'}");
    assert_expands(f->keymap,
                   "{win.fly} {win.save} {win.open} {win.pause} {win.watch} {win.restart} "
                   "{steer.up} {win.new} {win.undo}",
                   "F5 Ctrl+S Ctrl+O F7 F6 R W Ctrl+N Alt+Shift+U");
}

static void add(const char *name, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    add("/keymap/the-defaults-parse-and-do-not-conflict", test_defaults_are_sound);
    add("/keymap/steering-and-digits-go-by-position", test_azerty);
    add("/keymap/a-key-is-taken-from-its-owner-and-reset", test_a_key_is_taken_from_its_owner);
    add("/keymap/a-choice-beats-a-default-and-unknown-ones-stay", test_a_choice_beats_a_default);
    add("/keymap/a-broken-binding-gives-the-default", test_broken_bindings);
    return g_test_run();
}
