/* The palette of roles, the time preview, the list of objects, and the forms for what is chosen. */
#include "app/objects/parts.h"
#include "app/widgets/thumbnail.h"
#include "io/pictures/sprite-file.h"
#include "pages.h"

struct _SkrovObjectsPage {
    SkrovPanel parent;
    GtkBox *roles, *sprites;
    GtkInscription *role_help;
    GtkLabel *title, *problem;
    GtkScale *slider;
    GtkAdjustment *time;
    GtkWidget *header, *role_form, *body_form, *delete_button;
};

G_DEFINE_FINAL_TYPE(SkrovObjectsPage, skrov_objects_page, SKROV_TYPE_PANEL)

static char *describe_role(SkrovRole role)
{
    /* Translators: a role, and what it does. */
    return g_strdup_printf(C_("role", "%s: %s"), _(skrov_roles[role].label),
                           _(skrov_roles[role].help));
}

/* Unlike the Delete key, which may mean a point of a path. */
static void on_delete(SkrovObjectsPage *self)
{
    SkrovEditor *editor = skrov_session_get_editor(skrov_panel_get_session(self));
    skrov_editor_cancel(editor);
    skrov_objects_delete(editor);
}

static char *format_seconds(GtkScale *scale, double seconds, gpointer data)
{
    return g_strdup_printf(_("%.1f s"), seconds);
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    SkrovObjectsPage *self = SKROV_OBJECTS_PAGE(panel);
    g_object_bind_property(skrov_session_get_view(session), "preview-seconds", self->time, "value",
                           SKROV_BIND_BOTH_WAYS);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovObjectsPage *self = SKROV_OBJECTS_PAGE(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovLevelObject *object = skrov_objects_get_current(editor);
    const SkrovSprite *sprite =
        object ? object->sprite : skrov_session_get_level(session)->settings->ship;
    guint chosen = editor->chosen->len;
    skrov_inscription_take(self->role_help, describe_role(editor->object_role));
    if (chosen > 1)
        skrov_label_printf(self->title, ngettext("%u object", "%u objects", chosen), chosen);
    else if (object && object->behaviour.role != SKROV_ROLE_HAZARD)
        gtk_label_set_text(self->title, _(skrov_roles[object->behaviour.role].label));
    else
        gtk_label_set_text(self->title, object ? sprite->name : _("The ship"));
    bool has_subject = object || editor->ship_chosen;
    skrov_label_take(self->problem, g_strdup(has_subject ? sprite->problem : NULL));
    gtk_widget_set_visible(self->header, has_subject);
    gtk_widget_set_visible(self->body_form, has_subject);
    gtk_widget_set_visible(self->role_form, object != NULL);
    gtk_widget_set_sensitive(self->delete_button, object && skrov_session_may_edit(session));
}

/* Takes the tooltip. */
static GtkActionable *add_picture_button(GtkBox *box, const SkrovSprite *sprite, int size,
                                         char *tooltip)
{
    g_autoptr(GdkTexture) texture = skrov_thumbnail_new_for_sprite(sprite);
    GtkWidget *image = gtk_image_new_from_paintable(GDK_PAINTABLE(texture));
    gtk_image_set_pixel_size(GTK_IMAGE(image), size);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", image, "tooltip-text",
                                     tooltip, "hexpand", TRUE, "has-frame", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                   -1);
    g_free(tooltip);
    gtk_box_append(box, button);
    return GTK_ACTIONABLE(button);
}

static void fill_palette(SkrovObjectsPage *self)
{
    for (SkrovRole role = 0; (int)role < SKROV_N_ROLES; role++) {
        g_autoptr(SkrovSprite) sprite =
            skrov_sprite_load_or_stand_in(skrov_roles[role].sprite, SKROV_PLACEHOLDER_SPRITE);
        skrov_widget_set_action(add_picture_button(self->roles, sprite, 26, describe_role(role)),
                                "win.role", (int32_t)role);
    }
    for (const char *const *path = skrov_builtin_objects; *path; path++) {
        g_autoptr(SkrovSprite) sprite =
            skrov_sprite_load_or_stand_in(*path, SKROV_PLACEHOLDER_SPRITE);
        GtkActionable *button =
            add_picture_button(self->sprites, sprite, MIN(10 + sprite->height / 5, 22),
                               g_strdup_printf(_("Place “%s”"), sprite->name));
        gtk_actionable_set_action_target(button, "s", *path);
        gtk_actionable_set_action_name(button, "win.sprite");
    }
}

static void skrov_objects_page_class_init(SkrovObjectsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings editable";
    panel_class->editor_properties = "chosen-objects object-sprite";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    g_type_ensure(skrov_body_form_get_type());
    g_type_ensure(skrov_object_list_get_type());
    g_type_ensure(skrov_own_form_get_type());
    g_type_ensure(skrov_path_form_get_type());
    g_type_ensure(skrov_role_form_get_type());
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/objects-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, roles);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, sprites);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, role_help);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, problem);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, slider);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, time);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, header);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, role_form);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, body_form);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, delete_button);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void skrov_objects_page_init(SkrovObjectsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fill_palette(self);
    gtk_scale_set_format_value_func(self->slider, format_seconds, NULL, NULL);
}
