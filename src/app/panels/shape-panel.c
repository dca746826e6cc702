/* The properties of the chosen shape. */
#include "edit/shapes/chosen.h"
#include "edit/tool.h"
#include "paint/shapes/tops.h"
#include "panels.h"

enum {
    MOST_NUMBERS = 8
};

typedef struct {
    SkrovShapePanel *panel;
    const SkrovField *field;
    SkrovShapeType type; /* whose table it is in */
    GtkSpinButton *control;
} Number;

struct _SkrovShapePanel {
    SkrovPanel parent;
    GtkLabel *advice;
    GtkWidget *controls;
    GtkDropDown *kind, *fills;
    GtkCheckButton *smooth, *spawn;
    GtkBox *numbers;
    GtkSpinButton *width;
    Number fields[MOST_NUMBERS]; /* ends with one that has no field */

    SkrovGame *game; /* with `form`, what the list of kinds is for */
    SkrovForm form;
    SkrovKind kinds[SKROV_MAX_KINDS];
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(SkrovShapePanel, skrov_shape_panel, SKROV_TYPE_PANEL)

/* Copies the chosen shape for a control's handler to change. It gives no editor if there is none,
 * or while the controls are only being brought up to date. */
static SkrovEditor *get_editor(SkrovShapePanel *self, SkrovLevelShape *model)
{
    SkrovSession *session = skrov_panel_get_session(self);
    SkrovEditor *editor = session && !self->is_showing && skrov_session_may_edit(session)
                              ? skrov_session_get_editor(session)
                              : NULL;
    if (!editor || !skrov_chosen_shape_get(editor))
        return NULL;
    *model = *skrov_chosen_shape_get(editor);
    return editor;
}

static void change_once(SkrovEditor *editor, const SkrovLevelShape *model)
{
    skrov_document_continue_run(editor->document, false);
    skrov_chosen_shape_change(editor, _("Change the shape"), model);
}

static void on_kind_chosen(SkrovShapePanel *self)
{
    SkrovLevelShape model;
    SkrovEditor *editor = get_editor(self, &model);
    guint index = gtk_drop_down_get_selected(self->kind);
    if (!editor || index == GTK_INVALID_LIST_POSITION)
        return;
    model.kind = self->game->kinds[self->kinds[index]].id;
    change_once(editor, &model);
}

static void on_changed(SkrovShapePanel *self)
{
    SkrovLevelShape model;
    SkrovEditor *editor = get_editor(self, &model);
    if (!editor)
        return;
    model.fills = gtk_drop_down_get_selected(self->fills);
    model.smooth = gtk_check_button_get_active(self->smooth);
    model.spawn = gtk_check_button_get_active(self->spawn);
    change_once(editor, &model);
}

static void on_number_changed(const Number *number)
{
    SkrovLevelShape model;
    SkrovEditor *editor = get_editor(number->panel, &model);
    if (!editor)
        return;
    skrov_field_set(number->field, &model, gtk_spin_button_get_value(number->control));
    skrov_chosen_shape_change(editor, _(number->field->label), &model);
}

static void on_width_changed(SkrovShapePanel *self)
{
    SkrovEditor *editor = get_editor(self, &(SkrovLevelShape){0});
    if (editor)
        skrov_chosen_shape_set_width(editor, gtk_spin_button_get_value_as_int(self->width));
}

static void list_kinds(SkrovShapePanel *self, const SkrovLevel *level)
{
    if (self->game == skrov_level_get_game(level) && self->form == level->form)
        return;
    g_clear_pointer(&self->game, skrov_game_unref);
    self->game = skrov_game_ref(skrov_level_get_game(level));
    self->form = level->form;
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (SkrovKind kind = 0, count = 0; kind < self->game->kind_count; kind++) {
        if (skrov_level_find_shape_kind(level, self->game->kinds[kind].id) != kind)
            continue;
        self->kinds[count++] = kind;
        gtk_string_list_append(labels, skrov_game_get_kind_label(self->game, kind));
    }
    gtk_drop_down_set_model(self->kind, G_LIST_MODEL(labels));
}

static void show_number(GtkSpinButton *control, bool applies, double value)
{
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(control)), applies);
    if (applies)
        gtk_spin_button_set_value(control, value);
}

