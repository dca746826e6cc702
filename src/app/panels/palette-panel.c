/* The game's kinds of terrain: a list if there are few, and otherwise chips and a search by name.
 */
#include "panels.h"

enum {
    MOST_LISTED = 8,
    CHIPS_IN_A_ROW = 6,
};

struct _SkrovPalettePanel {
    SkrovPanel parent;
    GtkWidget *many, *show_kinds;
    GtkDropDown *names;
    GtkGrid *chips;
    GtkBox *list;
    SkrovGame *game; /* with `form`, what the buttons are for */
    SkrovForm form;
    GArray *named; /* the SkrovKind of each name */
};

G_DEFINE_FINAL_TYPE(SkrovPalettePanel, skrov_palette_panel, SKROV_TYPE_PANEL)

static GtkWidget *new_button(SkrovKind swatch, GtkWidget *child, const char *label,
                             const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", child, "tooltip-text",
                                     tooltip, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", swatch);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.swatch");
    return button;
}

/* NULL if it has none. */
static char *dup_key(SkrovPalettePanel *self, SkrovKind swatch)
{
    for (const SkrovCommand *command = skrov_commands; command->id; command++) {
        if (command->topic == SKROV_TOPIC_PALETTE && command->value == (int32_t)swatch)
            return skrov_keymap_dup_label(skrov_session_get_keymap(skrov_panel_get_session(self)),
                                          command);
    }
    return NULL;
}

static void add_row(SkrovPalettePanel *self, SkrovKind swatch, SkrovPixel colour, const char *label,
                    const char *help)
{
    g_autofree char *key_name = dup_key(self, swatch);
    GtkWidget *key = gtk_label_new(key_name);
    gtk_widget_add_css_class(key, "dim-label");
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(row), skrov_chip_new(colour, 18));
    gtk_box_append(GTK_BOX(row), skrov_label_new(label, NULL));
    gtk_box_append(GTK_BOX(row), key);
    gtk_box_append(self->list, new_button(swatch, row, label, help));
}

static void add_kind(SkrovPalettePanel *self, SkrovKind kind)
{
    const SkrovKindInfo *info = &self->game->kinds[kind];
    const char *label = skrov_game_get_kind_label(self->game, kind);
    const char *help = info->help ? _(info->help) : skrov_cell_describe(info->cell);
    SkrovPixel colour = skrov_game_get_kind_colour(self->game, kind);
    if (self->game->kind_count <= MOST_LISTED) {
        add_row(self, kind, colour, label, help);
        return;
    }
    g_autofree char *key = dup_key(self, kind);
    g_autofree char *tooltip = key ? g_strdup_printf("%s (%s)\n%s", label, key, help)
                                   : g_strdup_printf("%s\n%s", label, help);
    int32_t place = (int32_t)self->named->len;
    gtk_grid_attach(self->chips, new_button(kind, skrov_chip_new(colour, 20), label, tooltip),
                    place % CHIPS_IN_A_ROW, place / CHIPS_IN_A_ROW, 1, 1);
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->names)), label);
    g_array_append_val(self->named, kind);
}

static void fill(SkrovPalettePanel *self, const SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    g_clear_pointer(&self->game, skrov_game_unref);
    self->game = skrov_game_ref(skrov_level_get_game(level));
    self->form = level->form;
    skrov_box_clear(self->list);
    skrov_grid_clear(self->chips);
    g_array_set_size(self->named, 0);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    gtk_drop_down_set_model(self->names, G_LIST_MODEL(names));
    for (SkrovKind kind = 0; kind < self->game->kind_count; kind++) {
        if (skrov_editor_has_swatch(editor, kind))
            add_kind(self, kind);
    }
    if (skrov_editor_has_swatch(editor, SKROV_SWATCH_START))
        add_row(self, SKROV_SWATCH_START, SKROV_RGBA(0xE01010FF), _("Start"),
                _("Where test flights start; the game does not see it"));
    gtk_widget_set_visible(self->many, self->named->len > 0);
    gtk_widget_set_visible(self->show_kinds,
                           !skrov_game_is_standard(self->game) && !self->game->problem);
}

static void on_name_chosen(SkrovPalettePanel *self)
{
    SkrovSession *session = skrov_panel_get_session(self);
    guint index = gtk_drop_down_get_selected(self->names);
    if (session && index < self->named->len)
        skrov_editor_set_swatch(skrov_session_get_editor(session),
                                g_array_index(self->named, SkrovKind, index));
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovPalettePanel *self = SKROV_PALETTE_PANEL(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    g_signal_handlers_block_by_func(self->names, on_name_chosen, self);
    if (self->game != skrov_level_get_game(level) || self->form != level->form)
        fill(self, editor);
    for (guint i = 0; i < self->named->len; i++) {
        if (g_array_index(self->named, SkrovKind, i) == editor->swatch)
            gtk_drop_down_set_selected(self->names, i);
    }
    g_signal_handlers_unblock_by_func(self->names, on_name_chosen, self);
}

static void on_keys_changed(gpointer data)
{
    SkrovPalettePanel *self = data;
    g_clear_pointer(&self->game, skrov_game_unref);
    skrov_panel_refresh(self);
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    skrov_object_watch(skrov_session_get_keymap(session), "bindings layout", on_keys_changed,
                       panel);
}

static void skrov_palette_panel_finalize(GObject *object)
{
    SkrovPalettePanel *self = SKROV_PALETTE_PANEL(object);
    g_clear_pointer(&self->game, skrov_game_unref);
    g_array_unref(self->named);
    G_OBJECT_CLASS(skrov_palette_panel_parent_class)->finalize(object);
}

static void skrov_palette_panel_class_init(SkrovPalettePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_palette_panel_finalize;
    panel_class->session_properties = "level";
    panel_class->editor_properties = "swatch";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/palette-panel"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPalettePanel, many);
    gtk_widget_class_bind_template_child(widget_class, SkrovPalettePanel, show_kinds);
    gtk_widget_class_bind_template_child(widget_class, SkrovPalettePanel, names);
    gtk_widget_class_bind_template_child(widget_class, SkrovPalettePanel, chips);
    gtk_widget_class_bind_template_child(widget_class, SkrovPalettePanel, list);
    gtk_widget_class_bind_template_callback(widget_class, on_name_chosen);
}

static void skrov_palette_panel_init(SkrovPalettePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->named = g_array_new(FALSE, FALSE, sizeof(SkrovKind));
    skrov_drop_down_make_narrow(self->names);
}
