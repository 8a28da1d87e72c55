ringside_library(core_text
    SOURCES glyphs.c text.c wrap.c
    USES core_gfx)
target_link_libraries(core_text PRIVATE PkgConfig::utf8proc)
ringside_embed(core_text font_assets fonts)

# A library of its own, so that only the programs that choose a language wait for the catalogues.
ringside_library(core_language SOURCES language.c USES core_base)
file(GLOB_RECURSE marked CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/src/*.[ch]" "${PROJECT_SOURCE_DIR}/assets/*/pack.ini"
    "${PROJECT_SOURCE_DIR}/src/core/platform/web/page/*.js")
list(FILTER marked EXCLUDE REGEX "/src/(relay|games/[^/]+/cli)/") # They have no window.
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
ringside_catalogues(core_language language_catalogues TEMPLATE "${PROJECT_BINARY_DIR}/ringside.pot"
    SOURCES ${marked} TRANSLATIONS ${translations})