static void show_shape(SkrovShapePanel *self, const SkrovEditor *editor,
                       const SkrovLevelShape *shape)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    list_kinds(self, level);
    SkrovKind kind = skrov_level_find_shape_kind(level, shape->kind);
    for (guint i = 0; i < g_list_model_get_n_items(gtk_drop_down_get_model(self->kind)); i++) {
        if (self->kinds[i] == kind)
            gtk_drop_down_set_selected(self->kind, i);
    }
    bool is_pad = shape->type == SKROV_SHAPE_TYPE_PAD;
    gtk_widget_set_visible(GTK_WIDGET(self->fills), !is_pad);
    gtk_widget_set_visible(GTK_WIDGET(self->smooth), !is_pad);
    gtk_widget_set_visible(GTK_WIDGET(self->spawn), is_pad);
    gtk_drop_down_set_selected(self->fills, shape->fills);
    gtk_check_button_set_active(self->smooth, shape->smooth);
    gtk_check_button_set_active(self->spawn, shape->spawn);
    show_number(self->width, shape->type != SKROV_SHAPE_TYPE_AREA,
                skrov_chosen_shape_get_width(editor));
    for (const Number *number = self->fields; number->field; number++)
        show_number(number->control, (number->type == SKROV_SHAPE_TYPE_PAD) == is_pad,
                    skrov_field_get(number->field, shape));
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovShapePanel *self = SKROV_SHAPE_PANEL(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    bool is_in_hand = editor->tool->subject == SKROV_SUBJECT_SHAPES;
    const SkrovLevelShape *shape = is_in_hand ? skrov_chosen_shape_get(editor) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), is_in_hand);
    gtk_widget_set_visible(self->controls, shape != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->advice), shape == NULL);
    gtk_label_set_text(self->advice,
                       skrov_editor_get_level(editor)->settings->shapes->len > 0
                           ? _("Click a shape to choose it.")
                           : _("This level has no shapes yet. The tunnel, chamber, pad, rectangle, "
                               "ellipse and polygon tools make them."));
    if (!shape || self->is_showing)
        return;
    self->is_showing = true;
    show_shape(self, editor, shape);
    self->is_showing = false;
}

static void skrov_shape_panel_finalize(GObject *object)
{
    g_clear_pointer(&SKROV_SHAPE_PANEL(object)->game, skrov_game_unref);
    G_OBJECT_CLASS(skrov_shape_panel_parent_class)->finalize(object);
}

static void skrov_shape_panel_class_init(SkrovShapePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_shape_panel_finalize;
    panel_class->session_properties = "undo-label";
    panel_class->editor_properties = "tool shape";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/shape-panel"));
    gtk_widget_class_bind_template_child(widget_class, SkrovShapePanel, advice);
    gtk_widget_class_bind_template_child(widget_class, SkrovShapePanel, controls);
    gtk_widget_class_bind_template_child(widget_class, SkrovShapePanel, kind);
    gtk_widget_class_bind_template_child(widget_class, SkrovShapePanel, fills);
    gtk_widget_class_bind_template_child(widget_class, SkrovShapePanel, smooth);
    gtk_widget_class_bind_template_child(widget_class, SkrovShapePanel, spawn);
    gtk_widget_class_bind_template_child(widget_class, SkrovShapePanel, numbers);
    gtk_widget_class_bind_template_callback(widget_class, on_kind_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static GtkSpinButton *add_number(SkrovShapePanel *self, const SkrovField *field)
{
    GtkSpinButton *control =
        skrov_number_field_new(gtk_adjustment_new(field->min, field->min, field->max, 1, 10, 0));
    gtk_widget_set_tooltip_text(GTK_WIDGET(control), _(field->help));
    gtk_box_append(self->numbers, skrov_labelled_row_new(_(field->label), GTK_WIDGET(control)));
    return control;
}

static void skrov_shape_panel_init(SkrovShapePanel *self)
{
    static const SkrovField width = {
        .label = N_("Width"),
        .help = N_("Of the chosen point, or else of the narrowest; [ and ] change it"),
        .min = 1,
        .max = SKROV_MAX_SHAPE_WIDTH};
    static const SkrovShapeType tables[] = {SKROV_SHAPE_TYPE_AREA, SKROV_SHAPE_TYPE_PAD};
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_drop_down_make_narrow(self->kind);
    skrov_drop_down_make_narrow(self->fills);
    self->width = add_number(self, &width);
    g_signal_connect_swapped(self->width, "value-changed", G_CALLBACK(on_width_changed), self);
    Number *number = self->fields;
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const SkrovField *field = skrov_shape_type_get_fields(tables[i]); field->key;
             field++, number++) {
            *number = (Number){self, field, tables[i], add_number(self, field)};
            g_signal_connect_swapped(number->control, "value-changed",
                                     G_CALLBACK(on_number_changed), number);
        }
    }
}
