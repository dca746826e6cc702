#include "work-bar.h"

#include "widgets.h"

struct _SkrovWorkBar {
    GtkBox parent;
    GtkLabel *label;
    GtkProgressBar *progress;
    SkrovJob *job;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SkrovWorkBar, skrov_work_bar, GTK_TYPE_BOX)

static gboolean show_progress(gpointer data)
{
    SkrovWorkBar *self = data;
    gtk_widget_set_visible(data, self->job != NULL);
    if (self->job)
        gtk_progress_bar_set_fraction(self->progress, skrov_job_get_fraction(self->job));
    else
        g_clear_handle_id(&self->timer, g_source_remove);
    return G_SOURCE_CONTINUE;
}

void skrov_work_bar_run(SkrovWorkBar *self, const char *label, const SkrovJobKind *kind,
                        gpointer input, gpointer owner)
{
    const guint milliseconds = 100;
    gtk_label_set_text(self->label, label);
    skrov_job_start(&self->job, kind, input, owner);
    if (!self->timer)
        self->timer = g_timeout_add(milliseconds, show_progress, self);
}

void skrov_work_bar_abandon(SkrovWorkBar *self)
{
    skrov_job_abandon(&self->job);
}

bool skrov_work_bar_is_busy(SkrovWorkBar *self)
{
    return self->job != NULL;
}

static void on_stop(SkrovWorkBar *self)
{
    if (self->job)
        skrov_job_cancel(self->job);
}

static void end(SkrovWorkBar *self)
{
    skrov_job_abandon(&self->job);
    g_clear_handle_id(&self->timer, g_source_remove);
}

/* A window that is closed may be held on to for a while, and its children with it. */
static void skrov_work_bar_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(skrov_work_bar_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "unrealize", G_CALLBACK(end), widget,
                            G_CONNECT_SWAPPED);
}

static void skrov_work_bar_dispose(GObject *object)
{
    end(SKROV_WORK_BAR(object));
    G_OBJECT_CLASS(skrov_work_bar_parent_class)->dispose(object);
}

static void skrov_work_bar_class_init(SkrovWorkBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_work_bar_dispose;
    widget_class->root = skrov_work_bar_root;
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("widgets/work-bar"));
    gtk_widget_class_bind_template_child(widget_class, SkrovWorkBar, label);
    gtk_widget_class_bind_template_child(widget_class, SkrovWorkBar, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void skrov_work_bar_init(SkrovWorkBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
