#include "keymap.h"

#include "base/error.h"
#include "base/properties.h"

#define STORED "keys"

enum {
    MOST_KEYS = 8
};

typedef struct {
    SkrovShortcut keys[MOST_KEYS + 1]; /* those that are unused are zero */
} Binding;

struct _SkrovKeymap {
    GObject parent;
    GSettings *preferences;
    size_t count;
    Binding *defaults, *bindings; /* by the rows of skrov_commands */
    uint32_t layout[SKROV_N_KEYCODES];
};

G_DEFINE_FINAL_TYPE(SkrovKeymap, skrov_keymap, G_TYPE_OBJECT)

enum {
    PROP_BINDINGS = 1,
    PROP_LAYOUT,
};

SkrovKeymap *skrov_keymap_new(void)
{
    return g_object_new(SKROV_TYPE_KEYMAP, NULL);
}

static bool bindings_equal(const Binding *a, const Binding *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Each key is kept once. When there is no room, the last gives way. */
static void append_key(Binding *binding, SkrovShortcut key)
{
    size_t i = 0;
    while (i < MOST_KEYS - 1 && binding->keys[i].symbol &&
           !skrov_shortcut_equal(binding->keys[i], key))
        i++;
    binding->keys[i] = key;
}

/* Leaves the binding as it is if any of the keys cannot be used. */
static void parse_binding(const SkrovCommand *command, const char *text, Binding *binding)
{
    Binding parsed = {0};
    g_auto(GStrv) names = g_strsplit(text, " ", -1);
    for (char **name = names; *name; name++) {
        SkrovShortcut key;
        if (!skrov_shortcut_parse(*name, &key) || !skrov_shortcut_is_usable(key) ||
            (key.modifiers && !skrov_command_takes_modifiers(command)))
            return;
        append_key(&parsed, key);
    }
    *binding = parsed;
}

static void load(SkrovKeymap *self)
{
    g_autoptr(GVariant) stored = g_settings_get_value(self->preferences, STORED);
    bool changed = false;
    for (size_t i = 0; i < self->count; i++) {
        Binding binding = self->defaults[i];
        const char *text;
        if (g_variant_lookup(stored, skrov_commands[i].id, "&s", &text))
            parse_binding(&skrov_commands[i], text, &binding);
        changed |= !bindings_equal(&binding, &self->bindings[i]);
        self->bindings[i] = binding;
    }
    if (changed)
        skrov_object_notify(self, "bindings");
}

void skrov_keymap_follow(SkrovKeymap *self, GSettings *preferences)
{
    g_set_object(&self->preferences, preferences);
    g_signal_connect_object(preferences, "changed::" STORED, G_CALLBACK(load), self,
                            G_CONNECT_SWAPPED);
    load(self);
}

GSettings *skrov_keymap_get_preferences(SkrovKeymap *self)
{
    return self->preferences;
}

void skrov_keymap_set_layout(SkrovKeymap *self, const uint32_t symbols[SKROV_N_KEYCODES])
{
    if (memcmp(self->layout, symbols, sizeof self->layout) == 0)
        return;
    memcpy(self->layout, symbols, sizeof self->layout);
    skrov_object_notify(self, "layout");
}

const SkrovShortcut *skrov_keymap_get_keys(SkrovKeymap *self, const SkrovCommand *command)
{
    return self->bindings[command - skrov_commands].keys;
}

bool skrov_keymap_is_changed(SkrovKeymap *self, const SkrovCommand *command)
{
    ptrdiff_t row = command - skrov_commands;
    return !bindings_equal(&self->bindings[row], &self->defaults[row]);
}

/* ---- Matching ---- */

static bool is_digit(SkrovShortcut key)
{
    return key.symbol >= '0' && key.symbol <= '9';
}

typedef enum {
    MATCH_NONE,
    MATCH_DIGIT_BY_POSITION, /* on AZERTY the digits would otherwise need Shift */
    MATCH_DEFAULT,
    MATCH_CHOSEN,
} Match;

static Match match(SkrovKeymap *self, const SkrovCommand *command, SkrovShortcut key,
                   SkrovKeyPress press)
{
    bool by_symbol = skrov_shortcut_equal(key, skrov_shortcut_make(press.symbol, press.modifiers));
    bool by_position = skrov_shortcut_equal(
        key, (SkrovShortcut){skrov_keycode_get_us_symbol(press.keycode), press.modifiers});
    bool needs_position = skrov_command_goes_by_position(command) && !is_digit(key) &&
                          skrov_keycode_find_us_symbol(key.symbol);
    if (needs_position ? by_position : by_symbol)
        return skrov_keymap_is_changed(self, command) ? MATCH_CHOSEN : MATCH_DEFAULT;
    return by_position && is_digit(key) ? MATCH_DIGIT_BY_POSITION : MATCH_NONE;
}

const SkrovCommand *skrov_keymap_find(SkrovKeymap *self, SkrovScope scope, SkrovKeyPress press)
{
    const SkrovCommand *found = NULL;
    Match best = MATCH_NONE;
    for (const SkrovCommand *command = skrov_commands; command->id; command++) {
        if (!(skrov_command_get_scope(command) & scope))
            continue;
        for (const SkrovShortcut *key = skrov_keymap_get_keys(self, command); key->symbol; key++) {
            Match quality = match(self, command, *key, press);
            if (quality > best) {
                best = quality;
                found = command;
            }
        }
    }
    return found;
}

/* With the symbol that pressing it gives under the present layout. */
static SkrovShortcut resolve(const SkrovKeymap *self, const SkrovCommand *command,
                             SkrovShortcut key)
{
    uint32_t keycode =
        skrov_command_goes_by_position(command) ? skrov_keycode_find_us_symbol(key.symbol) : 0;
    if (keycode && self->layout[keycode])
        key.symbol = self->layout[keycode];
    return key;
}

static bool conflicts(const SkrovKeymap *self, const SkrovCommand *command, SkrovShortcut key,
                      const SkrovCommand *other, SkrovShortcut other_key)
{
    return command != other && skrov_commands_compete(command, other) &&
           ((is_digit(key) && skrov_shortcut_equal(key, other_key)) ||
            skrov_shortcut_equal(resolve(self, command, key), resolve(self, other, other_key)));
}

const SkrovCommand *skrov_keymap_find_conflict(SkrovKeymap *self, const SkrovCommand *command,
                                               SkrovShortcut key)
{
    for (const SkrovCommand *other = skrov_commands; other->id; other++) {
        for (const SkrovShortcut *its = skrov_keymap_get_keys(self, other); its->symbol; its++) {
            if (conflicts(self, command, key, other, *its))
                return other;
        }
    }
    return NULL;
}

/* ---- For people ---- */

SkrovShortcut skrov_keymap_get_shown(SkrovKeymap *self, const SkrovCommand *command,
                                     SkrovShortcut key)
{
    return is_digit(key) ? key : resolve(self, command, key);
}

char *skrov_keymap_dup_label(SkrovKeymap *self, const SkrovCommand *command)
{
    SkrovShortcut first = *skrov_keymap_get_keys(self, command);
    return first.symbol ? skrov_shortcut_dup_label(skrov_keymap_get_shown(self, command, first))
                        : NULL;
}

char *skrov_keymap_dup_labels(SkrovKeymap *self, const SkrovCommand *command)
{
    GString *text = g_string_new(NULL);
    for (const SkrovShortcut *key = skrov_keymap_get_keys(self, command); key->symbol; key++) {
        g_autofree char *label =
            skrov_shortcut_dup_label(skrov_keymap_get_shown(self, command, *key));
        g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", label);
    }
    return g_string_free(text, text->len == 0);
}

static char *dup_mention(SkrovKeymap *self, const SkrovCommand *command)
{
    char *key = skrov_keymap_dup_label(self, command);
    g_autofree char *name = skrov_command_dup_label(command);
    /* Translators: a command's name, in the place of a key that it lacks. */
    return key ? key : g_strdup_printf(_("“%s”"), name);
}

char *skrov_keymap_expand(SkrovKeymap *self, const char *text)
{
    GString *result = g_string_new(NULL);
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        g_autofree char *id = g_strndup(open + 1, close - open - 1);
        const SkrovCommand *command = skrov_command_find(id);
        g_autofree char *mention = command ? dup_mention(self, command) : NULL;
        g_string_append_len(result, text, open - text);
        g_string_append(result, mention ? mention : id);
    }
    g_string_append(result, text);
    return g_string_free(result, FALSE);
}

