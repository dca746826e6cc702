#include "pack-card.h"

#include "analysis/playtest/playtest.h"
#include "widgets.h"

enum {
    MOST_FINDINGS = 2 /* the rest are in the tooltip */
};

struct _SkrovPackCard {
    GtkBox parent;
    GtkPicture *picture;
    GtkImage *icon;
    GtkLabel *title, *name, *verdict, *medals, *testers, *findings, *difficulty, *band, *spike;
    GBytes *shown_picture;
};

G_DEFINE_FINAL_TYPE(SkrovPackCard, skrov_pack_card, GTK_TYPE_BOX)

static void show_picture(SkrovPackCard *self, GBytes *png)
{
    if (png == self->shown_picture)
        return;
    g_clear_pointer(&self->shown_picture, g_bytes_unref);
    self->shown_picture = png ? g_bytes_ref(png) : NULL;
    g_autoptr(GdkTexture) texture = png ? gdk_texture_new_from_bytes(png, NULL) : NULL;
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
}

static char *list_findings(const SkrovSummary *summary, guint most)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(summary->remarks->len, most); i++) {
        const SkrovRemark *remark = &g_array_index(summary->remarks, SkrovRemark, i);
        g_string_append_printf(text, "%s%s: %s", i > 0 ? "\n" : "",
                               skrov_severity_describe(remark->severity), remark->message);
    }
    if (summary->remarks->len > most)
        g_string_append_printf(text, " (+%u)", summary->remarks->len - most);
    return g_string_free(text, FALSE);
}

static char *describe_testers(const SkrovSummary *summary, guint flights)
{
    g_autofree char *pilot = skrov_summary_describe_testers(summary);
    return flights > 0 ? g_strdup_printf(_("Testers’ flights: %u. %s"), flights, pilot ? pilot : "")
                       : g_steal_pointer(&pilot);
}

static const char *choose_icon(const SkrovSummary *summary, bool stale)
{
    if (stale || !skrov_summary_passes(summary))
        return stale ? "autopilot" : "error";
    bool warns = summary->remarks->len > 0 &&
                 g_array_index(summary->remarks, SkrovRemark, 0).severity == SKROV_SEVERITY_WARNING;
    return warns ? "warning" : "ok";
}

void skrov_pack_card_show(SkrovPackCard *self, SkrovPackRow *row, guint index, bool is_spike,
                          guint flights)
{
    const SkrovSummary *summary = skrov_pack_row_get_summary(row);
    bool stale = skrov_pack_row_is_stale(row);
    bool rated = summary->difficulty >= 0;
    show_picture(self, summary->picture);
    g_autofree char *title = skrov_printable(summary->title ? summary->title : summary->name);
    skrov_label_printf(self->title, "%u. %s", index + 1, title);
    skrov_label_take(self->name, summary->title ? g_strdup(summary->name) : NULL);
    skrov_image_show_mark(self->icon, choose_icon(summary, stale));
    skrov_label_take(self->verdict, g_strdup(stale ? _("Not checked yet") : summary->verdict));
    skrov_label_take(self->medals, skrov_medals_format(skrov_summary_get_medals(summary)));
    skrov_label_take(self->testers, describe_testers(summary, flights));
    skrov_label_take(self->findings, list_findings(summary, MOST_FINDINGS));
    g_autofree char *all = list_findings(summary, G_MAXUINT);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->findings), all);
    skrov_label_take(self->difficulty, rated ? g_strdup_printf("%d", summary->difficulty) : NULL);
    skrov_label_take(self->band,
                     rated ? g_strdup(skrov_difficulty_describe(summary->difficulty)) : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->spike), is_spike);
    skrov_widget_set_class(GTK_WIDGET(self), "dim-label", stale);
    skrov_widget_set_class(GTK_WIDGET(self), "failed", !stale && !skrov_summary_passes(summary));
}

static void skrov_pack_card_finalize(GObject *object)
{
    g_clear_pointer(&SKROV_PACK_CARD(object)->shown_picture, g_bytes_unref);
    G_OBJECT_CLASS(skrov_pack_card_parent_class)->finalize(object);
}

static void skrov_pack_card_class_init(SkrovPackCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_pack_card_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("widgets/pack-card"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, picture);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, icon);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, name);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, verdict);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, medals);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, testers);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, findings);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, difficulty);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, band);
    gtk_widget_class_bind_template_child(widget_class, SkrovPackCard, spike);
}

static void skrov_pack_card_init(SkrovPackCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
