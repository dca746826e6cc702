/* The sprite for new objects, the time preview, and the properties of what is chosen: some
 * objects, or else the ship's body. */
#include "analysis/hull/box-fit.h"
#include "app/forms/field-list.h"
#include "app/widgets/thumbnail.h"
#include "edit/objects.h"
#include "io/pictures/sprite-file.h"
#include "pages.h"
#include "render/inspector.h"

struct _SkrovObjectsPage {
    SkrovPanel parent;
    GtkBox *sprites;
    GtkLabel *title, *fit_figures, *problem;
    GtkAdjustment *time;
    SkrovNumberRow *number;
    GtkWidget *empty, *object_part, *box_part;
    SkrovFieldList *object_form, *box_form;
    SkrovSwitchRow *repel, *use_box;
    GtkDrawingArea *picture;
};

G_DEFINE_FINAL_TYPE(SkrovObjectsPage, skrov_objects_page, SKROV_TYPE_PANEL)

/* One edit, made to each chosen object in turn. For the ship `object` is NULL. */
typedef struct {
    const SkrovField *field;
    double value;
} Change;

typedef void (*ChangeFunc)(SkrovObject *object, SkrovBody *body, const SkrovHull *hull,
                           Change change);

static void apply(SkrovObjectsPage *self, const char *label, ChangeFunc make, Change change)
{
    SkrovSession *session = skrov_panel_get_session(self);
    if (!session)
        return;
    SkrovEditor *editor = skrov_session_get_editor(session);
    skrov_editor_cancel(editor);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_editor_get_level(editor)->settings);
    for (size_t i = 0; i < editor->chosen->len; i++) {
        SkrovObject *object = &skrov_objects_get_chosen(editor, settings, i)->physics;
        make(object, &object->body, object->hull, change);
    }
    if (editor->chosen->len == 0)
        make(NULL, &settings->ship_body, settings->ship->hull, change);
    skrov_document_change_settings(editor->document, label, settings);
}

static void set_object_field(SkrovObject *object, SkrovBody *body, const SkrovHull *hull,
                             Change change)
{
    if (object)
        skrov_field_set(change.field, object, change.value);
}

static void add_to_object_field(SkrovObject *object, SkrovBody *body, const SkrovHull *hull,
                                Change change)
{
    if (object)
        skrov_field_set(change.field, object, skrov_field_get(change.field, object) + change.value);
}

static void set_repel(SkrovObject *object, SkrovBody *body, const SkrovHull *hull, Change change)
{
    if (object)
        object->repel = change.value != 0;
}

static void set_box_field(SkrovObject *object, SkrovBody *body, const SkrovHull *hull,
                          Change change)
{
    if (body->shape == SKROV_SHAPE_BOX)
        skrov_field_set(change.field, body, change.value);
}

static void set_shape(SkrovObject *object, SkrovBody *body, const SkrovHull *hull, Change change)
{
    *body = change.value != 0 ? skrov_box_fit_to_hull(hull) : (SkrovBody){SKROV_SHAPE_HULL};
}

static void on_object_edited(SkrovObjectsPage *self, const SkrovField *field, double value)
{
    /* Several objects move together, instead of all to one place. */
    const SkrovLevelObject *shown =
        skrov_objects_get_current(skrov_session_get_editor(skrov_panel_get_session(self)));
    if (shown && field->is_position)
        apply(self, _(field->label), add_to_object_field,
              (Change){field, value - skrov_field_get(field, &shown->physics)});
    else
        apply(self, _(field->label), set_object_field, (Change){field, value});
}

static void on_box_edited(SkrovObjectsPage *self, const SkrovField *field, double value)
{
    apply(self, _(field->label), set_box_field, (Change){field, value});
}

static void on_repel_toggled(SkrovObjectsPage *self)
{
    apply(self, _("Repulsion"), set_repel, (Change){.value = skrov_switch_row_get(self->repel)});
}

/* Also fits a box that there already is. */
static void on_shape_chosen(SkrovObjectsPage *self)
{
    apply(self, _("Body"), set_shape, (Change){.value = skrov_switch_row_get(self->use_box)});
}

static void on_number_changed(SkrovObjectsPage *self)
{
    SkrovSession *session = skrov_panel_get_session(self);
    if (!session)
        return;
    SkrovEditor *editor = skrov_session_get_editor(session);
    guint number = (guint)skrov_number_row_get_int(self->number);
    skrov_editor_cancel(editor);
    /* As one change, or the page would show the ship in between, and so change the number again. */
    g_object_freeze_notify(G_OBJECT(editor));
    skrov_objects_choose_ship(editor);
    if (number > 0)
        skrov_objects_choose(editor, number - 1);
    g_object_thaw_notify(G_OBJECT(editor));
    gtk_widget_activate_action(GTK_WIDGET(self), "win.tool", "s", "objects");
}