/* ---- Changes ---- */

SkrovShortcut skrov_command_read_key(const SkrovCommand *command, SkrovKeyPress press)
{
    uint32_t position =
        skrov_command_goes_by_position(command) ? skrov_keycode_get_us_symbol(press.keycode) : 0;
    return skrov_shortcut_make(position ? position : press.symbol,
                               skrov_command_takes_modifiers(command) ? press.modifiers
                                                                      : SKROV_MODIFIER_NONE);
}

static char *format_binding(const Binding *binding)
{
    GString *text = g_string_new(NULL);
    for (const SkrovShortcut *key = binding->keys; key->symbol; key++) {
        g_autofree char *name = skrov_shortcut_format(*key);
        g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", name);
    }
    return g_string_free(text, FALSE);
}

/* Only what differs from the defaults. The commands of a later release keep their keys. */
static void store(SkrovKeymap *self)
{
    GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    g_autoptr(GVariant) old = g_settings_get_value(self->preferences, STORED);
    GVariantIter iter;
    g_variant_iter_init(&iter, old);
    for (const char *id, *text; g_variant_iter_next(&iter, "{&s&s}", &id, &text);) {
        if (!skrov_command_find(id))
            g_variant_builder_add(&builder, "{ss}", id, text);
    }
    for (size_t i = 0; i < self->count; i++) {
        g_autofree char *text = format_binding(&self->bindings[i]);
        if (skrov_keymap_is_changed(self, &skrov_commands[i]))
            g_variant_builder_add(&builder, "{ss}", skrov_commands[i].id, text);
    }
    g_settings_set_value(self->preferences, STORED, g_variant_builder_end(&builder));
    skrov_object_notify(self, "bindings");
}

