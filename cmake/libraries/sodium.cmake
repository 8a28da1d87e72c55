# libsodium's portable code, with no assembly.

set(lib src/libsodium)
if(WIN32)
    set(defines HAVE_TI_MODE HAVE_INLINE_ASM)
    set(system_libraries -ladvapi32)
else()
    set(defines "")
    set(system_libraries "")
endif()

library(sodium libsodium MODULE libsodium CFLAGS -DSODIUM_STATIC LIBS ${system_libraries}
    SOURCES ${lib}/*/*.c ${lib}/*/*/*.c ${lib}/*/*/*/*.c
    HEADERS ${lib}/include/sodium.h ${lib}/include/sodium builds/msvc/version.h
    INCLUDES ${lib}/include/sodium builds/msvc
    DEFINES CONFIGURED SODIUM_STATIC NATIVE_LITTLE_ENDIAN ${defines})
file(RENAME "${headers}/version.h" "${headers}/sodium/version.h")
