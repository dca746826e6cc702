/* A piece of a level on the clipboard. It holds a snapshot, which costs next to nothing, and cuts
 * the piece out on another thread when someone asks for it. */
#pragma once

#include "edit/clip.h"

#include <adwaita.h>

#define SKROV_PNG_MIME_TYPE "image/png"

#define SKROV_TYPE_CLIP_PROVIDER (skrov_clip_provider_get_type())
G_DECLARE_FINAL_TYPE(SkrovClipProvider, skrov_clip_provider, SKROV, CLIP_PROVIDER,
                     GdkContentProvider)

GdkContentProvider *skrov_clip_provider_new(const SkrovLevel *level, const SkrovStencil *selection);

/* Any thread may call this. */
SkrovClip *skrov_clip_provider_new_clip(SkrovClipProvider *self);
