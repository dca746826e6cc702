#include "import-preview.h"

#include "base/job.h"
#include "base/signals.h"
#include "paint/form.h"
#include "thumbnail.h"
#include "widgets.h"

static const SkrovPoint room = {420, 240};

struct _SkrovImportPreview {
    GtkBox parent;
    GtkPicture *source, *terrain;
    GtkLabel *summary;
    SkrovJob *job, *source_job;
    SkrovLevel *result;
};

G_DEFINE_FINAL_TYPE(SkrovImportPreview, skrov_import_preview, GTK_TYPE_BOX)

typedef struct {
    SkrovLevel *picture;
    SkrovViewport view;
    SkrovImport import; /* with its own rules, settings and art */
    bool is_level;
    GdkTexture *texture;
    uint64_t solid;
} Input;

static Input *input_new(SkrovImportPreview *self, const SkrovLevel *picture)
{
    Input *input = g_new(Input, 1);
    *input = (Input){
        skrov_level_copy(picture),
        skrov_viewport_new_fitting(picture, room, gtk_widget_get_scale_factor(GTK_WIDGET(self)))};
    return input;
}

static void input_free(gpointer data)
{
    Input *input = data;
    skrov_level_free(input->picture);
    g_free((gpointer)input->import.rules);
    g_clear_pointer(&input->import.settings, skrov_settings_unref);
    if (input->import.art)
        skrov_level_free((SkrovLevel *)input->import.art);
    g_clear_object(&input->texture);
    g_free(input);
}

static gpointer draw_source(gpointer data, SkrovProgress *progress, GError **error)
{
    const Input *input = data;
    return skrov_thumbnail_new_with_look(input->picture, &input->view, SKROV_LOOK_EDITING);
}

static void source_drawn(gpointer owner, gpointer input, gpointer texture, const GError *error)
{
    gtk_picture_set_paintable(SKROV_IMPORT_PREVIEW(owner)->source, texture);
}

void skrov_import_preview_set_source(SkrovImportPreview *self, const SkrovLevel *picture)
{
    static const SkrovJobKind kind = {draw_source, source_drawn, input_free, g_object_unref};
    skrov_job_start(&self->source_job, &kind, input_new(self, picture), self);
}

static SkrovLevel *convert_level(const Input *input, SkrovProgress *progress, GError **error)
{
    const SkrovSettings *settings = input->import.settings;
    g_autoptr(SkrovLevel) repainted =
        skrov_level_new_for_game(input->picture, settings->game, progress, error);
    SkrovLevel *level =
        repainted ? skrov_level_convert(repainted, input->import.form, progress, error) : NULL;
    if (level)
        skrov_level_set_settings(level, settings);
    return level;
}

static gpointer import(gpointer data, SkrovProgress *progress, GError **error)
{
    Input *input = data;
    SkrovLevel *level = input->is_level
                            ? convert_level(input, progress, error)
                            : skrov_import_picture(input->picture, &input->import, progress, error);
    if (level) {
        input->texture = skrov_thumbnail_new_with_look(level, &input->view, SKROV_LOOK_CELLS);
        input->solid = skrov_level_count_cells(level).solid;
    }
    return level;
}

static void imported(gpointer owner, gpointer data, gpointer result, const GError *error)
{
    SkrovImportPreview *self = owner;
    const Input *input = data;
    const SkrovLevel *level = result;
    gtk_picture_set_paintable(self->terrain, GDK_PAINTABLE(input->texture));
    skrov_widget_set_class(GTK_WIDGET(self->summary), "caution", !level);
    if (level) {
        self->result = skrov_level_copy(level);
        skrov_label_printf(self->summary, _("What the game will see: %d×%d, %.0f %% solid"),
                           level->width, level->height,
                           100 * (double)input->solid / level->width / level->height);
    } else {
        skrov_label_printf(self->summary, "%s", error->message);
    }
    g_signal_emit_by_name(self, "done");
}

void skrov_import_preview_update(SkrovImportPreview *self, const SkrovLevel *picture,
                                 const SkrovImport *wanted, bool is_level)
{
    static const SkrovJobKind kind = {import, imported, input_free,
                                      (GDestroyNotify)skrov_level_free};
    Input *input = input_new(self, picture);
    input->is_level = is_level;
    input->import = *wanted;
    input->import.rules = g_memdup2(wanted->rules, wanted->rule_count * sizeof *wanted->rules);
    input->import.settings =
        wanted->settings ? skrov_settings_ref(wanted->settings) : skrov_settings_new();
    input->import.art = wanted->art ? skrov_level_copy(wanted->art) : NULL;
    g_clear_pointer(&self->result, skrov_level_free);
    skrov_job_start(&self->job, &kind, input, self);
}

const SkrovLevel *skrov_import_preview_get_result(SkrovImportPreview *self)
{
    return self->result;
}

static void skrov_import_preview_dispose(GObject *object)
{
    SkrovImportPreview *self = SKROV_IMPORT_PREVIEW(object);
    skrov_job_abandon(&self->job);
    skrov_job_abandon(&self->source_job);
    g_clear_pointer(&self->result, skrov_level_free);
    G_OBJECT_CLASS(skrov_import_preview_parent_class)->dispose(object);
}

static void skrov_import_preview_class_init(SkrovImportPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_import_preview_dispose;
    skrov_signal_new(class, "done", G_TYPE_NONE);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("widgets/import-preview"));
    gtk_widget_class_bind_template_child(widget_class, SkrovImportPreview, source);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportPreview, terrain);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportPreview, summary);
}

static void skrov_import_preview_init(SkrovImportPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_size_request(GTK_WIDGET(self->source), room.x, room.y);
    gtk_widget_set_size_request(GTK_WIDGET(self->terrain), room.x, room.y);
}
