#include "view.h"

#include "base/properties.h"
#include "camera.h"
#include "level/game/player-view.h"

#include <math.h>

struct _SkrovView {
    GObject parent;
    GPtrArray *outline;
    SkrovViewport port;
    SkrovPoint level_size, player_size;
    bool fitted;

    bool flying;
    bool player_for_flight; /* the player's view goes off again when the flight stops */
    SkrovCamera camera;
    struct {
        bool fitted;
        double zoom;
        SkrovPlace centre;
    } before_flight;

    GPtrArray *overlays;
    int32_t way;
    SkrovLook look;
    SkrovLevel *reference;
    SkrovTracing tracing;
    double preview_seconds;
};

G_DEFINE_FINAL_TYPE(SkrovView, skrov_view, G_TYPE_OBJECT)

enum {
    PROP_VIEWPORT = 1,
    PROP_OVERLAYS,
    PROP_REFERENCE,
    PROP_LOOK,
    PROP_PREVIEW_SECONDS,
    PROP_TRACING_X,
    PROP_TRACING_Y,
    PROP_TRACING_SCALE,
    PROP_TRACING_OPACITY,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void notify(SkrovView *self, guint property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

SkrovView *skrov_view_new(void)
{
    return g_object_new(SKROV_TYPE_VIEW, NULL);
}

const SkrovViewport *skrov_view_get_viewport(SkrovView *self)
{
    return &self->port;
}

void skrov_view_fit(SkrovView *self)
{
    skrov_viewport_fit(&self->port, (SkrovRect){0, 0, self->level_size.x, self->level_size.y},
                       SKROV_MAX_ZOOM);
    self->fitted = true;
    self->camera.mode = SKROV_CAMERA_STILL;
    notify(self, PROP_VIEWPORT);
}

void skrov_view_set_player_size(SkrovView *self, SkrovPoint size)
{
    self->player_size = size;
}

void skrov_view_set_level_size(SkrovView *self, SkrovPoint size)
{
    self->level_size = self->camera.level_size = size;
    skrov_view_fit(self);
}

/* As the game's own camera does. */
static void follow_as_player(SkrovView *self)
{
    self->camera.mode = SKROV_CAMERA_FOLLOWING;
    SkrovRect seen =
        skrov_player_view(self->player_size, self->level_size,
                          (SkrovVector){(float)self->camera.ship.x, (float)self->camera.ship.y});
    double fits =
        fmin((double)self->port.width / seen.width, (double)self->port.height / seen.height);
    /* In steps of a half, at which the pixels keep their size as they move. */
    self->port.zoom = fits < 1 ? fmax(fits, SKROV_MIN_ZOOM) : floor(fits * 2) / 2;
    skrov_viewport_centre_on(&self->port,
                             (SkrovPlace){seen.x + seen.width / 2.0, seen.y + seen.height / 2.0});
}

void skrov_view_set_size(SkrovView *self, SkrovPoint size, const SkrovPlace *corner_shift)
{
    SkrovPlace centre = skrov_viewport_get_centre(&self->port);
    SkrovViewport before = self->port;
    self->port.width = size.x;
    self->port.height = size.y;
    if (corner_shift) {
        self->port.left += corner_shift->x;
        self->port.top += corner_shift->y;
    } else if (!self->flying) {
        skrov_viewport_centre_on(&self->port, centre);
        if (self->fitted)
            skrov_view_fit(self);
    } else if (skrov_view_shows(self, &skrov_overlay_player)) {
        follow_as_player(self);
    } else {
        skrov_camera_resize(&self->camera, &self->port, &before);
    }
    notify(self, PROP_VIEWPORT);
}

void skrov_view_set_scale(SkrovView *self, int32_t scale)
{
    self->port.scale = scale;
    notify(self, PROP_VIEWPORT);
}

static void finish_move(SkrovView *self)
{
    /* The level's edge may come as far as the middle of the view, and no further. */
    SkrovPlace centre = skrov_viewport_get_centre(&self->port);
    if (!self->flying)
        skrov_viewport_centre_on(&self->port, (SkrovPlace){CLAMP(centre.x, 0, self->level_size.x),
                                                           CLAMP(centre.y, 0, self->level_size.y)});
    self->fitted = false;
    self->camera.mode = SKROV_CAMERA_FOLLOWING;
    notify(self, PROP_VIEWPORT);
}

void skrov_view_show_area(SkrovView *self, SkrovRect area)
{
    skrov_viewport_fit(&self->port, skrov_rect_grow(area, 24), 8);
    finish_move(self);
}

void skrov_view_pan_to(SkrovView *self, double left, double top)
{
    self->port.left = left;
    self->port.top = top;
    finish_move(self);
}

void skrov_view_centre_on(SkrovView *self, SkrovPlace place)
{
    skrov_viewport_centre_on(&self->port, place);
    finish_move(self);
}

void skrov_view_zoom(SkrovView *self, double zoom, const SkrovPlace *anchor)
{
    SkrovPlace middle = {self->port.width / 2.0, self->port.height / 2.0};
    skrov_viewport_set_zoom(&self->port, zoom, anchor ? *anchor : middle);
    if (self->flying && !anchor)
        skrov_viewport_centre_on(&self->port, self->camera.ship);
    finish_move(self);
}

static void begin_flight(SkrovView *self, SkrovPlace ship)
{
    self->before_flight.fitted = self->fitted;
    self->before_flight.zoom = self->port.zoom;
    self->before_flight.centre = skrov_viewport_get_centre(&self->port);
    self->fitted = false;
    self->flying = true;
    self->camera = skrov_camera_start(&self->port, ship, self->level_size);
}

static void end_flight(SkrovView *self)
{
    self->flying = false;
    self->fitted = self->before_flight.fitted;
    self->port.zoom = self->before_flight.zoom;
    skrov_viewport_centre_on(&self->port, self->before_flight.centre);
    if (self->player_for_flight)
        skrov_view_set_overlay(self, &skrov_overlay_player, false);
}

void skrov_view_follow_ship(SkrovView *self, const SkrovVector *position)
{
    SkrovViewport *port = &self->port;
    SkrovViewport before = *port;
    if (position && self->flying)
        skrov_camera_follow(&self->camera, port, (SkrovPlace){position->x, position->y});
    else if (position)
        begin_flight(self, (SkrovPlace){position->x, position->y});
    else if (self->flying)
        end_flight(self);
    if (self->flying && skrov_view_shows(self, &skrov_overlay_player))
        follow_as_player(self);
    if (port->left != before.left || port->top != before.top || port->zoom != before.zoom ||
        skrov_view_is_gliding(self))
        notify(self, PROP_VIEWPORT);
}

bool skrov_view_is_gliding(SkrovView *self)
{
    return self->flying && self->camera.mode == SKROV_CAMERA_GLIDING;
}

void skrov_view_advance(SkrovView *self, int64_t now)
{
    if (!skrov_view_is_gliding(self))
        return;
    skrov_camera_advance(&self->camera, &self->port, now);
    notify(self, PROP_VIEWPORT);
}

const SkrovOverlay *const *skrov_view_get_overlays(SkrovView *self)
{
    return (const SkrovOverlay *const *)self->overlays->pdata;
}

bool skrov_view_shows(SkrovView *self, const SkrovOverlay *overlay)
{
    return g_ptr_array_find(self->overlays, overlay, NULL);
}

void skrov_view_set_overlay(SkrovView *self, const SkrovOverlay *overlay, bool shown)
{
    g_ptr_array_remove(self->overlays, (gpointer)overlay);
    if (shown)
        g_ptr_array_add(self->overlays, (gpointer)overlay);
    if (overlay == &skrov_overlay_cells && shown)
        self->look = SKROV_LOOK_EDITING;
    if (overlay == &skrov_overlay_player) {
        self->player_for_flight = false;
        if (self->flying && shown)
            follow_as_player(self);
        notify(self, PROP_VIEWPORT);
    }
    notify(self, PROP_OVERLAYS);
}

void skrov_view_show_player_for_flight(SkrovView *self)
{
    if (skrov_view_shows(self, &skrov_overlay_player))
        return;
    skrov_view_set_overlay(self, &skrov_overlay_player, true);
    self->player_for_flight = true;
}

int32_t skrov_view_get_way(SkrovView *self)
{
    return self->way;
}

void skrov_view_show_way(SkrovView *self, int32_t way)
{
    self->way = way;
    notify(self, PROP_OVERLAYS);
}

SkrovLook skrov_view_get_look(SkrovView *self)
{
    return skrov_view_shows(self, &skrov_overlay_cells) ? SKROV_LOOK_CELLS : self->look;
}

void skrov_view_set_look(SkrovView *self, SkrovLook look)
{
    self->look = look == SKROV_LOOK_CELLS ? SKROV_LOOK_EDITING : look;
    skrov_view_set_overlay(self, &skrov_overlay_cells, look == SKROV_LOOK_CELLS);
    notify(self, PROP_LOOK);
}

SkrovTracing skrov_view_get_tracing(SkrovView *self)
{
    return self->tracing;
}

const GPtrArray *skrov_view_get_outline(SkrovView *self)
{
    return self->outline;
}

void skrov_view_set_outline(SkrovView *self, GPtrArray *shapes)
{
    g_clear_pointer(&self->outline, g_ptr_array_unref);
    self->outline = shapes ? g_ptr_array_ref(shapes) : NULL;
    g_object_notify(G_OBJECT(self), "overlays");
}

const SkrovLevel *skrov_view_get_reference(SkrovView *self)
{
    return self->reference;
}

void skrov_view_set_reference(SkrovView *self, const SkrovLevel *picture)
{
    g_clear_pointer(&self->reference, skrov_level_free);
    self->reference = picture ? skrov_level_copy(picture) : NULL;
    self->tracing = SKROV_DEFAULT_TRACING;
    for (guint property = PROP_TRACING_X; property < N_PROPS; property++)
        notify(self, property);
    notify(self, PROP_REFERENCE);
}

uint32_t skrov_view_get_preview_tick(SkrovView *self)
{
    return (uint32_t)lround(self->preview_seconds * SKROV_TICKS_PER_SECOND);
}

void skrov_view_reset_preview(SkrovView *self)
{
    self->preview_seconds = 0;
    notify(self, PROP_PREVIEW_SECONDS);
}

static double *find_number(SkrovView *self, guint id)
{
    double *numbers[N_PROPS] = {
        [PROP_PREVIEW_SECONDS] = &self->preview_seconds,
        [PROP_TRACING_X] = &self->tracing.x,
        [PROP_TRACING_Y] = &self->tracing.y,
        [PROP_TRACING_SCALE] = &self->tracing.scale,
        [PROP_TRACING_OPACITY] = &self->tracing.opacity,
    };
    return numbers[id];
}

static void skrov_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    SkrovView *self = SKROV_VIEW(object);
    const gpointer pointers[] = {[PROP_VIEWPORT] = &self->port,
                                 [PROP_OVERLAYS] = self->overlays,
                                 [PROP_REFERENCE] = self->reference};
    if (find_number(self, id))
        g_value_set_double(value, *find_number(self, id));
    else if (id == PROP_LOOK)
        g_value_set_int(value, (int)skrov_view_get_look(self));
    else
        g_value_set_pointer(value, pointers[id]);
}

static void skrov_view_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    *find_number(SKROV_VIEW(object), id) = g_value_get_double(value);
    notify(SKROV_VIEW(object), id);
}

