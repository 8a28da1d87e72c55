ringside_library(core_gfx
    SOURCES canvas.c compositor.c contrast.c display.c placement.c screen.c sprite.c
    USES core_base m)
