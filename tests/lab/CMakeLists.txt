# The real programs over real sockets: on loopback, and between the namespaces that `lab` makes.

add_executable(lab_listing listing.c)
target_link_libraries(lab_listing PRIVATE core_net)

# lab_test(SCENARIO [LAUNCHER...]): one of those in `play`.
function(lab_test scenario)
    add_test(NAME lab_${scenario}
        COMMAND ${ARGN} "${CMAKE_CURRENT_SOURCE_DIR}/play" ${scenario}
                "$<TARGET_FILE_DIR:ringside>" "$<TARGET_FILE:lab_listing>")
    set_tests_properties(lab_${scenario} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

set(lab "${CMAKE_CURRENT_SOURCE_DIR}/lab")
lab_test(loopback)
lab_test(punching "${lab}")
lab_test(carrying "${lab}" --symmetric)
lab_test(moving "${lab}")
lab_test(addresses "${lab}")
lab_test(forwarding "${lab}")
lab_test(listing "${lab}")

add_executable(lab_port_map port_map.c)
target_link_libraries(lab_port_map PRIVATE core_net)
target_link_options(lab_port_map PRIVATE LINKER:--wrap=clock_now,--wrap=UPNP_AddPortMapping)
add_test(NAME lab_upnp
    COMMAND "${lab}" "${CMAKE_CURRENT_SOURCE_DIR}/upnp" "$<TARGET_FILE_DIR:ringside>"
            "$<TARGET_FILE:lab_port_map>")
set_tests_properties(lab_upnp PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
