/* Read in place of the precompiled header by a compiler that cannot use it; see ../meson.build. */
