# One target for each layer, from the bottom up. tests/check_layers.cmake holds the includes to it.

add_subdirectory(base)
add_subdirectory(os)
add_subdirectory(job)
add_subdirectory(sim)

if(NOT RINGSIDE_ARCADE)
    return()
endif()

add_subdirectory(os/mirror)
add_subdirectory(os/socket)
add_subdirectory(net)
if(RINGSIDE_ONLINE)
    add_subdirectory(online)
endif()

foreach(layer runner gfx text audio input store party import ui scene game export shell platform app)
    add_subdirectory(${layer})
endforeach()
