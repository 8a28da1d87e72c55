# libzip, with deflate alone and no AES. Its own build would generate the three files written here.

set(lib "${SOURCES}/libzip/lib")
set(generated "${CMAKE_CURRENT_BINARY_DIR}/libzip")

set(ZIP_STATIC ON)
set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
configure_file("${lib}/../cmake-zipconf.h.in" "${headers}/zipconf.h")

foreach(feature FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H UNISTD_H)
    set(HAVE_${feature} ON)
endforeach()
set(SIZEOF_OFF_T 4) # The least that it may be. Ringside gives the library only memory to work on.
set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
configure_file("${lib}/../cmake-config.h.in" "${generated}/config.h")

# Each error's line in zip.h has a letter for its type, and its text.
file(STRINGS "${lib}/zip.h" errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* (.) (.*) \\*/" "\\1" OUTPUT_VARIABLE types)
list(TRANSFORM errors REPLACE ".*/\\* (.) (.*) \\*/" "\"\\2\"" OUTPUT_VARIABLE texts)
list(JOIN types ", " types)
list(JOIN texts ", " texts)
list(LENGTH errors count)
file(WRITE "${generated}/zip_err_str.c"
    "#include \"zipint.h\"\n"
    "enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };\n"
    "const int _zip_err_type[] = {${types}};\n"
    "const char *const _zip_err_str[] = {${texts}};\n"
    "const int _zip_nerr_str = ${count};\n")

file(GLOB files RELATIVE "${SOURCES}/libzip" "${lib}/*.c")
list(FILTER files EXCLUDE REGEX "bzip2|xz|crypto_|winzip|uwp")
if(WIN32)
    list(FILTER files EXCLUDE REGEX "unix|mkstempm|stdio_named")
    set(system_libraries -ladvapi32)
else()
    list(FILTER files EXCLUDE REGEX "win32")
    set(system_libraries "")
endif()

library(zip libzip MODULE libzip LIBS -lz ${system_libraries}
    SOURCES ${files} HEADERS lib/zip.h INCLUDES lib)
target_sources(zip PRIVATE "${generated}/zip_err_str.c")
target_include_directories(zip PRIVATE "${generated}")
