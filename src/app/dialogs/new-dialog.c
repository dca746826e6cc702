/* Asks for a new level's game, and offers only the sizes and forms which that loads. */
#include "app/forms/game-chooser.h"
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "app/widgets/sample-grid.h"
#include "dialogs.h"
#include "level/game/games.h"
#include "paint/reshape.h"
#include "session/preferences.h"

G_DECLARE_FINAL_TYPE(SkrovNewDialog, skrov_new_dialog, SKROV, NEW_DIALOG, SkrovDialog)

struct _SkrovNewDialog {
    SkrovDialog parent;
    SkrovGameChooser *game;
    SkrovNumberRow *width, *height;
    AdwComboRow *form, *ground;
    GtkBox *cards;
    GSettings *preferences;
    SkrovNewFunc chosen;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(SkrovNewDialog, skrov_new_dialog, SKROV_TYPE_DIALOG)

static void limit_side(SkrovNumberRow *side, int32_t least, int32_t most)
{
    most = MIN(most, SKROV_MAX_LEVEL_SIDE);
    gtk_spin_button_set_range(skrov_number_row_get_field(side),
                              MIN(MAX(least, SKROV_SMALLEST_NEW_LEVEL), most), most);
}

static void on_game_changed(SkrovNewDialog *self)
{
    const SkrovGame *game = skrov_game_chooser_get(self->game);
    limit_side(self->width, game->min_size.x, game->max_size.x);
    limit_side(self->height, game->min_size.y, game->max_size.y);
    SkrovForm wanted =
        skrov_game_is_standard(game) ? adw_combo_row_get_selected(self->form) : SKROV_FORM_MASKED;
    adw_combo_row_set_selected(self->form, skrov_game_choose_form(game, wanted));
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), game->forms == SKROV_ANY_FORM);
    for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->cards)); card;
         card = gtk_widget_get_next_sibling(card))
        skrov_widget_set_class(card, "chosen", g_strcmp0(game->id, gtk_widget_get_name(card)) == 0);
}

static void on_card_clicked(SkrovNewDialog *self, GtkWidget *card)
{
    g_autoptr(SkrovGame) game =
        skrov_game_finish(skrov_game_new_builtin(gtk_widget_get_name(card)));
    skrov_game_chooser_choose(self->game, game);
}

static void add_cards(SkrovNewDialog *self, int32_t scale)
{
    static const SkrovSample games[] = {
        {SKROV_BUILTIN_PREFIX "lagoon", .game = "diver", N_("A game of my own"),
         N_("Fuel pads, water, and flight that you tune yourself")},
        {SKROV_BUILTIN_PREFIX "meadow", .game = "spacerace", N_("SpaceRace"),
         N_("Levels for that game, flown with its exact physics")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        GtkWidget *card = skrov_sample_card_new(&games[i], (SkrovViewport){226, 104, scale});
        g_object_set(card, "name", games[i].game, "tooltip-text", _("Make the level for this game"),
                     NULL);
        g_signal_connect_swapped(card, "clicked", G_CALLBACK(on_card_clicked), self);
        gtk_box_append(self->cards, card);
    }
}

static void choose(SkrovNewDialog *self, bool generates)
{
    SkrovNewChoice choice = {
        skrov_game_chooser_get(self->game),
        {skrov_number_row_get_int(self->width), skrov_number_row_get_int(self->height)},
        adw_combo_row_get_selected(self->form),
        adw_combo_row_get_selected(self->ground),
        generates,
    };
    skrov_preferences_remember_game(self->preferences, choice.game);
    /* First out of the way of a dialog that may follow. */
    gtk_widget_hide(GTK_WIDGET(self));
    self->chosen(self->owner, &choice);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_accept(SkrovNewDialog *self)
{
    choose(self, false);
}

static void on_generate(SkrovNewDialog *self)
{
    gtk_spin_button_update(skrov_number_row_get_field(self->width));
    gtk_spin_button_update(skrov_number_row_get_field(self->height));
    choose(self, true);
}

void skrov_show_new_dialog(GtkWindow *window, GSettings *preferences, const SkrovNewChoice *first,
                           SkrovNewFunc chosen, gpointer owner)
{
    SkrovNewDialog *self = g_object_new(skrov_new_dialog_get_type(), NULL);
    self->preferences = preferences;
    self->chosen = chosen;
    self->owner = owner;
    skrov_number_row_set(self->width, first->size.x);
    skrov_number_row_set(self->height, first->size.y);
    adw_combo_row_set_selected(self->form, first->form);
    add_cards(self, gtk_widget_get_scale_factor(GTK_WIDGET(window)));
    skrov_game_chooser_fill(self->game, preferences, first->game);
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
    skrov_present_dialog(window, self);
}

static void skrov_new_dialog_class_init(SkrovNewDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SKROV_TYPE_GAME_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/new-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, cards);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, game);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, width);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, height);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, ground);
    gtk_widget_class_bind_template_callback(widget_class, on_game_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_bind_template_callback(widget_class, on_generate);
}

static void skrov_new_dialog_init(SkrovNewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