static GParamSpec *new_number_property(const char *name, double least, double most)
{
    return g_param_spec_double(name, NULL, NULL, least, most, MAX(least, 0), SKROV_PARAM_READWRITE);
}

static void skrov_view_finalize(GObject *object)
{
    SkrovView *self = SKROV_VIEW(object);
    g_ptr_array_unref(self->overlays);
    g_clear_pointer(&self->reference, skrov_level_free);
    g_clear_pointer(&SKROV_VIEW(object)->outline, g_ptr_array_unref);
    G_OBJECT_CLASS(skrov_view_parent_class)->finalize(object);
}

static void skrov_view_class_init(SkrovViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = skrov_view_get_property;
    object_class->set_property = skrov_view_set_property;
    object_class->finalize = skrov_view_finalize;
    properties[PROP_VIEWPORT] = skrov_param_spec_new("viewport", G_TYPE_POINTER);
    properties[PROP_OVERLAYS] = skrov_param_spec_new("overlays", G_TYPE_POINTER);
    properties[PROP_REFERENCE] = skrov_param_spec_new("reference", G_TYPE_POINTER);
    properties[PROP_PREVIEW_SECONDS] =
        g_param_spec_double("preview-seconds", NULL, NULL, 0, 3600, 0, SKROV_PARAM_READWRITE);
    properties[PROP_LOOK] = skrov_param_spec_new("look", G_TYPE_INT);
    properties[PROP_TRACING_X] =
        new_number_property("tracing-x", -SKROV_MAX_LEVEL_SIDE, SKROV_MAX_LEVEL_SIDE);
    properties[PROP_TRACING_Y] =
        new_number_property("tracing-y", -SKROV_MAX_LEVEL_SIDE, SKROV_MAX_LEVEL_SIDE);
    properties[PROP_TRACING_SCALE] = new_number_property("tracing-scale", 0.01, 100);
    properties[PROP_TRACING_OPACITY] = new_number_property("tracing-opacity", 0, 1);
    g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void skrov_view_init(SkrovView *self)
{
    self->way = -1;
    self->tracing = SKROV_DEFAULT_TRACING;
    self->port = (SkrovViewport){.width = 640, .height = 480, .scale = 1, .zoom = 1};
    self->overlays = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const SkrovOverlay *const *overlay = skrov_overlays; *overlay; overlay++) {
        if ((*overlay)->initially_shown)
            g_ptr_array_add(self->overlays, (gpointer)*overlay);
    }
}
