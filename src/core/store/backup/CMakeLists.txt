# Zips, and backing up and restoring the data folder.

ringside_library(core_archive SOURCES archive.c deflated.c libzip.c USES core_os ZLIB::ZLIB)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # See libzip.h.
    list(GET zip_LINK_LIBRARIES 0 library)
    file(REAL_PATH "${library}" library)
    string(REGEX MATCH "libzip\\.so\\.([0-9]+)" zip_file "${library}")
endif()
if(zip_file)
    set_property(GLOBAL PROPERTY zip_package libzip${CMAKE_MATCH_1})
    target_compile_definitions(core_archive PRIVATE LIBZIP_FILE="${zip_file}")
    target_include_directories(core_archive SYSTEM PRIVATE ${zip_INCLUDE_DIRS})
else()
    target_link_libraries(core_archive PRIVATE PkgConfig::zip)
endif()

ringside_library(core_backup
    SOURCES adapt.c backup.c gather.c restore.c shelf.c
    USES core_archive core_store)
