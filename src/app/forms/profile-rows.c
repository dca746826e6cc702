#include "profile-rows.h"

#include "app/widgets/widgets.h"
#include "level/game/games.h"

/* The choices are the standard kinds, and then this. */
static guint get_no_kind(void)
{
    return (guint)skrov_no_game()->kind_count;
}

static void on_label_changed(GtkEditable *entry, SkrovDraftRow *row)
{
    row->origin = NULL;
    g_free(row->label);
    row->label = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}

static void on_role_changed(GtkDropDown *choice, GParamSpec *property, SkrovDraftRow *row)
{
    guint role = gtk_drop_down_get_selected(choice);
    row->origin = NULL;
    row->is_kind = role < get_no_kind();
    row->cell = row->is_kind ? skrov_no_game()->kinds[role].cell : row->cell;
}

static char *describe(const SkrovGameDraft *draft, const SkrovDraftRow *row, uint64_t area)
{
    g_autofree char *what =
        draft->by_index ? skrov_draft_row_format_indices(row) : skrov_pixel_format(row->colour);
    const char *name = !draft->by_index && row->colour == SKROV_CLEAR ? _("clear") : what;
    return row->pixels * 1000 < area
               ? g_strdup_printf(_("%s · %lu px"), name, (unsigned long)row->pixels)
               : g_strdup_printf("%s · %.1f %%", name, 100 * (double)row->pixels / (double)area);
}

void skrov_profile_rows_fill(GtkListBox *list, SkrovGameDraft *draft, uint64_t area,
                             void (*changed)(gpointer data), gpointer data)
{
    skrov_list_clear(list);
    g_autoptr(GtkStringList) roles = gtk_string_list_new(NULL);
    for (SkrovKind kind = 0; kind < skrov_no_game()->kind_count; kind++)
        gtk_string_list_append(roles, skrov_cell_describe(skrov_no_game()->kinds[kind].cell));
    gtk_string_list_append(roles, _("no kind"));

    for (int32_t i = 0; i < (int32_t)draft->rows->len; i++) {
        SkrovDraftRow *row = skrov_game_draft_get_row(draft, i);
        g_autofree char *what = describe(draft, row, area);
        GtkWidget *label =
            g_object_new(GTK_TYPE_ENTRY, "text", row->label, "placeholder-text", _("Name"),
                         "width-chars", 10, "max-width-chars", 10, "valign", GTK_ALIGN_CENTER,
                         "tooltip-text", _("What the palette calls it; it may be left out"), NULL);
        GtkWidget *role = gtk_drop_down_new(g_object_ref(G_LIST_MODEL(roles)), NULL);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(role),
                                   row->is_kind ? (guint)skrov_game_find_likest(
                                                      skrov_no_game(), SKROV_FORM_MASKED, row->cell)
                                                : get_no_kind());
        gtk_widget_set_tooltip_text(role, _("What it does to the ship"));
        gtk_accessible_update_property(GTK_ACCESSIBLE(role), GTK_ACCESSIBLE_PROPERTY_LABEL, what,
                                       -1);
        gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, what,
                                       -1);
        g_object_set(role, "valign", GTK_ALIGN_CENTER, "width-request", 200, NULL);
        g_signal_connect(label, "changed", G_CALLBACK(on_label_changed), row);
        g_signal_connect(role, "notify::selected", G_CALLBACK(on_role_changed), row);
        g_signal_connect_swapped(role, "notify::selected", G_CALLBACK(changed), data);
        AdwActionRow *line = skrov_row_new(what, NULL);
        adw_action_row_add_prefix(line, skrov_chip_new(row->colour, 18));
        adw_action_row_add_suffix(line, label);
        adw_action_row_add_suffix(line, role);
        skrov_list_append(list, line);
    }
}
