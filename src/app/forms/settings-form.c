#include "settings-form.h"

#include "base/signals.h"
#include "file-chooser.h"
#include "game-chooser.h"
#include "io/pictures/sprite-file.h"
#include "io/pictures/theme-file.h"
#include "paint/themes/themes.h"
#include "prompt.h"

typedef enum {
    ROW_GAME,
    ROW_SHIP,
    ROW_RULES,
    ROW_THEME,
    N_ROWS,
} Row;

struct _SkrovSettingsForm {
    AdwPreferencesGroup parent;
    SkrovGameChooser *game;
    AdwActionRow *ship_row;
    GtkLabel *ship_name;
    AdwComboRow *rules, *theme;
    GtkCheckButton *ticks[N_ROWS]; /* NULL for new levels */

    SkrovSettings *model;
    SkrovSprite *ship; /* NULL until one is chosen */
    GPtrArray *themes; /* by the list's rows, after the `plain_themes` that stand for none */
    guint plain_themes;
};

G_DEFINE_FINAL_TYPE(SkrovSettingsForm, skrov_settings_form, ADW_TYPE_PREFERENCES_GROUP)

static SkrovTheme *get_theme(SkrovSettingsForm *self)
{
    guint index = adw_combo_row_get_selected(self->theme) - self->plain_themes;
    return index < self->themes->len ? self->themes->pdata[index] : NULL;
}

/* Negative for the rules as they are. */
static int32_t get_preset(SkrovSettingsForm *self)
{
    return (int32_t)adw_combo_row_get_selected(self->rules) - (self->ticks[ROW_RULES] ? 0 : 1);
}

SkrovSettings *skrov_settings_form_dup_settings(SkrovSettingsForm *self, bool *theme_follows_style)
{
    SkrovSettings *settings =
        skrov_settings_new_like(self->model, skrov_game_chooser_get(self->game));
    if (self->ship)
        skrov_settings_set_ship(settings, self->ship);
    if (get_preset(self) >= 0)
        skrov_settings_set_preset(settings, (SkrovPreset)get_preset(self));
    if (get_theme(self))
        skrov_settings_set_look(settings, (SkrovDressing){get_theme(self), 1, SKROV_DEFAULT_RIM});
    *theme_follows_style =
        self->plain_themes > 0 && adw_combo_row_get_selected(self->theme) == 0 &&
        skrov_game_has_free_art(settings->game,
                                skrov_game_choose_form(settings->game, SKROV_FORM_MASKED));
    return settings;
}

static bool is_ticked(SkrovSettingsForm *self, Row row)
{
    return gtk_check_button_get_active(self->ticks[row]);
}

SkrovLevelsChange *skrov_settings_form_dup_change(SkrovSettingsForm *self)
{
    SkrovLevelsChange *change = skrov_levels_change_new();
    bool unused;
    g_autoptr(SkrovSettings) settings = skrov_settings_form_dup_settings(self, &unused);
    change->game = is_ticked(self, ROW_GAME) ? skrov_game_ref(settings->game) : NULL;
    change->ship = is_ticked(self, ROW_SHIP) ? skrov_sprite_ref(settings->ship) : NULL;
    change->preset = is_ticked(self, ROW_RULES) ? get_preset(self) : -1;
    change->theme = is_ticked(self, ROW_THEME) ? skrov_theme_ref(get_theme(self)) : NULL;
    return change;
}

static void on_changed(SkrovSettingsForm *self)
{
    if (!self->model)
        return;
    bool unused;
    g_autoptr(SkrovSettings) settings = skrov_settings_form_dup_settings(self, &unused);
    gtk_label_set_text(self->ship_name, settings->ship->name);
    g_signal_emit_by_name(self, "changed");
}

static GtkWindow *get_window(SkrovSettingsForm *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void on_ship_chosen(gpointer owner, const char *path)
{
    SkrovSettingsForm *self = owner;
    g_autoptr(GError) error = NULL;
    SkrovSprite *ship = path ? skrov_sprite_load(path, &error) : NULL;
    if (error)
        skrov_report(get_window(self), _("The sprite cannot be used"), error);
    if (!ship)
        return;
    g_clear_pointer(&self->ship, skrov_sprite_unref);
    self->ship = ship;
    if (self->ticks[ROW_SHIP])
        gtk_check_button_set_active(self->ticks[ROW_SHIP], TRUE);
    on_changed(self);
}

static void on_choose_ship(SkrovSettingsForm *self)
{
    skrov_choose_file(get_window(self), &(SkrovFileQuestion){_("Choose the ship"), SKROV_FILES_PNG,
                                                             .chosen = on_ship_chosen, self});
}

static void add_theme(SkrovSettingsForm *self, const SkrovTheme *theme, const char *name)
{
    g_ptr_array_add(self->themes, skrov_theme_ref(theme));
    gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->theme)), name);
}

