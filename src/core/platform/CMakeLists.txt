ringside_library(core_platform
    SOURCES fonts.c keyboard.c mixer.c pad_mappings.c pads.c platform.c pointers.c
    USES core_audio core_input core_os core_text)
target_link_libraries(core_platform PRIVATE SDL2::SDL2 PkgConfig::sdl_ttf PkgConfig::sdl_mixer)

if(EMSCRIPTEN)
    include(web/web.cmake)
else()
    target_sources(core_platform PRIVATE desktop.c fallback_font.c video.c window.c)
    ringside_embed(core_platform fallback_font_assets fallback_fonts)
endif()

if(WIN32)
    target_sources(core_platform PRIVATE modal.c)
else()
    target_sources(core_platform PRIVATE modal_absent.c)
endif()
if(x11_FOUND)
    target_sources(core_platform PRIVATE x11.c)
    target_link_libraries(core_platform PRIVATE PkgConfig::x11)
else()
    target_sources(core_platform PRIVATE x11_absent.c)
endif()
if(wayland_FOUND)
    target_sources(core_platform PRIVATE wayland.c)
    target_link_libraries(core_platform PRIVATE PkgConfig::wayland)
else()
    target_sources(core_platform PRIVATE wayland_absent.c)
endif()

# Always compiled, so that they cannot rot.
add_library(core_platform_absent OBJECT wayland_absent.c x11_absent.c)
target_link_libraries(core_platform_absent PRIVATE SDL2::SDL2)
