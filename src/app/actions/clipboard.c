#include "clipboard.h"

#include "clip-provider.h"
#include "groups.h"
#include "paste-flights.h"

static GdkClipboard *get_clipboard(SkrovActions *actions)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(skrov_actions_get_window(actions)));
}

void skrov_clipboard_put(SkrovActions *actions, const SkrovLevel *level,
                         const SkrovStencil *selection)
{
    g_autoptr(GdkContentProvider) content = skrov_clip_provider_new(level, selection);
    gdk_clipboard_set_content(get_clipboard(actions), content);
}

static GType get_group_type(void)
{
    static GType type;
    if (!type)
        type =
            g_boxed_type_register_static("SkrovObjectGroup", (GBoxedCopyFunc)skrov_object_group_ref,
                                         (GBoxedFreeFunc)skrov_object_group_unref);
    return type;
}

void skrov_clipboard_put_objects(SkrovActions *actions, const SkrovObjectGroup *group)
{
    gdk_clipboard_set(get_clipboard(actions), get_group_type(), group);
}

SkrovObjectGroup *skrov_clipboard_dup_objects(SkrovActions *actions)
{
    GdkContentProvider *own = gdk_clipboard_get_content(get_clipboard(actions));
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, get_group_type());
    return own && gdk_content_provider_get_value(own, &value, NULL) ? g_value_dup_boxed(&value)
                                                                    : NULL;
}

typedef struct {
    GWeakRef actions;
    SkrovClipFunc take;
    /* One of these. */
    SkrovClipProvider *own;
    GBytes *png;
    GdkTexture *texture;
} Paste;

static void paste_free(gpointer data)
{
    Paste *paste = data;
    g_weak_ref_clear(&paste->actions);
    g_clear_object(&paste->own);
    g_clear_pointer(&paste->png, g_bytes_unref);
    g_clear_object(&paste->texture);
    g_free(paste);
}

static gpointer decode(gpointer input, SkrovProgress *progress, GError **error)
{
    Paste *paste = input;
    if (paste->texture)
        paste->png = gdk_texture_save_to_png_bytes(paste->texture);
    return paste->own ? skrov_clip_provider_new_clip(paste->own)
                      : skrov_clip_new_from_png(paste->png, error);
}

static void decoded(gpointer actions, gpointer paste, gpointer clip, const GError *error)
{
    if (clip)
        ((Paste *)paste)->take(actions, clip);
    else
        skrov_actions_report(actions, _("The picture could not be pasted"), error);
}

/* Takes the paste, and the error if there is one. */
static void start_decoding(Paste *paste, GError *failure)
{
    static const SkrovJobKind kind = {decode, decoded, paste_free, (GDestroyNotify)skrov_clip_unref,
                                      .is_edit = true};
    g_autoptr(GError) error = failure;
    g_autoptr(SkrovActions) actions = g_weak_ref_get(&paste->actions);
    if (actions && !error) {
        skrov_session_run(skrov_actions_get_session(actions), _("Pasting…"), &kind, paste, actions);
        return;
    }
    if (actions)
        decoded(actions, paste, NULL, error);
    paste_free(paste);
}

static void on_spliced(GObject *memory, GAsyncResult *result, gpointer data)
{
    Paste *paste = data;
    GError *error = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error) >= 0)
        paste->png = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
    start_decoding(paste, error);
}

static void on_stream(GObject *clipboard, GAsyncResult *result, gpointer paste)
{
    GError *error = NULL;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, &error);
    if (!stream) {
        start_decoding(paste, error);
        return;
    }
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_spliced, paste);
}

static void on_texture(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    Paste *paste = data;
    GError *error = NULL;
    paste->texture = gdk_clipboard_read_texture_finish(GDK_CLIPBOARD(clipboard), result, &error);
    start_decoding(paste, error);
}

static void on_text(gpointer actions, const char *flights)
{
    if (flights)
        skrov_load_flights(actions, flights);
    else
        skrov_session_show_notice(skrov_actions_get_session(actions),
                                  _("There is no picture on the clipboard"));
}

void skrov_clipboard_fetch(SkrovActions *actions, SkrovClipFunc take)
{
    GdkClipboard *clipboard = get_clipboard(actions);
    GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
    bool has_png = gdk_content_formats_contain_mime_type(formats, SKROV_PNG_MIME_TYPE);
    if (!has_png && !gdk_content_formats_contain_gtype(formats, GDK_TYPE_TEXTURE)) {
        skrov_fetch_pasted_flights(skrov_actions_get_window(actions), on_text, actions);
        return;
    }

    Paste *paste = g_new0(Paste, 1);
    g_weak_ref_init(&paste->actions, actions);
    paste->take = take;
    GdkContentProvider *own = gdk_clipboard_get_content(clipboard);
    if (SKROV_IS_CLIP_PROVIDER(own)) {
        paste->own = g_object_ref(SKROV_CLIP_PROVIDER(own));
        start_decoding(paste, NULL);
    } else if (has_png) {
        gdk_clipboard_read_async(clipboard, (const char *[]){SKROV_PNG_MIME_TYPE, NULL},
                                 G_PRIORITY_DEFAULT, NULL, on_stream, paste);
    } else {
        gdk_clipboard_read_texture_async(clipboard, NULL, on_texture, paste);
    }
}
