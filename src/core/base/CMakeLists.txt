ringside_library(core_base
    SOURCES ascii.c asset.c buffer.c choice.c error.c flags.c hash.c memory.c number.c rng.c translate.c
            utf8.c wire.c)
if(WIN32)
    target_sources(core_base PRIVATE win32_printf.c)
endif()
