ringside_library(core_input
    SOURCES binding_text.c bindings.c claims.c devices.c devices_attach.c labels.c seats.c
    USES core_sim core_text)
