ringside_test(relay USES relay)
