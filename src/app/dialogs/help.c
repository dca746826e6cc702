/* The windows that only show: the shortcuts, About, and the large hull inspector. */
#include "app/commands.h"
#include "app/panels/panels.h"
#include "dialogs.h"
#include "edit/tool.h"
#include "prompt.h"
#include "skrov-config.h"

/* A GtkShortcutsWindow can be filled only by GtkBuilder, so the tables are turned into its XML. */
static void add_markup(GString *xml, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_markup(GString *xml, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(xml, markup);
}

static void begin_group(GString *xml, const char *title)
{
    add_markup(xml, "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
               title);
}

static void end_object(GString *xml)
{
    g_string_append(xml, "</object></child>");
}

static void add_shortcut(GString *xml, const char *title, const char *accelerator)
{
    add_markup(xml,
               "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
               "<property name='accelerator'>%s</property>",
               title, accelerator);
    end_object(xml);
}

static void add_commands(GString *xml, const char *title, SkrovTopic topic)
{
    begin_group(xml, title);
    if (topic == SKROV_TOPIC_FLYING) {
        add_shortcut(xml, _("Thrust"), "w Up");
        add_shortcut(xml, _("Turn left"), "a Left");
        add_shortcut(xml, _("Turn right"), "d Right");
    } else if (topic == SKROV_TOPIC_VIEW) {
        add_shortcut(xml, _("Pan, while dragging"), "space");
    }
    for (const SkrovCommand *command = skrov_commands; command->action; command++) {
        g_autofree char *accelerator = skrov_command_dup_accelerator(command);
        if (command->topic == topic && accelerator)
            add_shortcut(xml, _(command->label), accelerator);
    }
    end_object(xml);
}

static void add_tools(GString *xml)
{
    begin_group(xml, _("Tools"));
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++)
        add_shortcut(xml, _((*tool)->label), (char[]){(*tool)->key, '\0'});
    end_object(xml);

    begin_group(xml, _("Palette"));
    for (SkrovSwatch swatch = 0; swatch < SKROV_SWATCH_AIR; swatch++)
        add_shortcut(xml, _(skrov_swatches[swatch].label), (char[]){(char)('1' + swatch), '\0'});
    end_object(xml);

    begin_group(xml, _("On the canvas"));
    add_shortcut(xml, _("Nudge; with Shift, by 10"), "Left Right");
    add_shortcut(xml, _("Move the pointer"), "<Alt>Left");
    add_shortcut(xml, _("Press or release its button"), "Return");
    end_object(xml);
}

void skrov_show_shortcuts(SkrovWindow *window)
{
    g_autoptr(GString) xml = g_string_new(
        "<interface><object class='GtkShortcutsWindow' id='window'><property "
        "name='modal'>1</property>"
        "<child><object class='GtkShortcutsSection'><property name='max-height'>14</property>");
    add_commands(xml, _("Flight"), SKROV_TOPIC_FLYING);
    add_tools(xml);
    add_commands(xml, _("Editing"), SKROV_TOPIC_EDITING);
    add_commands(xml, _("View"), SKROV_TOPIC_VIEW);
    add_commands(xml, _("Files"), SKROV_TOPIC_FILES);
    g_string_append(xml, "</object></child></object></interface>");
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    skrov_present_dialog(window, gtk_builder_get_object(builder, "window"));
}

void skrov_show_about(SkrovWindow *window)
{
    skrov_present_dialog(
        window, g_object_new(GTK_TYPE_ABOUT_DIALOG, "modal", TRUE, "program-name", "Skrov",
                             "logo-icon-name", SKROV_APP_ID, "version", SKROV_VERSION, "comments",
                             _("A level editor for lander and cave-flyer games"), "copyright",
                             _("© The Skrov authors"), "license-type", GTK_LICENSE_MIT_X11, NULL));
}

void skrov_show_inspector(SkrovWindow *window)
{
    GtkWidget *inspector = g_object_new(skrov_inspector_get_type(), "session",
                                        skrov_window_get_session(window), "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(inspector, "page");
    skrov_widgets_polish(inspector);
    skrov_present_dialog(window,
                         g_object_new(GTK_TYPE_WINDOW, "title", _("Hull inspector"), "titlebar",
                                      gtk_header_bar_new(), "default-width", 860, "default-height",
                                      680, "child", inspector, NULL));
}
