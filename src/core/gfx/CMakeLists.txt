ringside_library(core_gfx
    SOURCES canvas.c compositor.c placement.c screen.c sprite.c text.c
    USES core_base)
