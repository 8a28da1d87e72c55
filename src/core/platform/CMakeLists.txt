ringside_library(core_platform
    SOURCES fonts.c keyboard.c layer.c mixer.c pads.c platform.c video.c
    USES core_audio core_input)
target_link_libraries(core_platform PRIVATE SDL2::SDL2 PkgConfig::sdl_ttf PkgConfig::sdl_mixer)
ringside_embed(core_platform font_assets fonts)
