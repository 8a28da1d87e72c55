ringside_library(core_gfx
    SOURCES canvas.c compositor.c display.c placement.c screen.c sprite.c
    USES core_base)
