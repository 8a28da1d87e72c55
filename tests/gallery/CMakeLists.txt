# Every screen on every display: see gallery.h. Each test_gallery_*.c is a part.

ringside_library(test_gallery
    SOURCES gallery.c inspect_drawing.c inspect_tree.c inspection.c
    USES test_sofa PNG::PNG)

ringside_test(inspection USES test_gallery test_rig)

add_test(NAME gallery_is_whole
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/check_whole.cmake")
add_test(NAME check_whole
    COMMAND "${CMAKE_COMMAND}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/check_whole"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/test_check_whole.cmake")

add_custom_target(gallery)
file(GLOB parts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_gallery_*.c)
foreach(part IN LISTS parts)
    string(REGEX REPLACE "^test_(.*)\\.c$" "\\1" name "${part}")
    if(RINGSIDE_ONLINE OR NOT name MATCHES online)
        ringside_test(${name} USES test_gallery LABELS screens)
        add_dependencies(gallery test_${name})
    endif()
endforeach()
target_link_libraries(test_gallery_alone PRIVATE test_walk)
target_link_libraries(test_gallery_broadcast PRIVATE joust_arcade)
target_link_libraries(test_gallery_contest PRIVATE test_contests)
target_link_libraries(test_gallery_hill PRIVATE joust_arcade)
target_link_libraries(test_gallery_packs PRIVATE test_drawing)
target_link_libraries(test_gallery_replays PRIVATE test_sample)
if(RINGSIDE_ONLINE)
    target_link_libraries(test_gallery_online PRIVATE test_evening)
endif()
target_link_libraries(test_gallery_workshop PRIVATE joust_arcade)
