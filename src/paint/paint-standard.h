/* Painting in the standard colours, where a kind may need both the art and the mask. */
#pragma once

#include "paint.h"

SkrovShader skrov_paint_get_standard_shader(const SkrovPaint *paint);
