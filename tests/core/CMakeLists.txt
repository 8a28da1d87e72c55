add_subdirectory(base)
add_subdirectory(os)
if(NOT RINGSIDE_ARCADE)
    return()
endif()

foreach(layer sim gfx audio input store scene platform)
    add_subdirectory(${layer})
endforeach()