static void on_theme_chosen(gpointer owner, const char *path)
{
    SkrovSettingsForm *self = owner;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovTheme) theme = path ? skrov_theme_load(path, &error) : NULL;
    if (error)
        skrov_report(get_window(self), _("The theme cannot be used"), error);
    if (!theme)
        return;
    add_theme(self, theme, theme->name);
    adw_combo_row_set_selected(self->theme, self->plain_themes + self->themes->len - 1);
}

static void on_choose_theme(SkrovSettingsForm *self)
{
    skrov_choose_file(get_window(self),
                      &(SkrovFileQuestion){_("Choose a theme’s folder"), SKROV_FILES_FOLDER,
                                           .chosen = on_theme_chosen, self});
}

static void tick(GtkCheckButton *box)
{
    gtk_check_button_set_active(box, TRUE);
}

/* Choosing something in a row ticks it. */
static void add_ticks(SkrovSettingsForm *self)
{
    const gpointer rows[N_ROWS] = {self->game, self->ship_row, self->rules, self->theme};
    for (Row row = 0; row < N_ROWS; row++) {
        self->ticks[row] = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER,
                                        "tooltip-text", _("Set this for all the levels"), NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->ticks[row]),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       adw_preferences_row_get_title(rows[row]), -1);
        g_signal_connect_swapped(self->ticks[row], "toggled", G_CALLBACK(on_changed), self);
        if (row != ROW_SHIP)
            g_signal_connect_object(rows[row], "notify::selected", G_CALLBACK(tick),
                                    self->ticks[row], G_CONNECT_SWAPPED);
        adw_action_row_add_prefix(rows[row], GTK_WIDGET(self->ticks[row]));
    }
}

void skrov_settings_form_fill(SkrovSettingsForm *self, SkrovFormPurpose purpose,
                              GSettings *preferences, const SkrovSettings *model)
{

    GtkStringList *rules = GTK_STRING_LIST(adw_combo_row_get_model(self->rules));
    GtkStringList *themes = GTK_STRING_LIST(adw_combo_row_get_model(self->theme));
    if (purpose == SKROV_FORM_FOR_NEW_LEVELS) {
        gtk_string_list_append(rules, _("The level’s, or the game’s"));
        gtk_string_list_append(themes, _("To suit the style"));
        gtk_string_list_append(themes, _("No theme"));
        self->plain_themes = g_list_model_get_n_items(G_LIST_MODEL(themes));
    }
    for (const char *const *name = skrov_preset_labels; *name; name++)
        gtk_string_list_append(rules, _(*name));
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++)
        add_theme(self, skrov_theme_find_builtin(theme->id), _(theme->name));
    skrov_game_chooser_fill(self->game, preferences, model->game);
    if (purpose == SKROV_FORM_FOR_A_CHANGE)
        add_ticks(self);
    self->model = skrov_settings_ref(model);
    on_changed(self);
}

static void skrov_settings_form_dispose(GObject *object)
{
    SkrovSettingsForm *self = SKROV_SETTINGS_FORM(object);
    g_clear_pointer(&self->model, skrov_settings_unref);
    g_clear_pointer(&self->ship, skrov_sprite_unref);
    g_clear_pointer(&self->themes, g_ptr_array_unref);
    G_OBJECT_CLASS(skrov_settings_form_parent_class)->dispose(object);
}

static void skrov_settings_form_class_init(SkrovSettingsFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_settings_form_dispose;
    skrov_signal_new(class, "changed", G_TYPE_NONE);
    g_type_ensure(SKROV_TYPE_GAME_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("forms/settings-form"));
    gtk_widget_class_bind_template_child(widget_class, SkrovSettingsForm, game);
    gtk_widget_class_bind_template_child(widget_class, SkrovSettingsForm, ship_row);
    gtk_widget_class_bind_template_child(widget_class, SkrovSettingsForm, ship_name);
    gtk_widget_class_bind_template_child(widget_class, SkrovSettingsForm, rules);
    gtk_widget_class_bind_template_child(widget_class, SkrovSettingsForm, theme);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_ship);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_theme);
}

static void skrov_settings_form_init(SkrovSettingsForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->themes = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_theme_unref);
}
