/* What the tools paint on, and the colour, pattern or picture that they paint art with. */
#include "app/widgets/thumbnail.h"
#include "edit/tool.h"
#include "paint/themes/themes.h"
#include "panels.h"

enum {
    CHIP = 22,
    CHIPS_IN_A_ROW = 5,
    STAMPS_OF_A_THEME = 3,
};

typedef enum {
    LISTING_NOTHING,
    LISTING_PATTERNS,
    LISTING_STAMPS,
} Listing;

struct _SkrovArtPanel {
    SkrovPanel parent;
    GtkDropDown *target, *source;
    GtkColorChooser *colour;
    GtkBox *recent;
    GtkGrid *textures;
    GtkWidget *colour_part, *texture_part, *pick;
    GtkLabel *hint;
    Listing listing;
    bool is_refreshing;
};

G_DEFINE_FINAL_TYPE(SkrovArtPanel, skrov_art_panel, SKROV_TYPE_PANEL)

/* NULL while the controls are being set, and before there is one. */
static SkrovEditor *get_editor(SkrovArtPanel *self)
{
    SkrovSession *session = skrov_panel_get_session(self);
    return session && !self->is_refreshing ? skrov_session_get_editor(session) : NULL;
}

static void on_target_chosen(SkrovArtPanel *self)
{
    if (get_editor(self))
        skrov_editor_set_target(get_editor(self), gtk_drop_down_get_selected(self->target));
}

static void on_source_chosen(SkrovArtPanel *self)
{
    SkrovEditor *editor = get_editor(self);
    if (!editor)
        return;
    skrov_editor_set_art_source(editor, gtk_drop_down_get_selected(self->source));
    if (editor->art.source == SKROV_SOURCE_CLONE && editor->art.clone_state == SKROV_CLONE_UNSET)
        skrov_editor_set_tool(editor, &skrov_tool_picker);
}

static void on_colour_set(SkrovArtPanel *self)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(self->colour, &rgba);
    if (get_editor(self))
        skrov_editor_set_colour(get_editor(self),
                                skrov_pixel_new((uint32_t)(rgba.red * 255 + 0.5F),
                                                (uint32_t)(rgba.green * 255 + 0.5F),
                                                (uint32_t)(rgba.blue * 255 + 0.5F), 0xFF));
}

static gpointer get_value(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), "skrov-value");
}

static void on_recent_clicked(SkrovArtPanel *self, GtkWidget *button)
{
    skrov_editor_set_colour(get_editor(self),
                            get_editor(self)->art.colours[GPOINTER_TO_INT(get_value(button))]);
}

static void on_texture_clicked(SkrovArtPanel *self, GtkWidget *button)
{
    if (self->listing == LISTING_STAMPS)
        skrov_editor_set_stamp(get_editor(self), get_value(button));
    else
        skrov_editor_set_pattern(get_editor(self), get_value(button));
}

static GtkWidget *new_button(SkrovArtPanel *self, const char *name, gpointer value,
                             GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                                     "tooltip-text", name, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_object_set_data(G_OBJECT(button), "skrov-value", value);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    return button;
}

static void add_texture(SkrovArtPanel *self, const SkrovTexture *texture, const char *name,
                        int32_t place)
{
    g_autoptr(GdkTexture) picture =
        skrov_thumbnail_new_for_texture(texture, SKROV_SMALL_DECORATION_SIDE);
    GtkWidget *button = new_button(self, name, (gpointer)texture, G_CALLBACK(on_texture_clicked));
    gtk_button_set_child(GTK_BUTTON(button), g_object_new(GTK_TYPE_IMAGE, "paintable", picture,
                                                          "pixel-size", CHIP + 4, NULL));
    gtk_grid_attach(self->textures, button, place % CHIPS_IN_A_ROW, place / CHIPS_IN_A_ROW, 1, 1);
}

