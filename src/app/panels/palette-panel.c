/* The game's kinds of terrain, each by its name and its look. A long list can be searched. */
#include "panels.h"

#include "render/kind-chip.h"

enum {
    MOST_WITHOUT_SEARCH = 20,
    CHIP = 18,
};

struct _SkrovPalettePanel {
    SkrovPanel parent;
    GtkEditable *search;
    GtkBox *list;

    SkrovGame *game; /* with `form`, what the buttons are for */
    SkrovForm form;
};

G_DEFINE_FINAL_TYPE(SkrovPalettePanel, skrov_palette_panel, SKROV_TYPE_PANEL)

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

static void add_swatch(SkrovPalettePanel *self, SkrovKind swatch, GtkWidget *chip,
                       const char *label, const char *help)
{
    g_autofree char *key_name = dup_key(self, swatch);
    GtkWidget *key = gtk_label_new(key_name);
    gtk_widget_add_css_class(key, "dim-label");
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(row), chip);
    gtk_box_append(GTK_BOX(row), skrov_label_new_with_width(label, NULL, 14));
    gtk_box_append(GTK_BOX(row), key);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", row, "name", label,
                                     "tooltip-text", help, "has-frame", FALSE, NULL);
    skrov_widget_set_action(button, "win.swatch", swatch);
    skrov_widgets_apply_defaults(button);
    gtk_box_append(self->list, button);
}

static void draw_chip(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    const SkrovPalettePanel *self = SKROV_PALETTE_PANEL(
        gtk_widget_get_ancestor(GTK_WIDGET(area), skrov_palette_panel_get_type()));
    skrov_draw_kind_chip(cr, width, self->game, GPOINTER_TO_INT(kind));
}

static void add_kind(SkrovPalettePanel *self, SkrovKind kind)
{
    GtkWidget *chip = skrov_chip_new(SKROV_CLEAR, CHIP);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(chip), draw_chip, GINT_TO_POINTER(kind), NULL);
    const SkrovKindInfo *info = &self->game->kinds[kind];
    add_swatch(self, kind, chip, skrov_game_get_kind_label(self->game, kind),
               info->help ? _(info->help) : skrov_cell_describe(info->cell));
}

static void on_search_changed(SkrovPalettePanel *self)
{
    const char *wanted = gtk_editable_get_text(self->search);
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->list)); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_visible(button,
                               g_str_match_string(wanted, gtk_widget_get_name(button), TRUE));
}

static void on_search_ended(SkrovPalettePanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovPalettePanel *self = SKROV_PALETTE_PANEL(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (self->game == skrov_level_get_game(level) && self->form == level->form)
        return;
    g_clear_pointer(&self->game, skrov_game_unref);
    self->game = skrov_game_ref(skrov_level_get_game(level));
    self->form = level->form;

    skrov_box_clear(self->list);
    for (SkrovKind kind = 0; kind < self->game->kind_count; kind++) {
        if (skrov_editor_has_swatch(editor, kind))
            add_kind(self, kind);
    }
    if (skrov_editor_has_swatch(editor, SKROV_SWATCH_START))
        add_swatch(self, SKROV_SWATCH_START, skrov_chip_new(SKROV_RGBA(0xE01010FF), CHIP),
                   _("Start"), _("Where test flights start; the game does not see it"));
    gtk_editable_set_text(self->search, "");
    gtk_widget_set_visible(GTK_WIDGET(self->search), self->game->kind_count > MOST_WITHOUT_SEARCH);
}

static void on_keys_changed(gpointer data)
{
    SkrovPalettePanel *self = data;
    g_clear_pointer(&self->game, skrov_game_unref);
    skrov_panel_refresh(self);
}

/* A key may choose one that is out of sight. */
static void on_swatch_changed(gpointer data)
{
    SkrovPalettePanel *self = data;
    SkrovKind chosen = skrov_session_get_editor(skrov_panel_get_session(self))->swatch;
    GtkWidget *list = GTK_WIDGET(self->list);
    for (GtkWidget *button = gtk_widget_get_first_child(list); button;
         button = gtk_widget_get_next_sibling(button)) {
        graphene_rect_t place;
        if (g_variant_get_int32(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button))) ==
                (int32_t)chosen &&
            gtk_widget_compute_bounds(button, list, &place))
            gtk_adjustment_clamp_page(
                gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(list))),
                place.origin.y, place.origin.y + place.size.height);
    }
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    skrov_object_watch(skrov_session_get_keymap(session), "bindings layout", on_keys_changed,
                       panel);
    skrov_object_watch(skrov_session_get_editor(session), "swatch", on_swatch_changed, panel);
}

static void skrov_palette_panel_finalize(GObject *object)
{
    SkrovPalettePanel *self = SKROV_PALETTE_PANEL(object);
    g_clear_pointer(&self->game, skrov_game_unref);
    G_OBJECT_CLASS(skrov_palette_panel_parent_class)->finalize(object);
}

static void skrov_palette_panel_class_init(SkrovPalettePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_palette_panel_finalize;
    panel_class->session_properties = "level";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/palette-panel"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPalettePanel, search);
    gtk_widget_class_bind_template_child(widget_class, SkrovPalettePanel, list);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_ended);
}

static void skrov_palette_panel_init(SkrovPalettePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
