#include "godot-scene.h"

const SkrovGodotDialect skrov_godot3_dialect = {
    .format = 2,
    .texture = "Texture",
    .sprite = "Sprite",
    .marker = "Position2D",
    .points = "PoolVector2Array",
    .quote = "",
    .nearest = "",
    .begin_data = "__meta__ = {\n",
    .before_key = "\"",
    .after_key = "\": ",
    .after_value = ",\n",
    .end_data = "}\n",
};

const SkrovGodotDialect skrov_godot4_dialect = {
    .format = 3,
    .texture = "Texture2D",
    .sprite = "Sprite2D",
    .marker = "Marker2D",
    .points = "PackedVector2Array",
    .quote = "\"",
    .nearest = "texture_filter = 1\n",
    .begin_data = "",
    .before_key = "metadata/",
    .after_key = " = ",
    .after_value = "\n",
    .end_data = "",
    .counts_points = true,
};

void skrov_godot_put_node(const SkrovGodotScene *scene, const char *name, const char *type,
                          const char *parent)
{
    (void)fprintf(scene->file, "\n[node name=\"%s\" type=\"%s\" parent=\"%s\"]\n", name, type,
                  parent);
}

void skrov_godot_put_picture(const SkrovGodotScene *scene, guint id, const char *parent)
{
    const SkrovGodotDialect *dialect = scene->dialect;
    skrov_godot_put_node(scene, "Picture", dialect->sprite, parent);
    (void)fprintf(scene->file, "%stexture = ExtResource(%s%u%s)\ncentered = false\n",
                  dialect->nearest, dialect->quote, id, dialect->quote);
}

void skrov_godot_put_pieces(const SkrovGodotScene *scene, GPtrArray *pieces, const char *parent)
{
    for (guint i = 0; i < pieces->len; i++) {
        g_autofree char *name = g_strdup_printf("Piece%u", i + 1);
        skrov_godot_put_node(scene, name, "CollisionPolygon2D", parent);
        (void)fprintf(scene->file, "polygon = %s(", scene->dialect->points);
        skrov_put_ring(scene->file, pieces->pdata[i], "", ", ", "", ", ");
        (void)fputs(")\n", scene->file);
    }
    g_ptr_array_unref(pieces);
}

void skrov_godot_put_vector(const SkrovGodotScene *scene, const char *property, SkrovVector value)
{
    (void)fprintf(scene->file, "%s = Vector2(%s, %s)\n", property,
                  skrov_float_decimal(value.x).text, skrov_float_decimal(value.y).text);
}

void skrov_godot_put_text(const SkrovGodotScene *scene, const char *text)
{
    (void)fputc('"', scene->file);
    for (const char *at = text; *at; at++) {
        if ((guchar)*at < ' ')
            (void)fprintf(scene->file, "\\u%04x", (guint)*at);
        else
            (void)fprintf(scene->file, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    }
    (void)fputc('"', scene->file);
}
