/* The shape that collides: of the chosen objects, or of the ship if there are none. With the
 * property "for-ship" it is always the ship's. */
#include "analysis/hull/box-fit.h"
#include "app/forms/field-list.h"
#include "edit/mission/properties.h"
#include "parts.h"
#include "render/inspector.h"

struct _SkrovBodyForm {
    SkrovObjectPart parent;
    GtkLabel *fit_figures;
    GtkWidget *fit, *box_part;
    SkrovFieldList *box_form;
    SkrovSwitchRow *use_box;
    GtkDrawingArea *picture;
    bool for_ship;
};

G_DEFINE_FINAL_TYPE(SkrovBodyForm, skrov_body_form, SKROV_TYPE_OBJECT_PART)

/* NULL for the ship. */
static const SkrovLevelObject *get_object(const SkrovBodyForm *self, const SkrovEditor *editor)
{
    return self->for_ship ? NULL : skrov_objects_get_current(editor);
}

static const SkrovSprite *get_subject(const SkrovBodyForm *self, const SkrovEditor *editor,
                                      SkrovBody *body)
{
    const SkrovSettings *settings = skrov_editor_get_level(editor)->settings;
    const SkrovLevelObject *object = get_object(self, editor);
    *body = object ? object->physics.body : settings->ship_body;
    return object ? object->sprite : settings->ship;
}

static void set_ship_body(SkrovEditor *editor, const char *label, SkrovBody body)
{
    skrov_editor_cancel(editor);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_editor_get_level(editor)->settings);
    settings->ship_body = body;
    skrov_document_change_settings(editor->document, label, settings);
}

static void on_box_edited(SkrovBodyForm *self, const SkrovField *field, double value)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (!editor)
        return;
    SkrovBody body;
    get_subject(self, editor, &body);
    skrov_field_set(field, &body, value);
    if (get_object(self, editor))
        skrov_objects_set_number(editor, field, value);
    else
        set_ship_body(editor, _(field->label), body);
}

/* Also fits a box that there already is. */
static void on_shape_chosen(SkrovBodyForm *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (!editor)
        return;
    bool is_box = skrov_switch_row_get(self->use_box);
    const SkrovHull *hull = skrov_editor_get_level(editor)->settings->ship->hull;
    if (get_object(self, editor))
        skrov_objects_set_flag(editor, SKROV_FLAG_BOX, is_box);
    else
        set_ship_body(editor, _("Body"),
                      is_box ? skrov_box_fit_to_hull(hull) : (SkrovBody){SKROV_SHAPE_HULL});
}

static void draw_body(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    SkrovBody body;
    const SkrovSprite *sprite =
        get_subject(self, skrov_session_get_editor(skrov_panel_get_session(self)), &body);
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

static void show(SkrovObjectPart *part, const SkrovEditor *editor, const SkrovLevelObject *current)
{
    SkrovBodyForm *self = SKROV_BODY_FORM(part);
    const SkrovLevelObject *object = get_object(self, editor);
    SkrovBody body;
    const SkrovSprite *sprite = get_subject(self, editor, &body);
    skrov_switch_row_set(self->use_box, body.shape == SKROV_SHAPE_BOX);
    gtk_widget_set_visible(self->box_part, body.shape == SKROV_SHAPE_BOX);
    skrov_field_list_show(self->box_form, &body, NULL);
    /* The picture of a role fills any box. */
    gtk_widget_set_visible(self->fit,
                           !object || skrov_level_object_get_picture(object) == SKROV_ROLE_HAZARD);
    skrov_label_take(self->fit_figures, describe_fit(sprite, body));
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));
}

static void set_for_ship(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SKROV_BODY_FORM(object)->for_ship = g_value_get_boolean(value);
}

static void skrov_body_form_class_init(SkrovBodyFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SKROV_OBJECT_PART_CLASS(class)->show = show;
    SKROV_OBJECT_PART_CLASS(class)->needs_none = true;
    G_OBJECT_CLASS(class)->set_property = set_for_ship;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_boolean("for-ship", NULL, NULL, FALSE,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("objects/body-form"));
    gtk_widget_class_bind_template_child(widget_class, SkrovBodyForm, fit_figures);
    gtk_widget_class_bind_template_child(widget_class, SkrovBodyForm, fit);
    gtk_widget_class_bind_template_child(widget_class, SkrovBodyForm, box_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovBodyForm, box_form);
    gtk_widget_class_bind_template_child(widget_class, SkrovBodyForm, use_box);
    gtk_widget_class_bind_template_child(widget_class, SkrovBodyForm, picture);
    gtk_widget_class_bind_template_callback(widget_class, on_box_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_shape_chosen);
}

static void skrov_body_form_init(SkrovBodyForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_field_list_set_fields(self->box_form, skrov_box_fields);
    gtk_drawing_area_set_draw_func(self->picture, draw_body, self, NULL);
}