/* The built-in themes' rock, or a few of their decorations, a column for each theme. */
static void list_textures(SkrovArtPanel *self, Listing listing)
{
    self->listing = listing;
    skrov_grid_clear(self->textures);
    for (int32_t i = 0; skrov_builtin_themes[i].id; i++) {
        const SkrovTheme *theme = skrov_theme_find_builtin(skrov_builtin_themes[i].id);
        const SkrovThemeArt *art = skrov_theme_get_art(theme);
        if (listing == LISTING_PATTERNS)
            add_texture(self, art->rock, theme->name, i);
        for (int32_t row = 0; listing == LISTING_STAMPS && row < STAMPS_OF_A_THEME; row++)
            add_texture(self,
                        art->outside
                            .decorations[row * (art->outside.decoration_count - 1) /
                                         (STAMPS_OF_A_THEME - 1)]
                            .picture,
                        theme->name, row * CHIPS_IN_A_ROW + i);
    }
}

static void show_choices(SkrovArtPanel *self, const SkrovArtBrush *art)
{
    SkrovChannels c = skrov_pixel_channels(art->colours[0]);
    gtk_color_chooser_set_rgba(
        self->colour, &(GdkRGBA){(float)c.red / 255, (float)c.green / 255, (float)c.blue / 255, 1});
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->recent)); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_button_set_child(
            GTK_BUTTON(button),
            skrov_chip_new(art->colours[GPOINTER_TO_INT(get_value(button))], CHIP));
    const SkrovTexture *chosen = self->listing == LISTING_STAMPS ? art->stamp : art->pattern;
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->textures)); button;
         button = gtk_widget_get_next_sibling(button))
        skrov_widget_set_class(button, "chosen", get_value(button) == chosen);
}

static const char *find_hint(const SkrovLevel *level)
{
    if (!skrov_game_has_free_art(skrov_level_get_game(level), level->form))
        return _("This level has no art apart from its terrain.");
    return level->form == SKROV_FORM_SINGLE
               ? _("In a level of one image, only the air can be given art.")
               : NULL;
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovArtPanel *self = SKROV_ART_PANEL(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovArtBrush *art = &editor->art;
    bool stamps = editor->tool == &skrov_tool_stamp;
    bool has_target = skrov_tool_paints_art(editor->tool) || editor->tool == &skrov_tool_picker ||
                      editor->tool->subject == SKROV_SUBJECT_SELECTION;
    bool paints_art = has_target && art->target != SKROV_TARGET_TERRAIN;
    bool has_textures = stamps || (paints_art && art->source == SKROV_SOURCE_PATTERN);
    Listing listing = stamps ? LISTING_STAMPS : LISTING_PATTERNS;
    g_autofree char *tooltip = skrov_keymap_expand(
        skrov_session_get_keymap(session), _("What the tool paints on ({win.target::terrain}, "
                                             "{win.target::art}, {win.target::both})"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->target), tooltip);
    self->is_refreshing = true;
    if (has_textures && listing != self->listing)
        list_textures(self, listing);
    gtk_drop_down_set_selected(self->target, art->target);
    gtk_drop_down_set_selected(self->source, art->source);
    show_choices(self, art);
    gtk_widget_set_visible(GTK_WIDGET(self), has_target || stamps);
    gtk_widget_set_visible(GTK_WIDGET(self->target), has_target);
    gtk_widget_set_visible(GTK_WIDGET(self->source), paints_art);
    gtk_widget_set_visible(self->colour_part, paints_art && art->source == SKROV_SOURCE_COLOUR);
    gtk_widget_set_visible(self->texture_part, has_textures);
    gtk_widget_set_visible(self->pick, paints_art && art->source == SKROV_SOURCE_CLONE);
    skrov_label_take(self->hint, paints_art || stamps
                                     ? g_strdup(find_hint(skrov_session_get_level(session)))
                                     : NULL);
    self->is_refreshing = false;
}

static void skrov_art_panel_class_init(SkrovArtPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "document undo-label";
    panel_class->editor_properties = "tool art";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/art-panel"));
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, target);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, source);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, colour);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, recent);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, textures);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, colour_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, texture_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, pick);
    gtk_widget_class_bind_template_child(widget_class, SkrovArtPanel, hint);
    gtk_widget_class_bind_template_callback(widget_class, on_target_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_source_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_colour_set);
}

static void skrov_art_panel_init(SkrovArtPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_drop_down_make_narrow(self->source);
    for (int32_t i = 1; i < SKROV_RECENT_COLOURS; i++)
        gtk_box_append(self->recent, new_button(self, _("A recent colour"), GINT_TO_POINTER(i),
                                                G_CALLBACK(on_recent_clicked)));
}