static const SkrovSprite *get_subject(SkrovSession *session, SkrovBody *body)
{
    const SkrovSettings *settings = skrov_session_get_level(session)->settings;
    const SkrovLevelObject *object = skrov_objects_get_current(skrov_session_get_editor(session));
    *body = object ? object->physics.body : settings->ship_body;
    return object ? object->sprite : settings->ship;
}

static void draw_body(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    SkrovBody body;
    const SkrovSprite *sprite = get_subject(skrov_panel_get_session(self), &body);
    skrov_inspector_draw_box(cr, sprite, body, (SkrovPlace){width, height});
}

static char *describe_fit(const SkrovSprite *sprite, SkrovBody body)
{
    if (body.shape == SKROV_SHAPE_HULL)
        return g_strdup(_("The body is the sprite’s own hull."));
    SkrovBoxFit fit = skrov_box_fit_measure(sprite->hull, body);
    return g_strdup_printf(_("The box leaves out %.0f px of the sprite (%.0f %%), and includes "
                             "%.0f px of air (%.0f %% of the box)."),
                           fit.missed, 100 * fit.missed / fit.opaque, fit.air,
                           100 * fit.air / fit.box);
}

/* Without editing the other objects that are chosen, as a click would. */
static void show_switch(SkrovObjectsPage *self, SkrovSwitchRow *button, bool active)
{
    g_signal_handlers_block_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
    skrov_switch_row_set(button, active);
    g_signal_handlers_unblock_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static void show_body(SkrovObjectsPage *self, SkrovSession *session)
{
    SkrovBody body;
    const SkrovSprite *sprite = get_subject(session, &body);
    show_switch(self, self->use_box, body.shape == SKROV_SHAPE_BOX);
    gtk_widget_set_visible(self->box_part, body.shape == SKROV_SHAPE_BOX);
    skrov_field_list_show(self->box_form, &body, NULL);
    skrov_label_take(self->fit_figures, describe_fit(sprite, body));
    skrov_label_take(self->problem, g_strdup(sprite->problem));
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));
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
    guint count = skrov_session_get_level(session)->settings->objects->len;
    guint chosen = editor->chosen->len;
    gtk_widget_set_visible(self->empty, count == 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->number), count > 0);
    g_signal_handlers_block_by_func(self->number, on_number_changed, self);
    g_object_set(self->number, "upper", (double)count, NULL);
    skrov_number_row_set(self->number,
                         object ? g_array_index(editor->chosen, guint, chosen - 1) + 1 : 0);
    g_signal_handlers_unblock_by_func(self->number, on_number_changed, self);
    if (chosen > 1)
        skrov_label_printf(self->title, ngettext("%u object", "%u objects", chosen), chosen);
    else
        skrov_label_printf(self->title, "%s", object ? object->sprite->name : _("The ship"));
    gtk_widget_set_visible(self->object_part, object != NULL);
    if (object) {
        skrov_field_list_show(self->object_form, &object->physics, NULL);
        show_switch(self, self->repel, object->physics.repel);
    }
    show_body(self, session);
}

static void add_sprite_button(SkrovObjectsPage *self, const char *path)
{
    g_autoptr(SkrovSprite) sprite = skrov_sprite_load_or_stand_in(path, SKROV_PLACEHOLDER_SPRITE);
    g_autoptr(GdkTexture) texture = skrov_thumbnail_new_for_sprite(sprite);
    GtkWidget *image = gtk_image_new_from_paintable(GDK_PAINTABLE(texture));
    gtk_image_set_pixel_size(GTK_IMAGE(image), MIN(12 + sprite->height / 4, 26));
    g_autofree char *tooltip = g_strdup_printf(_("Place “%s”"), sprite->name);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", image, "tooltip-text",
                                     tooltip, "hexpand", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                   -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.sprite");
    gtk_box_append(self->sprites, button);
}

static void skrov_objects_page_class_init(SkrovObjectsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings";
    panel_class->editor_properties = "chosen-objects";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    g_type_ensure(SKROV_TYPE_FIELD_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/objects-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, sprites);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, fit_figures);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, problem);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, time);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, number);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, empty);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, object_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, box_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, object_form);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, box_form);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, repel);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, use_box);
    gtk_widget_class_bind_template_child(widget_class, SkrovObjectsPage, picture);
    gtk_widget_class_bind_template_callback(widget_class, on_object_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_box_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_repel_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_shape_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_number_changed);
}

static void skrov_objects_page_init(SkrovObjectsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const char *const *path = skrov_builtin_objects; *path; path++)
        add_sprite_button(self, *path);
    skrov_field_list_set_fields(self->object_form, skrov_object_fields);
    skrov_field_list_set_fields(self->box_form, skrov_box_fields);
    gtk_drawing_area_set_draw_func(self->picture, draw_body, self, NULL);
}
