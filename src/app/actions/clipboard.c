#include "clipboard.h"

#include "app/dialogs/prompt.h"

#define PNG_TYPE "image/png"

void skrov_clipboard_put(SkrovWindow *window, const SkrovClip *clip)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = skrov_clip_to_png(clip, &error);
    if (!png) {
        skrov_report(window, _("The selection could not be copied"), error);
        return;
    }
    GdkContentProvider *parts[] = {gdk_content_provider_new_typed(SKROV_TYPE_CLIP, clip),
                                   gdk_content_provider_new_for_bytes(PNG_TYPE, png)};
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_union(parts, G_N_ELEMENTS(parts));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
}

typedef struct {
    GWeakRef window;
    SkrovClipFunc take;
} Fetch;

/* Ends the fetch. Takes the bytes and the error, of which one is NULL. */
static void deliver(Fetch *fetch, GBytes *bytes, GError *failure)
{
    g_autoptr(GBytes) png = bytes;
    g_autoptr(GError) error = failure;
    g_autoptr(SkrovWindow) window = g_weak_ref_get(&fetch->window);
    g_autoptr(SkrovClip) clip = png && window ? skrov_clip_new_from_png(png, &error) : NULL;
    if (clip)
        fetch->take(window, clip);
    else if (window)
        skrov_report(window, _("The picture could not be pasted"), error);
    g_weak_ref_clear(&fetch->window);
    g_free(fetch);
}

static void on_spliced(GObject *memory, GAsyncResult *result, gpointer fetch)
{
    GError *error = NULL;
    bool whole = g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error) >= 0;
    deliver(fetch,
            whole ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory)) : NULL,
            error);
}

static void on_stream(GObject *clipboard, GAsyncResult *result, gpointer fetch)
{
    GError *error = NULL;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, &error);
    if (!stream) {
        deliver(fetch, NULL, error);
        return;
    }
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_spliced, fetch);
}

static void on_texture(GObject *clipboard, GAsyncResult *result, gpointer fetch)
{
    GError *error = NULL;
    g_autoptr(GdkTexture) texture =
        gdk_clipboard_read_texture_finish(GDK_CLIPBOARD(clipboard), result, &error);
    deliver(fetch, texture ? gdk_texture_save_to_png_bytes(texture) : NULL, error);
}

void skrov_clipboard_fetch(SkrovWindow *window, SkrovClipFunc take)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    GdkContentProvider *own = gdk_clipboard_get_content(clipboard);
    g_auto(GValue) value = G_VALUE_INIT;
    if (own && gdk_content_provider_get_value(own, g_value_init(&value, SKROV_TYPE_CLIP), NULL)) {
        take(window, g_value_get_boxed(&value));
        return;
    }

    GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
    bool has_png = gdk_content_formats_contain_mime_type(formats, PNG_TYPE);
    if (!has_png && !gdk_content_formats_contain_gtype(formats, GDK_TYPE_TEXTURE)) {
        skrov_session_notify(skrov_window_get_session(window),
                             _("There is no picture on the clipboard"));
        return;
    }
    Fetch *fetch = g_new(Fetch, 1);
    g_weak_ref_init(&fetch->window, window);
    fetch->take = take;
    if (has_png)
        gdk_clipboard_read_async(clipboard, (const char *[]){PNG_TYPE, NULL}, G_PRIORITY_DEFAULT,
                                 NULL, on_stream, fetch);
    else
        gdk_clipboard_read_texture_async(clipboard, NULL, on_texture, fetch);
}