void skrov_keymap_add(SkrovKeymap *self, const SkrovCommand *command, SkrovShortcut key)
{
    for (size_t i = 0; i < self->count; i++) {
        Binding kept = {0};
        for (const SkrovShortcut *its = self->bindings[i].keys; its->symbol; its++) {
            if (!conflicts(self, command, key, &skrov_commands[i], *its))
                append_key(&kept, *its);
        }
        self->bindings[i] = kept;
    }
    append_key(&self->bindings[command - skrov_commands], key);
    store(self);
}

void skrov_keymap_replace(SkrovKeymap *self, const SkrovCommand *command, SkrovShortcut key)
{
    self->bindings[command - skrov_commands] = (Binding){0};
    skrov_keymap_add(self, command, key);
}

void skrov_keymap_clear(SkrovKeymap *self, const SkrovCommand *command)
{
    self->bindings[command - skrov_commands] = (Binding){0};
    store(self);
}

/* To the commands that have it by default, unless something else now has it. */
static void give_back(SkrovKeymap *self, SkrovShortcut key)
{
    for (size_t i = 0; i < self->count; i++) {
        for (const SkrovShortcut *its = self->defaults[i].keys; its->symbol; its++) {
            if (skrov_shortcut_equal(*its, key) &&
                !skrov_keymap_find_conflict(self, &skrov_commands[i], key))
                append_key(&self->bindings[i], key);
        }
    }
}

void skrov_keymap_reset(SkrovKeymap *self, const SkrovCommand *command)
{
    ptrdiff_t row = command - skrov_commands;
    Binding old = self->bindings[row];
    self->bindings[row] = self->defaults[row];
    for (const SkrovShortcut *key = old.keys; key->symbol; key++)
        give_back(self, *key);
    store(self);
}

void skrov_keymap_reset_all(SkrovKeymap *self)
{
    g_settings_reset(self->preferences, STORED);
    load(self);
}

/* ---- The object ---- */

static void skrov_keymap_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    SkrovKeymap *self = SKROV_KEYMAP(object);
    g_value_set_pointer(value, id == PROP_LAYOUT ? (gpointer)self->layout : self->bindings);
}

static void skrov_keymap_finalize(GObject *object)
{
    SkrovKeymap *self = SKROV_KEYMAP(object);
    g_clear_object(&self->preferences);
    g_free(self->defaults);
    g_free(self->bindings);
    G_OBJECT_CLASS(skrov_keymap_parent_class)->finalize(object);
}

static void skrov_keymap_class_init(SkrovKeymapClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = skrov_keymap_get_property;
    object_class->finalize = skrov_keymap_finalize;
    g_object_class_install_property(object_class, PROP_BINDINGS,
                                    skrov_param_spec_new("bindings", G_TYPE_POINTER));
    g_object_class_install_property(object_class, PROP_LAYOUT,
                                    skrov_param_spec_new("layout", G_TYPE_POINTER));
}

static void skrov_keymap_init(SkrovKeymap *self)
{
    while (skrov_commands[self->count].id)
        self->count++;
    self->defaults = g_new0(Binding, self->count);
    for (size_t i = 0; i < self->count; i++) {
        if (skrov_commands[i].keys)
            parse_binding(&skrov_commands[i], skrov_commands[i].keys, &self->defaults[i]);
    }
    self->bindings = g_memdup2(self->defaults, self->count * sizeof(Binding));
    for (uint32_t keycode = 0; keycode < SKROV_N_KEYCODES; keycode++)
        self->layout[keycode] = skrov_keycode_get_us_symbol(keycode);
}
