#include "clip-provider.h"

struct _SkrovClipProvider {
    GdkContentProvider parent;
    SkrovLevel *level;
    SkrovStencil *selection;
};

G_DEFINE_FINAL_TYPE(SkrovClipProvider, skrov_clip_provider, GDK_TYPE_CONTENT_PROVIDER)

GdkContentProvider *skrov_clip_provider_new(const SkrovLevel *level, const SkrovStencil *selection)
{
    SkrovClipProvider *self = g_object_new(SKROV_TYPE_CLIP_PROVIDER, NULL);
    self->level = skrov_level_copy(level);
    self->selection = skrov_stencil_copy(selection);
    return GDK_CONTENT_PROVIDER(self);
}

SkrovClip *skrov_clip_provider_new_clip(SkrovClipProvider *self)
{
    return skrov_clip_new(self->level, self->selection);
}

static GdkContentFormats *ref_formats(GdkContentProvider *provider)
{
    return gdk_content_formats_new((const char *[]){SKROV_PNG_MIME_TYPE}, 1);
}

static void encode(GTask *task, gpointer provider, gpointer data, GCancellable *cancellable)
{
    g_autoptr(SkrovClip) clip = skrov_clip_provider_new_clip(provider);
    GError *error = NULL;
    GBytes *png = skrov_clip_to_png(clip, &error);
    if (png)
        g_task_return_pointer(task, png, (GDestroyNotify)g_bytes_unref);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    if (g_output_stream_write_all_finish(G_OUTPUT_STREAM(stream), result, NULL, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_encoded(GObject *provider, GAsyncResult *result, gpointer task)
{
    GError *error = NULL;
    GBytes *png = g_task_propagate_pointer(G_TASK(result), &error);
    if (!png) {
        g_task_return_error(task, error);
        g_object_unref(task);
        return;
    }
    g_object_set_data_full(task, "skrov-png", png, (GDestroyNotify)g_bytes_unref);
    g_output_stream_write_all_async(g_task_get_task_data(task), g_bytes_get_data(png, NULL),
                                    g_bytes_get_size(png), G_PRIORITY_DEFAULT,
                                    g_task_get_cancellable(task), on_written, task);
}

static void write_mime_type_async(GdkContentProvider *provider, const char *mime_type,
                                  GOutputStream *stream, int priority, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data)
{
    GTask *task = g_task_new(provider, cancellable, callback, data);
    g_task_set_task_data(task, g_object_ref(stream), g_object_unref);
    g_autoptr(GTask) encoding = g_task_new(provider, cancellable, on_encoded, task);
    g_task_run_in_thread(encoding, encode);
}

static gboolean write_mime_type_finish(GdkContentProvider *provider, GAsyncResult *result,
                                       GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

static void skrov_clip_provider_finalize(GObject *object)
{
    SkrovClipProvider *self = SKROV_CLIP_PROVIDER(object);
    skrov_level_free(self->level);
    skrov_stencil_free(self->selection);
    G_OBJECT_CLASS(skrov_clip_provider_parent_class)->finalize(object);
}

static void skrov_clip_provider_class_init(SkrovClipProviderClass *class)
{
    GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_clip_provider_finalize;
    provider_class->ref_formats = ref_formats;
    provider_class->write_mime_type_async = write_mime_type_async;
    provider_class->write_mime_type_finish = write_mime_type_finish;
}

static void skrov_clip_provider_init(SkrovClipProvider *self)
{
}
