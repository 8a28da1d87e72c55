ringside_library(core_base
    SOURCES ascii.c asset.c buffer.c choice.c encoding.c error.c flags.c hash.c ini_text.c ini_value.c
            memory.c number.c rng.c translate.c utf8.c wire.c)
if(WIN32)
    target_sources(core_base PRIVATE win32_printf.c)
endif()
target_link_libraries(core_base PRIVATE Iconv::Iconv PkgConfig::utf8proc)
