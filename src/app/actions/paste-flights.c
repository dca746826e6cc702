#include "paste-flights.h"

#include "io/flights/recording.h"

typedef struct {
    GWeakRef window;
    SkrovPastedFunc take;
    gpointer owner;
} Paste;

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Paste *paste = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GtkWidget) window = g_weak_ref_get(&paste->window);
    g_weak_ref_clear(&paste->window);
    if (window && gtk_widget_get_realized(window))
        paste->take(paste->owner, text && skrov_text_has_flights(text) ? text : NULL);
}

void skrov_fetch_pasted_flights(GtkWindow *window, SkrovPastedFunc take, gpointer owner)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    /* GTK 4.8 leaks a task whenever it is asked for text that is not there. */
    if (!gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING)) {
        take(owner, NULL);
        return;
    }
    Paste *paste = g_new(Paste, 1);
    *paste = (Paste){.take = take, .owner = owner};
    g_weak_ref_init(&paste->window, window);
    gdk_clipboard_read_text_async(clipboard, NULL, on_text, paste);
}

const char *skrov_describe_no_pasted_flights(void)
{
    return _("There are no flights on the clipboard. Copy the text or the link that a tester sent");
}
